#include "shell/games/sargon/opponent.h"

#include "analysis/draw_offer.h"
#include "analysis/search.h"
#include "shell/games/sargon/state.h"

// A count of nodes and not a time, so that a game goes the same way on every machine.
enum { IMPROVED_NODES_PER_LEVEL = 200000 };

static const int table_megabytes[STYLE_COUNT] = {
    [CHESS_STYLE_1978] = 16, [CHESS_STYLE_IMPROVED] = 4};

typedef struct {
    Searcher searcher;
    ChessStudy study;
} Memory;

// The engines follow that, on a cache line of their own.
enum { ENGINES_OFFSET = (sizeof(Memory) + 63) / 64 * 64 };

ChessStudy *sargon_study_memory(const Opponent *opponent)
{
    return &((Memory *)opponent->memory)->study;
}

size_t sargon_engine_size(void)
{
    return ENGINES_OFFSET + searcher_fixed_size(table_megabytes);
}

Searcher *sargon_searcher(const Opponent *opponent)
{
    Searcher *searcher = opponent->memory;
    if (!searcher->is_fixed)
        searcher_init_fixed(searcher, NULL, table_megabytes, (char *)searcher + ENGINES_OFFSET);
    return searcher;
}

static uint8_t score_of(const SearchResult *result)
{
    if (result->byte != NO_BYTE)
        return (uint8_t)result->byte;
    return result->mate > 0 ? SCORE_MATE : result->mate < 0 ? SCORE_MATED : SCORE_LEVEL;
}

static void tell_progress(void *thinking, const SearchResult *result)
{
    const Opponent *opponent = ((const Thinking *)thinking)->opponent;
    if (opponent->progress && result->depth > 0)
        opponent->progress(opponent->context, result->depth, search_result_move(result));
}

// The 1978 search has no best move until its end. Those two plies shorter and less add about a
// tenth to its time, and show the player how it goes.
static SearchStatus search_by_steps(Searcher *searcher, const Position *root,
                                    const ChessHistory *history, SearchRequest request,
                                    SearchResult *best)
{
    const int last = request.depth;
    for (request.depth = CHESS_BOOK_LEVELS - 1; request.depth <= last - 2; request.depth++) {
        SearchResult deeper;
        const SearchStatus status = search_position(searcher, root, history, &request, &deeper);
        *best = status == SEARCH_DONE || request.depth < CHESS_BOOK_LEVELS ? deeper : *best;
        if (status != SEARCH_DONE)
            return status;
    }
    request.depth = last;
    const SearchResult shallower = *best;
    const SearchStatus status = search_position(searcher, root, history, &request, best);
    if (status == SEARCH_STOPPED && shallower.depth > 0)
        *best = shallower;
    return status;
}

static void search_chess(void *context, const ChessRequest *asked, ChessAnswer *answer)
{
    Thinking thinking = {.opponent = context};
    Searcher *searcher = sargon_searcher(context);
    SearchRequest request = {.setup.style = (ChessStyle)asked->style,
                             .move_only = true,
                             .single_pass = true,
                             .should_stop = thinking_must_stop,
                             .context = &thinking};
    if (asked->rating) {
        request.rating = asked->rating;
        request.seed = asked->seed;
        request.use_book = true;
        request.single_pass = false;
    } else if (asked->style == CHESS_STYLE_IMPROVED) {
        // The move must not depend on what was undone or hinted before.
        searcher_forget(searcher);
        request.nodes = (uint64_t)asked->depth * IMPROVED_NODES_PER_LEVEL;
    } else {
        request.depth = asked->depth;
    }

    Position root;
    position_from_diagram(&root, asked->diagram);
    SearchResult best = {0};
    // A search with no history is part of a proof, and of some other position.
    request.report = asked->history ? tell_progress : NULL;
    const SearchStatus status =
        asked->history ? search_by_steps(searcher, &root, asked->history, request, &best)
                       : search_position(searcher, &root, NULL, &request, &best);
    *answer = (ChessAnswer){search_result_move(&best), score_of(&best), status == SEARCH_STOPPED};
}

ChessOpponent sargon_opponent(const Opponent *opponent)
{
    return (ChessOpponent){.search = search_chess,
                           .context = (void *)opponent,
                           .max_depth = SARGON_TOP_LEVEL,
                           .has_improved = true};
}

const char *sargon_answer_draw(const GameState *state, const Opponent *opponent)
{
    static const char *const refusals[] = {
        [DRAW_ACCEPTED] = NULL,
        [DRAW_TOO_EARLY] = "SARGON declines: there is plenty of play left.",
        [DRAW_STANDS_BETTER] = "SARGON declines: it likes its position."};
    const TrackedPosition tracked = {sargon_position(state), CHESS_OF(state)->history};
    return refusals[answer_draw_offer(&(Judge){.searcher = sargon_searcher(opponent)}, &tracked,
                                      !CHESS_OF(state)->options.player)];
}
