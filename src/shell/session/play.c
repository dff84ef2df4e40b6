#include "shell/session/play.h"

#include "machine/random.h"
#include "notation/ascii.h"
#include "notation/fold.h"
#include "shell/draw/phrase.h"
#include "shell/record/clocks.h"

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
    char words[ANNOUNCEMENT_SIZE];
    Buffer out = buffer_over(words, sizeof words);
    if (game_turn(session_game(session)) == TURN_NOBODY) {
        game_tell_result(session_game(session), &out);
        messages_announce(&session->messages, words);
    }
}

// The Original has no screen for a game that was given up, other than the end of a replay.
void play_show_game(Session *session)
{
    const Game *game = session_game(session);
    Stage *stage = &session->stage;
    const Record *record = &game->record;
    session_suit_look(session, record);
    if (facts_ended_off_board(&record->facts) && !session_is_today(session)) {
        session->scene = SCENE_REPLAY;
        replay_begin(&session->replay, stage, record);
        replay_seek(&session->replay, stage, session->replay.steps);
    } else {
        session->scene = SCENE_PLAY;
        session->replay = (Replay){record, record->played, record->played, .move = record->played};
        stage->state = game->state;
        stage->dealt = true;
    }
    announce_any_result(session);
}

// For someone who cannot see it, and comes to it in the middle.
static void announce_position(Session *session)
{
    const Game *game = session_game(session);
    char words[ANNOUNCEMENT_SIZE], line[ANNOUNCEMENT_SIZE];
    Buffer out = buffer_over(words, sizeof words), flat = buffer_over(line, sizeof line);
    if (!record_has_begun(&game->record))
        return;
    game->record.type->rules->tell_board(&game->state, &out);
    for (const char *c = words; *c; c++)
        buffer_add_bytes(&flat, *c == '\n' ? " " : c, 1);
    messages_announce(&session->messages, line);
}

void play_remember(Session *session, const Options *options)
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
    session->stage.dealt = false;
    session->stage.type->screens->prepare(&session->stage);
}

void play_take_up(Session *session)
{
    take_up_incoming(session);
    game_save(session_game(session));
    announce_position(session);
    play_show_game(session);
}

void play_load(Session *session)
{
    session->stage.type = session->incoming.type;
    if (!session->incoming.facts.id && !record_has_begun(&session->incoming) &&
        session->incoming.length == 0)
        play_remember(session, &session->incoming.options);
    play_take_up(session);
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
    play_remember(session, stage_last_options(&session->stage));
    announce_position(session);
    play_show_game(session);
}

// `state` is the one before the first of them.
static void announce_moves(Session *session, const char *deed, GameState state, int first, int end)
{
    const Record *record = &session_game(session)->record;
    char words[ANNOUNCEMENT_SIZE];
    Buffer out = buffer_over(words, sizeof words);
    say(&out, "Move %s: ", deed);
    for (int i = first; i < end; i++) {
        say_between(&out, i - first, end - first, "and");
        record->type->rules->spell_move(&state, record->moves[i], &out);
        record->type->rules->play(&state, record->moves[i]);
    }
    say(&out, ".");
    messages_announce(&session->messages, words);
}

void play_undo(Session *session)
{
    Game *game = session_game(session);
    const bool ended = facts_ended_off_board(&game->record.facts),
               resigned = game->record.facts.ending == ENDING_RESIGNATION;
    const int played = game->record.played;
    game_undo(game);
    if (ended)
        messages_announce(&session->messages,
                          resigned ? "Resignation taken back." : "The game goes on.");
    else
        announce_moves(session, "taken back", game->state, game->record.played, played);
    stage_begin_motion(&session->stage);
    play_show_game(session);
}

void play_redo(Session *session)
{
    Game *game = session_game(session);
    const GameState before = game->state;
    const int played = game->record.played;
    game_redo(game);
    announce_moves(session, "played again", before, played, game->record.played);
    stage_begin_motion(&session->stage);
    play_show_game(session);
}

void play_refuse(Session *session, const char *text, const char *fault)
{
    char words[STATUS_SIZE];
    PHRASE(words, "%s: %s.", text, fault);
    if (session_is_today(session)) {
        messages_say(&session->messages, words);
        session_sound(session, sound_of_refusal);
    } else {
        messages_announce(&session->messages, words);
    }
}

bool play_allows(Session *session, uint16_t move)
{
    const Rulebook *rules = session->stage.type->rules;
    const GameState *state =
        session->stage.study ? &session->stage.state : &session_game(session)->state;
    char text[LABEL_SIZE];
    Buffer out = buffer_over(text, sizeof text);
    rules->spell_move(state, move, &out);
    const char *fault = rules->read_move(state, text, &move);
    if (fault)
        play_refuse(session, text, fault);
    return !fault;
}

void play_move(Session *session, uint16_t move)
{
    char words[ANNOUNCEMENT_SIZE];
    Buffer out = buffer_over(words, sizeof words);

    play_follow_clock(session);
    if (!game_play(session_game(session), move, &out))
        messages_say(&session->messages, "The game is too long to record any more of it.");
    if (out.length > 0)
        messages_announce(&session->messages, words);
}

// The flow has only the nearest ASCII to a name that was typed just now, or last time.
static void restore_names(const Stage *stage, Options *options)
{
    for (int i = 0; i < MAX_OPTION_TEXTS; i++) {
        const char *known =
            stage->names[i][0] ? stage->names[i] : stage_last_options(stage)->texts[i];
        char nearest[OPTION_TEXT_SIZE];
        Buffer out = buffer_over(nearest, sizeof nearest);
        fold_to_ascii(known, "", &out);
        const bool is_cut = ascii_length(options->texts[i]) == FLOW_NAME_LENGTH;
        if (known[0] &&
            same_bytes(nearest, options->texts[i], ascii_length(options->texts[i]) + !is_cut))
            option_set_text(options, i, known);
    }
}

void play_report(Session *session, Report report, uint16_t move)
{
    const Record *record = &session_game(session)->record;
    if (report == REPORT_BEGIN) {
        record_start(&session->incoming, session->stage.type, NULL, 0);
        session->stage.type->rules->start_record(&session->stage.state, &session->incoming);
        restore_names(&session->stage, &session->incoming.options);
        play_remember(session, &session->incoming.options);
        take_up_incoming(session);
    } else if (report == REPORT_MOVE) {
        // The flow still has the names of those whose game it was.
        const bool changes_hands = record->facts.opened && record->players[0][0];
        play_move(session, move);
        if (changes_hands && session->pending == ACTION_NONE)
            session_defer(session, ACTION_SHOW_GAME);
    } else if (report == REPORT_REFUSAL) {
        play_allows(session, move);
        return;
    }
    stage_forget(&session->stage);
    if (report != REPORT_END)
        announce_any_result(session);
}

void play_note_progress(void *context, int depth, uint16_t move)
{
    Session *session = context;
    // The move would not fit the earlier position that is on the stage.
    if (session_looks_back(session))
        return;
    session->stage.depth = depth;
    session->stage.best_move = move;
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

void play_follow_clock(Session *session)
{
    Game *game = session_game(session);
    if (record_time_control(&game->record).base > 0)
        game_tick(game, session_now(session),
                  session->scene == SCENE_PLAY && session->stage.dealt && !session->stage.resting &&
                      session->menus.depth == 0 && session->pending == ACTION_NONE);
}
