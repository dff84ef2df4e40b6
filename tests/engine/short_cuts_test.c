// The fast engine's bounds, each against the evaluation with nothing left out. A wrong bound seldom
// changes the move at the root, so this looks at every leaf instead.
#include "engine/awkward.h"
#include "engines/exact/drift.h"
#include "engines/exact/stock_reply.inc.h"
#include "support/test.h"

enum { SHORT_RUN = 3000, LONG_RUN = 100000 };

static void for_each_position(void (*check)(const ExactNode *node, uint64_t *chance))
{
    Engine engine = engine_open(1 << 12, 1);
    for (long number = 0; number < (FULL_RUN ? LONG_RUN : SHORT_RUN); number++) {
        uint64_t chance = (uint64_t)number << 20;
        ExactNode node = {.position = awkward_position(&engine, number)};
        // POSQ as drift might leave it: anywhere.
        for (int side = WHITE; side <= BLACK; side++)
            if (!draw_below(&chance, 4))
                node.position.royal_queen[side] = (uint8_t)draw_below(&chance, SQUARE_COUNT);
        if (!position_in_check(&node.position))
            check(&node, &chance);
    }
    engine_close(&engine);
}

static Bitboard pieces_at_risk(const Position *position, int side)
{
    Pins pins;
    find_pins(position, &pins, NULL);
    Bitboard at_risk = 0;
    for (Bitboard pieces = position->sides[side]; pieces;) {
        int square = pop_square(&pieces);
        at_risk |= exchange_loss(position, &pins, side, square) ? BIT(square) : 0;
    }
    return at_risk;
}

static long checked;

static void check_prospects(const ExactNode *node, uint64_t *chance)
{
    (void)chance;
    const Position *position = &node->position;
    Prospects prospects;
    survey_prospects(node, &prospects);
    MoveList list;
    position_legal_moves(position, &list);
    for (int i = 0; i < list.count; i++) {
        int from = MOVE_FROM(list.moves[i]);
        int to = MOVE_TO(list.moves[i]);
        int kind = kind_at(position, from);
        if (loud_targets(&prospects, kind, from) & BIT(to))
            continue;
        Position after = *position;
        position_play(&after, list.moves[i]);
        Bitboard foreseen = threats_on_leaving(&prospects, from) |
                            threats_on_arriving(&prospects, position->side, kind, to);
        assert_false(position_in_check(&after));
        assert_int_equal(pieces_at_risk(&after, after.side) & ~foreseen, 0);
        checked++;
    }
}

TEST(prospects_foresee_every_threat)
{
    checked = 0;
    for_each_position(check_prospects);
    assert_true(checked > SHORT_RUN);
}

// For the side that makes `move`, against a root that has the material and control given.
static int full_value(const Position *position, Move move, int root_material, int root_control)
{
    Appraisal leaf;
    appraise_move(position, move, &leaf);
    Appraisal root = {.material = root_material, .control = root_control};
    return SCORE_LEVEL - appraisal_value(&leaf, &root, position->side);
}

static void check_stock_reply(const ExactNode *node, uint64_t *chance)
{
    const Position *position = &node->position;
    MoveList list;
    MoveList replies;
    position_legal_moves(position, &list);
    Position sample = *position;
    play_at_random(&sample, chance);
    position_legal_moves(&sample, &replies);
    if (replies.count == 0)
        return;
    int alpha = draw_below(chance, 120) - 10;
    StockReply stock = {.reply = NO_MOVE};
    stock_reply(&stock, node, replies.moves[draw_below(chance, replies.count)], alpha);

    // A root with so little control that the mover gets all the points for it.
    int root_control = for_side(position->side, -100);
    for (int i = 0; i < list.count; i++) {
        if (!stock_refutes(&stock, node, list.moves[i], moving_kind(position, list.moves[i])))
            continue;
        Position after = *position;
        position_play(&after, list.moves[i]);
        assert_true(position_is_legal(&after, stock.reply));
        assert_true(-full_value(&after, stock.reply, material_on(position), root_control) <= alpha);
        position_play(&after, stock.reply);
        assert_false(position_in_check(&after));
        checked++;
    }
}

TEST(a_stock_reply_refutes_what_it_claims_to)
{
    checked = 0;
    for_each_position(check_stock_reply);
    assert_true(checked > SHORT_RUN);
}

static void check_leaves(const ExactNode *node, uint64_t *chance)
{
    const Position *position = &node->position;
    int mover = position->side;
    MoveList list;
    position_legal_moves(position, &list);
    for (int i = 0; i < list.count; i++) {
        Position leaf = *position;
        position_play(&leaf, list.moves[i]);
        // Far enough from the root, at times, for the book's sums to wrap.
        int gain =
            draw_below(chance, 8) ? draw_below(chance, 41) - 20 : draw_below(chance, 301) - 150;
        Arrival arrival = {MOVE_TO(list.moves[i]), gain, draw_below(chance, 41) - 20,
                           position->move_number <= LAST_OPENING_MOVE};
        int value = full_value(position, list.moves[i], material_on(&leaf) - for_side(mover, gain),
                               arrival.root_control);
        Pins pins;
        find_pins(&leaf, &pins, NULL);
        assert_int_equal(leaf_points(&leaf, &pins, mover, &arrival, value - 1, value + 1), value);
        int alpha = draw_below(chance, 255) - 128;
        int bound = leaf_points(&leaf, &pins, mover, &arrival, alpha, alpha + 1);
        assert_true(bound > alpha ? value >= bound : value <= bound);
        checked++;
    }
}

TEST(a_lazy_leaf_is_exact_in_its_window_and_a_bound_outside)
{
    checked = 0;
    for_each_position(check_leaves);
    assert_true(checked > SHORT_RUN);
}

// If a node's squares hold every promotion that it has and all its children's squares, then by
// induction they hold every promotion below it.
static void check_promotions(const ExactNode *node, uint64_t *chance)
{
    const Position *position = &node->position;
    int depth = 1 + draw_below(chance, 14);
    MoveList list;
    position_legal_moves(position, &list);
    for (int i = 0; i < list.count; i++) {
        Position after = *position;
        position_play(&after, list.moves[i]);
        for (int side = WHITE; side <= BLACK; side++) {
            Bitboard below = promotion_squares(&after, side, depth - 1);
            if (side == position->side && MOVE_PROMOTION(list.moves[i]))
                below |= BIT(MOVE_TO(list.moves[i]));
            assert_int_equal(below & ~promotion_squares(position, side, depth), 0);
            checked += below != 0;
        }
    }
}

TEST(drift_allows_for_every_promotion)
{
    checked = 0;
    for_each_position(check_promotions);
    assert_true(checked > SHORT_RUN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(prospects_foresee_every_threat),
        cmocka_unit_test(a_stock_reply_refutes_what_it_claims_to),
        cmocka_unit_test(a_lazy_leaf_is_exact_in_its_window_and_a_bound_outside),
        cmocka_unit_test(drift_allows_for_every_promotion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
