// What stands round the cube, and what its three views agree on.
#include "shell/games/cube/today.h"

#include "notation/ascii.h"
#include "shell/draw/phrase.h"
#include "shell/games/cube/dialog.h"
#include "shell/games/cube/order_text.h"
#include "shell/session/host.h"
#include "shell/session/solved_study.h"

uint8_t cube_chosen_line(const Stage *stage)
{
    uint8_t line = 0;
    for (int passed = 0; line < CUBE_LINES; line++)
        if (cube_line_owner(CUBE_OF(&stage->state)->cells, line) != CUBE_EMPTY &&
            ++passed == stage->scratch[LINE_SHOWN])
            break;
    return line;
}

void cube_remark_on_line(const Stage *stage, Question *question)
{
    const uint8_t *cells = CUBE_OF(&stage->state)->cells;
    static const char *const owners[2][2] = {{"yours", "the Spectrum's"}, {"O's", "X's"}};
    const uint8_t line = cube_chosen_line(stage);
    Buffer out = buffer_over(question->remark, sizeof question->remark);
    if (line == CUBE_LINES)
        return;
    say(&out, "Line %d of %d is %s: ", stage->scratch[LINE_SHOWN],
        cube_score(cells, CUBE_O) + cube_score(cells, CUBE_X),
        owners[cube_is_for_two(OPTIONS_OF(&stage->state))][cube_line_owner(cells, line) == CUBE_X]);
    cube_say_cells(cube_lines[line], 3, &out);
}

void cube_advise_on_line(const Stage *stage, Frame *frame)
{
    Question question = {0};
    cube_remark_on_line(stage, &question);
    if (question.remark[0])
        PHRASE(frame->status, "%s", question.remark);
}

bool cube_line_has(uint8_t line, uint8_t cell)
{
    return cube_lines[line][0] == cell || cube_lines[line][1] == cell ||
           cube_lines[line][2] == cell;
}

int cube_threats_at(const Stage *stage, uint8_t cell, uint8_t mark)
{
    const uint8_t *cells = CUBE_OF(&stage->state)->cells;
    int count = 0;
    if (cells[cell] != CUBE_EMPTY || !stage->record || stage->study ||
        !stage_look(stage, LOOK_THREATS))
        return 0;
    for (uint8_t line = 0; line < CUBE_LINES; line++)
        count += cube_line_has(line, cell) && cube_line_sum(cells, line) == 2 * mark;
    return count;
}

Rgba cube_colour(const Theme *theme, uint8_t mark)
{
    return theme->sides[mark == CUBE_X];
}

// A line has the colour of the one side that is on it, and is faint if both are.
Rgba cube_line_colour(const Stage *stage, const Theme *theme, uint8_t line)
{
    const int sum = cube_line_sum(CUBE_OF(&stage->state)->cells, line);
    const int noughts = sum / CUBE_O, crosses = sum % CUBE_O;
    if (stage->scratch[LINE_SHOWN] > 0)
        return line == cube_chosen_line(stage) ? theme->strong : 0;
    if (solved_shows_line(stage, cube_lines[line]))
        return theme->accent;
    if (!cube_line_has(line, stage->pointed))
        return 0;
    return noughts && crosses ? faded(theme->faint, 0.3)
           : sum == 0         ? theme->faint
                              : cube_colour(theme, noughts ? CUBE_O : CUBE_X);
}

static void ask(const Stage *stage, Question *question)
{
    question->board = (Board){CUBE_CELLS,    .columns = 3,        .rightward = 1,
                              .downward = 1, .home = CUBE_CENTRE, .layer = CELLS_IN_LAYER};
    cube_remark_on_line(stage, question);
}

static void describe_seat(const Stage *stage, int side, Seat *seat)
{
    const Cube *game = CUBE_OF(&stage->state);
    const Options *options = OPTIONS_OF(&stage->state);
    const uint8_t mark = side == 0 ? CUBE_O : CUBE_X;
    Buffer name = buffer_over(seat->name, sizeof seat->name);
    seat->to_move = game->side == mark;
    PHRASE(seat->score, "%d", cube_score(game->cells, mark));
    if (cube_is_for_two(options))
        cube_name_side(options, side, &name);
    else
        buffer_add(&name, side == 0 ? YOU : cube_is_puzzle(options) ? "Puzzle" : "Spectrum");
    if (side == 0 || cube_is_for_two(options))
        return;
    // A seat in a terminal has no room for the orders' whole names.
    static const char *const orders[] = {"", ", centre", ", floors", ", reversed", ", own"};
    const int order = cube_scans_lines(options) ? options->values[CUBE_ORDER] : ORDER_USUAL;
    PHRASE(seat->detail, "%s%s",
           cube_is_puzzle(options) ? cube_grade_names[options->values[CUBE_PUZZLE]]
                                   : cube_level_labels[game->options.level],
           orders[order]);
}

