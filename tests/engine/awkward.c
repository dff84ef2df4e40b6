#include "engine/awkward.h"

#include <stdlib.h>

#include "engines/board/moves.h"
#include "support/test.h"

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

// Each side has a pawn within four steps of queening, and there is little else.
static void sparse_race(Workshop *shop)
{
    for (int pawn = 0, count = 2 + any(shop, 3); pawn < count; pawn++) {
        int side = pawn < 2 ? pawn : any(shop, 2);
        int steps = 1 + any(shop, 4);
        put(shop, side, PAWN, any(shop, 8), side == WHITE ? 7 - steps : steps);
    }
    scatter(shop, any(shop, 3) / 2, KNIGHT, QUEEN);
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

Position awkward_position(const Engine *engine, long number)
{
    static void (*const furnishers[])(Workshop *) = {many_queens, promotions_near, batteries, pins};
    Workshop shop = {.chance = (uint64_t)number << 32};
    Position position;
    do {
        if (number % 6 < 4)
            construct(&shop, furnishers[number % 6], &position);
        else
            play_a_while(&shop, engine, &position);
    } while (position_perft(&position, 1) == 0);
    return position;
}

Position awkward_ending(long number)
{
    Workshop shop = {.chance = (uint64_t)number << 32};
    Position position;
    do
        construct(&shop, sparse_race, &position);
    while (position_perft(&position, 1) == 0);
    return position;
}

Cases cases_asked(int argc, char **argv, long short_run, long long_run)
{
    if (argc != 3)
        return (Cases){0, FULL_RUN ? long_run : short_run};
    long first = strtol(argv[1], NULL, 10);
    return (Cases){first, first + strtol(argv[2], NULL, 10)};
}
