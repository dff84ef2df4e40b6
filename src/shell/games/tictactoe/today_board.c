// The board, in shapes and in characters.
#include "shell/draw/phrase.h"
#include "shell/games/tictactoe/today.h"
#include "shell/session/host.h"

#define MARK_MILLISECONDS   200.0
#define TIMER_LABEL         112.0
#define STRIKE_MILLISECONDS 450.0

enum { HURRY_SECONDS = 3, CELL_COLUMNS = 11, CELL_ROWS = 5 };

static bool is_struck(const Tictactoe *game, int cell)
{
    const uint8_t *line = tictactoe_lines[game->struck % TICTACTOE_LINES];
    return game->struck != TICTACTOE_NO_LINE &&
           (cell == line[0] || cell == line[1] || cell == line[2]);
}

static bool is_hinted(const Stage *stage, int cell)
{
    return stage->hint.found && stage->hint.move == cell;
}

static void draw_seats(const Stage *stage, Drawing *drawing, const TablePlaces *places)
{
    const Theme *theme = drawing->theme;
    const int left = stage->question.seconds_left;
    const Rgba ink = left <= HURRY_SECONDS ? theme->alert : theme->text;
    Bounds timer = places->timer;
    char words[LABEL_SIZE];
    for (int side = 0; side < 2 && !stage->study; side++)
        draw_mark(drawing, bounds_centre(places->badges[side]), places->badges[side].width * 0.42,
                  side == TICTACTOE_O, theme->sides[side]);
    if (timer.width <= 0)
        return;
    PHRASE(words, "Time left: %d s", left);
    draw_label(drawing, cut_left(&timer, TIMER_LABEL, 0), words, BOLD_TEXT(13, ink, ALIGN_LEFT));
    Bounds bar = bounds_around(bounds_centre(timer), timer.width, 6);
    draw_box(drawing, bar, 3, FILL(theme->raised));
    bar.width *= (double)left / MATCH_OF(&stage->state)->options.seconds;
    draw_box(drawing, bar, 3, FILL(left <= HURRY_SECONDS ? theme->alert : theme->good));
}

static void draw_cell(const Stage *stage, Drawing *drawing, Bounds bounds, int cell,
                      double progress)
{
    const Theme *theme = drawing->theme;
    const Tictactoe *game = MATCH_OF(&stage->state);
    const int mark = game->cells[cell],
              before = progress < 1 ? MATCH_OF(&stage->motion.before)->cells[cell] : mark;
    const Vector centre = bounds_centre(bounds);
    const double radius = bounds.width * 0.33, corner = bounds.width / 9;
    const bool is_offered = mark == TICTACTOE_EMPTY && stage->question.wants_move;
    draw_box(drawing, bounds, corner, FILL(stage->record ? theme->card : theme->raised));
    if (is_struck(game, cell))
        draw_box(drawing, bounds, corner, FILL(faded(theme->sides[mark], 0.2)));
    if (mark != TICTACTOE_EMPTY)
        draw_mark(drawing, centre, radius * (before == mark ? 1 : blend(0.4, 1, progress)),
                  mark == TICTACTOE_O, theme->sides[mark]);
    else if (before != TICTACTOE_EMPTY)
        draw_mark(drawing, centre, radius, before == TICTACTOE_O,
                  faded(theme->sides[before], 1 - progress));
    else if (is_offered && (cell == stage->pointed || is_hinted(stage, cell)))
        draw_mark(drawing, centre, radius, game->side == TICTACTOE_O,
                  faded(theme->sides[game->side], 0.25));
    if (is_offered && !(stage->features & HOST_TOUCH))
        draw_label(drawing, (Bounds){bounds.x + 10, bounds.y + 6, 20, 20},
                   (char[]){(char)('1' + cell), '\0'}, PLAIN_TEXT(14, theme->faint, ALIGN_LEFT));
    if (is_hinted(stage, cell))
        draw_box(drawing, bounds_inset(bounds, 2), corner, STROKE(theme->good, 4));
    if (cell == stage->cursor)
        draw_focus(drawing, bounds, corner);
    drawing_add_area(drawing, (HitArea){HIT_CELL, (uint32_t)cell, .bounds = bounds});
}

