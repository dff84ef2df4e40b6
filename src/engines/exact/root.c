// The book plays the first move, in SORTM's order, that reaches the best value. Drift can put each
// move's value anywhere between what it is with every doubt against us and with every doubt for
// us. If one move is worth the same both ways and no other can beat it, that is the book's answer
// however POSQ drifted. Otherwise the book's own search decides, as far as the last move in doubt.
#include "engines/exact/root.h"

#include "engines/exact/drift.h"
#include "engines/exact/faithful.h"

typedef struct {
    Worker *worker;
    Node sorted; // with POSQ as SORTM left it
    MoveList moves;
    int depth;
    int best; // an index into `moves`
    int value;
} Root;

typedef enum { AT_WORST, AT_BEST } Outcome;

static void root_node(const Exact *engine, Node *node)
{
    const Position *position = engine->root;
    int gain = material_on(position) - engine->root_appraisal.material;
    *node = (Node){.position = *position, .gain = for_side(position->side, gain)};
}

static bool is_wanted(const MoveList *only, Move move)
{
    for (int i = 0; only && i < only->count; i++)
        if (only->moves[i] == move)
            return true;
    return !only;
}

static int move_value(const Root *root, int index, Outcome outcome, int alpha, int beta)
{
    Worker *worker = root->worker;
    Node node = root->sorted;
    allow_for_drift(&node, root->depth);
    Move move = root->moves.moves[index];
    Node child;
    descend(&node, move, moving_kind(&node.position, move), &child);
    worker->favoured = outcome == AT_BEST ? node.position.side : !node.position.side;
    return -worker->engine->kernel->search(worker, &child, root->depth - 1, -beta, -alpha);
}

// Narrow windows around a guess find a value sooner than one wide window.
static int value_at_worst(const Root *root, int index, int least, int guess)
{
    int most = VALUE_MATE;
    for (int margin = 2; least < most && !root->worker->stopped; margin *= 2) {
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

// Returns the last move whose value is in doubt and matters, or -1.
static int compare_moves(Root *root)
{
    Worker *worker = root->worker;
    bool in_doubt[MAX_MOVES];
    int first = root->best;
    root->value = value_at_worst(root, first, -VALUE_MATE, root->value);
    for (int i = 0; i < root->moves.count; i++) {
        in_doubt[i] = i == first || may_be_better(root, i);
        int bar = value_to_beat(root, i);
        if (i != first && in_doubt[i] && move_value(root, i, AT_WORST, bar, bar + 1) > bar) {
            int value = value_at_worst(root, i, bar + 1, bar + 1);
            if (worker->stopped)
                return -1;
            root->best = i;
            root->value = value;
            worker->best = root->moves.moves[i];
        }
    }
    if (root->depth < worker->engine->request->depth)
        return -1;
    for (int i = root->moves.count - 1; i >= 0; i--)
        if (in_doubt[i] && may_be_better(root, i))
            return i > root->best ? i : root->best;
    return -1;
}

static void follow_the_book(Root *root, int last)
{
    Worker *worker = root->worker;
    Node node = root->sorted;
    root->value = -VALUE_BEYOND;
    for (int i = 0; i <= last && root->value < VALUE_MATE && !worker->stopped; i++) {
        int value = faithful_move_value(worker, &node, root->moves.moves[i], root->depth,
                                        root->value, VALUE_BEYOND);
        if (value > root->value) {
            root->value = value;
            root->best = i;
        }
    }
}

void root_search(Worker *worker)
{
    const ExactRequest *request = worker->engine->request;
    Root root = {.worker = worker};
    root_node(worker->engine, &root.sorted);
    faithful_moves(worker, &root.sorted, request->depth, &root.moves);
    int kept = 0;
    for (int i = 0; i < root.moves.count; i++)
        if (is_wanted(request->only, root.moves.moves[i]))
            root.moves.moves[kept++] = root.moves.moves[i];
    root.moves.count = kept;
    worker->best = NO_MOVE;

    int last_in_doubt = kept - 1;
    root.depth = worker->full_depth = request->depth;
    if (kept > 0 && request->depth > 1) {
        worker->best = root.moves.moves[0];
        // Values swing from odd to even depths, so every other depth is the better guide.
        for (int depth = 2 + request->depth % 2; depth <= request->depth && !worker->stopped;
             depth += 2) {
            root.depth = worker->full_depth = depth;
            last_in_doubt = compare_moves(&root);
        }
    }
    if (last_in_doubt >= 0)
        follow_the_book(&root, last_in_doubt);
    worker->finished = !worker->stopped;
    if (worker->finished) {
        worker->best = root.value == -VALUE_BEYOND ? NO_MOVE : root.moves.moves[root.best];
        worker->value = root.value;
    }
}

// The first move that does as well as `expected`, or else the best.
static Move likely_move(Worker *worker, Node *node, int depth, int expected)
{
    const Kernel *kernel = worker->engine->kernel;
    MoveList moves;
    faithful_moves(worker, node, 2, &moves);
    allow_for_drift(node, depth);
    for (int bar = expected - 1; moves.count > 0 && bar >= -VALUE_MATE && !worker->stopped; bar--) {
        for (int i = 0; i < moves.count; i++) {
            Move move = moves.moves[i];
            Node child;
            descend(node, move, moving_kind(&node->position, move), &child);
            bool goes_on = depth > 1 || (depth == 1 && position_in_check(&child.position));
            if ((goes_on ? -kernel->search(worker, &child, depth - 1, -bar - 1, -bar)
                         : kernel->evaluate(worker, node, move, bar, bar + 1)) > bar)
                return move;
        }
    }
    return moves.count > 0 ? moves.moves[0] : NO_MOVE;
}

void root_line(Worker *worker, Line *line)
{
    Node node;
    root_node(worker->engine, &node);
    int depth = worker->full_depth;
    int value = worker->value;
    worker->favoured = !node.position.side;
    allow_for_drift(&node, depth);
    line->length = 0;
    for (Move move = worker->best; move != NO_MOVE && !worker->stopped;) {
        line->moves[line->length++] = move;
        Node parent = node;
        descend(&parent, move, moving_kind(&parent.position, move), &node);
        value = -value;
        if (--depth < 0 || (depth == 0 && !position_in_check(&node.position)))
            break;
        move = likely_move(worker, &node, depth, value);
    }
}
