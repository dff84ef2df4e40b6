// The best move and the one played are searched apart, from the same position. Most moves are
// cleared by a glance; one that looks like an error is searched again, deeper, before it is marked.
#include "analysis/review.h"

#include "engines/improved/score.h"

enum {
    GLANCE_NODES = 20000,
    DEEP_NODES = 120000,
    MARK_STEP = 5 * CHANCES_POINT,
    SUSPECT_LOSS = 4 * CHANCES_POINT,
    ACCURACY_HALF_LIFE = 15 * CHANCES_POINT,
};

static const struct {
    const char *name, *sign;
    int glyph;
} MARKS[MARK_COUNT] = {
    {"", "", 0}, {"inaccuracy", "?!", 6}, {"mistake", "?", 2}, {"blunder", "??", 4}};

MoveMark mark_of_loss(int loss)
{
    return loss < MARK_BLUNDER * MARK_STEP ? (MoveMark)(loss / MARK_STEP) : MARK_BLUNDER;
}

const char *mark_name(MoveMark mark)
{
    return MARKS[mark].name;
}

const char *mark_sign(MoveMark mark)
{
    return MARKS[mark].sign;
}

int mark_glyph(MoveMark mark)
{
    return MARKS[mark].glyph;
}

// The engine counts material, and the scale of chances was made for Stockfish, to which a piece is
// most of a win and a queen little more. These are its median scores for ours, in weak games.
static int rescale(int lead)
{
    static const struct {
        int16_t own, rescaled;
    } knots[] = {{0, 0}, {165, 330}, {300, 500}, {500, 580}, {1200, 720}, {MATE, MATE - 500}};
    int i = 0;
    while (lead > knots[i + 1].own)
        i++;
    return knots[i].rescaled + (lead - knots[i].own) * (knots[i + 1].rescaled - knots[i].rescaled) /
                                   (knots[i + 1].own - knots[i].own);
}

ChessScore review_score(const SearchResult *result)
{
    ChessScore score = search_result_score(result);
    score.centipawns =
        score.centipawns < 0 ? -rescale(-score.centipawns) : rescale(score.centipawns);
    return score;
}

void review_complete(const Position *before, MoveReview *review)
{
    review->loss = chances_of_score(review->best) - chances_of_score(review->score);
    if (review->loss <= 0) {
        review->loss = 0;
        review->best = review->score;
    }
    review->mark = mark_of_loss(review->loss);
    if (review->mark == MARK_NONE)
        *review = (MoveReview){.played = review->played,
                               .score = review->score,
                               .best = review->best,
                               .loss = review->loss};
    else
        review->cause =
            cause_find(before, &(Lapse){review->played, review->reply, review->better[0],
                                        review->score, review->best});
}

// Fills in a review that has its best move and score. One move needs fewer nodes than all.
static SearchStatus compare(const Judge *judge, const TrackedPosition *before, int nodes,
                            MoveReview *review)
{
    review->score = review->best;
    if (review->played != review->better[0]) {
        SearchResult result;
        SearchStatus status = judge_search(judge, before, review->played, nodes / 2, &result);
        if (status != SEARCH_DONE)
            return status;
        review->score = review_score(&result);
        review->reply = result.line.length > 1 ? result.line.moves[1] : NO_MOVE;
    }
    review_complete(&before->position, review);
    return SEARCH_DONE;
}

static SearchStatus look(const Judge *judge, const TrackedPosition *before, Move played, int nodes,
                         MoveReview *review)
{
    SearchResult best;
    SearchStatus status = judge_search(judge, before, NO_MOVE, nodes, &best);
    if (status != SEARCH_DONE)
        return status;
    *review = (MoveReview){.played = played, .best = review_score(&best)};
    for (int i = 0; i < best.line.length && i < REVIEW_LINE_PLIES; i++)
        review->better[i] = best.line.moves[i];
    return compare(judge, before, nodes, review);
}

SearchStatus review_move(const Judge *judge, const TrackedPosition *before, Move played,
                         MoveReview *review)
{
    SearchStatus status = look(judge, before, played, GLANCE_NODES, review);
    if (status != SEARCH_DONE || review->loss < SUSPECT_LOSS)
        return status;
    return look(judge, before, played, DEEP_NODES, review);
}

SearchStatus review_retry(const Judge *judge, const TrackedPosition *before,
                          const MoveReview *error, Move tried, MoveReview *review)
{
    *review = *error;
    review->played = tried;
    return compare(judge, before, DEEP_NODES, review);
}

void review_tally_add(ReviewTally *tally, const MoveReview *review)
{
    tally->moves++;
    tally->marks[review->mark]++;
    tally->accuracy_sum += chances_halved(review->loss, ACCURACY_HALF_LIFE);
}

int review_tally_accuracy(const ReviewTally *tally)
{
    int64_t mean = tally->moves ? tally->accuracy_sum / tally->moves : CHANCES_CERTAIN;
    return chances_in_points((int)mean);
}
