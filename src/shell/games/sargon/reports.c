#include "shell/games/sargon/reports.h"

#include "analysis/wording.h"
#include "notation/say.h"
#include "shell/games/sargon/screens.h"

enum { LINE_PLIES = 12 };

static const RowStyle plain = {0}, heading = {.ink = INK_STRONG}, aside = {.ink = INK_FAINT};

Ink ink_of_mark(MoveMark mark)
{
    static const Ink inks[MARK_COUNT] = {INK_TEXT, INK_COOL, INK_STRONG, INK_ALERT};
    return inks[mark];
}

void report_summary(const Findings *findings, ReportRows *report)
{
    const Record *game = findings->variations.game;
    const int own = sargon_own_side(game);
    Summary summary;
    summarise(game, &summary);
    for (int place = 0; place < 2; place++) {
        const int side = place ^ (own == BLACK);
        const ReviewTally tally = findings_tally(findings, side);
        if (tally.moves == 0)
            continue;
        say(&report->lead, "%s: accuracy %d%%.",
            own == BOTH_SIDES ? summary.players[side]
            : side == own     ? YOU
                              : "SARGON",
            review_tally_accuracy(&tally));
        review_say_marks(&report->text, &tally);
        report_end_row(report, plain);
    }
    if (findings->reviewed == MOST_REVIEWED && game->played > MOST_REVIEWED)
        say(&report->text, "Only the first %d moves are reviewed.", MOST_REVIEWED / 2);
    report_end_row(report, aside);
}

static void add_move(const Position *before, const MoveReview *review, Buffer *out)
{
    word_line(before, &review->played, 1, out);
    buffer_add(out, mark_sign(review->mark));
}

void report_move(const Findings *findings, int ply, ReportRows *report)
{
    const MoveReview *review = &findings->reviews[ply];
    const Position before = findings_position(findings, ply).position;
    add_move(&before, review, &report->lead);
    if (review->mark == MARK_NONE)
        say(&report->text, "%s. %s's winning chances are %d%%.",
            review->loss > 0 ? "A fair move" : "As good as any", chess_side_names[before.side],
            chances_in_points(chances_of_score(review->score)));
    else
        review_say_error(&report->text, &before, review);
    report_end_row(report, (RowStyle){.ink = ink_of_mark(review->mark)});
    if (review->mark == MARK_NONE)
        return;
    say(&report->lead, "Better:");
    word_line(&before, review->better, REVIEW_LINE_PLIES, &report->text);
    report_end_row(report, (RowStyle){INK_GOOD, .action = ACTION_WITH(ACTION_PLAY_BETTER, ply)});
}

void report_errors(const Findings *findings, ReportRows *report)
{
    Position position = sargon_first_position(findings->variations.game);
    for (int ply = 0; ply < findings->reviewed; ply++) {
        const MoveReview *review = &findings->reviews[ply];
        if (review->mark != MARK_NONE) {
            add_move(&position, review, &report->lead);
            say(&report->text, "%s, losing %d points", mark_name(review->mark),
                chances_in_points(review->loss));
            report_end_row(report, (RowStyle){ink_of_mark(review->mark),
                                              .action = ACTION_WITH(ACTION_SHOW_STEP, ply + 1)});
        }
        position_play(&position, review->played);
    }
}

void report_task(const Findings *findings, int ply, ReportRows *report)
{
    const Position before = findings_position(findings, ply).position;
    say(&report->lead, "Find a better move for %s.", chess_side_names[before.side]);
    say(&report->text, "The game had ");
    add_move(&before, &findings->reviews[ply], &report->text);
    report_end_row(report, heading);
}

void report_try(const Findings *findings, int ply, const MoveReview *tried, ReportRows *report)
{
    const Position before = findings_position(findings, ply).position;
    const MoveReview *error = &findings->reviews[ply];
    add_move(&before, tried, &report->lead);
    if (tried->played == error->better[0]) {
        say(&report->text, "Yes, that is the best move.");
    } else if (tried->mark == MARK_NONE) {
        say(&report->text, "Yes, that will do. The review chose ");
        word_moves(&before, error->better, 1, &report->text);
    } else {
        say(&report->text, "Not yet. ");
        MoveReview unspoilt = *tried;
        unspoilt.cause.kind = tried->cause.missed ? CAUSE_NONE : tried->cause.kind;
        review_say_error(&report->text, &before, &unspoilt);
    }
    report_end_row(
        report, (RowStyle){.ink = tried->mark == MARK_NONE ? INK_GOOD : ink_of_mark(tried->mark)});
}

static void add_score(ChessScore score, int sign, Buffer *out)
{
    char text[SCORE_TEXT_SIZE];
    word_score(score, sign, text);
    say(out, "%s%s", !score.mate && sign * score.centipawns > 0 ? "+" : "", text);
}

static bool report_no_move(const Survey *survey, ReportRows *report)
{
    if (survey->ranking.count > 0)
        return false;
    say(&report->text, "%s",
        !survey->done                          ? "Thinking..."
        : position_in_check(&survey->position) ? "Checkmate."
                                               : "Stalemate.");
    report_end_row(report, plain);
    return true;
}

