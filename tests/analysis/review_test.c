// The review of single moves, of a second try and of a game, and its text.
#include <string.h>

#include "analysis/review_batch.h"
#include "analysis/review_text.h"
#include "analysis/rig.h"
#include "support/test.h"
#include "system/services.h"

#define BEFORE_THE_MATE "f3 e5"

static const char *word_of(const MoveReview *review)
{
    static char text[REVIEW_WORD_SIZE];
    Buffer out = buffer_over(text, sizeof text);
    review_write(review, &out);
    assert_false(out.overflowed);
    return text;
}

static void assert_same_review(const MoveReview *one, const MoveReview *other)
{
    char word[REVIEW_WORD_SIZE];
    memcpy(word, word_of(one), sizeof word);
    assert_string_equal(word, word_of(other));
    assert_true(one->played == other->played && one->loss == other->loss);
    assert_true(one->mark == other->mark && one->cause.kind == other->cause.kind);
}

// Every review must come back from its text as it was.
static MoveReview review_of(const TrackedPosition *game, const char *san)
{
    MoveReview review, read;
    Move move = san_of(&game->position, san);
    assert_int_equal(review_move(shared_judge(), game, move, &review), SEARCH_DONE);
    const char *text = word_of(&review);
    assert_null(review_read(&text, &game->position, move, &read));
    assert_string_equal(text, "");
    assert_same_review(&review, &read);
    return review;
}

TEST(marks_begin_at_five_ten_and_fifteen_points)
{
    static const char *const signs[] = {"", "?!", "?", "??", "??"};
    for (int points = 0; points < 25; points++) {
        assert_string_equal(mark_sign(mark_of_loss(points * CHANCES_POINT)), signs[points / 5]);
        assert_string_equal(mark_sign(mark_of_loss(points * CHANCES_POINT + 99)),
                            signs[points / 5]);
    }
}

TEST(scores_keep_their_order_and_sign_on_the_scale_of_reviews)
{
    int last = 0;
    for (int lead = 0; lead <= 20000; lead++) {
        int rescaled = review_score(&(SearchResult){.centipawns = lead}).centipawns;
        assert_in_range(rescaled, last, lead ? last + 2 : 0);
        assert_int_equal(review_score(&(SearchResult){.centipawns = -lead}).centipawns, -rescaled);
        last = rescaled;
    }
    assert_int_equal(review_score(&(SearchResult){.centipawns = 31999, .mate = 1}).mate, 1);
}

TEST(a_blunder_gets_its_cause_and_a_second_try_is_judged)
{
    TrackedPosition game = game_after(FEN_START, BEFORE_THE_MATE, NULL);
    MoveReview error = review_of(&game, "g4"), retry;
    assert_int_equal(error.mark, MARK_BLUNDER);
    assert_int_equal(error.score.mate, -1);
    assert_true(error.cause.kind == CAUSE_MATE && !error.cause.missed);

    review_retry(shared_judge(), &game, &error, error.better[0], &retry);
    assert_int_equal(retry.loss, 0);
    review_retry(shared_judge(), &game, &error, error.played, &retry);
    assert_same_review(&retry, &error);
    static const char *const sound_moves[] = {"e4", "Nc3"};
    for (int i = 0; i < 2; i++) {
        review_retry(shared_judge(), &game, &error, san_of(&game.position, sound_moves[i]), &retry);
        assert_int_equal(retry.mark, MARK_NONE);
    }
}

