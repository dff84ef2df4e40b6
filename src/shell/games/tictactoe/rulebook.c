#include "shell/games/tictactoe/rulebook.h"

#include "games/tictactoe/opponent.h"
#include "notation/ascii.h"
#include "notation/fold.h"
#include "notation/say.h"
#include "shell/games/tictactoe/solved.h"
#include "shell/session/solved_commands.h"

static const char lost_turn[] = "pass";

const OptionRow tictactoe_options[MATCH_OPTIONS + 1] = {
    [MATCH_LEVEL] = {LEVEL_OPTION(TICTACTOE_PERFECT_LEVEL)},
    [MATCH_COMPUTER_FIRST] = {FIRST_OPTION},
    [MATCH_PLAYERS] = {PLAYERS_KEY, 1, 2, .usual = 1, .flag = "players",
                       .help = "the people who play", .fixed = true, .afresh = true},
    [MATCH_POINTS] = {"points", 1, 5, .usual = 5, .by_text = 1, .flag = "points",
                      .help = "the points that win the match, 1 to 5", .fixed = true},
    [MATCH_SECONDS] = {"seconds", 5, 30, .usual = 10},
    [MATCH_DRAWS] = {"draws", 1, 9, .usual = 5, .by_text = 1, .fixed = true},
    [MATCH_NAME_1] = {"name1", .text = 1},
    [MATCH_NAME_2] = {"name2", .text = 2},
};

const char *tictactoe_player(const Options *options, int side)
{
    const char *usual = side == TICTACTOE_X ? "Player 1" : "Player 2";
    return options->texts[side][0] ? options->texts[side] : usual;
}

static void begin(GameState *state, const Record *record)
{
    const uint16_t *values = record->options.values;
    Tictactoe *game = MATCH_OF(state);
    tictactoe_init(game);
    game->options.players = (uint8_t)values[MATCH_PLAYERS];
    game->options.points = (uint8_t)values[MATCH_POINTS];
    game->options.seconds = (uint8_t)values[MATCH_SECONDS];
    game->options.draw_limit = (uint8_t)values[MATCH_DRAWS];
    game->options.level = (uint8_t)values[MATCH_LEVEL];
    for (int side = 0; side < 2; side++) {
        Buffer name = buffer_over(game->options.names[side], sizeof game->options.names[side]);
        Buffer whole = buffer_over(((NamedMatch *)game)->names[side], OPTION_TEXT_SIZE);
        buffer_add(&whole, tictactoe_player(&record->options, side));
        fold_to_ascii(whole.text, "", &name);
    }
    tictactoe_begin(game, record->seed);
    if (values[MATCH_COMPUTER_FIRST] && values[MATCH_PLAYERS] == 1) {
        game->side = TICTACTOE_O;
        game->asking = TICTACTOE_AT_THINKING;
    }
}

static void start_record(const GameState *state, Record *record)
{
    const Tictactoe *game = MATCH_OF(state);
    record->options = (Options){.values = {[MATCH_LEVEL] = game->options.level,
                                           [MATCH_COMPUTER_FIRST] = game->side == TICTACTOE_O,
                                           [MATCH_PLAYERS] = game->options.players,
                                           [MATCH_POINTS] = game->options.points,
                                           [MATCH_SECONDS] = game->options.seconds,
                                           [MATCH_DRAWS] = game->options.draw_limit}};
    for (int side = 0; side < 2; side++) {
        Buffer name = buffer_over(record->options.texts[side], OPTION_TEXT_SIZE);
        buffer_add(&name, game->options.names[side]);
    }
    record->seed = game->seed;
}

// Table 0 is for two players.
static int score_table(const Options *options)
{
    return options->values[MATCH_PLAYERS] == 2 ? 0 : options->values[MATCH_LEVEL];
}

static void name_score_table(int table, Buffer *stored, Buffer *shown)
{
    say(stored, table > 0 ? "level %d" : "two-players", table);
    say(shown, table > 0 ? "Level %d" : "Player 1 of 2", table);
}

static const char *name_of(const GameState *state, int side)
{
    return ((const NamedMatch *)state->own)->names[side];
}

