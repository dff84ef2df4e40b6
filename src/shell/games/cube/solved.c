#include "shell/games/cube/solved.h"

#include "engines/cube/perfect.h"
#include "games/cube/theory.h"
#include "notation/say.h"
#include "shell/games/cube/order_text.h"

CubeSolver *cube_solver_for(Thinking *thinking)
{
    return cube_solver_resume(thinking->opponent->memory, CUBE_SOLVER_BYTES, thinking_must_stop,
                              thinking);
}

void cube_deal(Record *record, const Opponent *opponent)
{
    const int grade = record->options.values[CUBE_PUZZLE];
    Thinking thinking = {.opponent = opponent};
    CubePuzzle puzzle;
    record->options.values[CUBE_ANSWER] = 0;
    if (grade == 0)
        return;
    cube_make_puzzle(cube_solver_for(&thinking), grade, record->seed, &puzzle);
    record->options.values[CUBE_COMPUTER_FIRST] = false;
    record->options.values[CUBE_ANSWER] = (uint16_t)(puzzle.answer + 1);
    record->played = record->length = 0;
    for (record->facts.given = 0; record->played < CUBE_PUZZLE_MARKS(grade); record->facts.given++)
        record_add(record, puzzle.moves[record->played]);
}

void cube_undeal(Options *options)
{
    if (cube_is_puzzle(options))
        options->values[CUBE_LEVEL] = CUBE_PERFECT_LEVEL;
    options->values[CUBE_PUZZLE] = options->values[CUBE_ANSWER] = 0;
}

static bool find_best(const GameState *state, Thinking *thinking, uint16_t *move, int *value)
{
    uint8_t cell;
    const bool found = cube_find_best(cube_solver_for(thinking), CUBE_OF(state)->cells,
                                      CUBE_OF(state)->side, &cell, value);
    *move = cell;
    return found;
}

static bool value_move(const GameState *state, uint16_t move, Thinking *thinking, int *value)
{
    return cube_value_move(cube_solver_for(thinking), CUBE_OF(state)->cells, CUBE_OF(state)->side,
                           (uint8_t)move, value);
}

static void tell_value(int value, Buffer *out)
{
    say(out, value > 0 ? "a win by " : value < 0 ? "a loss by " : "a draw");
    if (value != 0)
        say_count(out, value > 0 ? value : -value, "line");
}

static void spell_value(int value, Buffer *out)
{
    say(out, value > 0 ? "+%d" : "%d", value);
}

static void explain_stage(const CubeChoice *choice, Reason *reason)
{
    static const struct {
        const char *name, *words;
    } stages[] = {
        [CUBE_TAKE_CENTRE] =
            {"Take the centre",
             "It was free, and 13 lines run through it. Every level tries this first."},
        [CUBE_BLOCK] = {"Block", "is the first line in its scan with two O and a gap. It blocks "
                                 "even if it could finish a line of its own."},
        [CUBE_COMPLETE] =
            {"Complete",
             "is the first line in its scan with two X and a gap, and there was nothing to block."},
        [CUBE_BUILD] =
            {"Build",
             "is the first line in its scan with one X and two gaps, and it took the earlier gap."},
        [CUBE_TAKE_FAVOURITE] = {"Take a good cell",
                                 "No line could be built on, so it took the first free cell in its "
                                 "list of face centres and corners."},
        [CUBE_TAKE_ANY] = {"Take any cell",
                           "None of this level's stages found a cell, so it took one at random."}};
    Buffer out = buffer_over(reason->words, sizeof reason->words);
    reason->move = reason->cells[0] = choice->cell;
    reason->name = stages[choice->stage].name;
    reason->cell_count = choice->line < CUBE_LINES ? 3 : 1;
    if (choice->line < CUBE_LINES) {
        __builtin_memcpy(reason->cells, cube_lines[choice->line], 3);
        cube_say_cells(reason->cells, 3, &out);
        say(&out, " ");
    }
    buffer_add(&out, stages[choice->stage].words);
}

static void give_reason(const GameState *state, Reason *reason)
{
    const Cube *game = CUBE_OF(state);
    const ScanOrder order = cube_order_in(OPTIONS_OF(state));
    const uint8_t pairing = cube_pairing_move(game->cells, CUBE_X);
    Buffer out = buffer_over(reason->words, sizeof reason->words);
    CubeChoice choice;
    if (game->options.level < CUBE_PERFECT_LEVEL) {
        cube_choose_for(CUBE_X, game->cells, game->options.level, game->seed, &order, &choice);
        explain_stage(&choice, reason);
    } else if (game->filled < CUBE_PAIRS_UNTIL && pairing < CUBE_CELLS) {
        const uint8_t upper = pairing < CUBE_CENTRE ? pairing : CUBE_PARTNER(pairing);
        *reason = (Reason){pairing, "Pair", .cells = {upper, CUBE_CENTRE, CUBE_PARTNER(upper)}, 3};
        say(&out, "It answers a mark with the cell opposite, through the centre. Every line of O's "
                  "then has a mirror image that is its own.");
    } else if (game->filled < CUBE_PAIRS_UNTIL && pairing == CUBE_ANY_CELL) {
        *reason = (Reason){ANY_MOVE, .name = "Take the heaviest cell"};
        say(&out, "No mark of O's needs an answer opposite, so it takes the cell that adds most to "
                  "its open lines and takes most from O's.");
    } else {
        *reason = (Reason){ANY_MOVE, .name = "Search"};
        say(&out, "This level works the game out to its end, and of the best moves takes the one "
                  "that O is likeliest to answer wrongly. Analysis has the value of each.");
        if (game->filled < CUBE_EXACT_FROM)
            say(&out, " This early, a search that takes too long gives way to pairing.");
    }
}

const SolvedRules cube_solved = {find_best, value_move, tell_value, spell_value, give_reason, NULL};
