// Level 3: a search of the whole game. A win is worth one more than the cells that it leaves empty,
// so the quickest counts most, and a loss is the negative of that.
#include "games/tictactoe/opponent.h"

#include "machine/random.h"

#define BEYOND_ANY_WIN 10

// The worth of the board to the side to move. Nobody has a line yet.
static int8_t search(uint8_t *cells, uint8_t side, uint8_t empty, int8_t alpha, int8_t beta)
{
    if (empty == 0)
        return 0;
    if (tictactoe_completing_cell(cells, side) != TICTACTOE_NO_CELL)
        return (int8_t)empty;

    // Failing a win at once, the best there can be is one on the next turn.
    int8_t most = empty > 2 ? (int8_t)(empty - 2) : 0;
    if (beta > most)
        beta = most;

    // Trying nothing but the block when there is a threat keeps the search within a Z80's reach.
    uint8_t other = TICTACTOE_OTHER(side);
    uint8_t block = tictactoe_completing_cell(cells, other);
    for (uint8_t cell = 0; cell < TICTACTOE_CELLS && alpha < beta; cell++) {
        if (cells[cell] != TICTACTOE_EMPTY || (block != TICTACTOE_NO_CELL && cell != block))
            continue;
        cells[cell] = side;
        int8_t worth =
            (int8_t)-search(cells, other, (uint8_t)(empty - 1), (int8_t)-beta, (int8_t)-alpha);
        cells[cell] = TICTACTOE_EMPTY;
        if (worth > alpha)
            alpha = worth;
    }
    return alpha;
}

// Lists the empty cells in an order that chance picks, and returns how many there are.
static uint8_t shuffle_gaps(const uint8_t *cells, uint16_t chance, uint8_t *gaps)
{
    uint8_t count = 0;
    for (uint8_t cell = 0; cell < TICTACTOE_CELLS; cell++) {
        if (cells[cell] != TICTACTOE_EMPTY)
            continue;
        uint8_t place = random_below(chance, count, (uint8_t)(count + 1));
        gaps[count] = cell;
        gaps[count++] = gaps[place];
        gaps[place] = cell;
    }
    return count;
}

uint8_t tictactoe_best_move(const uint8_t *cells, uint8_t side, uint16_t seed, uint16_t move_number)
{
    uint8_t other = TICTACTOE_OTHER(side);
    uint8_t choice = tictactoe_completing_cell(cells, side);
    if (choice == TICTACTOE_NO_CELL)
        choice = tictactoe_completing_cell(cells, other);
    if (choice != TICTACTOE_NO_CELL)
        return choice;

    uint8_t gaps[TICTACTOE_CELLS];
    uint8_t empty = shuffle_gaps(cells, random_number(seed, move_number), gaps);
    if (empty == TICTACTOE_CELLS)
        return gaps[0]; // every opening draws

    uint8_t board[TICTACTOE_CELLS];
    int8_t most = 0; // with no mark of its own yet, a draw is all that a side can hope for
    for (uint8_t cell = 0; cell < TICTACTOE_CELLS; cell++) {
        board[cell] = cells[cell];
        if (cells[cell] == side)
            most = BEYOND_ANY_WIN;
    }
    int8_t best = -BEYOND_ANY_WIN;
    for (uint8_t i = 0; i < empty && best < most; i++) {
        board[gaps[i]] = side;
        int8_t worth =
            (int8_t)-search(board, other, (uint8_t)(empty - 1), (int8_t)-most, (int8_t)-best);
        board[gaps[i]] = TICTACTOE_EMPTY;
        if (worth > best) {
            best = worth;
            choice = gaps[i];
        }
    }
    return choice;
}

uint8_t tictactoe_choose(const uint8_t *cells, uint8_t level, uint16_t seed, uint16_t move_number)
{
    if (level == TICTACTOE_PERFECT_LEVEL)
        return tictactoe_best_move(cells, TICTACTOE_O, seed, move_number);
    return tictactoe_choose_original(cells, level, seed, move_number);
}

const TictactoeOpponent tictactoe_full_opponent = {TICTACTOE_PERFECT_LEVEL, tictactoe_choose};
