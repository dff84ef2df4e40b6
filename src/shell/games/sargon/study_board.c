// A study's arrows and marks on the board.
#include "shell/draw/phrase.h"
#include "shell/games/sargon/study.h"
#include "shell/games/sargon/today.h"

#define BETTER_ARROW 0x15803CD0
#define ERROR_ARROW  0xC4100AB0
#define LINE_ARROW   0x1560C0D0
#define REPLY_ARROW  0x40465A90
#define PIN_LINE     0x1A62C5D0

enum { SHOWN_REPLIES = 2 };

static Vector centre_of(const Stage *stage, Bounds board, int square)
{
    return bounds_centre(sargon_square_bounds(stage, board, square));
}

// In the upper right corner of a square.
static void draw_badge(Drawing *drawing, Bounds square, double share, const char *text, Rgba paper,
                       Rgba ink)
{
    const double side = square.width * share;
    const Bounds badge = {square.x + square.width - side - 1, square.y + 1, side, side};
    const Lettering lettering = BOLD_TEXT(side * (text[1] ? 0.58 : 0.7), ink, ALIGN_CENTRE);
    draw_box(drawing, badge, side / 2, FILL(paper));
    draw_label(drawing, bounds_inset(badge, -side / 4), text, lettering);
}

int study_control(const Stage *stage, int square)
{
    const Survey *survey = study_survey(stage);
    return survey && survey->explains ? survey->explained.control.attacks[square] : 0;
}

static void draw_explanation(const Stage *stage, Drawing *drawing, Bounds board,
                             const ExplainedPosition *explained)
{
    const double side = board.width / 8;
    for (int square = 0; square < SQUARE_COUNT; square++) {
        const int8_t lead = explained->control.attacks[square];
        char figure[4];
        PHRASE(figure, "%d", lead < 0 ? -lead : lead);
        if (lead != 0)
            draw_badge(drawing, sargon_square_bounds(stage, board, square),
                       clamp_to(15 / side, 0.24, 0.34), figure, lead > 0 ? WHITES : BLACKS,
                       lead > 0 ? BLACKS : WHITES);
    }
    for (const PieceAtRisk *risk = explained->risks;
         risk < explained->risks + explained->risk_count; risk++)
        if (risk->fight.loss > 0)
            draw_disc(drawing, centre_of(stage, board, risk->square), side * 0.45,
                      STROKE(mark_colours[MARK_BLUNDER], side * 0.06));
    for (const Pin *pin = explained->pins.pins; pin < explained->pins.pins + explained->pins.count;
         pin++) {
        draw_line(drawing, centre_of(stage, board, pin->pinner),
                  centre_of(stage, board, pin->royal), STROKE(PIN_LINE, side * 0.05));
        draw_box(drawing,
                 bounds_inset(sargon_square_bounds(stage, board, pin->pinned), side * 0.05), 2,
                 STROKE(PIN_LINE, side * 0.05));
    }
}

// The move to point at, and its line if it has one; NULL for none.
static const Line *line_shown(const Stage *stage)
{
    const Survey *survey = study_survey(stage);
    const int chosen = STUDY_OF(stage)->chosen;
    return survey && chosen < survey->ranking.count ? &survey->moves[chosen].result.line : NULL;
}

// The review of the move that has just been made on the board, if that is to be shown.
static const MoveReview *verdict_shown(const Stage *stage)
{
    const ChessStudy *study = STUDY_OF(stage);
    if (study_showing(stage) == SHOWS_RETRY)
        return stage->step > study->retry.ply && study->retry.judged ? &study->retry.review : NULL;
    return study_showing(stage) == SHOWS_REVIEW ? study_review(stage, stage->step - 1) : NULL;
}

static Move better_shown(const Stage *stage)
{
    return study_showing(stage) == SHOWS_REVIEW && verdict_shown(stage)
               ? verdict_shown(stage)->better[0]
               : NO_MOVE;
}

void study_draw_on_board(const Stage *stage, Drawing *drawing, Bounds board)
{
    const ChessStudy *study = STUDY_OF(stage);
    const Survey *survey = study_survey(stage);
    const Line *line = line_shown(stage);
    const MoveReview *verdict = verdict_shown(stage);
    const bool explains = survey && survey->explains;
    if (explains)
        draw_explanation(stage, drawing, board, &survey->explained);
    for (int i = explains ? SHOWN_REPLIES - 1 : 0; line && i >= 0; i--)
        sargon_draw_move(stage, drawing, board, i < line->length ? line->moves[i] : NO_MOVE,
                         i > 0      ? REPLY_ARROW
                         : explains ? BETTER_ARROW
                                    : LINE_ARROW);
    if (study_showing(stage) == SHOWS_RETRY && stage->step == study->retry.ply)
        sargon_draw_move(stage, drawing, board, study->findings.reviews[stage->step].played,
                         ERROR_ARROW);
    sargon_draw_move(stage, drawing, board, better_shown(stage), BETTER_ARROW);
    if (!verdict || verdict->mark == MARK_NONE)
        return;
    if (verdict->cause.kind != CAUSE_NONE && !verdict->cause.missed)
        sargon_draw_move(stage, drawing, board, verdict->cause.move, ERROR_ARROW);
    draw_badge(drawing, sargon_square_bounds(stage, board, MOVE_TO(verdict->played)), 0.42,
               mark_sign(verdict->mark), mark_colours[verdict->mark], WHITES);
}

const char *study_brackets(const Stage *stage, int square)
{
    const Survey *survey = study_survey(stage);
    const Move move = line_shown(stage) ? line_shown(stage)->moves[0] : better_shown(stage);
    if (move != NO_MOVE && (square == MOVE_FROM(move) || square == MOVE_TO(move)))
        return "><";
    for (int i = 0; survey && survey->explains && i < survey->explained.risk_count; i++)
        if (survey->explained.risks[i].square == square &&
            survey->explained.risks[i].fight.loss > 0)
            return "**";
    for (int i = 0; survey && survey->explains && i < survey->explained.pins.count; i++)
        if (survey->explained.pins.pins[i].pinned == square)
            return "||";
    return NULL;
}
