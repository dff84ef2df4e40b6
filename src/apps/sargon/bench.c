// `sargon bench`: a fixed piece of work. On one thread its node count is a fingerprint of the
// search.
#include <inttypes.h>

#include "apps/sargon/commands.h"
#include "notation/fen.h"
#include "notation/move_text.h"
#include "system/services.h"
#include "system/system.h"

// Openings, middle games and endings, with castling, en passant, pins and promotions in reach.
static const char *const positions[] = {
    "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/2P2N2/PP1P1PPP/RNBQK2R w KQkq - 1 5",
    "rnbqkb1r/1p2pppp/p2p1n2/8/3NP3/2N5/PPP2PPP/R1BQKB1R w KQkq - 0 6",
    "rnbqk2r/pp2nppp/4p3/2ppP3/3P2Q1/P1P5/2P2PPP/R1B1KBNR b KQkq - 2 7",
    "rnbqkb1r/ppp2ppp/4pn2/3p2B1/2PP4/2N5/PP2PPPP/R2QKBNR b KQkq - 3 4",
    "r1bq1rk1/ppp1n1bp/3p1np1/3Pp3/2P1Pp2/2NN1P2/PP1BB1PP/R2Q1RK1 w - - 0 13",
    "2rq1rk1/pp1bppb1/3p1np1/4n2p/3NP2P/1BN1BP2/PPPQ2P1/2KR3R w - - 0 13",
    "r2q1rk1/pb2bppp/1pn1pn2/8/3P4/P1N2N2/1PB2PPP/R1BQR1K1 w - - 1 13",
    "2r2rk1/1bq2ppp/p2b1n2/1p1pN3/3P1P2/P2B4/1P1BQ1PP/2R2RK1 b - - 2 19",
    "3r2k1/1p3pp1/p1q4p/3p4/1P1R4/P3P2P/3Q1PP1/6K1 b - - 3 29",
    "r4rk1/pp3p1p/2n1b1p1/3pPp2/8/2N2N2/PPP3PP/2KR3R w - f6 0 17",
    "8/5pk1/6p1/R6p/P6P/r5P1/5PK1/8 w - - 4 41",
    "8/2k2p2/1p1b2p1/pP1P3p/P1N4P/5KP1/8/8 w - - 2 44",
    "8/1P3k2/6p1/8/2r5/5KP1/1p5P/1R6 w - - 0 52",
    "6k1/3Q1pp1/7p/8/2p5/1q4PP/5PK1/8 b - - 1 39",
    "8/p4pk1/1p4p1/3K3p/1P5P/P5P1/5P2/8 b - - 1 38",
    "5rk1/pp4pp/2p5/3n2q1/3P4/1BP2p1P/PP1Q1PP1/4R1K1 w - - 0 25",
};

Status run_bench(const SearchRequest *request)
{
    Searcher searcher;
    searcher_init(&searcher, &SYSTEM_SERVICES);
    Status status = STATUS_OK;
    uint64_t nodes = 0;
    int64_t started = system_milliseconds();
    for (size_t i = 0; i < sizeof positions / sizeof *positions && output_flush(); i++) {
        Position position;
        SearchResult best;
        const char *fault = fen_read(positions[i], &position);
        if (fault ||
            search_position(&searcher, &position, NULL, request, &best) == SEARCH_NO_MEMORY) {
            complain("%s", fault ? fault : "no memory to search with");
            status = STATUS_FAILED;
            break;
        }
        char move[MOVE_TEXT_SIZE];
        uci_move_write(search_result_move(&best), move);
        printf("%-5s %10" PRIu64 "  %s\n", move, best.nodes, positions[i]);
        nodes += best.nodes;
    }
    uint64_t time = (uint64_t)(system_milliseconds() - started);
    if (status == STATUS_OK)
        printf("%" PRIu64 " nodes %" PRIu64 " ms %" PRIu64 " nps\n", nodes, time,
               nodes * 1000 / (time ? time : 1));
    searcher_release(&searcher);
    return status;
}
