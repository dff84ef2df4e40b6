// What a study shows: its report, the graph and the gauge.
#include "analysis/wording.h"
#include "shell/draw/phrase.h"
#include "shell/games/sargon/study.h"
#include "shell/games/sargon/today.h"

enum { MOST_GRAPH_POINTS = 300 };

const Rgba mark_colours[MARK_COUNT] = {0, OPAQUE(0x1A6FD8), OPAQUE(0xC77700), OPAQUE(0xD3221A)};

void study_describe(const Stage *stage, Table *table, Frame *frame)
{
    static const char *const titles[] = {[SHOWS_REVIEW] = "Review",
                                         [SHOWS_RETRY] = "Retry",
                                         [SHOWS_ANALYSIS] = "Analysis",
                                         [SHOWS_WHY] = "Why"};
    table->title = titles[study_showing(stage)];
    table->has_gauge = true;
    table->has_graph = study_showing(stage) <= SHOWS_RETRY;
    if (stage->question.modal)
        ADVISE(frame, "%s", stage->question.prompt);
}

static void report_review(const Stage *stage, ReportRows *report)
{
    const Findings *findings = &STUDY_OF(stage)->findings;
    const MoveReview *review = study_review(stage, stage->step - 1);
    if (review)
        report_move(findings, stage->step - 1, report);
    if (findings->reviewed < findings_to_review(findings))
        say(&report->lead, "Reviewing: %d%%",
            100 * findings->reviewed / findings_to_review(findings));
    report_end_row(report, (RowStyle){.ink = INK_STRONG});
    report_summary(findings, report);
    report_errors(findings, report);
}

static void report_retry(const Stage *stage, ReportRows *report)
{
    const ChessStudy *study = STUDY_OF(stage);
    if (stage->step == study->retry.ply) {
        report_task(&study->findings, study->retry.ply, report);
    } else if (study->retry.judged) {
        report_try(&study->findings, study->retry.ply, &study->retry.review, report);
        say(&report->text,
            study->retry.review.mark != MARK_NONE
                ? "Retry gives you another go, and Errors the answer."
            : findings_next_error(&study->findings, study->retry.ply + 1) > study->retry.ply
                ? "Retry goes on to the next error."
                : "That was the last error.");
    } else {
        say(&report->text, "Thinking...");
    }
    report_end_row(report, (RowStyle){.ink = INK_FAINT});
}

// The moves that other lines have here.
static void report_choices(const Stage *stage, ReportRows *report)
{
    const Variations *variations = &STUDY_OF(stage)->findings.variations;
    const Position position = sargon_position(&stage->state);
    const Record *shown = stage->record;
    for (int line = NO_LINE;
         (line = variations_next_choice(variations, shown->moves, stage->step, line)) != NO_LINE;) {
        Move moves[REVIEW_LINE_PLIES];
        for (int i = 0; i < REVIEW_LINE_PLIES; i++)
            moves[i] = variations_move(variations, line, stage->step + i);
        if (stage->step < shown->played && moves[0] == shown->moves[stage->step])
            continue;
        say(&report->lead, line == MAIN_LINE ? "Game:" : "Variation:");
        word_line(&position, moves, REVIEW_LINE_PLIES, &report->text);
        report_end_row(report,
                       (RowStyle){INK_GOOD, .action = ACTION_WITH(ACTION_PLAY_MOVE, moves[0])});
    }
}

void study_write_report(const Stage *stage, ReportRows *report)
{
    const Survey *survey = study_survey(stage);
    const Showing showing = study_showing(stage);
    if (showing == SHOWS_REVIEW)
        report_review(stage, report);
    else if (showing == SHOWS_RETRY)
        report_retry(stage, report);
    else if (showing == SHOWS_ANALYSIS)
        report_choices(stage, report);
    if (survey && !survey->explains)
        report_best_lines(survey, report);
    else if (survey)
        report_explanation(survey,
                           stage->step < stage->record->played ? stage->record->moves[stage->step]
                                                               : NO_MOVE,
                           STUDY_OF(stage)->chosen, report);
}

static double whites_share(ChessScore score, int side)
{
    const double share = (double)chances_of_score(score) / CHANCES_CERTAIN;
    return side == WHITE ? share : 1 - share;
}

// After so many moves of the game, of which that many are reviewed.
static double share_at(const Findings *findings, int step)
{
    return step > 0 ? whites_share(findings->reviews[step - 1].score,
                                   findings_side_at(findings, step - 1))
                    : whites_share(findings->reviews[0].best, findings_side_at(findings, 0));
}