static bool play(GameState *state, uint16_t move)
{
    return tictactoe_apply(MATCH_OF(state), move);
}

static bool is_computer(const Tictactoe *game, int side)
{
    return game->options.players == 1 && side == TICTACTOE_O;
}

static Turn turn(const GameState *state)
{
    const Tictactoe *game = MATCH_OF(state);
    if (game->asking == TICTACTOE_AT_MATCH_END)
        return TURN_NOBODY;
    return is_computer(game, game->side) ? TURN_COMPUTER : TURN_PLAYER;
}

static Outcome outcome(const GameState *state)
{
    if (turn(state) != TURN_NOBODY)
        return OUTCOME_NONE;
    int lead = MATCH_OF(state)->wins[TICTACTOE_X] - MATCH_OF(state)->wins[TICTACTOE_O];
    return lead > 0 ? OUTCOME_WIN : lead < 0 ? OUTCOME_LOSS : OUTCOME_DRAW;
}

static const char *read_move(const GameState *state, const char *text, uint16_t *move)
{
    if (ascii_same(text, lost_turn)) {
        *move = TICTACTOE_LOST_TURN;
        return turn(state) == TURN_PLAYER ? NULL : "the computer never loses a turn";
    }
    if (text[0] < '1' || text[0] > '9' || text[1])
        return "a move is the number of a cell, from 1 to 9";
    *move = (uint16_t)(text[0] - '1');
    Tictactoe game = tictactoe_cleared(state);
    return game.cells[*move] == TICTACTOE_EMPTY ? NULL : "that cell is taken";
}

static void spell_move(const GameState *state, uint16_t move, Buffer *out)
{
    (void)state;
    if (move == TICTACTOE_LOST_TURN)
        buffer_add(out, lost_turn);
    else
        buffer_add_number(out, move + 1);
}

static int legal_moves(const GameState *state, uint16_t moves[MAX_LEGAL_MOVES])
{
    Tictactoe game = tictactoe_cleared(state);
    int count = 0;
    for (int cell = 0; cell < TICTACTOE_CELLS && turn(state) != TURN_NOBODY; cell++) {
        if (game.cells[cell] == TICTACTOE_EMPTY)
            moves[count++] = (uint16_t)cell;
    }
    return count;
}

// "You win", "The computer wins", "Ada wins".
static void say_deed(Buffer *out, const GameState *state, int side, const char *verb)
{
    const Tictactoe *game = MATCH_OF(state);
    if (game->options.players == 2)
        say(out, "%s %ss", name_of(state, side), verb);
    else if (is_computer(game, side))
        say(out, "The computer %ss", verb);
    else
        say(out, "You %s", verb);
}

static bool is_one_board(const Tictactoe *game)
{
    return game->options.points == 1 && game->options.draw_limit == 1;
}

static void tell_score(Buffer *out, const GameState *state, const Tictactoe *game)
{
    bool two = game->options.players == 2;
    say(out, "Points: %s %d, %s %d, with ", two ? name_of(state, TICTACTOE_X) : "you",
        game->wins[TICTACTOE_X], two ? name_of(state, TICTACTOE_O) : "the computer",
        game->wins[TICTACTOE_O]);
    say_count(out, game->draws, "draw");
    say(out, ".");
}

static void tell_move(const GameState *state, uint16_t move, Buffer *out)
{
    Tictactoe game = tictactoe_cleared(state);
    int side = game.side;
    tictactoe_apply(&game, move);
    if (move == TICTACTOE_LOST_TURN) {
        say_deed(out, state, side, "lose");
        say(out, " the turn.");
        return;
    }
    say_deed(out, state, side, "play");
    say(out, " %d.", move + 1);
    if (game.struck != TICTACTOE_NO_LINE) {
        const uint8_t *line = tictactoe_lines[game.struck];
        say(out, " Three in a row: %d, %d, %d.", line[0] + 1, line[1] + 1, line[2] + 1);
    } else if (tictactoe_is_drawn(game.cells)) {
        say(out, " No line can be made.");
    }
    if (game.asking == TICTACTOE_AT_POINT_END) {
        say(out, " ");
        tell_score(out, state, &game);
        say(out, " The board is cleared.");
    }
}