void report_best_lines(const Survey *survey, ReportRows *report)
{
    const Position *position = &survey->position;
    if (report_no_move(survey, report))
        return;
    for (int rank = 0; rank < survey->ranking.count; rank++) {
        const SearchResult *result = &survey->moves[rank].result;
        add_score(review_score(result), position->side == WHITE ? 1 : -1, &report->lead);
        word_line(position, result->line.moves,
                  result->line.length < LINE_PLIES ? result->line.length : LINE_PLIES,
                  &report->text);
        report_end_row(report, (RowStyle){.action = ACTION_WITH(ACTION_PLAY_MOVE,
                                                                search_result_move(result))});
    }
    say(&report->text, "Depth %d%s. Scores are in pawns, for White.", survey->moves[0].result.depth,
        survey->done ? "" : " so far");
    report_end_row(report, aside);
}

static void report_choice(const Survey *survey, Move played, ReportRows *report)
{
    const Position *position = &survey->position;
    say(&report->lead, survey->done ? "SARGON of 1978 chooses " : "So far SARGON of 1978 chooses ");
    word_moves(position, survey->moves[0].result.line.moves, 1, &report->lead);
    say(&report->lead, ".");
    say(&report->text, "It looks %d %s ahead (PLYMAX). ", survey->depth,
        survey->depth == 1 ? "ply" : "plies");
    for (int rank = 1; rank < survey->ranking.count; rank++) {
        if (search_result_move(&survey->moves[rank].result) != played)
            continue;
        say(&report->text, "It puts ");
        word_moves(position, &played, 1, &report->text);
        say(&report->text, " in place %d of %d. ", rank + 1, survey->ranking.count);
    }
    word_book(position, &survey->explained, &report->text);
    if (survey->explained.book_count == 0)
        report->text.text[--report->text.length] = '\0';
    report_end_row(report, heading);
}

static void report_threats(const Survey *survey, ReportRows *report)
{
    const ExplainedPosition *explained = &survey->explained;
    say(&report->lead, "Pins (PINFND)");
    for (int i = 0; i < explained->pins.count; i++) {
        word_pin(&survey->position, &explained->pins.pins[i], &report->text);
        report_end_row(report, (RowStyle){.ink = INK_COOL});
    }
    say(&report->text, "%s", explained->pins.count > 0 ? "" : "None.");
    report_end_row(report, (RowStyle){.ink = INK_COOL});
    say(&report->lead, "Pieces at risk (ATTACK, XCHNG)");
    for (int i = 0; i < explained->risk_count; i++) {
        word_risk(&survey->position, &explained->risks[i], &report->text);
        say(&report->text, " Its ");
        word_party(&survey->position, &explained->risks[i], true, &report->text);
        say(&report->text, "; its ");
        word_party(&survey->position, &explained->risks[i], false, &report->text);
        say(&report->text, ".");
        report_end_row(report, (RowStyle){.ink = INK_ALERT});
    }
    say(&report->text, "%s", explained->risk_count > 0 ? "" : "None.");
    report_end_row(report, (RowStyle){.ink = INK_ALERT});
}

static void report_points(const Survey *survey, ReportRows *report)
{
    const BoardControl *control = &survey->explained.control;
    int squares[2] = {0}, attacks = 0;
    for (int square = 0; square < SQUARE_COUNT; square++) {
        squares[control->attacks[square] < 0] += control->attacks[square] != 0;
        attacks += control->attacks[square];
    }
    say(&report->lead, "Material and board control (POINTS)");
    say(&report->text,
        "White has more attacks on %d squares, and Black on %d. White's less Black's come to %d, "
        "and development adds %d.",
        squares[WHITE], squares[BLACK], attacks, control->development);
    report_end_row(report, heading);
    for (int which = 0; which < FIGURES; which++) {
        const Figure figure =
            word_figure(&survey->explained.points, survey->position.side, which, &report->text);
        say(&report->lead, "%s %d", figure.label, figure.value);
        report_end_row(report, plain);
    }
}

static void report_weighed(const Survey *survey, int chosen, ReportRows *report)
{
    say(&report->lead, "Moves (FNDMOV), best first");
    say(&report->text,
        "Each has its outlook for %s in pawns, its SCORE (128 is as things stand) and the expected "
        "replies.",
        chess_side_names[survey->position.side]);
    report_end_row(report, heading);
    for (int rank = 0; rank < survey->ranking.count; rank++) {
        const SearchResult *result = &survey->moves[rank].result;
        Position after = survey->position;
        word_moves(&after, result->line.moves, 1, &report->lead);
        position_play(&after, search_result_move(result));
        add_score(search_result_score(result), 1, &report->text);
        say(&report->text, " (%d)%s", result->byte, result->line.length > 1 ? " " : "");
        word_moves(&after, result->line.moves + 1, result->line.length - 1, &report->text);
        report_end_row(report, (RowStyle){.action = ACTION_WITH(ACTION_SHOW_WEIGHED, rank),
                                          .chosen = rank == chosen});
    }
}

void report_explanation(const Survey *survey, Move played, int chosen, ReportRows *report)
{
    if (!report_no_move(survey, report))
        report_choice(survey, played, report);
    report_threats(survey, report);
    report_points(survey, report);
    if (survey->ranking.count > 0)
        report_weighed(survey, chosen, report);
}
