// The outermost loop, which does one errand after another.
#include "shell/session/session.h"

#include "notation/ascii.h"
#include "shell/session/controls.h"
#include "shell/session/launcher.h"
#include "shell/session/phrase.h"
#include "shell/session/play.h"
#include "shell/session/replay.h"
#include "shell/session/waits.h"

_Static_assert(CARD_COUNT == GAME_COUNT, "a game's card is its GameId");

static PollAnswer poll_session(void *session)
{
    return waits_poll(session);
}

static void begin(Session *session, const Host *host, const Launch *launch)
{
    static const Errand errands[] = {[LAUNCH_LAUNCHER] = ERRAND_LAUNCHER,
                                     [LAUNCH_GAME] = ERRAND_NEW_GAME,
                                     [LAUNCH_RECORD] = ERRAND_LOAD,
                                     [LAUNCH_REPLAY] = ERRAND_REPLAY};
    __builtin_memset(session, 0, sizeof *session);
    session->host = host;
    session->keeper = launch->keeper;
    session->opponent =
        (Opponent){.memory = launch->engine_memory, .poll = poll_session, .context = session};
    session->seeded = launch->seeded;
    session->seed = launch->seed;
    session->errand = errands[launch->kind];

    if (launch->kind == LAUNCH_LAUNCHER) {
        session->errand_game = (GameId)launch->keeper->settings.last_game;
    } else if (launch->kind == LAUNCH_GAME) {
        session->errand_game = launch->game;
    } else {
        session->visitor = *launch->record;
        session->errand_game = launch->record->game;
    }
}

// What belonged to the screen before does not outlast it.
static Errand take_errand(Session *session)
{
    const Errand errand = session->errand;
    session->errand = ERRAND_NONE;
    session->game = session->errand_game;
    session->tall = session_host_has(session, HOST_TALL);
    session->cells = session_host_has(session, HOST_CELLS);
    if (errand == ERRAND_REDRAW)
        return errand;

    session->menus = (Menus){0};
    session->question = (Question){0};
    session->message[0] = '\0';
    session->hint_wanted = session->has_hint = session->move_now = false;
    session->line_shown = 0;
    controls_reset(&session->controls, errand == ERRAND_UNDO || errand == ERRAND_REDO);
    return errand;
}

void session_run(Session *session, const Host *host, const Launch *launch)
{
    begin(session, host, launch);
    if (session->keeper->settings.fullscreen && host->toggle_fullscreen)
        host->toggle_fullscreen(host->context);

    while (session->errand != ERRAND_QUIT) {
        const Errand errand = take_errand(session);
        if (errand == ERRAND_LAUNCHER)
            launcher_run(session);
        else if (errand == ERRAND_REPLAY)
            replay_run(session);
        else
            play_run(session, errand);
    }
}

const Frame *session_last_frame(Session *session, const Launch *launch)
{
    begin(session, NULL, launch);
    session->game = session->errand_game;
    session->tall = true;
    replay_begin(session);
    replay_seek(session, session->replay.steps);
    session->frame.game = (uint8_t)session->game;
    session->frame.screen = session->screen;
    return &session->frame;
}

void session_leave(Session *session, Errand errand, GameId game)
{
    session->errand = errand;
    session->errand_game = game;
    waits_hush(session);
}

bool session_host_has(const Session *session, unsigned feature)
{
    return session->host->features(session->host->context) & feature;
}

uint32_t session_now(const Session *session)
{
    return session->host->milliseconds(session->host->context);
}

uint32_t session_game_time(const Session *session)
{
    return session_now(session) - session->stood_still;
}

const Record *session_record(const Session *session)
{
    return session->stage == STAGE_REPLAY ? &session->visitor
                                          : &session->slots[session->game].record;
}

// What no frame has carried yet is added to, not replaced.
void session_announce(Session *session, const char *text)
{
    const size_t kept = session->announcement_shown ? 0 : ascii_length(session->announcement);
    phrase_write(session->announcement + kept, sizeof session->announcement - kept, "%s%s",
                 kept > 0 ? " " : "", text);
    session->announcement_count++;
    session->announcement_shown = false;
}

void session_say(Session *session, const char *text)
{
    PHRASE(session->message, "%s", text);
    session->message_since = session_now(session);
    session_announce(session, text);
}