static void tell_board(const GameState *state, Buffer *out)
{
    static const char *const rows[] = {"Top", "Middle", "Bottom"};
    Tictactoe game = tictactoe_cleared(state);
    for (int cell = 0; cell < TICTACTOE_CELLS; cell++) {
        uint8_t mark = game.cells[cell];
        if (cell % 3 == 0)
            say(out, "%s%s row:", cell > 0 ? "\n" : "", rows[cell / 3]);
        say(out, " %c%s",
            mark == TICTACTOE_EMPTY ? '1' + cell
            : mark == TICTACTOE_X   ? 'X'
                                    : 'O',
            cell % 3 == 2 ? "." : "");
    }
    if (!is_one_board(&game)) {
        say(out, "\n");
        tell_score(out, state, &game);
    }
}

static void tell_result(const GameState *state, Buffer *out)
{
    const Tictactoe *game = MATCH_OF(state);
    Outcome result = outcome(state);
    if (result == OUTCOME_DRAW)
        say(out, "It is a draw");
    else
        say_deed(out, state, result == OUTCOME_WIN ? TICTACTOE_X : TICTACTOE_O, "win");
    say(out, ".");
    if (!is_one_board(game)) {
        say(out, " ");
        tell_score(out, state, game);
    }
}

static void tell_cell(const GameState *state, uint8_t cell, Buffer *out)
{
    static const char *const rows[] = {"top", "middle", "bottom"}, *const columns[] = {
                                                                       "left", "centre", "right"};
    static const char *const marks[] = {
        [TICTACTOE_X] = "X", [TICTACTOE_O] = "O", [TICTACTOE_EMPTY] = "empty"};
    say(out, "%d, %s, %s %s", cell + 1, marks[MATCH_OF(state)->cells[cell]], rows[cell / 3],
        columns[cell % 3]);
}

static void tell_rules(const GameState *state, Buffer *out)
{
    const TictactoeOptions *options = &MATCH_OF(state)->options;
    if (options->players == 2)
        say(out, "%s is X and %s is O.", name_of(state, TICTACTOE_X), name_of(state, TICTACTOE_O));
    else
        say(out, "You are X.");
    if (!is_one_board(MATCH_OF(state))) {
        say(out, " The match ends at ");
        say_count(out, options->points, "point");
        say(out, " or ");
        say_count(out, options->draw_limit, "draw");
        say(out, ".");
    }
    say(out, "\nA move is a cell, 1 to 9 in reading order: 5 is the centre.");
}

static void tell_opponent(const Options *options, Buffer *out)
{
    if (options->values[MATCH_PLAYERS] == 1)
        say(out, ", level %d", options->values[MATCH_LEVEL]);
}

static void name_side(const Options *options, int side, Buffer *out)
{
    if (side == TICTACTOE_O && options->values[MATCH_PLAYERS] == 1)
        say(out, "Computer, level %d", options->values[MATCH_LEVEL]);
    else
        buffer_add(out, tictactoe_player(options, side));
}

static int mover(const GameState *state)
{
    return MATCH_OF(state)->options.players == 2 ? MATCH_OF(state)->side : NO_SIDE;
}

static uint16_t choose(const GameState *state, const Opponent *opponent)
{
    (void)opponent;
    Tictactoe game = tictactoe_cleared(state);
    return tictactoe_choose(game.cells, game.options.level, game.seed, game.moves);
}

static uint16_t hint(const GameState *state, const Opponent *opponent)
{
    (void)opponent;
    Tictactoe game = tictactoe_cleared(state);
    return tictactoe_best_move(game.cells, game.side, game.seed, game.moves);
}

const Rulebook tictactoe_rulebook = {
    BOARD_GAME_RULES,          .score_tables = TICTACTOE_PERFECT_LEVEL + 1,
    .name_side = name_side,    .mover = mover,
    .tell_cell = tell_cell,    .solved = &tictactoe_solved,
    .queries = solved_commands};
