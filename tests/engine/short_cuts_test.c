// The fast engine's bounds, each against the evaluation with nothing left out. A wrong bound seldom
// changes the move at the root, so this looks at every leaf instead.
#include "engine/awkward.h"
#include "engines/exact/drift.h"
#include "engines/exact/recapture.inc.h"
#include "engines/exact/stock_reply.inc.h"
#include "engines/improved/score.h"
#include "support/test.h"

enum { SHORT_RUN = 3000, LONG_RUN = 100000 };

static Cases cases;
static long at_case;

static void for_each_position(void (*check)(const ExactNode *node, uint64_t *chance))
{
    Engine engine = engine_open(1 << 12, 1);
    for (at_case = cases.first; at_case < cases.end; at_case++) {
        uint64_t chance = (uint64_t)at_case << 20;
        ExactNode node = {.position = awkward_position(&engine, at_case)};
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
    survey_reach(position, &prospects.reach);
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
                            (attacked_on_arriving(&prospects.reach, position->side, kind, to) &
                             prospects.prey[kind]);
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

// A bundle of one move, of the kind that the search would have it in.
static Bundle bundle_of(const Position *position, Move move)
{
    int from = MOVE_FROM(move), to = MOVE_TO(move), kind = kind_at(position, from);
    Bundle bundle;
    if (kind == PAWN)
        add_step(&bundle, to - from, BIT(to));
    else
        add_piece(&bundle, kind, from, BIT(to));
    return bundle;
}

// Mostly near enough to the node's for control to decide; at times far enough to wrap.
static int draw_root_control(const Position *position, uint64_t *chance)
{
    Appraisal now;
    appraise(position, !position->side, NO_SQUARE, &now);
    int lead = draw_below(chance, 8) ? draw_below(chance, 50) - 35 : draw_below(chance, 281) - 140;
    return now.control - for_side(position->side, lead);
}

// A node as far into the opening as its position is, and with any lead.
static ExactNode node_in_tree(const ExactNode *node, uint64_t *chance)
{
    ExactNode placed = *node;
    placed.opening_plies =
        (int8_t)(2 * greater(LAST_OPENING_MOVE + 1 - node->position.move_number, 0) -
                 node->position.side);
    placed.gain =
        draw_below(chance, 8) ? draw_below(chance, 21) - 10 : draw_below(chance, 101) - 50;
    return placed;
}

static int root_material_for(const ExactNode *node)
{
    return material_on(&node->position) - for_side(node->position.side, node->gain);
}

static void check_sieve(const ExactNode *given, uint64_t *chance)
{
    ExactNode node = node_in_tree(given, chance);
    const Position *position = &node.position;
    int alpha = MATERIAL_WEIGHT * node.gain + draw_below(chance, 32) - CONTROL_LIMIT;
    int root_control = draw_root_control(position, chance);
    Sieve sieve = {.position = position, .room = room_below(alpha, node.gain)};
    if (sieve.room < -CONTROL_LIMIT)
        return;
    survey_reach(position, &sieve.prospects.reach);
    sieve_prepare(&sieve, &node, root_control);

    MoveList list = {0};
    position_add_quiet_moves(position, &list);
    for (int i = 0; i < list.count; i++) {
        Bundle bundle = bundle_of(position, list.moves[i]);
        if (sift_bundle(&sieve, false, &bundle, bundle.targets))
            continue;
        assert_true(full_value(position, list.moves[i], root_material_for(&node), root_control) <=
                    alpha);
        checked += sieve.room < CONTROL_LIMIT;
    }
}

TEST(the_sieve_holds_back_no_move_that_passes_alpha)
{
    checked = 0;
    for_each_position(check_sieve);
    assert_true(checked > SHORT_RUN);
}

static void check_reach(const ExactNode *node, uint64_t *chance)
{
    const Position *position = &node->position;
    int needed = 1 + draw_below(chance, 16);
    Reach reach;
    survey_reach(position, &reach);
    MoveList list;
    position_legal_moves(position, &list);
    for (int i = 0; i < list.count; i++) {
        Bundle bundle = bundle_of(position, list.moves[i]);
        if (!out_of_reach(position, &reach, &bundle, bundle.targets, needed))
            continue;
        Position after = *position;
        position_play(&after, list.moves[i]);
        assert_false(position_in_check(&after));
        assert_true(full_value(position, list.moves[i], material_on(position),
                               draw_root_control(position, chance)) <=
                    MATERIAL_WEIGHT * (needed - 1) + CONTROL_LIMIT);
        checked++;
    }
}

TEST(a_move_out_of_reach_falls_short)
{
    checked = 0;
    for_each_position(check_reach);
    assert_true(checked > SHORT_RUN);
}

// Whether `reply` is legal after `move`, gives no check, and holds the mover to `alpha`.
static bool refutes(const ExactNode *node, Move move, Move reply, int root_control, int alpha)
{
    Position after = node->position;
    position_play(&after, move);
    if (!position_is_legal(&after, reply) ||
        -full_value(&after, reply, root_material_for(node), root_control) > alpha)
        return false;
    position_play(&after, reply);
    return !position_in_check(&after);
}

static void check_recaptures(const ExactNode *given, uint64_t *chance)
{
    ExactNode node = node_in_tree(given, chance);
    int alpha = MATERIAL_WEIGHT * node.gain + draw_below(chance, 60) - 30;
    int root_control = draw_root_control(&node.position, chance);
    MoveList list;
    position_legal_moves(&node.position, &list);
    for (int i = 0; i < list.count; i++) {
        Move move = list.moves[i];
        if (!recapture_refutes(&node, move, moving_kind(&node.position, move), alpha))
            continue;
        bool is_refuted = false;
        for (int from = 0; from < SQUARE_COUNT && !is_refuted; from++)
            is_refuted =
                refutes(&node, move, MOVE(from, MOVE_TO(move), NO_PIECE), root_control, alpha);
        assert_true(is_refuted);
        checked++;
    }
}

TEST(a_recapture_refutes_what_it_claims_to)
{
    checked = 0;
    for_each_position(check_recaptures);
    assert_true(checked > SHORT_RUN);
}

static void check_stock_reply(const ExactNode *given, uint64_t *chance)
{
    ExactNode node = node_in_tree(given, chance);
    const Position *position = &node.position;
    MoveList list;
    MoveList replies;
    position_legal_moves(position, &list);
    Position sample = *position;
    play_at_random(&sample, chance);
    position_legal_moves(&sample, &replies);
    if (replies.count == 0)
        return;
    int alpha =
        MATERIAL_WEIGHT * node.gain + draw_below(chance, draw_below(chance, 2) ? 120 : 30) - 10;
    int root_control = draw_root_control(position, chance);
    StockReply stock = {.reply = NO_MOVE};
    stock_reply(&stock, &node, replies.moves[draw_below(chance, replies.count)], alpha,
                root_control);

    for (int i = 0; i < list.count && stock.reply; i++) {
        Bundle bundle = bundle_of(position, list.moves[i]);
        if (stock_sift(&stock, &bundle))
            continue;
        assert_true(refutes(&node, list.moves[i], stock.reply, root_control, alpha));
        checked++;
    }
}

TEST(a_stock_reply_refutes_what_it_claims_to)
{
    checked = 0;
    for_each_position(check_stock_reply);
    assert_true(checked > SHORT_RUN);
}

static long lopsided;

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
        if (is_lopsided(&leaf, mover, gain, alpha, alpha + 1, &bound)) {
            assert_true(bound > alpha ? value >= bound : value <= bound);
            lopsided++;
        }
        checked++;
    }
}

TEST(a_lazy_leaf_is_exact_in_its_window_and_a_bound_outside)
{
    checked = 0;
    for_each_position(check_leaves);
    assert_true(checked > SHORT_RUN);
    assert_true(lopsided > SHORT_RUN);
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

static int name_failed_case(void **state)
{
    (void)state;
    if (at_case < cases.end)
        print_message("at case %ld\n", at_case);
    return 0;
}

int main(int argc, char **argv)
{
    cases = cases_asked(argc, argv, SHORT_RUN, LONG_RUN);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(prospects_foresee_every_threat, name_failed_case),
        cmocka_unit_test_teardown(the_sieve_holds_back_no_move_that_passes_alpha, name_failed_case),
        cmocka_unit_test_teardown(a_move_out_of_reach_falls_short, name_failed_case),
        cmocka_unit_test_teardown(a_recapture_refutes_what_it_claims_to, name_failed_case),
        cmocka_unit_test_teardown(a_stock_reply_refutes_what_it_claims_to, name_failed_case),
        cmocka_unit_test_teardown(a_lazy_leaf_is_exact_in_its_window_and_a_bound_outside,
                                  name_failed_case),
        cmocka_unit_test_teardown(drift_allows_for_every_promotion, name_failed_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
