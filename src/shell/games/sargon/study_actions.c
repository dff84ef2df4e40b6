// What the player can ask for while studying chess.
#include "shell/games/sargon/study.h"
#include "shell/session/exports.h"
#include "shell/session/start_page.h"

static ChessStudy *study_in(const Session *session)
{
    return STUDY_OF(&session->stage);
}

static void show_ply(Session *session, int ply)
{
    if (ply == session->stage.step && study_in(session)->line == MAIN_LINE &&
        study_in(session)->retry.ply == NO_PLY)
        return;
    stage_begin_motion(&session->stage);
    study_show_line(session, MAIN_LINE, ply);
}

static void play_move(Session *session, int move)
{
    const Position position = sargon_position(&session->stage.state);
    if (move > UINT16_MAX || !position_is_legal(&position, (Move)move))
        return;
    stage_begin_motion(&session->stage);
    sargon_study.play(session, (Move)move);
}

static void play_better(Session *session, int ply)
{
    const MoveReview *error = study_review(&session->stage, ply);
    if (!error || error->mark == MARK_NONE)
        return;
    stage_begin_motion(&session->stage);
    study_play(session, ply, error->better, REVIEW_LINE_PLIES);
}

static void show_weighed(Session *session, int rank)
{
    study_in(session)->chosen = rank;
}

static bool is_reviewing(const Session *session)
{
    return study_showing(&session->stage) <= SHOWS_RETRY;
}

static bool is_exploring(const Session *session)
{
    return !is_reviewing(session);
}

static const char *lacks_errors(const Session *session)
{
    const Findings *findings = &study_in(session)->findings;
    return findings_next_error(findings, 0) != NO_PLY          ? NULL
           : findings->reviewed < findings_to_review(findings) ? "No error has been found yet."
                                                               : "There is no error to go back to.";
}

static void show_next_error(Session *session)
{
    const ChessStudy *study = study_in(session);
    show_ply(session, findings_next_error(&study->findings, study->retry.ply != NO_PLY
                                                                ? study->retry.ply
                                                                : session->stage.step) +
                          1);
}

// The error on the board, or the one that has not been put right; and else the next.
static void retry(Session *session)
{
    ChessStudy *study = study_in(session);
    const int step = session->stage.step;
    const MoveReview *last = study_review(&session->stage, step - 1);
    const bool is_solved = study->retry.move != NO_MOVE && study->retry.judged &&
                           study->retry.review.mark == MARK_NONE;
    const int ply = study->retry.ply != NO_PLY
                        ? is_solved ? findings_next_error(&study->findings, study->retry.ply + 1)
                                    : study->retry.ply
                    : last && last->mark != MARK_NONE ? step - 1
                                                      : findings_next_error(&study->findings, step);
    show_ply(session, ply);
    study->retry.ply = ply;
    study_announce(session, study_write_report);
}

static const char *is_on_main_line(const Session *session)
{
    return study_in(session)->line == MAIN_LINE ? "These are the game's own moves." : NULL;
}

static void leave_variation(Session *session)
{
    const int from = study_in(session)->findings.variations.lines[study_in(session)->line].from;
    show_ply(session, from < session->stage.step ? from : session->stage.step);
    messages_announce(&session->messages, "Back in the game.");
}

static void remove_variation(Session *session)
{
    Findings *findings = &study_in(session)->findings;
    const int line = study_in(session)->line;
    leave_variation(session);
    variations_remove(&findings->variations, line);
    findings->changed = true;
    study_keep(session);
    study_show_line(session, MAIN_LINE, session->stage.step);
    messages_say(&session->messages, "The variation is removed.");
}

static void copy_analysis(Session *session)
{
    export_copy(session, sargon_study.annotate(session).text, "The analysis", "PGN");
}

static bool can_return_to_game(const Session *session)
{
    return is_exploring(session) && session->watched.played > 0;
}

// Like a game from an opening, it can have a clock, and the player either side.
static void play_on(Session *session)
{
    Record *draft = &session->draft;
    study_play_on(session);
    draft->facts = (GameFacts){.given = (uint32_t)draft->played};
    draft->options.values[SARGON_CLOCK] = stage_last_options(&session->stage)->values[SARGON_CLOCK];
    sargon_give_move_to(draft, TURN_PLAYER);
    start_page_open(session);
}

// clang-format off
const ActionRow sargon_study_actions[] = {
    {.id = ACTION_SHOW_STEP, .needs = IN_STUDY, .perform_with = show_ply},
    {.id = ACTION_PLAY_MOVE, .needs = IN_STUDY, .perform_with = play_move},
    {.id = ACTION_PLAY_BETTER, .needs = IN_STUDY, .perform_with = play_better},
    {.id = ACTION_SHOW_WEIGHED, .needs = IN_STUDY, .perform_with = show_weighed},
    {STUDY_ERRORS, .applies = is_reviewing, .obstacle = lacks_errors, .perform = show_next_error},
    {STUDY_RETRY, .applies = is_reviewing, .obstacle = lacks_errors, .perform = retry},
    {STUDY_GAME, .applies = can_return_to_game, .obstacle = is_on_main_line, .perform = leave_variation},
    {STUDY_PLAY_ON, .applies = is_exploring, .perform = play_on},
    {"Review this line as a game", .ranks = {[LIST_MENU] = 28}, .needs = IN_STUDY,
     .applies = can_return_to_game, .obstacle = is_on_main_line, .perform = study_review_line},
    {"Remove this variation", .ranks = {[LIST_MENU] = 30}, .needs = IN_STUDY,
     .obstacle = is_on_main_line, .perform = remove_variation, .closes_pages = true},
    {"Copy with variations (PGN)", .ranks = {[LIST_MENU] = 140}, .keys = {0, KEY_CONTROL('C')},
     .needs = IN_STUDY | CAN_COPY, .perform = copy_analysis, .closes_pages = true},
    {0},
};
// clang-format on
