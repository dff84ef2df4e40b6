// The two exact engines share no code, so where they agree on positions that are made to be
// awkward, the fast one's short cuts are sound. Case n is the same on every run: to repeat one, or
// to run more, give the first case and a count as arguments.
#include <stdio.h>

#include "engine/fixture.h"
#include "engines/board/moves.h"
#include "games/sargon/compact.h"
#include "machine/machine.h"
#include "notation/fen.h"
#include "support/test.h"

enum { SHORT_RUN = 600, LONG_RUN = 100000, LEAF_BUDGET = 3000000 };

static long first_case;
static long case_count;

Patience machine_poll(void)
{
    return THINK_ON;
}

typedef struct {
    Diagram diagram;
    uint64_t chance;
} Workshop;

static int any(Workshop *shop, int limit)
{
    return draw_below(&shop->chance, limit);
}

// Does nothing off the board or on a piece. Any piece may claim never to have moved.
static void put(Workshop *shop, int side, int kind, int file, int rank)
{
    bool on_board = file >= 0 && file < 8 && rank >= (kind == PAWN) && rank < 8 - (kind == PAWN);
    if (!on_board || shop->diagram.squares[SQUARE(file, rank)])
        return;
    shop->diagram.squares[SQUARE(file, rank)] =
        (uint8_t)(kind | (side == BLACK ? PIECE_BLACK : 0) | (any(shop, 2) ? PIECE_MOVED : 0));
    if (kind == QUEEN && any(shop, 8))
        shop->diagram.royal_queen[side] = (uint8_t)SQUARE(file, rank);
}

static void scatter(Workshop *shop, int count, int least_kind, int most_kind)
{
    while (count-- > 0) {
        int side = any(shop, 2);
        int kind = least_kind + any(shop, most_kind - least_kind + 1);
        int square = any(shop, SQUARE_COUNT);
        put(shop, side, kind, FILE_OF(square), RANK_OF(square));
    }
}

static void many_queens(Workshop *shop)
{
    scatter(shop, 2 + any(shop, 9), QUEEN, QUEEN);
    scatter(shop, any(shop, 14), PAWN, ROOK);
}

static void promotions_near(Workshop *shop)
{
    for (int count = 1 + any(shop, 5); count > 0; count--) {
        int side = any(shop, 2);
        int steps = 1 + any(shop, 3);
        put(shop, side, PAWN, any(shop, 8), side == WHITE ? 7 - steps : steps);
    }
    scatter(shop, any(shop, 3), QUEEN, QUEEN);
    scatter(shop, any(shop, 10), PAWN, ROOK);
}

// Lines of pieces that meet on one square: batteries, pins and long attack lists.
static void crossfire(Workshop *shop, int centre, int lines)
{
    while (lines-- > 0) {
        int across = any(shop, 3) - 1;
        int up = across ? any(shop, 3) - 1 : 2 * any(shop, 2) - 1;
        int side = any(shop, 2);
        for (int distance = 1; distance < 8; distance += 1 + any(shop, 2)) {
            int kind = across && up ? BISHOP : ROOK;
            if (!any(shop, 3))
                kind = PAWN + any(shop, QUEEN);
            side ^= !any(shop, 4);
            put(shop, side, kind, FILE_OF(centre) + across * distance,
                RANK_OF(centre) + up * distance);
        }
    }
}

static void batteries(Workshop *shop)
{
    int centre = any(shop, SQUARE_COUNT);
    int side = any(shop, 2);
    put(shop, side, PAWN + any(shop, QUEEN), FILE_OF(centre), RANK_OF(centre));
    crossfire(shop, centre, 2 + any(shop, 7));
    scatter(shop, any(shop, 8), PAWN, KNIGHT);
}

static void pins(Workshop *shop)
{
    scatter(shop, 2, QUEEN, QUEEN);
    Diagram royals = shop->diagram;
    for (int square = 0; square < SQUARE_COUNT; square++)
        if (royals.squares[square])
            crossfire(shop, square, any(shop, 3));
    scatter(shop, any(shop, 8), PAWN, PAWN);
}

