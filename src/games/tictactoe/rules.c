// The referee of a tic-tac-toe match.
#include "games/tictactoe/rules.h"

const uint8_t tictactoe_lines[TICTACTOE_LINES][3] = {
    {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6},
};

static const TictactoeOptions default_options = {
    .players = 1,
    .points = 5,
    .seconds = 10,
    .draw_limit = 5,
    .level = 2,
    .one_shape = false,
    .names = {"Player 1", "Player 2"},
};

uint8_t tictactoe_count(const uint8_t *cells, uint8_t line, uint8_t mark)
{
    const uint8_t *cell = tictactoe_lines[line];
    return (uint8_t)((cells[cell[0]] == mark) + (cells[cell[1]] == mark) +
                     (cells[cell[2]] == mark));
}

uint8_t tictactoe_won_line(const uint8_t *cells, uint8_t side)
{
    uint8_t line = 0;
    while (line != TICTACTOE_NO_LINE && tictactoe_count(cells, line, side) != 3)
        line++;
    return line;
}

// It does not reason about whose turn it is, since any turn may be lost.
bool tictactoe_is_drawn(const uint8_t *cells)
{
    for (uint8_t line = 0; line < TICTACTOE_LINES; line++)
        if (tictactoe_count(cells, line, TICTACTOE_X) == 0 ||
            tictactoe_count(cells, line, TICTACTOE_O) == 0)
            return false;
    return true;
}

static bool is_computer(const Tictactoe *game, uint8_t side)
{
    return side == TICTACTOE_O && game->options.players == 1;
}

const char *tictactoe_name(const Tictactoe *game, uint8_t side)
{
    if (is_computer(game, side))
        return "Spectrum";
    return game->options.names[side];
}

static void begin_turn(Tictactoe *game)
{
    game->seconds_left = game->options.seconds;
    game->asking = is_computer(game, game->side) ? TICTACTOE_AT_THINKING : TICTACTOE_AT_MOVE;
}

static void begin_point(Tictactoe *game)
{
    for (uint8_t cell = 0; cell < TICTACTOE_CELLS; cell++)
        game->cells[cell] = TICTACTOE_EMPTY;
    game->struck = TICTACTOE_NO_LINE;
    begin_turn(game);
}

void tictactoe_begin(Tictactoe *game, uint16_t seed)
{
    game->seed = seed;
    game->moves = 0;
    game->side = TICTACTOE_X;
    game->wins[TICTACTOE_X] = 0;
    game->wins[TICTACTOE_O] = 0;
    game->draws = 0;
    begin_point(game);
}

void tictactoe_init(Tictactoe *game)
{
    game->options = default_options;
    tictactoe_begin(game, 0);
    game->asking = TICTACTOE_AT_MENU;
}

void tictactoe_next_point(Tictactoe *game)
{
    if (game->asking == TICTACTOE_AT_POINT_END)
        begin_point(game);
}

static bool is_legal(const Tictactoe *game, uint16_t move)
{
    bool fresh_board = game->asking == TICTACTOE_AT_POINT_END;
    if (!fresh_board && game->asking != TICTACTOE_AT_MOVE && game->asking != TICTACTOE_AT_THINKING)
        return false;
    if (move == TICTACTOE_LOST_TURN)
        return !is_computer(game, game->side);
    return move < TICTACTOE_CELLS && (fresh_board || game->cells[move] == TICTACTOE_EMPTY);
}

static void end_point(Tictactoe *game, uint8_t *tally, uint8_t limit)
{
    game->seconds_left = game->options.seconds;
    game->asking = ++*tally < limit ? TICTACTOE_AT_POINT_END : TICTACTOE_AT_MATCH_END;
}

bool tictactoe_apply(Tictactoe *game, uint16_t move)
{
    if (!is_legal(game, move))
        return false;
    tictactoe_next_point(game);
    uint8_t mover = game->side;
    if (move != TICTACTOE_LOST_TURN)
        game->cells[move] = mover;
    game->moves++;
    game->side = TICTACTOE_OTHER(mover);

    game->struck = tictactoe_won_line(game->cells, mover);
    if (game->struck != TICTACTOE_NO_LINE)
        end_point(game, &game->wins[mover], game->options.points);
    else if (tictactoe_is_drawn(game->cells))
        end_point(game, &game->draws, game->options.draw_limit);
    else
        begin_turn(game);
    return true;
}
