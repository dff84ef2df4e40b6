#include "shell/games/cube/rulebook.h"

#include "engines/cube/perfect.h"
#include "notation/ascii.h"
#include "shell/games/cube/order_text.h"
#include "shell/games/cube/solved.h"
#include "shell/games/cube/words.h"
#include "shell/session/solved_commands.h"

static void begin(GameState *state, const Record *record)
{
    Cube *game = CUBE_OF(state);
    cube_init(game);
    *OPTIONS_OF(state) = record->options;
    game->options.level = (uint8_t)record->options.values[CUBE_LEVEL];
    game->options.human_first = !record->options.values[CUBE_COMPUTER_FIRST];
    cube_begin(game, record->seed);
}

static void start_record(const GameState *state, Record *record)
{
    record->options = *OPTIONS_OF(state);
    record->options.values[CUBE_LEVEL] = CUBE_OF(state)->options.level;
    record->options.values[CUBE_COMPUTER_FIRST] = !CUBE_OF(state)->options.human_first;
    record->seed = CUBE_OF(state)->seed;
}

static bool play(GameState *state, uint16_t move)
{
    return cube_apply(CUBE_OF(state), move);
}

// A puzzle is over after one move.
static Turn turn(const GameState *state)
{
    const Options *options = OPTIONS_OF(state);
    const int end =
        cube_is_puzzle(options) ? CUBE_PUZZLE_MARKS(options->values[CUBE_PUZZLE]) + 1 : CUBE_CELLS;
    if (CUBE_OF(state)->filled >= end)
        return TURN_NOBODY;
    return CUBE_OF(state)->side == CUBE_O || cube_is_for_two(options) ? TURN_PLAYER : TURN_COMPUTER;
}

static Outcome outcome(const GameState *state)
{
    if (turn(state) != TURN_NOBODY)
        return OUTCOME_NONE;
    if (cube_is_puzzle(OPTIONS_OF(state)))
        return CUBE_OF(state)->last + 1 == OPTIONS_OF(state)->values[CUBE_ANSWER] ? OUTCOME_WIN
                                                                                  : OUTCOME_LOSS;
    int lead =
        cube_score(CUBE_OF(state)->cells, CUBE_O) - cube_score(CUBE_OF(state)->cells, CUBE_X);
    return lead > 0 ? OUTCOME_WIN : lead < 0 ? OUTCOME_LOSS : OUTCOME_DRAW;
}

static const char *read_move(const GameState *state, const char *text, uint16_t *move)
{
    int layer = ascii_index("abc", ascii_lower(text[0]));
    const char *digit = layer < 0 ? "" : ascii_skip_spaces(text + 1);
    if (*digit < '1' || *digit > '9' || digit[1])
        return "a move is a letter from A to C and a digit from 1 to 9, such as B5";
    *move = (uint16_t)(layer * CELLS_IN_LAYER + *digit - '1');
    return CUBE_OF(state)->cells[*move] == CUBE_EMPTY ? NULL : "that cell is taken";
}

static void spell_move(const GameState *state, uint16_t move, Buffer *out)
{
    (void)state;
    cube_say_cells(&(uint8_t){(uint8_t)move}, 1, out);
}

static int legal_moves(const GameState *state, uint16_t moves[MAX_LEGAL_MOVES])
{
    int count = 0;
    for (int cell = 0; cell < CUBE_CELLS && turn(state) != TURN_NOBODY; cell++) {
        if (CUBE_OF(state)->cells[cell] == CUBE_EMPTY)
            moves[count++] = (uint16_t)cell;
    }
    return count;
}

static int players_side(const Options *options)
{
    return cube_is_for_two(options) ? BOTH_SIDES : 0;
}

static int mover(const GameState *state)
{
    return cube_is_for_two(OPTIONS_OF(state)) ? CUBE_OF(state)->side == CUBE_X : NO_SIDE;
}

static const char *today_only(const Options *options)
{
    return cube_is_puzzle(options)    ? "The Original has no puzzles."
           : cube_is_for_two(options) ? "The Original has no game for two."
                                      : NULL;
}

static size_t engine_size(void)
{
    return CUBE_SOLVER_BYTES;
}

static void choose_cell(void *opponent, const Cube *game, CubeChoice *choice)
{
    Thinking thinking = {.opponent = opponent};
    const ScanOrder order = cube_order_in(&((const CubeState *)(const void *)game)->options);
    CubeOpponent full;
    if (game->options.level < CUBE_PERFECT_LEVEL) {
        cube_choose_for(CUBE_X, game->cells, game->options.level, game->seed, &order, choice);
        return;
    }
    cube_full_opponent(&full, cube_solver_for(&thinking));
    full.choose(full.context, game, choice);
}

CubeOpponent cube_opponent(const Opponent *opponent)
{
    return (CubeOpponent){CUBE_PERFECT_LEVEL, choose_cell, (void *)opponent};
}

static uint16_t choose(const GameState *state, const Opponent *opponent)
{
    CubeChoice choice;
    choose_cell((void *)opponent, CUBE_OF(state), &choice);
    return choice.cell;
}

static uint16_t hint(const GameState *state, const Opponent *opponent)
{
    const Cube *game = CUBE_OF(state);
    Thinking thinking = {.opponent = opponent};
    return cube_perfect_move(cube_solver_for(&thinking), game->cells, game->side, game->seed);
}

const Rulebook cube_rulebook = {
    .begin = begin,
    .start_record = start_record,
    .play = play,
    .turn = turn,
    .outcome = outcome,
    .score_tables = CUBE_SCORE_TABLES,
    .score_table = cube_score_table,
    .name_score_table = cube_name_score_table,
    .read_move = read_move,
    .spell_move = spell_move,
    .tell_board = cube_tell_board,
    .tell_result = cube_tell_result,
    .legal_moves = legal_moves,
    .tell_move = cube_tell_move,
    .tell_rules = cube_tell_rules,
    .tell_opponent = cube_tell_opponent,
    .choose = choose,
    .hint = hint,
    .engine_size = engine_size,
    .queries = solved_commands,
    .tell_cell = cube_tell_cell,
    .name_side = cube_name_side,
    .players_side = players_side,
    .mover = mover,
    .solved = &cube_solved,
    .fault_in = cube_fault_in,
    .deal = cube_deal,
    .undeal = cube_undeal,
    .puzzle_tables = ((1U << CUBE_PUZZLE_GRADES) - 1) << FIRST_PUZZLE_TABLE,
    .tidy_options = cube_tidy_options,
    .today_only = today_only,
};
