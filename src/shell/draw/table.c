// The board is as large as it can be, and all else goes in one column: beside it, or above and
// below. The column's parts keep their places, whatever happens in the game.
#include "shell/draw/table.h"

#include "notation/ascii.h"
#include "shell/draw/phrase.h"

#define NARROWEST_COLUMN    290.0
#define ROOMY_COLUMN        316.0
#define WIDEST_COLUMN       390.0
#define RESULT_HEIGHT       150.0
#define LEAST_RESULT        88.0
#define LEAST_TITLE         0.8  // of its width
#define LEAST_DETAIL        0.85 // the same; with less room it is left out
#define LEAST_STATUS        32.0
#define PLAIN_COLUMN        520.0 // its greatest height, with no moves to list
#define NARROWEST_TOOL      48.0
#define SQUEEZED_COLUMN     216.0
#define LEAST_STUDY         168.0
#define LEAST_CRAMPED_STUDY 124.0
#define CLOCK_WIDTH         66.0
#define CAPTION_HEIGHT      16.0

typedef struct {
    double gap, seat, bar;
    Bounds board, gauge, header, seats[2], middle, tools; // the upper seat first
    bool upright;
} Plan;

static bool has_seats(const Table *table)
{
    return table->seats[0].name[0];
}

// For the status and the moves, or else for the result.
static double least_middle(const Table *table)
{
    const bool gives_way = table->length > 0 && !table->verdict[0] && table->steps.count == 0;
    return table->has_report  ? table->length > 0 ? LEAST_CRAMPED_STUDY : LEAST_STUDY
           : table->tools > 0 ? table->tools + LEAST_STATUS
           : gives_way        ? LEAST_STATUS
                              : LEAST_RESULT;
}

static Plan begin_plan(const Table *table, bool tight)
{
    return (Plan){tight ? 4 : 10, !has_seats(table) ? 0 : tight ? 37 : 56, .bar = tight ? 46 : 56};
}

static Bounds cut_seat(const Plan *plan, Bounds *column, bool upper)
{
    return (upper ? cut_top : cut_bottom)(column, plan->seat, plan->seat > 0 ? plan->gap : 0);
}

static Plan plan_beside(const Table *table, Bounds whole)
{
    Plan plan = begin_plan(table, whole.height < 480);
    const double margin = whole.height < 480 ? 4 : 20;
    const Bounds room = bounds_inset(whole, margin);
    const double gap = max_of(margin, GAP) * (table->has_gauge ? 1.5 : 1);
    const double usual =
        room.width - gap -
        (table->tools > 0 || room.width >= 3 * ROOMY_COLUMN ? ROOMY_COLUMN : NARROWEST_COLUMN);
    const bool squeezes = usual < table->length &&
                          room.width - gap - table->length >= SQUEEZED_COLUMN &&
                          !table->verdict[0] && !table->has_report;
    const double width = clamp_to(squeezes ? table->length : usual, 0, room.height * table->widest);
    const double height = min_of(room.height, width / table->narrowest);
    const double column_width = min_of(room.width - gap - width, WIDEST_COLUMN);
    Bounds column = bounds_around(bounds_centre(room), width + gap + column_width,
                                  clamp_to(height, min_of(480, room.height), room.height));
    plan.board = bounds_around(bounds_centre(cut_left(&column, width, gap)), width, height);
    plan.gauge = (Bounds){plan.board.x + width + gap / 6, plan.board.y, gap / 2, height};
    if (table->steps.count == 0 && table->tools == 0)
        column =
            bounds_around(bounds_centre(column), column.width, min_of(column.height, PLAIN_COLUMN));
    plan.header = cut_top(&column, TARGET, plan.gap);
    plan.tools = cut_bottom(&column, plan.bar, plan.gap);
    plan.seats[0] = cut_seat(&plan, &column, true);
    plan.seats[1] = cut_seat(&plan, &column, false);
    plan.middle = column;
    return plan;
}

