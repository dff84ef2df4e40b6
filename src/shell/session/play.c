#include "shell/session/play.h"

#include "machine/random.h"
#include "shell/draw/phrase.h"

uint16_t play_entropy(const Session *session)
{
    const uint32_t now = session_now(session);
    return session->seeded ? session->seed : random_number((uint16_t)(now >> 16), (uint16_t)now);
}

bool play_is_resumable(const Game *game)
{
    return game->unfinished && (game->record.length > 0 || game->record.set_up);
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

static void show_game(Session *session)
{
    session->scene = SCENE_PLAY;
    session->stage.state = session_game(session)->state;
    announce_any_result(session);
}

static void remember(Session *session, const Options *options)
{
    session->archive->settings.last_game = session->stage.type;
    *stage_last_options(&session->stage) = *options;
    archive_save_settings(session->archive);
}

// The game's record has just been put in.
static void begin(Session *session)
{
    Game *game = session_game(session);
    remember(session, &game->record.options);
    game_take_up(game);
    game_settle(game);
}

void play_new_game(Session *session)
{
    session->scene = SCENE_PLAY;
    session->stage.type->screens->prepare(&session->stage);
}

void play_load(Session *session)
{
    session->stage.type = session->incoming.type;
    session_game(session)->record = session->incoming;
    begin(session);
    game_save(session_game(session));
    show_game(session);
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
    if (!play_is_resumable(game) && !game_resume(game)) {
        play_new_game(session);
        return;
    }
    if (game_turn(game) == TURN_NOBODY)
        game_settle(game);
    remember(session, stage_last_options(&session->stage));
    show_game(session);
}

void play_undo(Session *session)
{
    const bool resigned = session_game(session)->resigned;
    game_undo(session_game(session));
    messages_announce(&session->messages,
                      resigned ? "Resignation taken back." : "Move taken back.");
    show_game(session);
}

void play_redo(Session *session)
{
    game_redo(session_game(session));
    messages_announce(&session->messages, "Move played again.");
    show_game(session);
}

static void note_move(Session *session, uint16_t move)
{
    char words[sizeof session->messages.announcement];
    Buffer out = buffer_over(words, sizeof words);
    if (!game_play(session_game(session), move, &out))
        messages_say(&session->messages, "The game is too long to record any more of it.");
    if (out.length > 0)
        messages_announce(&session->messages, words);
}

void play_report(Session *session, Report report, uint16_t move)
{
    Game *game = session_game(session);
    if (report == REPORT_BEGIN) {
        record_start(&game->record, session->stage.type, NULL, 0);
        session->stage.type->rules->start_record(&session->stage.state, &game->record);
        begin(session);
    } else if (report == REPORT_MOVE) {
        note_move(session, move);
    } else if (game->unfinished) {
        game_resign(game);
    }
    stage_forget(&session->stage);
    if (report != REPORT_END)
        announce_any_result(session);
}

void play_open(Session *session, const char *text, size_t length)
{
    Record record;
    ReadError error;
    if (length > MAX_OPENED_BYTES)
        PHRASE(error.message, "it is longer than %d MB", MAX_OPENED_BYTES >> 20);
    if (length > MAX_OPENED_BYTES || !record_read(&record, session->archive->registry, text, length,
                                                  1, &session->archive->workspace, &error)) {
        char notice[NOTICE_SIZE];
        PHRASE(notice, "That file cannot be opened: %s.", error.message);
        session_show_notice(session, notice);
        return;
    }
    GameState state;
    record_rebuild(&record, &state);
    session->incoming = record;
    session_defer(session,
                  record.type->rules->turn(&state) == TURN_NOBODY ? ACTION_WATCH : ACTION_LOAD);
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
