// The review of PGN. Each move of a game's main line gains its score, and each error its glyph, a
// comment and the better line. The last comment sums up both sides' play.
#include <stdlib.h>

#include "analysis/openings.h"
#include "analysis/review_batch.h"
#include "apps/sargon/annotator.h"
#include "notation/move_text.h"
#include "notation/say.h"

enum { COMMENT_SIZE = 256 };

// The score is that of the position after the move, so a mate is one move nearer.
static void add_evaluation(Annotator *annotator, ChessScore score, int side)
{
    if (score.mate == 1)
        return;
    score.mate -= score.mate > 0;
    annotator_add_score(annotator, "[%eval ", score, side, "]");
}

static void add_criticism(PgnGame *game, const Position *before, const MoveReview *review)
{
    char text[COMMENT_SIZE];
    Buffer out = buffer_over(text, sizeof text);
    review_say_error(&out, before, review);
    pgn_add_comment(game, out.text);
}

// `item` is the move's, and `end` the next move's.
static void annotate_move(Annotator *annotator, size_t item, size_t end, const Position *before,
                          const MoveReview *review)
{
    PgnGame *game = &annotator->annotated;
    bool is_error = review->mark != MARK_NONE;
    pgn_add_move(game, review->played);
    if (is_error)
        pgn_add_item(game, PGN_GLYPH, (uint16_t)mark_glyph(review->mark));
    add_evaluation(annotator, review->score, before->side);
    if (is_error)
        add_criticism(game, before, review);
    annotator_copy_notes(annotator, item + 1, end, review->score.mate != 1, is_error);
    if (is_error)
        annotator_add_line(annotator, review->better, REVIEW_LINE_PLIES, "Better: ", review->best,
                           before->side);
}

static void say_tally(Buffer *out, const char *side, const ReviewTally *tally)
{
    say(out, "%s%s: accuracy %d%%, ", out->length ? " " : "", side, review_tally_accuracy(tally));
    review_say_marks(out, tally);
    say(out, ".");
}

static void add_summary(PgnGame *game, const ReviewTally tallies[2])
{
    char text[COMMENT_SIZE];
    Buffer out = buffer_over(text, sizeof text);
    for (int side = WHITE; side <= BLACK; side++)
        if (tallies[side].moves)
            say_tally(&out, chess_side_names[side], &tallies[side]);
    if (out.length)
        pgn_add_comment(game, out.text);
}

static void add_tags(Annotator *annotator, const Move *moves, int count)
{
    int number = opening_of_game(&annotator->read.start, moves, count);
    if (number != NO_OPENING) {
        Opening opening;
        opening_get(number, &opening);
        annotator_offer_tag(annotator, "Opening", opening.name);
    }
    annotator_offer_tag(annotator, "Annotator", "SARGON, review");
}

static void add_reviews(Annotator *annotator, size_t item, const MoveReview *review)
{
    const PgnGame *read = &annotator->read;
    Position position = read->start;
    ReviewTally tallies[2] = {0};
    for (size_t end; item < read->count; item = end, review++) {
        end = pgn_next_main_move(read, item + 1);
        annotate_move(annotator, item, end, &position, review);
        review_tally_add(&tallies[position.side], review);
        position_play(&position, review->played);
    }
    add_summary(&annotator->annotated, tallies);
}

static bool review_main_line(Annotator *annotator, Move *moves, MoveReview *reviews)
{
    const PgnGame *read = &annotator->read;
    size_t first = pgn_next_main_move(read, 0);
    int count = 0;
    for (size_t item = first; item < read->count; item = pgn_next_main_move(read, item + 1))
        moves[count++] = read->items[item].value;
    if (review_batch_run(&annotator->analyst->reviews, &read->start, moves, count, reviews) !=
        SEARCH_DONE)
        return false;

    annotator_copy(annotator, 0, first);
    add_tags(annotator, moves, count);
    add_reviews(annotator, first, reviews);
    return true;
}

static void annotate(Annotator *annotator)
{
    size_t most = annotator->read.count + 1;
    Move *moves = calloc(most, sizeof *moves);
    MoveReview *reviews = calloc(most, sizeof *reviews);
    annotator->analyst->out_of_memory =
        !moves || !reviews || !review_main_line(annotator, moves, reviews);
    free(moves);
    free(reviews);
}

bool review_games(Analyst *analyst)
{
    return annotate_games(analyst, annotate);
}
