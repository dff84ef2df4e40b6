#include "shell/session/solved_review.h"

enum { POLLS_AT_FIRST = 200 }; // about a tenth of a second

bool solved_judge(const GameState *before, const Record *game, uint16_t move, Thinking *thinking,
                  Verdict *verdict)
{
    const SolvedRules *solved = game->type->rules->solved;
    uint16_t better;
    int best, got;
    if (!solved->value_move(before, move, thinking, &got) ||
        !solved->find_best(before, thinking, &better, &best))
        return false;
    *verdict = (Verdict){(int8_t)best, (int8_t)got, (uint8_t)better, false};
    return true;
}

void solved_review_begin(SolvedReview *review, const Record *game)
{
    review->game = game;
    review->first = review->end = game->played < MOST_JUDGED ? game->played : MOST_JUDGED;
}

bool solved_review_is_whole(const SolvedReview *review)
{
    return (uint32_t)review->first <= review->game->facts.given;
}

bool solved_review_on(SolvedReview *review, Thinking *thinking)
{
    const int ply = review->first - 1;
    const GameState before = record_state_at(review->game, ply);
    const bool judged = solved_judge(&before, review->game, review->game->moves[ply], thinking,
                                     &review->verdicts[ply]);
    review->first -= judged;
    return judged;
}

const Verdict *solved_error_at(const SolvedReview *review, int ply)
{
    const bool is_judged = ply >= review->first && ply < review->end;
    return is_judged && review->verdicts[ply].got < review->verdicts[ply].best
               ? &review->verdicts[ply]
               : NULL;
}

static bool is_computers(const Record *game, int ply)
{
    const GameState before = record_state_at(game, ply);
    return game->type->rules->turn(&before) == TURN_COMPUTER;
}

int solved_next_error(const SolvedReview *review, int ply, bool any)
{
    for (int passed = 0; passed < review->end; passed++) {
        const int error = ((ply < review->end ? ply : 0) + passed) % review->end;
        if (solved_error_at(review, error) && (any || !is_computers(review->game, error)))
            return error;
    }
    return NO_ERROR;
}

int solved_next_to_retry(const SolvedReview *review, int ply)
{
    const int first = solved_next_error(review, ply, false);
    for (ply = first; ply != NO_ERROR && review->verdicts[ply].put_right;) {
        ply = solved_next_error(review, ply + 1, false);
        if (ply == first)
            return NO_ERROR;
    }
    return ply;
}

bool solved_find_reason(const Record *line, int moves, Reason *reason, int *ply)
{
    static const int steps_back[] = {1, 0, 2};
    for (int i = 0; i < 3; i++) {
        *ply = moves - steps_back[i];
        if (*ply < 0 || (uint32_t)*ply < line->facts.given || !is_computers(line, *ply))
            continue;
        const GameState before = record_state_at(line, *ply);
        *reason = (Reason){0};
        line->type->rules->solved->give_reason(&before, reason);
        return true;
    }
    return false;
}

typedef struct {
    Thinking *thinking;
    int polls_left; // or below 0, for no limit
} Allowance;

static PollAnswer poll_allowance(void *context)
{
    Allowance *allowance = context;
    return thinking_must_stop(allowance->thinking) || --allowance->polls_left == 0 ? THINK_LEAVE
                                                                                   : THINK_ON;
}

// Early in a game a few cells may take far longer than all the rest, so those are put off.
bool solved_value_next(const GameState *state, const Record *game, Thinking *thinking,
                       CellValues *values)
{
    const Rulebook *rules = game->type->rules;
    uint16_t moves[MAX_LEGAL_MOVES];
    const int count = rules->turn(state) == TURN_NOBODY ? 0 : rules->legal_moves(state, moves);
    for (int i = 0, value; i < 2 * count; i++) {
        const uint16_t move = moves[i % count];
        const uint64_t cell = (uint64_t)1 << move;
        if (values->known & cell || (i < count && values->put_off & cell))
            continue;
        Allowance allowance = {thinking, i < count ? POLLS_AT_FIRST : -1};
        const Opponent opponent = {thinking->opponent->memory, poll_allowance, &allowance, NULL};
        if (rules->solved->value_move(state, move, &(Thinking){.opponent = &opponent}, &value)) {
            values->of[move] = (int8_t)value;
            values->known |= cell;
        } else if (!thinking->stopped) {
            values->put_off |= cell;
        }
        return !thinking->stopped;
    }
    return false;
}