static void construct(Workshop *shop, void (*furnish)(Workshop *), Position *position)
{
    do {
        shop->diagram = (Diagram){.en_passant = NO_SQUARE, .royal_queen = {NO_SQUARE, NO_SQUARE}};
        shop->diagram.side = (uint8_t)any(shop, 2);
        shop->diagram.move_number = (uint16_t)(2 + any(shop, 10));
        for (int side = WHITE; side <= BLACK; side++) {
            int square = any(shop, 4) ? any(shop, SQUARE_COUNT) : SQUARE(4, 7 * side);
            put(shop, side, KING, FILE_OF(square), RANK_OF(square));
            if (!any(shop, 4))
                put(shop, side, ROOK, 7 * any(shop, 2), 7 * side);
        }
        furnish(shop);
        position_from_diagram(position, &shop->diagram);
    } while (position_fault(position));
}

// A game in which about half the moves are sound and half are any at all.
static void play_a_while(Workshop *shop, const Engine *engine, Position *position)
{
    position_start(position);
    for (int plies = 2 + any(shop, 120); plies > 0; plies--) {
        Move move = engine_search(engine, position, (ExactRequest){.depth = 1}).move;
        if (move != NO_MOVE && any(shop, 2))
            position_play(position, move);
        else
            play_at_random(position, &shop->chance);
    }
}

static int count_moves(const Position *position)
{
    MoveList list;
    position_legal_moves(position, &list);
    return list.count;
}

// As deep as drawn, unless the compact engine would be long about it.
static int affordable_depth(const Position *position, int wanted)
{
    long breadth = count_moves(position) / 3 + 2 * count_squares(occupied_squares(position)) / 3 +
                   4 * count_squares(position->kinds[QUEEN]);
    int depth = 1;
    for (long leaves = breadth * breadth; depth < wanted && leaves < LEAF_BUDGET; depth++)
        leaves *= breadth / 2 + 1;
    return depth;
}

TEST(both_engines_give_the_same_move_and_score)
{
    static void (*const furnishers[])(Workshop *) = {many_queens, promotions_near, batteries, pins};
    // Tables small enough to overflow; the threaded engine also runs the other code path.
    Engine engines[] = {engine_open(1 << 20, 1), engine_open(1 << 12, 2)};
    exact_use_portable_code(engines[1].exact);
    for (long number = first_case; number < first_case + case_count; number++) {
        Workshop shop = {.chance = (uint64_t)number << 32};
        Position position;
        do {
            if (number % 6 < 4)
                construct(&shop, furnishers[number % 6], &position);
            else
                play_a_while(&shop, &engines[0], &position);
        } while (count_moves(&position) == 0);
        int depth = affordable_depth(&position, 1 + any(&shop, 7));

        position_to_diagram(&position, &shop.diagram);
        ChessAnswer expected;
        compact_search(&(ChessRequest){.diagram = &shop.diagram, .depth = (uint8_t)depth},
                       &expected);
        for (int i = 0; i < 2; i++) {
            ExactResult found =
                engine_search(&engines[i], &position, (ExactRequest){.depth = depth});
            if (found.move == expected.move && found.score == expected.score)
                continue;
            char fen[FEN_SIZE];
            fen_write(&position, fen);
            fail_msg("case %ld, %s, depth %d, %d threads: move %o scores %d, not %o and %d", number,
                     fen, depth, i + 1, found.move, found.score, expected.move, expected.score);
        }
    }
    engine_close(&engines[0]);
    engine_close(&engines[1]);
}

int main(int argc, char **argv)
{
    first_case = argc == 3 ? strtol(argv[1], NULL, 10) : 0;
    case_count = argc == 3 ? strtol(argv[2], NULL, 10) : FULL_RUN ? LONG_RUN : SHORT_RUN;
    const struct CMUnitTest tests[] = {cmocka_unit_test(both_engines_give_the_same_move_and_score)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
