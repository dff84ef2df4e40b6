#include "shell/session/study.h"

#include "shell/session/today.h"
#include "shell/session/today_frame.h"
#include "shell/session/today_view.h"
#include "shell/session/waits.h"

static const StudyView *view_of(const Session *session)
{
    return session->stage.type->screens->today->study;
}

static bool is_game_in_progress(const Session *session)
{
    const Game *game = session_game(session);
    return game->taken_up && game->record.facts.id &&
           game->record.facts.id == session->watched.facts.id;
}

// To study a game before its end is to have help with it.
static void note_help(Session *session)
{
    GameFacts *facts = &session->watched.facts;
    if (is_game_in_progress(session)) {
        game_note_help(session_game(session));
        game_save(session_game(session));
    } else if (facts->rated && facts->score == SCORE_OPEN && !facts->opened) {
        facts->rated = false;
        archive_save(session->archive, &session->watched);
    }
}

void study_begin(Session *session, int manner_and_step)
{
    Stage *stage = &session->stage;
    if (stage->type != session->incoming.type)
        __builtin_memset(stage->kept, 0, sizeof stage->kept);
    stage->type = session->incoming.type;
    stage->dealt = false;
    stage->manner = (StudyManner)(manner_and_step % STUDY_MANNERS);
    session->scene = SCENE_STUDY;
    session->look = LOOK_TODAY;
    record_copy(&session->watched, &session->incoming);
    note_help(session);
    archive_fetch_study(session->archive, &session->watched);
    view_of(session)->begin(session);
    view_of(session)->show_line(session, 0, manner_and_step / STUDY_MANNERS);
}

void study_show(Session *session, int step)
{
    replay_begin(&session->replay, &session->stage, &session->line);
    replay_seek(&session->replay, &session->stage, step);
    session->stage.typed[0] = '\0';
    today_ask(session);
}

// The game in progress has to know of the change, or would take it for another copy's.
void study_keep(Session *session)
{
    Record *subject = &session->watched, *own = &session_game(session)->record;

    if (session->scene != SCENE_STUDY || !view_of(session)->write(&session->stage, subject))
        return;

    if (is_game_in_progress(session))
        record_set_study(own, subject->study);
    archive_keep_study(session->archive, is_game_in_progress(session) ? own : subject);
}

static void take_events(Session *session)
{
    while (session->controls.queued > 0 && session->pending == ACTION_NONE)
        today_take_event(session, controls_next_event(&session->controls));
}

bool study_must_leave(Session *session)
{
    waits_poll(session);
    take_events(session);
    return session->pending != ACTION_NONE;
}

void study_run(Session *session)
{
    while (session->pending == ACTION_NONE) {
        today_ask(session);
        if (!view_of(session)->work(session))
            waits_attend(session, HOST_FOREVER);
        take_events(session);
    }
    study_keep(session);
}
