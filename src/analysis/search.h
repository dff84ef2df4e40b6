// The one chess search: either style behind one call, with limits, several lines, and scores that
// mean the same in every position.
#ifndef ANALYSIS_SEARCH_H
#define ANALYSIS_SEARCH_H

#include "analysis/chances.h"
#include "analysis/searcher.h"
#include "analysis/time_plan.h"
#include "engines/board/position.h"
#include "games/sargon/history.h"

enum { NO_BYTE = -1 };

// What was found about one move.
typedef struct {
    int rank;       // 1 for the move to play
    int depth;      // the last that was finished, or 0
    int deepest;    // the longest line looked at, or 0 if the style does not say
    int centipawns; // for the side to move
    int mate;       // moves until this line mates; negative until it is mated; else 0
    int byte;       // the 1978 score (see SCORE_LEVEL), or NO_BYTE
    uint64_t nodes;
    int64_t milliseconds;
    Line line; // empty if there is no legal move
} SearchResult;

// A limit of 0 is no limit.
typedef struct {
    EngineSetup setup;
    int depth;
    int level; // a depth that only the clock's last resort cuts short
    int mate;  // moves within which to look for one
    uint64_t nodes;
    TimePlan time;
    int lines;            // how many of the best moves to report; 0 means 1
    const MoveList *only; // legal moves to choose among, or NULL for all
    bool use_book;
    unsigned seed;  // added to the clock, it picks among the 1978 book's moves
    bool move_only; // the line after the move is not wanted

    // For the Improved style: the answer depends on no earlier search, and on no table's size.
    bool afresh;

    // From analysis/rating.h, or 0. A rated opponent plays in the Improved style, afresh, with one
    // line, and needs no other limit. Its book is that of analysis/openings.h. The seed, without
    // the clock, decides its book moves and what it overlooks: keep one seed for a whole game.
    int rating;

    // The engine is asked once, for one line, with `depth` or `nodes` as its own limit. A stop then
    // leaves that search's best move so far, and not the answer of a shallower one.
    bool single_pass;

    // These are called on the caller's thread, and each may be NULL.
    bool (*should_stop)(void *context);  // asked every few thousand nodes, until it says yes
    bool (*is_pondering)(void *context); // the time plan waits while it says yes
    void (*report)(void *context, const SearchResult *result); // hears each line of each depth
    void *context;
} SearchRequest;

typedef enum {
    SEARCH_DONE,     // it reached one of its limits
    SEARCH_STOPPED,  // by should_stop
    SEARCH_NO_MEMORY // the result has just some legal move
} SearchStatus;

// Finds the move to play. `history` is what led to the position, or NULL.
SearchStatus search_position(Searcher *searcher, const Position *position,
                             const ChessHistory *history, const SearchRequest *request,
                             SearchResult *best);

static inline Move search_result_move(const SearchResult *result)
{
    return result->line.length ? result->line.moves[0] : NO_MOVE;
}

static inline ChessScore search_result_score(const SearchResult *result)
{
    return (ChessScore){result->mate ? 0 : result->centipawns, result->mate};
}

#endif
