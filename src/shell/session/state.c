#include "shell/session/state.h"

#include "notation/ascii.h"
#include "shell/draw/phrase.h"

int session_index(const Session *session)
{
    return registry_index(session->archive->registry, session->stage.type);
}

Game *session_game(const Session *session)
{
    return (Game *)&session->games[session_index(session)];
}

const Record *session_record(const Session *session)
{
    return session->scene >= SCENE_REPLAY ? session->replay.record : &session_game(session)->record;
}

bool session_has_incoming(const Session *session)
{
    return session->incoming.type != NULL;
}

bool session_replays_own_ending(const Session *session)
{
    return session->scene == SCENE_REPLAY &&
           session->replay.record == &session_game(session)->record;
}

unsigned session_features(const Session *session)
{
    return session->host->features(session->host->context);
}

bool session_has_today(const Session *session, const GameType *type)
{
    return session->host->surface && type->screens->today;
}

bool session_is_today(const Session *session)
{
    return session->look == LOOK_TODAY && session_has_today(session, session->stage.type);
}

bool session_has_shapes(const Session *session)
{
    return session->host->surface && !(session_features(session) & HOST_CELLS);
}

bool session_looks_back(const Session *session)
{
    return session->scene == SCENE_PLAY && session_is_today(session) && session->stage.dealt &&
           session->replay.step < session->replay.steps;
}

void session_use_look(Session *session, Look look, Look usual)
{
    uint16_t *last = &GENERAL_SETTING(&session->archive->settings, SETTING_LOOK);
    session->look = look ? look : *last ? (Look)*last : usual;
    if (look && look != *last && session->host->surface) {
        *last = (uint16_t)look;
        archive_save_settings(session->archive);
    }
}

void session_suit_look(Session *session, const Record *record)
{
    if (record_needs_today(record))
        session->look = LOOK_TODAY;
}

uint32_t session_now(const Session *session)
{
    return session->host->milliseconds(session->host->context);
}

uint32_t session_game_time(const Session *session)
{
    return session_now(session) - session->clock.stood_still;
}

void session_defer(Session *session, Action action)
{
    session->pending = action;
    session_hush(session);
}

void session_clear_screen(Session *session, bool keep_view)
{
    Stage *stage = &session->stage;
    const Stage left = *stage;
    *stage = (Stage){left.type, .archive = session->archive, .features = session_features(session),
                     .motion.age = UINT32_MAX};
    if (keep_view) {
        stage->state = left.state;
        stage->dealt = left.dealt;
        __builtin_memcpy(stage->kept, left.kept, sizeof left.kept);
    }
    session->hand = (Hand){.over = HIT_NOTHING,
                           .pressed = HIT_NOTHING,
                           .grip = HIT_NOTHING,
                           .turned = keep_view ? session->hand.turned : (Vector){0}};
    menus_clear(&session->menus);
    session->messages.status[0] = '\0';
    controls_reset(&session->controls, keep_view);
}

void session_redraw(Session *session)
{
    if (session_is_today(session))
        return; // which is drawn afresh for every frame
    if (session->scene == SCENE_PLAY)
        session_defer(session, ACTION_REDRAW);
    else if (session->scene == SCENE_REPLAY)
        stage_draw(&session->stage);
}

// An import looks for itself when it is done.
void session_refresh(Session *session)
{
    const OptionRow *looks =
        session->stage.type->looks ? session->stage.type->looks : general_settings;
    const Options *values = settings_group(&session->archive->settings, looks), before = *values;
    if (session->imports.stage != IMPORT_IDLE)
        return;
    archive_refresh(session->archive);
    for (int i = 0; i < session->archive->registry->count; i++)
        if (session->scene == SCENE_LAUNCHER || i != session_index(session))
            game_follow(&session->games[i]);
    if (looks != general_settings && !same_bytes(values, &before, sizeof before) &&
        session->pending == ACTION_NONE)
        session_redraw(session);
}

void session_take_incoming(Session *session)
{
    const Record *record = &session->incoming;
    const bool comes_by_link = record_seat(record) != NO_SIDE && !record->facts.saved;
    session_defer(session, record->facts.result == RESULT_NONE || comes_by_link ? ACTION_LOAD
                                                                                : ACTION_WATCH);
}

void session_sound(const Session *session, const Note *notes)
{
    if (notes && session->host->sound &&
        !GENERAL_SETTING(&session->archive->settings, SETTING_MUTE))
        session->host->sound(session->host->context, notes);
}

void session_hush(Session *session)
{
    if (session->host->tone)
        session->host->tone(session->host->context, 0, 0);
}

void session_show_notice(Session *session, const char *text)
{
    PHRASE(session->menus.notice, "%s", text);
    menus_open(&session->menus, PAGE_NOTICE);
    session->menus.notice_lasts = false;
    messages_announce(&session->messages, session->menus.notice);
}
