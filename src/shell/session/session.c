// The outermost loop, and that of each scene. A scene returns once an action is pending.
#include "shell/session/session.h"

#include "shell/session/action_tables.h"
#include "shell/session/actions.h"
#include "shell/session/compose.h"
#include "shell/session/imports.h"
#include "shell/session/place.h"
#include "shell/session/play.h"
#include "shell/session/study_loop.h"
#include "shell/session/today.h"
#include "shell/session/today_view.h"
#include "shell/session/waits.h"

// Not every host can tell when another copy has stored something.
enum { TICKS_PER_REFRESH = 16 };

static void run_launcher(Session *session)
{
    Archive *archive = session->archive;
    Launcher *launcher = &session->launcher;
    for (int i = 0; i < archive->registry->count; i++)
        demo_begin(&launcher->demos[i], archive->registry->types[i], archive);
    uint32_t next_tick = session_game_time(session) + DEMO_TICK_MILLISECONDS;
    for (unsigned ticks = 0; session->pending == ACTION_NONE;) {
        waits_attend(session, launcher->unwatched ? HOST_FOREVER : waits_until(session, next_tick));
        if (waits_until(session, next_tick) > 0)
            continue;
        next_tick = session_game_time(session) + DEMO_TICK_MILLISECONDS;
        for (int i = 0; i < archive->registry->count; i++)
            demo_tick(&launcher->demos[i]);
        if (++ticks % TICKS_PER_REFRESH == 0)
            session_refresh(session);
    }
}

static void run_replay(Session *session)
{
    Replay *replay = &session->replay;
    for (uint32_t last_step = session_game_time(session);;) {
        replay->paused |= replay->step == replay->steps;
        const bool stood = replay->paused;
        const uint32_t due = last_step + replay_step_milliseconds(replay);
        waits_attend(session, stood ? HOST_FOREVER : waits_until(session, due));
        if (session->pending != ACTION_NONE)
            return;
        if (!stood && !replay->paused && waits_until(session, due) > 0)
            continue;
        if (!stood && !replay->paused) {
            stage_begin_motion(&session->stage);
            replay_step_on(replay, &session->stage, &session->messages);
        }
        last_step = session_game_time(session);
    }
}

static void run_flow(Session *session)
{
    Stage *stage = &session->stage;
    Question question = {0};
    stage_draw(stage);

    // Nobody can be ready for a game in real time that is already under way.
    stage->type->screens->ask(stage, &question);
    if (stage->type->rules->real_time && question.timed && session->menus.depth == 0)
        menus_open(&session->menus, PAGE_MENU);

    stage->type->screens->run(stage, &session_game(session)->opponent);
    game_save(session_game(session));
    if (session->pending == ACTION_NONE)
        session_defer(session, ACTION_LAUNCHER);
}

static void run_game(Session *session)
{
    (session_is_today(session) ? today_run : run_flow)(session);
}

static PollAnswer poll_session(void *session)
{
    return waits_poll(session);
}

static void begin(Session *session, const Host *host, const Launch *launch)
{
    static const Action first_actions[] = {
        [LAUNCH_LAUNCHER] = ACTION_NONE, [LAUNCH_GAME] = ACTION_NEW_GAME,
        [LAUNCH_RECORD] = ACTION_LOAD,   [LAUNCH_REPLAY] = ACTION_WATCH,
        [LAUNCH_FILE] = ACTION_NONE,     [LAUNCH_PLACE] = ACTION_NONE};
    const Registry *registry = launch->archive->registry;
    __builtin_memset(session, 0, offsetof(Session, drawing));
    session->incoming.type = NULL;
    session->host = host;
    session->archive = launch->archive;
    session->seeded = launch->seeded;
    session->seed = launch->seed;
    session->stage.type =
        launch->kind == LAUNCH_GAME ? launch->type : launch->archive->settings.last_game;
    if (launch->kind == LAUNCH_RECORD || launch->kind == LAUNCH_REPLAY)
        record_copy(&session->incoming, launch->record);

    static const ActionRow *const tables[] = {
        navigation_actions, play_actions,  replay_actions, page_actions, archive_actions,
        file_actions,       today_actions, study_actions,  name_actions, share_actions};
    for (size_t i = 0; i < sizeof tables / sizeof tables[0]; i++)
        actions_add(&session->actions, tables[i], NULL);
    for (int i = 0; i < registry->count; i++) {
        const GameType *type = registry->types[i];
        const TodayView *today = type->screens->today;
        actions_add(&session->actions, type->screens->actions, type);
        actions_add(&session->actions, today && today->study ? today->study->actions : NULL, type);
        game_init(&session->games[i], type, launch->archive,
                  (Opponent){launch->engine_memory, poll_session, session, play_note_progress});
    }

    session_use_look(session, launch->look,
                     first_actions[launch->kind] || launch->kind == LAUNCH_FILE ? LOOK_ORIGINAL
                                                                                : LOOK_TODAY);
    session_clear_screen(session, false);
    action_carry_out(session, first_actions[launch->kind]);
    if (launch->kind == LAUNCH_FILE)
        imports_open(session, launch->text, launch->length);
    else if (launch->kind == LAUNCH_PLACE)
        place_return(session, launch->text, launch->length);
}

void session_run(Session *session, const Host *host, const Launch *launch)
{
    static void (*const scenes[])(Session *) = {[SCENE_LAUNCHER] = run_launcher,
                                                [SCENE_PLAY] = run_game,
                                                [SCENE_REPLAY] = run_replay,
                                                [SCENE_STUDY] = study_run};
    begin(session, host, launch);
    if (GENERAL_SETTING(&session->archive->settings, SETTING_FULLSCREEN) &&
        host->toggle_fullscreen && !(session_features(session) & HOST_MUST_BE_ASKED))
        host->toggle_fullscreen(host->context);

    for (;;) {
        scenes[session->scene](session);
        const Action action = session->pending;
        if (ACTION_ID(action) == ACTION_QUIT)
            break;
        session->pending = ACTION_NONE;
        action_carry_out(session, action);
    }
    imports_close(session);
}

const Frame *session_last_frame(Session *session, const Host *host, const Launch *launch)
{
    Stage *stage = &session->stage;
    if ((launch->look == LOOK_TODAY || record_needs_today(launch->record)) &&
        launch->record->type->screens->today) {
        begin(session, host, launch);
        replay_seek(&session->replay, stage, session->replay.steps);
        session->replay.paused = true;
        compose_frame(session);
        return &session->frame;
    }
    *stage = (Stage){.archive = launch->archive, .features = ORIGINAL_VIEW};
    replay_begin(&session->replay, stage, launch->record);
    replay_seek(&session->replay, stage, session->replay.steps);
    session->frame = (Frame){.screen = stage->screen};
    return &session->frame;
}