// Negative if it is not known.
static double share_shown(const Stage *stage)
{
    const Survey *survey = study_survey(stage);
    const Findings *findings = &STUDY_OF(stage)->findings;
    if (survey && !survey->explains && survey->ranking.count > 0)
        return whites_share(review_score(&survey->moves[0].result), survey->position.side);
    if (CHESS_OF(&stage->state)->outcome == CHESS_CHECKMATE)
        return CHESS_OF(&stage->state)->position.side == BLACK;
    return study_review(stage, stage->step > 0 ? stage->step - 1 : 0)
               ? share_at(findings, stage->step)
               : -1;
}

static void draw_gauge(const Stage *stage, Drawing *drawing, Bounds room)
{
    const double share = share_shown(stage);
    if (share < 0) {
        draw_box(drawing, room, 2, FILL(drawing->theme->edge));
        return;
    }
    draw_box(drawing, room, 2, (Paint){BLACKS, drawing->theme->faint, .line = 1});
    if (room.width > room.height)
        draw_box(drawing, cut_left(&room, room.width * share, 0), 2, FILL(WHITES));
    else
        draw_box(drawing,
                 (sargon_lower_side(stage) == WHITE ? cut_bottom : cut_top)(&room,
                                                                            room.height * share, 0),
                 2, FILL(WHITES));
}

static Vector graph_point(const Findings *findings, Bounds room, int step)
{
    return (Vector){room.x + room.width * step / findings_to_review(findings),
                    room.y + room.height * (1 - share_at(findings, step))};
}

static void draw_curve(const Findings *findings, Drawing *drawing, Bounds room)
{
    Vector outline[MOST_GRAPH_POINTS + 3];
    const int count =
        findings->reviewed < MOST_GRAPH_POINTS ? findings->reviewed : MOST_GRAPH_POINTS;
    for (int i = 0; i <= count; i++)
        outline[i] = graph_point(findings, room, i * findings->reviewed / count);
    outline[count + 1] = (Vector){outline[count].x, room.y + room.height};
    outline[count + 2] = (Vector){room.x, room.y + room.height};
    draw_box(drawing, (Bounds){room.x, room.y, outline[count].x - room.x, room.height}, 0,
             FILL(BLACKS));
    draw_polygon(drawing, outline, count + 3, FILL(WHITES));
    draw_box(drawing, (Bounds){room.x, bounds_centre(room).y - 0.5, room.width, 1}, 0,
             FILL(0x80808090));
}

// A column of characters stands for the move that a click on it leads to.
static void write_curve(const Findings *findings, Drawing *drawing, Bounds room)
{
    for (int column = 0; column < (int)room.width; column++) {
        const int step = (int)((column + 0.5) / room.width * findings_to_review(findings) + 0.5);
        Bounds bar = {room.x + column, room.y, 1, room.height};
        if (step > findings->reviewed)
            return;
        draw_box(drawing, bar, 0, FILL(BLACKS));
        draw_box(drawing, cut_bottom(&bar, room.height * share_at(findings, step), 0), 0,
                 FILL(WHITES));
    }
}

static void draw_graph(const Stage *stage, Drawing *drawing, Bounds room)
{
    const Findings *findings = &STUDY_OF(stage)->findings;
    const bool characters = drawing->surface.characters;
    const int count = findings_to_review(findings);
    if (count == 0)
        return;
    const double x = room.x + (room.width - characters) * min_of(1, (double)stage->step / count);
    drawing_add_area(drawing,
                     (HitArea){HIT_SLIDER, ACTION_WITH(ACTION_SHOW_STEP, count), .bounds = room});
    draw_box(drawing, room, 0, FILL(drawing->theme->raised));
    if (findings->reviewed > 0)
        (characters ? write_curve : draw_curve)(findings, drawing, room);
    if (characters) {
        draw_label(drawing, (Bounds){(int)x, room.y + room.height, 1, 1}, "^",
                   BOLD_TEXT(1, drawing->theme->strong, ALIGN_LEFT));
        return;
    }
    draw_box(drawing, room, 0, STROKE(drawing->theme->edge, 1));
    draw_box(drawing, (Bounds){x - 1, room.y, 2, room.height}, 0, FILL(drawing->theme->accent));
    for (int ply = 0; ply < findings->reviewed; ply++)
        if (findings->reviews[ply].mark != MARK_NONE)
            draw_disc(drawing, graph_point(findings, room, ply + 1), room.height > TARGET ? 4 : 3,
                      (Paint){mark_colours[findings->reviews[ply].mark], WHITES, .line = 1});
}

void study_draw_panel(const Stage *stage, Drawing *drawing, const TablePlaces *places)
{
    if (study_showing(stage) != SHOWS_WHY)
        draw_gauge(stage, drawing, places->gauge);
    if (places->graph.height > 0)
        draw_graph(stage, drawing, places->graph);
    study_draw_report(stage, drawing, places, study_write_report);
}