static Plan plan_upright(const Table *table, Bounds whole)
{
    const bool tight = whole.height < 860 || whole.width < 480;
    Plan plan = begin_plan(table, tight);
    Bounds column = bounds_inset(whole, tight ? 4 : 16);
    const double gauge = table->has_gauge ? 1.5 * plan.gap : 0;
    const double seats = plan.seat > 0 ? 2 * (plan.seat + plan.gap) : gauge;
    const double free =
        column.height - TARGET - plan.bar - seats - least_middle(table) - 3 * plan.gap;
    const double height = clamp_to(free, 0, column.width / table->narrowest);
    const double width = min_of(column.width, height * table->widest);
    column = bounds_around(bounds_centre(column),
                           clamp_to(width, min_of(352, column.width), column.width), column.height);
    plan.upright = true;
    plan.header = cut_top(&column, TARGET, plan.gap);
    plan.tools = cut_bottom(&column, plan.bar, plan.gap);
    plan.seats[0] = cut_seat(&plan, &column, true);
    plan.gauge = bounds_around(bounds_centre(cut_top(&column, gauge, 0)), width, gauge);
    plan.gauge.y -= gauge / 3;
    plan.board = bounds_around(bounds_centre(cut_top(&column, height, plan.gap)), width, height);
    plan.seats[1] = cut_seat(&plan, &column, true);
    plan.middle = column;
    return plan;
}

// The title gives way before any button, but for a switch.
static void draw_header(Drawing *drawing, const Table *table, Bounds room)
{
    const Choices *header = &table->header;
    const Lettering title = BOLD_TEXT(17, drawing->theme->text, ALIGN_LEFT);
    const double title_width = text_width(drawing, table->title, title);
    Bounds places[MAX_CHOICES] = {cut_left(&room, TARGET, 0)};
    for (int i = header->count - 1; i > 0; i--) {
        const Choice *choice = &header->items[i];
        if (!choice->toggle || room.width - TARGET >= LEAST_TITLE * title_width)
            places[i] = cut_right(&room, choice->icon ? TARGET : button_width(drawing, choice), 2);
    }
    if (room.width >= LEAST_TITLE * title_width)
        draw_label(drawing, room, table->title, title);
    for (int i = 0; i < header->count; i++)
        if (places[i].width > 0)
            draw_button(drawing, places[i], &header->items[i], BUTTON_ICON, false);
}

static void draw_tools(Drawing *drawing, const Choices *bar, Bounds room)
{
    const int count = (int)min_of(bar->count, room.width / NARROWEST_TOOL);
    room = bounds_around(bounds_centre(room), min_of(room.width, count * 96), room.height);
    for (int i = 0; i < count; i++)
        draw_button(drawing, bounds_cell(room, count, 1, i, 0), &bar->items[i],
                    bar->items[i].primary ? BUTTON_RAISED : BUTTON_TOOL, false);
}

static void draw_clock(Drawing *drawing, const Seat *seat, Bounds room, double scale)
{
    const Theme *theme = drawing->theme;
    const Rgba paper = seat->is_short_of_time ? theme->alert
                       : seat->clock_runs     ? theme->accent
                                              : theme->raised;
    const Rgba ink = seat->is_short_of_time ? theme->card
                     : seat->clock_runs     ? theme->on_accent
                                            : theme->text;
    room = bounds_around(bounds_centre(room), room.width, 29 * scale);
    draw_box(drawing, room, 7, FILL(paper));
    draw_label(drawing, bounds_inset(room, 2), seat->clock,
               BOLD_TEXT(18 * scale, ink, ALIGN_CENTRE));
}

