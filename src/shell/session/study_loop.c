#include "shell/session/study_loop.h"

#include "shell/session/study.h"
#include "shell/session/today.h"
#include "shell/session/today_frame.h"
#include "shell/session/today_view.h"
#include "shell/session/waits.h"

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
        session->stage.searching = true;
        session->stage.searching = session->stage.type->screens->today->study->work(session);
        if (!session->stage.searching)
            waits_attend(session, HOST_FOREVER);
        take_events(session);
    }
    study_keep(session);
}
