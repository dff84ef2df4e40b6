#include "shell/session/play.h"

#include "machine/random.h"
#include "shell/draw/phrase.h"

uint16_t play_entropy(const Session *session)
{
    const uint32_t now = session_now(session);
    return session->seeded ? session->seed : random_number((uint16_t)(now >> 16), (uint16_t)now);
}

bool play_can_resume(const Session *session, const GameType *type)
{
    return game_is_resumable(&session->games[registry_index(session->archive->registry, type)]) ||
           archive_unfinished(session->archive, type, 0);
}

static void announce_any_result(Session *session)
{
    char words[sizeof session->messages.announcement];
    Buffer out = buffer_over(words, sizeof words);
    if (game_turn(session_game(session)) == TURN_NOBODY) {
        game_tell_result(session_game(session), &out);
        messages_announce(&session->messages, words);
    }
}

void play_show_game(Session *session)
{
    session->scene = SCENE_PLAY;
    session->stage.state = session_game(session)->state;
    announce_any_result(session);
}

void play_show_resigned(Session *session)
{
    session->scene = SCENE_REPLAY;
    replay_begin(&session->replay, &session->stage, &session_game(session)->record);
    replay_seek(&session->replay, &session->stage, session->replay.steps);
}

static void remember(Session *session, const Options *options)
{
    session->archive->settings.last_game = session->stage.type;
    *stage_last_options(&session->stage) = *options;
    archive_save_settings(session->archive);
}

static void take_up_incoming(Session *session)
{
    game_take_up(session_game(session), &session->incoming);
    if (!session->incoming.facts.saved)
        game_settle(session_game(session));
}

void play_new_game(Session *session)
{
    session->scene = SCENE_PLAY;
    session->stage.type->screens->prepare(&session->stage);
}

void play_load(Session *session)
{
    session->stage.type = session->incoming.type;
    if (!session->incoming.facts.id && !record_has_begun(&session->incoming) &&
        session->incoming.length == 0)
        remember(session, &session->incoming.options);
    take_up_incoming(session);
    game_save(session_game(session));
    play_show_game(session);
}

void play_quick_game(Session *session)
{
    record_start(&session->incoming, session->stage.type, stage_last_options(&session->stage),
                 play_entropy(session));
    play_load(session);
}

void play_resume(Session *session)
{
    Game *game = session_game(session);
    if (!game_is_resumable(game) && !game_resume(game)) {
        play_new_game(session);
        return;
    }
    remember(session, stage_last_options(&session->stage));
    play_show_game(session);
}

void play_undo(Session *session)
{
    const bool resigned = facts_ended_off_board(&session_game(session)->record.facts);
    game_undo(session_game(session));
    messages_announce(&session->messages,
                      resigned ? "Resignation taken back." : "Move taken back.");
    play_show_game(session);
}

void play_redo(Session *session)
{
    game_redo(session_game(session));
    messages_announce(&session->messages, "Move played again.");
    play_show_game(session);
}

static void note_move(Session *session, uint16_t move)
{
    char words[sizeof session->messages.announcement];
    Buffer out = buffer_over(words, sizeof words);
    const Record *record = &session_game(session)->record;
    const bool changes_hands = record->facts.opened && record->players[0][0];
    if (!game_play(session_game(session), move, &out))
        messages_say(&session->messages, "The game is too long to record any more of it.");
    if (out.length > 0)
        messages_announce(&session->messages, words);
    if (changes_hands && session->pending == ACTION_NONE)
        session_defer(session, ACTION_SHOW_GAME);
}

void play_report(Session *session, Report report, uint16_t move)
{
    if (report == REPORT_BEGIN) {
        record_start(&session->incoming, session->stage.type, NULL, 0);
        session->stage.type->rules->start_record(&session->stage.state, &session->incoming);
        remember(session, &session->incoming.options);
        take_up_incoming(session);
    } else if (report == REPORT_MOVE) {
        note_move(session, move);
    }
    stage_forget(&session->stage);
    if (report != REPORT_END)
        announce_any_result(session);
}

void play_tell_hint(const Session *session, Buffer *out)
{
    say(out, "Hint: ");
    session->stage.type->rules->spell_move(&session_game(session)->state, session->stage.hint.move,
                                           out);
}

void play_find_hint(Session *session)
{
    Stage *stage = &session->stage;
    stage->hint.wanted = false;
    if (game_turn(session_game(session)) != TURN_PLAYER || session->pending != ACTION_NONE)
        return;

    const uint32_t stopped_at = session_game_time(session);
    stage->hint.searching = true;
    const uint16_t move = game_hint(session_game(session));
    stage_forget(stage);
    stage->hint = (Hint){.found = session->pending == ACTION_NONE, .move = move};
    session->clock.stood_still += session_game_time(session) - stopped_at;
    if (!stage->hint.found)
        return;

    char words[STATUS_SIZE];
    Buffer out = buffer_over(words, sizeof words);
    play_tell_hint(session, &out);
    session->messages.status[0] = '\0';
    messages_announce(&session->messages, words);
}