static void draw_seat(Drawing *drawing, const Table *table, int side, Bounds room,
                      TablePlaces *places)
{
    const Theme *theme = drawing->theme;
    const Seat *seat = &table->seats[side];
    const double scale = room.height > TARGET ? 1.15 : 1;
    char words[3 * LABEL_SIZE];
    PHRASE(words, "%s%s%s%s%s", seat->name, seat->detail[0] ? ", " : "", seat->detail,
           seat->score[0] || seat->clock[0] ? ": " : "",
           seat->clock[0] ? seat->clock : seat->score);
    add_words(drawing, room, words);
    draw_card(drawing, room);
    if (seat->to_move)
        draw_box(drawing, bounds_inset(room, 1), CORNER - 1, STROKE(theme->strong, 2));
    room = bounds_around(bounds_centre(room), room.width - 16, 34 * scale);
    places->badges[side] = bounds_square(cut_left(&room, 28 * scale, GAP));
    if (seat->score[0])
        draw_label(drawing, cut_right(&room, 40, GAP), seat->score,
                   BOLD_TEXT(24 * scale, theme->sides[side], ALIGN_RIGHT));
    if (seat->clock[0])
        draw_clock(drawing, seat, cut_right(&room, CLOCK_WIDTH * scale, 4), scale);
    const bool has_timer = table->has_timer && seat->to_move;
    Bounds second = seat->has_trophies || has_timer || seat->detail[0]
                        ? cut_bottom(&room, 16 * scale, 0)
                        : (Bounds){0};
    cut_left(&room,
             draw_label(drawing, room, seat->name, BOLD_TEXT(14 * scale, theme->text, ALIGN_LEFT)),
             GAP);
    places->trophies[side] = second;
    places->timer = has_timer ? second : places->timer;
    const Lettering detail = PLAIN_TEXT(12 * scale, theme->faint, ALIGN_LEFT);
    room = seat->has_trophies ? room : second;
    if (LEAST_DETAIL * text_width(drawing, seat->detail, detail) <= room.width)
        draw_label(drawing, room, seat->detail, detail);
}

static void draw_result(Drawing *drawing, const Table *table, const Frame *frame, Bounds card)
{
    const Theme *theme = drawing->theme;
    const Choices *answers = &frame->answers;
    const bool roomy = card.height >= RESULT_HEIGHT - 20;
    const char *reason = frame->status[0] ? frame->status : table->reason;
    char words[5 * LABEL_SIZE];
    draw_card(drawing, card);
    Bounds room = bounds_inset(card, roomy ? 14 : 4);
    const Bounds buttons = cut_bottom(&room, answers->count > 0 ? TARGET : 0, roomy ? GAP : 0);
    PHRASE(words, "%s. %s", table->verdict, reason);
    add_words(drawing, room, words);
    draw_label(drawing, cut_top(&room, room.height * 0.55, 0), table->verdict,
               BOLD_TEXT(roomy ? 26 : 17, theme->text, ALIGN_CENTRE));
    draw_prose(drawing, room, reason, PLAIN_TEXT(roomy ? 15 : 12, theme->faint, ALIGN_CENTRE));
    draw_button_row(drawing, buttons, answers->items, answers->count, answers->focus);
}

static void draw_status(Drawing *drawing, const Table *table, const Frame *frame, Bounds room)
{
    const Lettering status =
        PLAIN_TEXT(room.height > TARGET ? 16 : 14, drawing->theme->text, ALIGN_CENTRE);
    const Lettering faint = PLAIN_TEXT(status.size - 2, drawing->theme->faint, ALIGN_CENTRE);
    const char *caption = table_caption(drawing, table, room.width, faint);
    if (caption[0] &&
        prose_height(drawing, room.width, frame->status, status) + CAPTION_HEIGHT <= room.height) {
        const Bounds line = cut_top(&room, max_of(CAPTION_HEIGHT, room.height / 3), 0);
        draw_label(drawing, line, caption, faint);
        add_words(drawing, line, table->caption);
    }
    add_words(drawing, room, frame->status);
    draw_prose(drawing, room, frame->status, status);
}

const char *table_caption(const Drawing *drawing, const Table *table, double width,
                          Lettering lettering)
{
    const int colon = ascii_index(table->caption, ':');
    const char *shorter =
        colon < 0 ? table->caption : ascii_skip_spaces(table->caption + colon + 1);
    return text_width(drawing, table->caption, lettering) <= width ? table->caption
           : text_width(drawing, shorter, lettering) <= width      ? shorter
                                                                   : "";
}

