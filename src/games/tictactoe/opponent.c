// The original's two difficulties: a list of rules, of which the first to yield an empty cell
// decides. They can be beaten, and the gaps in them are kept.
#include "games/tictactoe/opponent.h"

#include "machine/random.h"

#define CENTRE 4

// "If X holds these two, take that one", numbered from 1 as on the screen.
typedef struct {
    uint8_t held[2];
    uint8_t reply;
} Defence;

// clang-format off
static const Defence defences[] = {
    // Opposite corners.
    {{1, 9}, 4}, {{1, 9}, 6}, {{1, 9}, 2}, {{1, 9}, 8},
    {{3, 7}, 4}, {{3, 7}, 6}, {{3, 7}, 2}, {{3, 7}, 8},
    // The centre and a corner.
    {{5, 1}, 7}, {{5, 3}, 9}, {{5, 7}, 1}, {{5, 9}, 3},
    // A corner and a far edge.
    {{1, 6}, 3}, {{3, 4}, 1}, {{6, 7}, 9}, {{4, 9}, 7},
    {{1, 8}, 4}, {{2, 7}, 4}, {{2, 9}, 6}, {{3, 8}, 6},
    // Two edges: all that difficulty 2 adds.
    {{2, 4}, 1}, {{2, 6}, 3}, {{4, 8}, 7}, {{6, 8}, 9},
};
// clang-format on

enum { HARD_DEFENCES = sizeof defences / sizeof defences[0], EASY_DEFENCES = HARD_DEFENCES - 4 };

// Halving the numbers above 9 favours cells 5 to 8.
static uint8_t opening(uint16_t chance)
{
    uint8_t digit = (uint8_t)((chance & 15) + 1);
    return (uint8_t)((digit > 9 ? digit / 2 : digit) - 1);
}

// Level 3 calls this twice at every node, so it looks at each cell only once.
uint8_t tictactoe_completing_cell(const uint8_t *cells, uint8_t side)
{
    for (uint8_t line = 0; line < TICTACTOE_LINES; line++) {
        const uint8_t *cell = tictactoe_lines[line];
        uint8_t first = cells[cell[0]];
        if (first == TICTACTOE_EMPTY) {
            if (cells[cell[1]] == side && cells[cell[2]] == side)
                return cell[0];
        } else if (first == side) {
            uint8_t second = cells[cell[1]];
            uint8_t third = cells[cell[2]];
            if (second == TICTACTOE_EMPTY && third == side)
                return cell[1];
            if (second == side && third == TICTACTOE_EMPTY)
                return cell[2];
        }
    }
    return TICTACTOE_NO_CELL;
}

// The first gap in the first line that has no X.
static uint8_t attack(const uint8_t *cells)
{
    for (uint8_t line = 0; line < TICTACTOE_LINES; line++) {
        if (tictactoe_count(cells, line, TICTACTOE_X) > 0)
            continue;
        for (uint8_t i = 0; i < 3; i++)
            if (cells[tictactoe_lines[line][i]] == TICTACTOE_EMPTY)
                return tictactoe_lines[line][i];
    }
    return TICTACTOE_NO_CELL;
}

static uint8_t defend(const uint8_t *cells, uint8_t level, uint8_t *held)
{
    const Defence *end = defences + (level == 1 ? EASY_DEFENCES : HARD_DEFENCES);
    for (const Defence *rule = defences; rule != end; rule++) {
        uint8_t reply = (uint8_t)(rule->reply - 1);
        held[0] = rule->held[0];
        held[1] = rule->held[1];
        if (cells[held[0] - 1] == TICTACTOE_X && cells[held[1] - 1] == TICTACTOE_X &&
            cells[reply] == TICTACTOE_EMPTY)
            return reply;
    }
    return TICTACTOE_NO_CELL;
}

static bool decides(TictactoeDecision *decision, uint8_t rule, uint8_t cell)
{
    decision->rule = rule;
    decision->cell = cell;
    return cell != TICTACTOE_NO_CELL;
}

void tictactoe_decide(const uint8_t *cells, uint8_t level, uint16_t seed, uint16_t move_number,
                      TictactoeDecision *decision)
{
    uint8_t marks = 0;
    uint8_t first_free = TICTACTOE_NO_CELL;
    for (uint8_t cell = 0; cell < TICTACTOE_CELLS; cell++) {
        if (cells[cell] != TICTACTOE_EMPTY)
            marks++;
        else if (first_free == TICTACTOE_NO_CELL)
            first_free = cell;
    }
    if (marks == 0)
        decides(decision, TICTACTOE_OPEN, opening(random_number(seed, move_number)));
    else if (marks == 1 && cells[CENTRE] == TICTACTOE_EMPTY)
        decides(decision, TICTACTOE_TAKE_CENTRE, CENTRE);
    else if (!decides(decision, TICTACTOE_WIN, tictactoe_completing_cell(cells, TICTACTOE_O)) &&
             !decides(decision, TICTACTOE_BLOCK, tictactoe_completing_cell(cells, TICTACTOE_X)) &&
             !decides(decision, TICTACTOE_DEFEND, defend(cells, level, decision->held)) &&
             !decides(decision, TICTACTOE_ATTACK, attack(cells)))
        decides(decision, TICTACTOE_TAKE_FIRST, first_free);
}

uint8_t tictactoe_choose_original(const uint8_t *cells, uint8_t level, uint16_t seed,
                                  uint16_t move_number)
{
    TictactoeDecision decision;
    tictactoe_decide(cells, level, seed, move_number, &decision);
    return decision.cell;
}