static void describe_puzzle(const Stage *stage, Table *table, Frame *frame)
{
    Buffer reason = buffer_over(table->reason, sizeof table->reason);
    PHRASE(table->verdict,
           stage->record->facts.result == RESULT_FIRST_WINS ? "Solved" : "The win is gone");
    game_tell_streak(stage->archive, stage->type, &reason);
    if (stage->question.in_game)
        PHRASE(table->seats[0].detail, "Streak: %d",
               archive_track_record(stage->archive, stage->type)->streak);
    if (stage->question.wants_move)
        ADVISE(frame, "Find the one move that keeps the win.");
}

static void describe(const Stage *stage, Table *table, Frame *frame)
{
    const Cube *game = CUBE_OF(&stage->state);
    const int own = cube_score(game->cells, CUBE_O), other = cube_score(game->cells, CUBE_X);
    const Options *options = OPTIONS_OF(&stage->state);
    table->narrowest = 0.6;
    table->widest = 1.6;
    table->length = CELLS_IN_LAYER * TARGET + 2 * LEAST_FLOOR_GAP;
    for (int side = 0; side < 2; side++)
        describe_seat(stage, side, &table->seats[side]);
    PHRASE(table->reason, "%d lines to %d", own > other ? own : other, own > other ? other : own);
    cube_advise_on_line(stage, frame);
    if (cube_is_puzzle(options))
        describe_puzzle(stage, table, frame);
    else if (stage->question.wants_move && game->last != CUBE_NO_CELL && !cube_is_for_two(options))
        ADVISE(frame, "Spectrum played %c%c. Your move.", CUBE_LETTER(game->last),
               CUBE_DIGIT(game->last));
}

static const Note *moved(Stage *stage)
{
    static const Note marks[2][2] = {{{90, 520, 620, 35, WAVE_ROUND}},
                                     {{90, 400, 340, 40, WAVE_ROUND}}};
    static const Note lines[2][3] = {
        {{80, 587, 587, 35, WAVE_ROUND}, {200, 880, 880, 35, WAVE_ROUND}},
        {{80, 440, 440, 35, WAVE_ROUND}, {200, 330, 330, 40, WAVE_ROUND}}};
    const Cube *game = CUBE_OF(&stage->state);
    const uint8_t mover = CUBE_OTHER(game->side);
    const bool scores =
        cube_score(game->cells, mover) > cube_score(CUBE_OF(&stage->motion.before)->cells, mover);
    return scores ? lines[mover == CUBE_X] : marks[mover == CUBE_X];
}

static bool is_whole(const char *typed)
{
    return typed[1] || !ascii_is_among(ascii_lower(typed[0]), "abc");
}

static const HelpText lesson[] = {
    {.text = "The three grids are the floors of one cube. Fill it in turn: whoever then has more "
             "straight lines of three, in any direction, wins."},
    {"Point at a cell to see its lines, and click to take it. Drag the cube to turn it.",
     .lacks = HOST_TOUCH | HOST_CELLS},
    {"Hold a cell to see its lines, and let go to take it. Drag the cube to turn it.",
     .needs = HOST_TOUCH},
    {"Click a cell, or type it: B5.", .needs = HOST_CELLS},
    {0},
};

static const HelpText help[] = {
    {.text = "\nA line may run along a floor (A1 A2 A3), straight down (A1 B1 C1), down a side (A1 "
             "B2 C3) or through the middle (A1 B5 C9).\n"
             "\nThreats marks each cell that would finish a line, with how many. Easy, Fair and "
             "Hard are the original's levels. Perfect plays as well as can be. Why shows what "
             "chose the computer's move, and Analysis the value of each cell."},
    {0},
};

const TodayView cube_today = {.form = cube_form,
                              .lesson = lesson,
                              .help = help,
                              .ask = ask,
                              .describe = describe,
                              .moved = moved,
                              .study = &solved_study,
                              .introduce = cube_introduce,
                              .wanted_file = cube_wanted_file,
                              .draw = cube_draw_today,
                              .write = cube_write_today,
                              .written_size = cube_written_size,
                              .is_whole = is_whole};
