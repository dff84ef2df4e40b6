#include "shell/session/solved_review.h"

#include "notation/say.h"

enum { POLLS_AT_FIRST = 200 }; // about a tenth of a second

static const RowStyle plain = {0}, heading = {.ink = INK_STRONG};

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

static int result_of(int value)
{
    return (value > 0) - (value < 0);
}

const char *verdict_sign(const Verdict *verdict)
{
    return !verdict || verdict->got == verdict->best             ? ""
           : result_of(verdict->got) == result_of(verdict->best) ? "?"
                                                                 : "??";
}

Ink verdict_ink(const Verdict *verdict)
{
    const char *sign = verdict_sign(verdict);
    return !sign[0] ? INK_TEXT : !sign[1] ? INK_STRONG : INK_ALERT;
}

static void name_mover(const Record *game, const GameState *state, const char *own,
                       const char *computers, Buffer *out)
{
    const Rulebook *rules = game->type->rules;
    if (rules_mover(rules, state) != NO_SIDE)
        rules->name_side(&game->options, rules->mover(state), out);
    else
        buffer_add(out, rules->turn(state) == TURN_COMPUTER ? computers : own);
}

static void add_move(const Record *game, int ply, uint16_t move, const Verdict *verdict,
                     Buffer *out)
{
    const GameState before = record_state_at(game, ply);
    say(out, "%d%s ", ply / 2 + 1, ply % 2 ? "..." : ".");
    game->type->rules->spell_move(&before, move, out);
    buffer_add(out, verdict_sign(verdict));
}

static void tell_change(const Record *game, int ply, const Verdict *verdict, Buffer *out)
{
    const GameState before = record_state_at(game, ply);
    const SolvedRules *solved = game->type->rules->solved;
    say(out, "With perfect play, ");
    name_mover(game, &before, "you", "the computer", out);
    say(out, " had ");
    solved->tell_value(verdict->best, out);
    say(out, verdict->got < verdict->best ? ". This makes it " : ", and this keeps it");
    if (verdict->got < verdict->best)
        solved->tell_value(verdict->got, out);
    say(out, ".");
}

void solved_report_move(const SolvedReview *review, int ply, ReportRows *report)
{
    const Record *game = review->game;
    if (ply < review->first || ply >= review->end)
        return;
    const Verdict *verdict = &review->verdicts[ply];
    const GameState before = record_state_at(game, ply);
    add_move(game, ply, game->moves[ply], verdict, &report->lead);
    tell_change(game, ply, verdict, &report->text);
    if (solved_error_at(review, ply)) {
        say(&report->text, " Better: ");
        game->type->rules->spell_move(&before, verdict->better, &report->text);
        say(&report->text, ".");
    }
    report_end_row(report, (RowStyle){.ink = verdict_ink(verdict)});
}

void solved_report_summary(const SolvedReview *review, Action action, ReportRows *report)
{
    const Record *game = review->game;
    int count = 0;
    for (int ply = review->first; ply < review->end; ply++)
        count += solved_error_at(review, ply) != NULL;
    if (!solved_review_is_whole(review))
        say(&report->lead, "Reviewing: %d%%", 100 * (review->end - review->first) / review->end);
    else if (count == 0)
        say(&report->lead, "No move gave anything away.");
    else
        say(&report->lead, "%d move%s gave something away.", count, count == 1 ? "" : "s");
    if (review->end < game->played)
        say(&report->text, "Only the first %d are reviewed.", MOST_JUDGED);
    report_end_row(report, heading);
    for (int ply = review->first; ply < review->end && action; ply++) {
        const Verdict *error = solved_error_at(review, ply);
        if (!error)
            continue;
        const GameState before = record_state_at(game, ply);
        add_move(game, ply, game->moves[ply], error, &report->lead);
        name_mover(game, &before, "yours", "the computer's", &report->text);
        report_end_row(report,
                       (RowStyle){verdict_ink(error), .action = ACTION_WITH(action, ply + 1)});
    }
}

void solved_report_task(const SolvedReview *review, int ply, ReportRows *report)
{
    say(&report->lead, "Find a better move than ");
    add_move(review->game, ply, review->game->moves[ply], &review->verdicts[ply], &report->lead);
    say(&report->text, "With perfect play, the best leads to ");
    review->game->type->rules->solved->tell_value(review->verdicts[ply].best, &report->text);
    say(&report->text, ".");
    report_end_row(report, heading);
}

void solved_report_try(const SolvedReview *review, int ply, uint16_t move, const Verdict *verdict,
                       ReportRows *report)
{
    add_move(review->game, ply, move, verdict, &report->lead);
    say(&report->text, verdict->got == verdict->best ? "Yes. " : "Not yet. ");
    tell_change(review->game, ply, verdict, &report->text);
    report_end_row(
        report, (RowStyle){.ink = verdict->got == verdict->best ? INK_GOOD : verdict_ink(verdict)});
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

void solved_report_reason(const Record *line, int moves, ReportRows *report)
{
    Reason reason;
    int ply;
    if (!solved_find_reason(line, moves, &reason, &ply)) {
        say(&report->text, "The computer has made no move here.");
        report_end_row(report, plain);
        return;
    }
    const GameState before = record_state_at(line, ply);
    const bool is_played =
        ply < moves && (reason.move == ANY_MOVE || reason.move == line->moves[ply]);
    if (is_played || reason.move != ANY_MOVE) {
        say(&report->lead, is_played ? "It played " : "It would play ");
        line->type->rules->spell_move(&before, is_played ? line->moves[ply] : reason.move,
                                      &report->lead);
        say(&report->lead, ". ");
    }
    say(&report->lead, "%s.", reason.name);
    buffer_add(&report->text, reason.words);
    report_end_row(report, heading);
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

// Or the best so far would pass for the best.
static void tell_unsolved(const GameState *state, const Rulebook *rules, const CellValues *values,
                          Buffer *out)
{
    uint16_t moves[MAX_LEGAL_MOVES];
    const int count = rules->legal_moves(state, moves), known = __builtin_popcountll(values->known);
    if (known < count)
        say(out, "%d of %d cells are solved so far.", known, count);
}

// A row for each value, from the best down.
void solved_report_values(const GameState *state, const Record *game, const CellValues *values,
                          ReportRows *report)
{
    const Rulebook *rules = game->type->rules;
    if (rules->turn(state) == TURN_NOBODY) {
        say(&report->text, "The game is over here.");
    } else {
        say(&report->lead, "With perfect play, for ");
        name_mover(game, state, "you", "the computer", &report->lead);
        say(&report->lead, ":");
        tell_unsolved(state, rules, values, &report->text);
    }
    report_end_row(report, heading);
    for (uint64_t left = values->known; left;) {
        int best = INT8_MIN, listed = 0;
        for (int cell = 0; cell < MAX_CELLS; cell++)
            best = left >> cell & 1 && values->of[cell] > best ? values->of[cell] : best;
        rules->solved->tell_value(best, &report->text);
        for (uint16_t cell = 0; cell < MAX_CELLS; cell++) {
            if (!(left >> cell & 1) || values->of[cell] != best)
                continue;
            say(&report->text, listed++ > 0 ? ", " : " after ");
            rules->spell_move(state, cell, &report->text);
            left ^= (uint64_t)1 << cell;
        }
        report->text.text[0] += 'A' - 'a';
        report_end_row(report, plain);
    }
}
