#include "shell/games/cube/rulebook.h"

#include "engines/cube/perfect.h"
#include "notation/ascii.h"
#include "notation/say.h"

enum { LAYERS = 3, LAYER_CELLS = 9 };

const OptionRow cube_options[CUBE_OPTIONS + 1] = {
    [CUBE_LEVEL] = {LEVEL_OPTION(CUBE_PERFECT_LEVEL)},
    [CUBE_COMPUTER_FIRST] = {FIRST_OPTION},
};

static void begin(GameState *state, const Record *record)
{
    Cube *game = CUBE_OF(state);
    cube_init(game);
    game->options.level = (uint8_t)record->options.values[CUBE_LEVEL];
    game->options.human_first = !record->options.values[CUBE_COMPUTER_FIRST];
    cube_begin(game, record->seed);
}

static void start_record(const GameState *state, Record *record)
{
    record->options.values[CUBE_LEVEL] = CUBE_OF(state)->options.level;
    record->options.values[CUBE_COMPUTER_FIRST] = !CUBE_OF(state)->options.human_first;
    record->seed = CUBE_OF(state)->seed;
}

static int score_table(const Options *options)
{
    return options->values[CUBE_LEVEL] - 1;
}

static void name_score_table(int table, Buffer *stored, Buffer *shown)
{
    say(stored, "level %d", table + 1);
    say(shown, "Level %d", table + 1);
}

static bool play(GameState *state, uint16_t move)
{
    return cube_apply(CUBE_OF(state), move);
}

static Turn turn(const GameState *state)
{
    if (CUBE_OF(state)->filled == CUBE_CELLS)
        return TURN_NOBODY;
    return CUBE_OF(state)->side == CUBE_O ? TURN_PLAYER : TURN_COMPUTER;
}

static Outcome outcome(const GameState *state)
{
    if (turn(state) != TURN_NOBODY)
        return OUTCOME_NONE;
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
    *move = (uint16_t)(layer * LAYER_CELLS + *digit - '1');
    return CUBE_OF(state)->cells[*move] == CUBE_EMPTY ? NULL : "that cell is taken";
}

static void say_cell(Buffer *out, int cell)
{
    say(out, "%c%c", CUBE_LETTER(cell), CUBE_DIGIT(cell));
}

static void spell_move(const GameState *state, uint16_t move, Buffer *out)
{
    (void)state;
    say_cell(out, move);
}

static int legal_moves(const GameState *state, uint16_t moves[MAX_LEGAL_MOVES])
{
    int count = 0;
    for (int cell = 0; cell < CUBE_CELLS; cell++) {
        if (CUBE_OF(state)->cells[cell] == CUBE_EMPTY)
            moves[count++] = (uint16_t)cell;
    }
    return count;
}

// The side's lines on `cells`, but not those already on `known`, which may be NULL.
static void say_lines(Buffer *out, const uint8_t *cells, const uint8_t *known, uint8_t side)
{
    int count = cube_score(cells, side) - (known ? cube_score(known, side) : 0);
    int index = 0;
    for (int line = 0; line < CUBE_LINES; line++) {
        if (cube_line_owner(cells, (uint8_t)line) != side ||
            (known && cube_line_owner(known, (uint8_t)line) == side))
            continue;
        say_between(out, index++, count, "and");
        for (int i = 0; i < 3; i++) {
            say(out, "%s", i > 0 ? " " : "");
            say_cell(out, cube_lines[line][i]);
        }
    }
}

static void tell_move(const GameState *state, uint16_t move, Buffer *out)
{
    const Cube *before = CUBE_OF(state);
    Cube after = *before;
    cube_apply(&after, move);
    say(out, "%s ", before->side == CUBE_O ? "You play" : "The computer plays");
    say_cell(out, move);
    int made = cube_score(after.cells, before->side) - cube_score(before->cells, before->side);
    if (made > 0) {
        say(out, ", which makes ");
        say_count(out, made, "line");
        say(out, ": ");
        say_lines(out, after.cells, before->cells, before->side);
        say(out, ". You have %d, the computer %d", cube_score(after.cells, CUBE_O),
            cube_score(after.cells, CUBE_X));
    }
    say(out, ".");
}

static void tell_score(Buffer *out, const uint8_t *cells, uint8_t side)
{
    int score = cube_score(cells, side);
    say(out, "%s ", side == CUBE_O ? "You have" : "The computer has");
    say_count(out, score, "line");
    say(out, "%s", score > 0 ? ": " : "");
    say_lines(out, cells, NULL, side);
    say(out, ".");
}

static void tell_board(const GameState *state, Buffer *out)
{
    const uint8_t *cells = CUBE_OF(state)->cells;
    for (int layer = 0; layer < LAYERS; layer++) {
        say(out, "Level %c:", 'A' + layer);
        for (int i = 0; i < LAYER_CELLS; i++) {
            uint8_t mark = cells[layer * LAYER_CELLS + i];
            say(out, " %c%s",
                mark == CUBE_EMPTY ? '1' + i
                : mark == CUBE_O   ? 'O'
                                   : 'X',
                i == LAYER_CELLS - 1 ? ".\n"
                : i % 3 == 2         ? ","
                                     : "");
        }
    }
    tell_score(out, cells, CUBE_O);
    say(out, "\n");
    tell_score(out, cells, CUBE_X);
}

static void tell_result(const GameState *state, Buffer *out)
{
    int own = cube_score(CUBE_OF(state)->cells, CUBE_O);
    int other = cube_score(CUBE_OF(state)->cells, CUBE_X);
    say(out, "The cube is full. %s, ",
        own > other   ? "You win"
        : own < other ? "The computer wins"
                      : "It is a draw");
    say_count(out, own > other ? own : other, "line");
    say(out, " to %d.", own > other ? other : own);
}

static void tell_cell(const GameState *state, uint8_t cell, Buffer *out)
{
    const uint8_t mark = CUBE_OF(state)->cells[cell];
    say_cell(out, cell);
    say(out, ", %s",
        mark == CUBE_EMPTY ? "empty"
        : mark == CUBE_O   ? "O, yours"
                           : "X, the computer's");
}

static void tell_rules(const GameState *state, Buffer *out)
{
    (void)state;
    say(out, "You are O. Make more lines of three than the computer before the cube is full.\n"
             "A move is a level, A to C from the top, and a cell, 1 to 9 in reading order: B5 is "
             "the centre.");
}

static void tell_opponent(const Options *options, Buffer *out)
{
    say(out, ", level %d", options->values[CUBE_LEVEL]);
}

static size_t engine_size(void)
{
    return CUBE_SOLVER_BYTES;
}

static CubeSolver *solver_for(Thinking *thinking)
{
    return cube_solver_create(thinking->opponent->memory, CUBE_SOLVER_BYTES, thinking_must_stop,
                              thinking);
}

static void choose_cell(void *opponent, const Cube *game, CubeChoice *choice)
{
    Thinking thinking = {.opponent = opponent};
    CubeOpponent full = cube_original_opponent;
    if (game->options.level == CUBE_PERFECT_LEVEL)
        cube_full_opponent(&full, solver_for(&thinking));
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
    return cube_perfect_move(solver_for(&thinking), game->cells, game->side, game->seed);
}

const Rulebook cube_rulebook = {BOARD_GAME_RULES, .score_tables = CUBE_PERFECT_LEVEL,
                                .engine_size = engine_size, .tell_cell = tell_cell};
