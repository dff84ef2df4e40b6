#include "shell/session/solved_study.h"

#include "shell/session/study.h"
#include "shell/session/study_loop.h"

_Static_assert(sizeof(SolvedStudy) <= sizeof(Notepad), "it fits");

enum { MOST_BEYOND = 60 }; // the number of a place has room for no more

static SolvedStudy *study_in(const Session *session)
{
    return SOLVED_OF(&session->stage);
}

static void show_game(Session *session, int step)
{
    const Rulebook *rules = session->stage.type->rules;
    record_copy(&session->line, &session->watched);
    if (rules->undeal)
        rules->undeal(&session->line.options);
    study_in(session)->shared = session->watched.played;
    study_in(session)->retry = NO_ERROR;
    study_show(session, (uint32_t)step > session->watched.facts.given
                            ? step
                            : (int)session->watched.facts.given);
}

static void begin(Session *session)
{
    SolvedStudy *study = session->stage.study = &session->notepads[session_index(session)];
    *study = (SolvedStudy){0};
    solved_review_begin(&study->review, &session->watched);
}

static void play(Session *session, uint16_t move)
{
    SolvedStudy *study = study_in(session);
    Record *line = &session->line;
    const int step = session->stage.step;
    char words[ANNOUNCEMENT_SIZE];
    Buffer out = buffer_over(words, sizeof words);
    session->stage.type->rules->tell_move(&session->stage.state, move, &out);
    messages_announce(&session->messages, words);
    study->retry = step == study->retry ? step : NO_ERROR;
    study->judged = false;
    if (step == line->played || line->moves[step] != move || study->retry != NO_ERROR) {
        line->played = line->length = step;
        record_add(line, move);
        study->shared = step < study->shared ? step : study->shared;
    }
    study_show(session, step + 1);
}

static PollAnswer poll_for_leaving(void *session)
{
    return study_must_leave(session) ? THINK_LEAVE : THINK_ON;
}

static PollAnswer poll_for_change(void *context)
{
    Session *session = context;
    return study_must_leave(session) ||
                   solved_print_of_board(&session->stage) != study_in(session)->valued
               ? THINK_LEAVE
               : THINK_ON;
}

// Each search keeps to a copy of its position, since the board may change meanwhile.
static bool search(Session *session)
{
    const Stage *stage = &session->stage;
    SolvedStudy *study = study_in(session);
    const Opponent opponent = {session_game(session)->opponent.memory,
                               stage->manner == STUDY_REVIEW ? poll_for_leaving : poll_for_change,
                               session, NULL};
    Thinking thinking = {.opponent = &opponent};
    const uint64_t board = solved_print_of_board(stage);
    const GameState state = stage->state;
    CellValues values = board == study->valued ? study->values : (CellValues){0};
    study->values = values;
    study->valued = board;
    if (stage->manner == STUDY_ANALYSIS) {
        const bool found = solved_value_next(&state, &session->line, &thinking, &values);
        study->values = solved_print_of_board(stage) == board ? values : (CellValues){0};
        return found || thinking.stopped;
    }
    if (solved_is_retrying(stage) && stage->step > study->retry && !study->judged) {
        const int ply = study->retry;
        const GameState before = record_state_at(&session->watched, ply);
        study->judged = solved_judge(&before, &session->watched, session->line.moves[ply],
                                     &thinking, &study->tried) &&
                        solved_print_of_board(stage) == board;
        study->review.verdicts[ply].put_right |=
            study->judged && study->tried.got == study->tried.best;
        return true;
    }
    if (stage->manner != STUDY_REVIEW || solved_review_is_whole(&study->review))
        return false;
    solved_review_on(&study->review, &thinking);
    return true;
}

// What there is to say of the board is said once it is all known.
static bool work(Session *session)
{
    SolvedStudy *study = study_in(session);
    if (search(session))
        return true;
    const uint64_t board = solved_print_of_board(&session->stage) + (uint64_t)study->retry;
    if (board != study->told)
        study_announce(session, solved_write_report);
    study->told = board;
    return false;
}

// The other line is not kept, so its number tells how far back the game is, and whether in a retry.
static int line(const Stage *stage)
{
    const int beyond = stage->step - SOLVED_OF(stage)->shared;
    return 2 * (int)clamp_to(beyond, 0, MOST_BEYOND) + solved_is_retrying(stage);
}

static void show_line(Session *session, int number, int step)
{
    show_game(session, step > number / 2 ? step - number / 2 : 0);
    study_in(session)->retry = number % 2 ? session->stage.step : NO_ERROR;
}

static void show_step(Session *session, int step)
{
    stage_begin_motion(&session->stage);
    show_game(session, step);
}

static bool is_reviewing(const Session *session)
{
    return session->stage.manner == STUDY_REVIEW;
}

static bool is_exploring(const Session *session)
{
    return !is_reviewing(session);
}

static const char *lacks_errors(const Session *session)
{
    return solved_next_error(&study_in(session)->review, 0, true) != NO_ERROR
               ? NULL
               : "No move has been found that gave anything away.";
}

// The error that is being tried or is on the board; and else the next that has not been put right.
static int error_to_retry(const Session *session)
{
    const SolvedStudy *study = study_in(session);
    const int step = session->stage.step, last = step > 0 ? step - 1 : 0;
    if (study->retry == NO_ERROR && solved_next_error(&study->review, last, false) == step - 1)
        return step - 1;
    const bool is_right =
        step > study->retry && study->judged && study->tried.got == study->tried.best;
    if (solved_is_retrying(&session->stage) && !is_right)
        return study->retry;
    return solved_next_to_retry(&study->review, last);
}

static const char *lacks_own_errors(const Session *session)
{
    if (solved_next_error(&study_in(session)->review, 0, false) == NO_ERROR)
        return "No move of yours has been found that gave anything away.";
    return error_to_retry(session) == NO_ERROR ? "Every error has been put right." : NULL;
}

static void show_next_error(Session *session)
{
    const SolvedStudy *study = study_in(session);
    show_step(session, solved_next_error(
                           &study->review,
                           study->retry != NO_ERROR ? study->retry : session->stage.step, true) +
                           1);
}

static void retry(Session *session)
{
    const int ply = error_to_retry(session);
    show_step(session, ply);
    study_in(session)->retry = ply;
}

static const char *is_in_game(const Session *session)
{
    return study_in(session)->shared == session->line.played ? "These are the game's own moves."
                                                             : NULL;
}

static void leave_line(Session *session)
{
    show_step(session, study_in(session)->shared < session->stage.step ? study_in(session)->shared
                                                                       : session->stage.step);
}

// clang-format off
static const ActionRow actions[] = {
    {.id = ACTION_SHOW_STEP, .needs = IN_STUDY, .perform_with = show_step},
    {STUDY_ERRORS, .applies = is_reviewing, .obstacle = lacks_errors, .perform = show_next_error},
    {STUDY_RETRY, .applies = is_reviewing, .obstacle = lacks_own_errors, .perform = retry},
    {STUDY_GAME, .applies = is_exploring, .obstacle = is_in_game, .perform = leave_line},
    {STUDY_PLAY_ON, .applies = is_exploring, .perform = study_play_on},
    {0},
};
// clang-format on

const StudyView solved_study = {.begin = begin,
                                .play = play,
                                .work = work,
                                .line = line,
                                .show_line = show_line,
                                .describe = solved_describe,
                                .draw = solved_draw,
                                .actions = actions};