void tictactoe_draw_today(const Stage *stage, Drawing *drawing, const TablePlaces *places)
{
    const Tictactoe *game = MATCH_OF(&stage->state);
    const Bounds board = bounds_square(places->board);
    const double gap = board.width / 48,
                 progress = drawing_progress(drawing, stage->motion.age, MARK_MILLISECONDS);
    for (int cell = 0; cell < TICTACTOE_CELLS; cell++)
        draw_cell(stage, drawing, bounds_cell(board, 3, 3, cell, gap), cell, progress);
    if (game->struck != TICTACTOE_NO_LINE) {
        const Vector from =
            bounds_centre(bounds_cell(board, 3, 3, tictactoe_lines[game->struck][0], gap));
        const Vector to =
            bounds_centre(bounds_cell(board, 3, 3, tictactoe_lines[game->struck][2], gap));
        const double reach =
            blend(-0.16, 1.16, drawing_progress(drawing, stage->motion.age, STRIKE_MILLISECONDS));
        draw_line(drawing, vector_blend(from, to, -0.16), vector_blend(from, to, reach),
                  STROKE(drawing->theme->text, board.width / 45));
    }
    if (stage->record)
        draw_seats(stage, drawing, places);
}

Vector tictactoe_written_size(Bounds room)
{
    (void)room;
    return (Vector){3 * CELL_COLUMNS + 4, 3 * CELL_ROWS + 2};
}

static void write_cell(const Stage *stage, Drawing *drawing, Bounds bounds, int cell)
{
    static const char *const pictures[2][3] = {{"▀█▄ ▄█▀", "  ███  ", "▄█▀ ▀█▄"},
                                               {"▄█▀▀▀█▄", "██   ██", "▀█▄▄▄█▀"}};
    const Theme *theme = drawing->theme;
    const Tictactoe *game = MATCH_OF(&stage->state);
    const int mark = game->cells[cell];
    const char *brackets = cell == stage->cursor    ? "[]"
                           : is_hinted(stage, cell) ? "><"
                           : is_struck(game, cell)  ? "**"
                                                    : NULL;
    draw_box(drawing, bounds, 0, FILL(theme->raised));
    drawing_add_area(drawing, (HitArea){HIT_CELL, (uint32_t)cell, .bounds = bounds});
    if (mark == TICTACTOE_EMPTY)
        draw_label(drawing, bounds, (char[]){(char)('1' + cell), '\0'},
                   PLAIN_TEXT(1, theme->faint, ALIGN_CENTRE));
    for (int row = 0; row < 3 && mark != TICTACTOE_EMPTY; row++)
        draw_label(drawing, bounds_cell(bounds, 1, CELL_ROWS, row + 1, 0), pictures[mark][row],
                   PLAIN_TEXT(1, theme->sides[mark], ALIGN_CENTRE));
    for (int end = 0; end < 2 && brackets; end++)
        draw_label(drawing, bounds, (char[]){brackets[end], '\0'},
                   BOLD_TEXT(1, theme->strong, end ? ALIGN_RIGHT : ALIGN_LEFT));
}

void tictactoe_write_today(const Stage *stage, Drawing *drawing, const TablePlaces *places)
{
    for (int cell = 0; cell < TICTACTOE_CELLS; cell++) {
        const int column = cell % 3, row = cell / 3;
        write_cell(stage, drawing,
                   (Bounds){places->board.x + column * (CELL_COLUMNS + 2),
                            places->board.y + row * (CELL_ROWS + 1), CELL_COLUMNS, CELL_ROWS},
                   cell);
    }
    draw_seats(stage, drawing, places);
}
