// The book plays the first move, in SORTM's order, that reaches the best value. Drift can put each
// move's value anywhere between what it is with every doubt against us and with every doubt for
// us. If one move is worth the same both ways and no other can beat it, that is the book's answer
// however POSQ drifted. Otherwise the book's own search decides, as far as the last move in doubt.
#include "engines/exact/root.h"

#include "engines/exact/drift.h"
#include "engines/exact/faithful.h"
#include "engines/exact/sharing.h"

typedef struct {
    Worker *worker;
    ExactNode sorted; // with POSQ as SORTM left it
    MoveList moves;
    int depth;
    int best; // an index into `moves`
    int value;
    bool in_doubt[MAX_MOVES]; // might be better than the best, for all that is known
    bool put_off[MAX_MOVES];  // because another thread had it
} Root;

enum { FIRST_MARGIN = 2 };

typedef enum { AT_WORST, AT_BEST } DriftCase;

void root_node(const Exact *engine, ExactNode *node)
{
    const Position *position = engine->root;
    int gain = material_on(position) - engine->root_appraisal.material;
    int opening_moves = position->move_number > LAST_OPENING_MOVE
                            ? 0
                            : LAST_OPENING_MOVE + 1 - position->move_number;
    *node = (ExactNode){
        .position = *position,
        .gain = for_side(position->side, gain),
        .opening_plies = (int8_t)(2 * opening_moves - position->side),
    };
}

static int move_value(const Root *root, int index, DriftCase drift, int alpha, int beta)
{
    Worker *worker = root->worker;
    ExactNode node = root->sorted;
    allow_for_drift(&node, root->depth);
    Move move = root->moves.moves[index];
    ExactNode child;
    descend(&node, move, moving_kind(&node.position, move), &child);
    worker->favoured = drift == AT_BEST ? node.position.side : !node.position.side;
    return -worker->engine->kernel->search(worker, &child, root->depth - 1, -beta, -alpha);
}

// Narrow windows around a guess find a value sooner than one wide window.
static int value_at_worst(const Root *root, int index, int least, int guess)
{
    int most = VALUE_MATE;
    for (int margin = FIRST_MARGIN; least < most && !root->worker->stopped; margin *= 2) {
        int alpha = guess - margin > least ? guess - margin : least;
        int beta = guess + margin < most ? guess + margin : most;
        guess = move_value(root, index, AT_WORST, alpha, beta);
        if (guess > alpha)
            least = guess;
        if (guess < beta)
            most = guess;
    }
    return least;
}

// A move that comes before the best one need only equal it.
static int value_to_beat(const Root *root, int index)
{
    return root->value - (index < root->best);
}

static bool may_be_better(const Root *root, int index)
{
    int bar = value_to_beat(root, index);
    return bar < VALUE_MATE && move_value(root, index, AT_BEST, bar, bar + 1) > bar;
}

static uint64_t task_at(const Root *root, int index)
{
    return task_of((uint64_t)root->depth << 16, root->moves.moves[index]);
}

static void challenge(Root *root, int index)
{
    int bar = value_to_beat(root, index);
    root->in_doubt[index] = may_be_better(root, index);
    // A move that may be better takes long to value, and is worth every thread's help.
    release_task(root->worker, root->depth);
    if (!root->in_doubt[index] || move_value(root, index, AT_WORST, bar, bar + 1) <= bar)
        return;
    int value = value_at_worst(root, index, bar + 1, bar + 1);
    if (root->worker->stopped)
        return;
    root->best = index;
    root->value = value;
    root->worker->best = root->moves.moves[index];
}

static void take_up(Root *root, int index)
{
    root->put_off[index] = false;
    challenge(root, index);
}

static void take_up_released(Root *root)
{
    for (int i = 0; i < root->moves.count; i++)
        if (root->put_off[i] && !is_claimed(root->worker, task_at(root, i)))
            take_up(root, i);
}

// Finds the move that is best at worst.
static void compare_moves(Root *root)
{
    int first = root->best;
    root->value = value_at_worst(root, first, -VALUE_MATE, root->value);
    root->in_doubt[first] = true;

    for (int i = 0; i < root->moves.count; i++) {
        if (i == first)
            continue;
        if (claim_task(root->worker, root->depth, task_at(root, i)))
            challenge(root, i);
        else
            root->put_off[i] = true;
        take_up_released(root);
    }
    for (int i = 0; i < root->moves.count; i++)
        if (root->put_off[i])
            take_up(root, i);
}

// The last move that the book's own search must decide on, or -1.
static int last_in_doubt(const Root *root)
{
    for (int i = root->moves.count - 1; i >= 0; i--)
        if (root->in_doubt[i] && may_be_better(root, i))
            return i > root->best ? i : root->best;
    return -1;
}

static void follow_the_book(Root *root, int last)
{
    Worker *worker = root->worker;
    ExactNode node = root->sorted;
    root->value = -VALUE_BEYOND;
    root->moves.count = last + 1;
    for (int i = 0; i <= last && root->value < VALUE_MATE && !worker->stopped; i++) {
        int value = faithful_move_value(worker, &node, &root->moves, i, root->depth, root->value,
                                        VALUE_BEYOND);
        if (value > root->value) {
            root->value = value;
            root->best = i;
        }
    }
}

static void list_moves(Root *root)
{
    const Exact *engine = root->worker->engine;
    MoveList *list = &root->moves;
    root_node(engine, &root->sorted);
    faithful_moves(root->worker, &root->sorted, engine->request->depth, list);
    int kept = 0;
    for (int i = 0; i < list->count; i++)
        if (!engine->request->only || move_list_has(engine->request->only, list->moves[i]))
            list->moves[kept++] = list->moves[i];
    list->count = kept;
}

void root_search(Worker *worker)
{
    int depth = worker->engine->request->depth;
    Root root = {.worker = worker, .depth = depth, .value = -VALUE_BEYOND};
    worker->full_depth = depth;
    list_moves(&root);
    if (depth == 1 || root.moves.count == 0) {
        follow_the_book(&root, root.moves.count - 1);
    } else {
        worker->best = root.moves.moves[0];
        root.value = 0;
        // Values swing from odd to even depths, so every other depth is the better guide.
        for (int pass = 2 + depth % 2; pass <= depth && !worker->stopped; pass += 2) {
            root.depth = worker->full_depth = pass;
            compare_moves(&root);
        }
        int last = worker->stopped ? -1 : last_in_doubt(&root);
        if (last >= 0)
            follow_the_book(&root, last);
    }
    worker->finished = !worker->stopped;
    if (worker->finished && root.value != -VALUE_BEYOND) {
        worker->best = root.moves.moves[root.best];
        worker->value = root.value;
    }
}