TEST(moves_that_end_the_game)
{
    TrackedPosition game = game_after("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "", NULL);
    MoveReview review = review_of(&game, "Qf8");
    assert_string_equal(word_of(&review), "#1");
    review = review_of(&game, "Qf7");
    assert_string_equal(word_of(&review), "0/#1/0000/f1f8");
    assert_int_equal(review.cause.kind, CAUSE_STALEMATE);
}

TEST(a_third_repetition_throws_a_win_away)
{
    TrackedPosition game =
        game_after("7k/8/8/8/8/8/8/KR6 b - - 0 1", "Kh7 Rb2 Kh8 Rb1 Kh7 Rb2 Kh8", NULL);
    MoveReview review = review_of(&game, "Rb1");
    assert_int_equal(review.mark, MARK_BLUNDER);
    assert_int_equal(review.score.centipawns, 0);
}

static bool always(void *context)
{
    (void)context;
    return true;
}

TEST(a_review_can_be_stopped)
{
    TrackedPosition game = game_after(FEN_START, "", NULL);
    Judge judge = {shared_judge()->searcher, always, NULL};
    MoveReview review;
    assert_int_equal(review_move(&judge, &game, san_of(&game.position, "e4"), &review),
                     SEARCH_STOPPED);
}

TEST(threads_give_the_same_reviews_as_one_move_at_a_time)
{
    Line line;
    game_after(FEN_START, "e4 e5 Nf3", &line);
    Searcher searchers[2];
    for (int i = 0; i < 2; i++)
        searcher_init(&searchers[i], &SYSTEM_SERVICES);
    ReviewBatch batch = {.searchers = searchers, .threads = 2};
    MoveReview reviews[3], review;
    TrackedPosition game = game_after(FEN_START, "", NULL);
    assert_int_equal(review_batch_run(&batch, &game.position, line.moves, 3, reviews), SEARCH_DONE);
    for (int i = 0; i < 3; i++) {
        review_move(shared_judge(), &game, line.moves[i], &review);
        assert_same_review(&review, &reviews[i]);
        assert_int_equal(review.mark, MARK_NONE);
        tracked_position_play(&game, line.moves[i]);
    }
    for (int i = 0; i < 2; i++)
        searcher_release(&searchers[i]);
}

TEST(accuracy_halves_for_fifteen_points)
{
    ReviewTally tally = {0};
    assert_int_equal(review_tally_accuracy(&tally), 100);
    review_tally_add(&tally, &(MoveReview){.loss = 15 * CHANCES_POINT, .mark = MARK_BLUNDER});
    assert_int_equal(review_tally_accuracy(&tally), 50);
    review_tally_add(&tally, &(MoveReview){0});
    assert_int_equal(review_tally_accuracy(&tally), 75);
    assert_int_equal(tally.marks[MARK_BLUNDER], 1);
}

TEST(a_word_that_does_not_fit_its_move_is_refused)
{
    static const char *const cases[][2] = {
        {"", "move's score"},
        {"+5", "move's score"},
        {"#0", "move's score"},
        {"99999999999999", "move's score"},
        {"5/", "best score is not"},
        {"5/4", "below"},
        {"5x", "follows"},
        {"#-1/-40", "lacks its better line"},
        {"5/6/d8h4/d2d4", "only an error"},
        {"#-1/-40/d8h5/d2d4", "reply"},
        {"#-1/-40/d8h4", "better move is missing"},
        {"#-1/-40/d8h4/g2g4", "better move is missing"},
        {"#-1/-40/d8h4/d2d4,", "not legal"},
        {"#-1/-40/d8h4/d2d4,d4d5", "not legal"},
        {"#-1/-40/d8h4/a2a3,a7a6,b2b3,b7b6,c2c3,c7c6,d2d3", "follows"},
    };
    Position position = game_after(FEN_START, BEFORE_THE_MATE, NULL).position;
    Move played = san_of(&position, "g4");
    MoveReview review = {0};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *text = cases[i][0], *fault = review_read(&text, &position, played, &review);
        assert_contains(fault ? fault : "no fault", cases[i][1]);
        assert_true(text == cases[i][0] && review.played == NO_MOVE);
    }
    const char *text = "#-1/-40/d8h4/d2d4,e5d4 #1";
    assert_null(review_read(&text, &position, played, &review));
    assert_string_equal(text, " #1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marks_begin_at_five_ten_and_fifteen_points),
        cmocka_unit_test(scores_keep_their_order_and_sign_on_the_scale_of_reviews),
        cmocka_unit_test(a_blunder_gets_its_cause_and_a_second_try_is_judged),
        cmocka_unit_test(moves_that_end_the_game),
        cmocka_unit_test(a_third_repetition_throws_a_win_away),
        cmocka_unit_test(a_review_can_be_stopped),
        cmocka_unit_test(threads_give_the_same_reviews_as_one_move_at_a_time),
        cmocka_unit_test(accuracy_halves_for_fifteen_points),
        cmocka_unit_test(a_word_that_does_not_fit_its_move_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
