// The sentences of review.h.
#include "analysis/review.h"
#include "notation/say.h"

void review_say_error(Buffer *out, const Position *before, const MoveReview *review)
{
    say(out, "%s %s: winning chances fall from %d%% to %d%%.%s",
        review->mark == MARK_INACCURACY ? "An" : "A", mark_name(review->mark),
        chances_in_points(chances_of_score(review->best)),
        chances_in_points(chances_of_score(review->score)),
        review->cause.kind != CAUSE_NONE ? " " : "");
    cause_say(out, before, review->played, &review->cause);
}

void review_say_marks(Buffer *out, const ReviewTally *tally)
{
    const int inaccuracies = tally->marks[MARK_INACCURACY];
    say(out, "%d inaccurac%s, ", inaccuracies, inaccuracies == 1 ? "y" : "ies");
    say_count(out, tally->marks[MARK_MISTAKE], mark_name(MARK_MISTAKE));
    say(out, ", ");
    say_count(out, tally->marks[MARK_BLUNDER], mark_name(MARK_BLUNDER));
}
