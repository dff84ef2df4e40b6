#include "shell/session/solved_words.h"

#include "notation/say.h"

static const RowStyle plain = {0}, heading = {.ink = INK_STRONG};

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
    if (!solved_review_is_whole(review)) {
        say(&report->lead, "Reviewing: %d%%", 100 * (review->end - review->first) / review->end);
    } else if (count == 0) {
        say(&report->lead, "No move gave anything away.");
    } else {
        say_count(&report->lead, count, "move");
        say(&report->lead, " gave something away.");
    }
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