// A strip of moves has room for two of the steps, at its ends.
static Bounds draw_steps(Drawing *drawing, const Choices *steps, Bounds room)
{
    if (steps->count == 0)
        return room;
    if (room.height < 3 * TARGET) {
        room = bounds_around(bounds_centre(room), room.width, TARGET);
        draw_button(drawing, cut_left(&room, TARGET, 0), &steps->items[1], BUTTON_ICON, false);
        draw_button(drawing, cut_right(&room, TARGET, 0), &steps->items[2], BUTTON_ICON, false);
        return room;
    }
    const Bounds row = cut_bottom(&room, TARGET, 0);
    draw_box(drawing, (Bounds){row.x, row.y, row.width, 1}, 0, FILL(drawing->theme->raised));
    for (int i = 0; i < steps->count; i++)
        draw_button(drawing, bounds_cell(row, steps->count, 1, i, 0), &steps->items[i], BUTTON_ICON,
                    false);
    return room;
}

static void draw_lesson(Drawing *drawing, const char *lesson, Bounds room)
{
    const Lettering lettering = PLAIN_TEXT(15, drawing->theme->faint, ALIGN_CENTRE);
    room = bounds_around(bounds_centre(room), room.width - 40, room.height - GAP);
    if (!lesson || prose_height(drawing, room.width, lesson, lettering) > room.height)
        return;
    draw_prose(drawing, room, lesson, lettering);
    add_words(drawing, room, lesson);
}

static void draw_study(Drawing *drawing, const Table *table, const Plan *plan, TablePlaces *places)
{
    Bounds room = plan->middle;
    const bool roomy = room.height >= 10 * TARGET;
    const Bounds moves = cut_bottom(
        &room, roomy && table->lists_moves ? (int)(room.height * 0.42 / TARGET) * TARGET : TARGET,
        plan->gap);
    draw_card(drawing, moves);
    places->moves = draw_steps(drawing, &table->steps, moves);
    if (table->has_graph)
        places->graph =
            cut_top(&room, room.height >= 6 * TARGET ? 1.8 * TARGET : TARGET, plan->gap);
    draw_card(drawing, room);
    places->report = room;
    places->gauge = plan->gauge;
}

static void draw_middle(Drawing *drawing, const Table *table, const Frame *frame, const Plan *plan,
                        TablePlaces *places)
{
    Bounds room = plan->middle;
    Bounds (*cut_near_board)(Bounds *, double, double) = plan->upright ? cut_top : cut_bottom;
    const bool has_list = table->lists_moves || table->steps.count > 0;
    const double rest = table->tools > 0 ? table->tools : has_list ? TARGET : 0;
    if (table->verdict[0])
        draw_result(drawing, table, frame, cut_near_board(&room, RESULT_HEIGHT, plan->gap));
    else
        draw_status(drawing, table, frame,
                    cut_near_board(&room, min_of(room.height - rest - plan->gap, 64), plan->gap));
    places->spare = plan->upright && !table->verdict[0] ? plan->middle : (Bounds){0};
    if (table->tools > 0) {
        places->tools = room;
    } else if (room.height >= TARGET - 0.01) {
        if (has_list)
            draw_card(drawing, room);
        room = draw_steps(drawing, &table->steps, room);
        if (table->lists_moves)
            places->moves = room;
        else
            draw_lesson(drawing, table->lesson, room);
    }
}

void table_draw(Drawing *drawing, const Table *table, const Frame *frame, TablePlaces *places)
{
    const Plan beside = plan_beside(table, drawing->whole),
               upright = plan_upright(table, drawing->whole);
    const Plan *plan =
        beside.board.width * beside.board.height >= upright.board.width * upright.board.height
            ? &beside
            : &upright;
    *places = (TablePlaces){.board = plan->board, .own = &table->own, .status = frame->status};
    draw_box(drawing, drawing->whole, 0, FILL(drawing->theme->ground));
    draw_header(drawing, table, plan->header);
    for (int place = 0; place < 2 && has_seats(table); place++)
        draw_seat(drawing, table, place ? table->lower_side : !table->lower_side,
                  plan->seats[place], places);
    draw_tools(drawing, &frame->bar, plan->tools);
    if (table->has_report)
        draw_study(drawing, table, plan, places);
    else
        draw_middle(drawing, table, frame, plan, places);
}
