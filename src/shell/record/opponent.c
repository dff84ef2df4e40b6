#include "shell/record/opponent.h"

#include "analysis/search.h"
#include "engines/cube/perfect.h"
#include "shell/record/record.h"

enum {
    // A count of nodes and not a time, so that a game goes the same way on every machine.
    IMPROVED_NODES_PER_LEVEL = 200000,
    ALIGNMENT = 64,
};

static const int table_megabytes[STYLE_COUNT] = {
    [CHESS_STYLE_1978] = 16, [CHESS_STYLE_IMPROVED] = 4};

// The memory begins with the Searcher.
typedef enum { PART_CHESS, PART_CUBE, PART_END } Part;

static size_t offset_of(Part part)
{
    const size_t sizes[] = {sizeof(Searcher), searcher_fixed_size(table_megabytes),
                            CUBE_SOLVER_BYTES};
    size_t offset = 0;
    for (Part before = 0; before <= part; before++)
        offset += (sizes[before] + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    return offset;
}

size_t opponent_size(void)
{
    return offset_of(PART_END);
}

static void *memory_of(const Opponent *opponent, Part part)
{
    return (char *)opponent->memory + offset_of(part);
}

// One search's view of the host: once asked to stop, it stays stopped.
typedef struct {
    const Opponent *opponent;
    bool stopped;
} Watch;

static bool should_stop(void *context)
{
    Watch *watch = context;
    const Opponent *opponent = watch->opponent;
    if (!watch->stopped && opponent->poll)
        watch->stopped = opponent->poll(opponent->context) != THINK_ON;
    return watch->stopped;
}

static Searcher *searcher_of(const Opponent *opponent)
{
    Searcher *searcher = opponent->memory;
    if (!searcher->is_fixed)
        searcher_init_fixed(searcher, NULL, table_megabytes, memory_of(opponent, PART_CHESS));
    return searcher;
}

static uint8_t score_of(const SearchResult *result)
{
    if (result->byte != NO_BYTE)
        return (uint8_t)result->byte;
    return result->mate > 0 ? SCORE_MATE : result->mate < 0 ? SCORE_MATED : SCORE_LEVEL;
}

static void search_chess(void *context, const ChessRequest *asked, ChessAnswer *answer)
{
    Watch watch = {.opponent = context};
    Searcher *searcher = searcher_of(context);
    SearchRequest request = {.setup.style = (ChessStyle)asked->style,
                             .move_only = true,
                             .single_pass = true,
                             .should_stop = should_stop,
                             .context = &watch};
    if (asked->style == CHESS_STYLE_IMPROVED) {
        // The move must not depend on what was undone or hinted before.
        searcher_forget(searcher);
        request.nodes = (uint64_t)asked->depth * IMPROVED_NODES_PER_LEVEL;
    } else {
        request.depth = asked->depth;
    }

    Position root;
    position_from_diagram(&root, asked->diagram);
    SearchResult best;
    SearchStatus status = search_position(searcher, &root, asked->history, &request, &best);
    *answer = (ChessAnswer){search_result_move(&best), score_of(&best), status == SEARCH_STOPPED};
}

void opponent_for_chess(const Opponent *opponent, ChessOpponent *table)
{
    *table = (ChessOpponent){.search = search_chess,
                             .context = (void *)opponent,
                             .max_depth = MAX_LEVEL,
                             .has_improved = true};
}

static CubeSolver *solver_for(Watch *watch)
{
    return cube_solver_create(memory_of(watch->opponent, PART_CUBE), CUBE_SOLVER_BYTES, should_stop,
                              watch);
}

static void choose_in_cube(void *context, const Cube *game, CubeChoice *choice)
{
    Watch watch = {.opponent = context};
    CubeOpponent full = cube_original_opponent;
    if (game->options.level == CUBE_PERFECT_LEVEL)
        cube_full_opponent(&full, solver_for(&watch));
    full.choose(full.context, game, choice);
}

void opponent_for_cube(const Opponent *opponent, CubeOpponent *table)
{
    *table = (CubeOpponent){
        .levels = CUBE_PERFECT_LEVEL, .choose = choose_in_cube, .context = (void *)opponent};
}

uint8_t opponent_perfect_cube_move(const Opponent *opponent, const Cube *game)
{
    Watch watch = {.opponent = opponent};
    return cube_perfect_move(solver_for(&watch), game->cells, game->side, game->seed);
}
