#include "shell/games/sargon/study.h"

#include "notation/say.h"
#include "shell/games/sargon/annotated.h"
#include "shell/games/sargon/opponent.h"
#include "shell/games/sargon/rulebook.h"
#include "shell/session/study_loop.h"

bool study_is_in_game(const Stage *stage, int step)
{
    const ChessStudy *study = STUDY_OF(stage);
    return step <= (study->retry.move != NO_MOVE
                        ? study->retry.ply
                        : study->findings.variations.lines[study->line].from);
}

Showing study_showing(const Stage *stage)
{
    const ChessStudy *study = STUDY_OF(stage);
    if (stage->manner != STUDY_REVIEW)
        return stage->manner == STUDY_WHY ? SHOWS_WHY : SHOWS_ANALYSIS;
    if (study->retry.ply != NO_PLY && stage->step >= study->retry.ply)
        return SHOWS_RETRY;
    return study_is_in_game(stage, stage->step) ? SHOWS_REVIEW : SHOWS_ANALYSIS;
}

const Survey *study_survey(const Stage *stage)
{
    const Survey *survey = &STUDY_OF(stage)->findings.survey;
    const Position position = sargon_position(&stage->state), *known = &survey->position;
    const Showing showing = study_showing(stage);
    const bool is_same = known->move_number == position.move_number &&
                         known->unmoved == position.unmoved &&
                         position_key(known) == position_key(&position);
    return is_same && showing == (survey->explains ? SHOWS_WHY : SHOWS_ANALYSIS) ? survey : NULL;
}

const MoveReview *study_review(const Stage *stage, int ply)
{
    const Findings *findings = &STUDY_OF(stage)->findings;
    return ply >= 0 && ply < findings->reviewed && study_is_in_game(stage, ply + 1)
               ? &findings->reviews[ply]
               : NULL;
}

// It is a game for two, so that either side can be moved.
static void begin(Session *session)
{
    const Record *game = &session->watched;
    ChessStudy *study = session->stage.study =
        sargon_study_memory(&session_game(session)->opponent);
    findings_begin(&study->findings, game, archive_workspace(session->archive));
    study->lower_side = sargon_own_side(game) == BLACK ? BLACK : WHITE;
    study->told = 0;
    record_start(&session->line, game->type, NULL, 0);
    session->line.options.values[SARGON_PLAYERS] = 2;
    if (game->set_up) {
        const Diagram start = sargon_start(game);
        sargon_set_up(&session->line, &start);
    }
}

void study_show_line(Session *session, int line, int step)
{
    ChessStudy *study = STUDY_OF(&session->stage);
    Record *shown = &session->line;
    const Variations *variations = &study->findings.variations;
    const bool is_only_analysis = variations->game->played == 0 && variations->count > 1;
    study->line =
        line > MAIN_LINE && line < variations->count ? line : MAIN_LINE + is_only_analysis;
    study->retry.ply = NO_PLY;
    study->retry.move = NO_MOVE;
    shown->played = shown->length = 0;
    for (Move move; (move = variations_move(variations, study->line, shown->played)) != NO_MOVE &&
                    record_add(shown, move);)
        continue;
    study_show(session, step);
}

static void announce_last_move(Session *session)
{
    char words[STATUS_SIZE];
    Buffer out = buffer_over(words, sizeof words);
    const Stage *stage = &session->stage;
    sargon_rulebook.tell_move(&stage->motion.before, stage->record->moves[stage->step - 1], &out);
    messages_announce(&session->messages, words);
}

// The line that is on the board stays there if it goes on with the move.
void study_play(Session *session, int step, const Move *moves, int count)
{
    ChessStudy *study = STUDY_OF(&session->stage);
    Variations *variations = &study->findings.variations;
    Record *path = &session->line;
    const int line = study->line;
    const bool stays = count == 1 && study->retry.ply == NO_PLY &&
                       variations_move(variations, line, step) == moves[0];
    bool fits = true;
    path->played = step;
    for (int i = 0; i < count && moves[i] != NO_MOVE; i++)
        fits &= record_add(path, moves[i]);
    const int found = stays  ? line
                      : fits ? variations_add(variations, path->moves, path->played)
                             : NO_LINE;
    if (found == NO_LINE) {
        messages_say(&session->messages,
                     "There is no room for more here. Remove a variation first.");
        study_show_line(session, line, step);
        return;
    }
    study->findings.changed |= !stays && found != MAIN_LINE;
    study_show_line(session, found, step + 1);
    if (!stays)
        study_keep(session);
}

static void play(Session *session, uint16_t move)
{
    Stage *stage = &session->stage;
    ChessStudy *study = STUDY_OF(stage);
    if (study_showing(stage) == SHOWS_RETRY && stage->step == study->retry.ply) {
        study->retry.move = move;
        study->retry.judged = false;
        session->line.played = stage->step;
        record_add(&session->line, move);
        study_show(session, session->line.played);
    } else {
        study_play(session, stage->step, &move, 1);
    }
    if (stage->step > 0 && !session->messages.status[0])
        announce_last_move(session);
}

