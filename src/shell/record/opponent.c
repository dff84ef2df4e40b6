#include "shell/record/opponent.h"

#include "engines/cube/perfect.h"
#include "engines/exact/exact.h"
#include "engines/improved/improved.h"
#include "shell/record/record.h"

enum {
    EXACT_TABLE_BYTES = 16 << 20,
    IMPROVED_TABLE_BYTES = 4 << 20,
    // A count of nodes and not a time, so that a game goes the same way on every machine.
    IMPROVED_NODES_PER_LEVEL = 200000,
    ALIGNMENT = 64,
};

// The head of the memory. An engine is laid out when first needed, so that pages stay untouched.
typedef struct {
    Exact *exact;
    Improved *improved;
} Engines;

typedef enum { PART_EXACT, PART_IMPROVED, PART_CUBE, PART_END } Part;

static size_t offset_of(Part part)
{
    const size_t sizes[] = {sizeof(Engines), exact_size(EXACT_TABLE_BYTES, 1),
                            improved_size(IMPROVED_TABLE_BYTES), CUBE_SOLVER_BYTES};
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

static bool should_stop_search(void *context, uint64_t nodes)
{
    (void)nodes;
    return should_stop(context);
}

static void search_exact(Watch *watch, const Position *root, int depth, ChessAnswer *answer)
{
    Engines *engines = watch->opponent->memory;
    if (!engines->exact)
        engines->exact = exact_create(memory_of(watch->opponent, PART_EXACT), EXACT_TABLE_BYTES, 1);
    ExactRequest request = {.depth = depth,
                            .hooks = {.should_stop = should_stop_search, .context = watch}};
    ExactResult result;
    exact_search(engines->exact, root, &request, &result);
    answer->move = result.move;
    answer->score = result.score;
}

static int history_keys(const ChessHistory *history, uint64_t keys[CHESS_HISTORY_PLIES])
{
    if (!history)
        return 0;
    Position position;
    position_from_diagram(&position, &history->origin);
    for (int i = 0; i < history->count; i++) {
        keys[i] = position_key(&position);
        position_play(&position, history->moves[i]);
    }
    return history->count;
}

static void search_improved(Watch *watch, const Position *root, const ChessRequest *asked,
                            ChessAnswer *answer)
{
    Engines *engines = watch->opponent->memory;
    if (!engines->improved)
        engines->improved =
            improved_create(memory_of(watch->opponent, PART_IMPROVED), IMPROVED_TABLE_BYTES);
    // The move must not depend on what was undone or hinted before.
    improved_forget(engines->improved);

    uint64_t keys[CHESS_HISTORY_PLIES];
    ImprovedRequest request = {.depth = MAX_DEPTH,
                               .nodes = (uint64_t)asked->depth * IMPROVED_NODES_PER_LEVEL,
                               .history = keys,
                               .history_length = history_keys(asked->history, keys),
                               .hooks = {.should_stop = should_stop_search, .context = watch}};
    ImprovedResult result;
    improved_search(engines->improved, root, &request, &result);
    answer->move = result.move;
    answer->score = result.mate > 0 ? SCORE_MATE : result.mate < 0 ? SCORE_MATED : SCORE_LEVEL;
}

static void search_chess(void *context, const ChessRequest *request, ChessAnswer *answer)
{
    Watch watch = {.opponent = context};
    Position root;
    position_from_diagram(&root, request->diagram);
    if (request->style == CHESS_STYLE_IMPROVED)
        search_improved(&watch, &root, request, answer);
    else
        search_exact(&watch, &root, request->depth, answer);
    answer->cut_short = watch.stopped;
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
