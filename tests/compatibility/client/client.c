// Knows libsargon only by the header of release 1. A constant or a member that has moved since then
// shows as a wrong answer here, and a struct that has grown as a write past its end.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "data/release-1/sargon.h"

#define START       "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
#define MATE_IN_TWO "7k/8/8/8/8/8/R7/1R2K3 w - - 0 1"
#define ROOK_UP     "4k3/pppp4/8/8/8/8/PPPP4/R3K3 w - - 0 20"

#define CHECK(condition) check(condition, #condition, __LINE__)

enum { UNTOUCHED = 0x5A };

static void check(int holds, const char *condition, int line)
{
    if (holds)
        return;
    fprintf(stderr, "client.c:%d: %s\n", line, condition);
    exit(EXIT_FAILURE);
}

static int same(const char *one, const char *other)
{
    return strcmp(one, other) == 0;
}

static int is_untouched(const void *memory, size_t size)
{
    for (const unsigned char *byte = memory; size > 0; size--)
        if (*byte++ != UNTOUCHED)
            return 0;
    return 1;
}

static SargonResult search(Sargon *sargon, const char *fen, int depth, int milliseconds)
{
    SargonResult results[2];
    memset(results, UNTOUCHED, sizeof results);
    CHECK(sargon_set_position(sargon, fen) == SARGON_OK);
    CHECK(sargon_search(sargon, depth, milliseconds, &results[0]) == SARGON_OK);
    CHECK(is_untouched(&results[1], sizeof results[1]));

    const SargonResult *result = &results[0];
    CHECK(result->line_length >= 1 && result->line_length <= SARGON_MAX_DEPTH + 1);
    CHECK(same(result->move.text, result->line[0].text));
    for (int i = 0; i < result->line_length; i++)
        CHECK(sargon_play(sargon, result->line[i].text) == SARGON_OK);
    return *result;
}

static void check_positions(Sargon *sargon)
{
    char fens[2][SARGON_FEN_SIZE];
    memset(fens, UNTOUCHED, sizeof fens);
    sargon_get_position(sargon, fens[0]);
    CHECK(same(fens[0], START) && is_untouched(fens[1], sizeof fens[1]));

    CHECK(sargon_play(sargon, "Nf3") == SARGON_OK && sargon_play(sargon, "g8f6") == SARGON_OK);
    CHECK(sargon_play(sargon, "e2e5") == SARGON_BAD_INPUT && sargon_error(sargon)[0]);
    CHECK(sargon_set_position(sargon, "no FEN") == SARGON_BAD_INPUT);
    sargon_get_position(sargon, fens[0]);
    CHECK(same(fens[0], "rnbqkb1r/pppppppp/5n2/8/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 2 2"));
    CHECK(!sargon_in_check(sargon));

    SargonResult result;
    CHECK(sargon_set_position(sargon, "R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1") == SARGON_OK);
    CHECK(sargon_search(sargon, 1, 0, &result) == SARGON_NO_MOVE && sargon_in_check(sargon));
}

static void check_move_list(Sargon *sargon)
{
    SargonMove moves[20];
    memset(moves, UNTOUCHED, sizeof moves);
    CHECK(sargon_set_position(sargon, NULL) == SARGON_OK);
    CHECK(sargon_legal_moves(sargon, moves, 19) == 20);
    CHECK(is_untouched(&moves[19], sizeof moves[19]));
    for (int i = 0; i < 19; i++) {
        CHECK(sargon_set_position(sargon, NULL) == SARGON_OK);
        CHECK(strlen(moves[i].text) == 4 && sargon_play(sargon, moves[i].text) == SARGON_OK);
    }
}

static void check_results(Sargon *sargon)
{
    SargonResult result = search(sargon, ROOK_UP, 3, 0);
    CHECK(same(result.move.text, "e1f2") && result.depth == 3 && result.mate == 0);
    CHECK(result.score_byte == 134 && result.centipawns == 575);
    CHECK(result.nodes > 20 && result.nodes < 1000000);

    result = search(sargon, MATE_IN_TWO, 4, 0);
    CHECK(result.mate == 2 && result.score_byte == 255 && result.line_length == 3);
    CHECK(sargon_in_check(sargon) && sargon_legal_moves(sargon, NULL, 0) == 0);

    CHECK(search(sargon, ROOK_UP, 0, 20).depth >= 1);
    CHECK(search(sargon, MATE_IN_TWO, SARGON_MAX_DEPTH, 1).depth >= 1);
    CHECK(sargon_search(sargon, SARGON_MAX_DEPTH + 1, 0, &result) == SARGON_BAD_INPUT);

    // Without the stop, this search would have no end.
    CHECK(sargon_set_position(sargon, ROOK_UP) == SARGON_OK);
    sargon_stop(sargon);
    CHECK(sargon_search(sargon, 0, 0, &result) == SARGON_OK);
    CHECK(sargon_play(sargon, result.move.text) == SARGON_OK);
}

// Each option is told from the others by its range or by its effect.
static void check_options(Sargon *sargon)
{
    CHECK(sargon_set_option(sargon, SARGON_THREADS, 64) == SARGON_OK);
    CHECK(sargon_set_option(sargon, SARGON_THREADS, 65) == SARGON_BAD_INPUT);
    CHECK(sargon_set_option(sargon, SARGON_THREADS, 1) == SARGON_OK);
    CHECK(sargon_set_option(sargon, SARGON_HASH, 65536) == SARGON_OK);
    CHECK(sargon_set_option(sargon, SARGON_HASH, 0) == SARGON_BAD_INPUT);
    CHECK(sargon_set_option(sargon, SARGON_HASH, 1) == SARGON_OK);

    CHECK(search(sargon, START, 2, 0).score_byte == 0);
    CHECK(sargon_set_option(sargon, SARGON_OWN_BOOK, 0) == SARGON_OK);
    CHECK(search(sargon, START, 2, 0).score_byte > 0);

    CHECK(sargon_set_option(sargon, SARGON_STYLE, SARGON_STYLE_IMPROVED) == SARGON_OK);
    CHECK(search(sargon, ROOK_UP, 2, 0).score_byte == -1);
    CHECK(sargon_set_option(sargon, SARGON_STYLE, SARGON_STYLE_1978) == SARGON_OK);
    CHECK(search(sargon, ROOK_UP, 2, 0).score_byte > 0);
}

int main(int argc, char **argv)
{
    CHECK(argc == 2 && same(sargon_version(), argv[1]));
    Sargon *sargon = sargon_create();
    CHECK(sargon != NULL);
    check_positions(sargon);
    check_move_list(sargon);
    check_results(sargon);
    check_options(sargon);
    sargon_destroy(sargon);
    sargon_destroy(NULL);
    return EXIT_SUCCESS;
}