static void write_announcement(const Stage *stage, ReportRows *report)
{
    if (study_showing(stage) == SHOWS_REVIEW && study_review(stage, stage->step - 1))
        report_move(&STUDY_OF(stage)->findings, stage->step - 1, report);
    else
        study_write_report(stage, report);
}

static bool must_leave(void *session)
{
    return study_must_leave(session);
}

static bool has_moved_on(void *session)
{
    return study_must_leave(session) || !study_survey(&((Session *)session)->stage);
}

static Judge judge_for(Session *session, bool (*should_stop)(void *session))
{
    return (Judge){sargon_searcher(&session_game(session)->opponent), should_stop, session};
}

static bool judge_retry(Session *session)
{
    ChessStudy *study = STUDY_OF(&session->stage);
    const int ply = study->retry.ply;
    const Move move = study->retry.move;
    if (move == NO_MOVE || study->retry.judged)
        return false;
    const TrackedPosition before = findings_position(&study->findings, ply);
    const Judge judge = judge_for(session, must_leave);
    study->retry.judged = review_retry(&judge, &before, &study->findings.reviews[ply], move,
                                       &study->retry.review) == SEARCH_DONE &&
                          study->retry.ply == ply && study->retry.move == move;
    if (study->retry.judged)
        study_announce(session, write_announcement);
    return true;
}

static bool search_position_shown(Session *session)
{
    Stage *stage = &session->stage;
    ChessStudy *study = STUDY_OF(stage);
    const Showing showing = study_showing(stage);
    if (showing < SHOWS_ANALYSIS || (study_survey(stage) && study->findings.survey.done))
        return false;
    const TrackedPosition shown = {sargon_position(&stage->state),
                                   CHESS_OF(&stage->state)->history};
    const Judge judge = judge_for(session, has_moved_on);
    study->chosen = 0;
    findings_look_at(&study->findings, &shown.position,
                     study_is_in_game(stage, stage->step) ? stage->step : NO_PLY,
                     showing == SHOWS_WHY);
    findings_search(&study->findings, &shown.history, &judge);
    if (study_survey(stage) && study->findings.survey.done)
        study_announce(session, write_announcement);
    return true;
}

static bool review_on(Session *session)
{
    Findings *findings = &STUDY_OF(&session->stage)->findings;
    if (session->stage.manner != STUDY_REVIEW || findings->reviewed == findings_to_review(findings))
        return false;
    const Judge judge = judge_for(session, must_leave);
    if (findings_review_next(findings, &judge) &&
        findings->reviewed == findings_to_review(findings))
        study_keep(session);
    return true;
}

// A step's review is told once; and the summary, at the first step, only when it is whole.
static void tell_review(Session *session)
{
    const Stage *stage = &session->stage;
    ChessStudy *study = STUDY_OF(stage);
    const bool is_ready =
        study_showing(stage) == SHOWS_REVIEW &&
        study->findings.reviewed >=
            (stage->step > 0 ? stage->step : findings_to_review(&study->findings));
    if (is_ready && study->told != stage->step + 1)
        study_announce(session, write_announcement);
    study->told = is_ready ? stage->step + 1 : 0;
}

static bool work(Session *session)
{
    const ChessStudy *study = STUDY_OF(&session->stage);
    const int step = session->stage.step, ply = study->retry.ply;
    if (ply != NO_PLY && (study_showing(&session->stage) != SHOWS_RETRY ||
                          (step > ply && study->retry.move == NO_MOVE)))
        study_show_line(session, MAIN_LINE, study_is_in_game(&session->stage, step) ? step : ply);
    tell_review(session);
    return judge_retry(session) || search_position_shown(session) || review_on(session);
}

static bool write(const Stage *stage, Record *game)
{
    return findings_write(&STUDY_OF(stage)->findings, game);
}

// A retry counts as a line after all the others, and one with a try on the board as the next.
static int line(const Stage *stage)
{
    const ChessStudy *study = STUDY_OF(stage);
    return study_showing(stage) == SHOWS_RETRY ? MOST_LINES + (stage->step > study->retry.ply)
                                               : study->line;
}

static void show_line(Session *session, int number, int step)
{
    const bool is_retry = number >= MOST_LINES;
    study_show_line(session, number, step - (number > MOST_LINES && step > 0));
    const MoveReview *next = study_review(&session->stage, session->stage.step);
    if (is_retry && next && next->mark != MARK_NONE)
        STUDY_OF(&session->stage)->retry.ply = session->stage.step;
}

static Buffer annotate(Session *session)
{
    return annotated_text(&STUDY_OF(&session->stage)->findings, session->archive);
}

const StudyView sargon_study = {begin,
                                study_make_subject,
                                play,
                                work,
                                write,
                                line,
                                show_line,
                                study_describe,
                                study_draw_panel,
                                sargon_study_actions,
                                .explains_beforehand = true,
                                annotate,
                                study_review_line};
