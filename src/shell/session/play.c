// The record, not the flow's state, is the game: after every errand but a redraw, the state is
// rebuilt from it. A board game is stored after each move, and Invaders whenever it stops.
#include "shell/session/play.h"

#include "machine/random.h"
#include "shell/session/cabinet.h"
#include "shell/session/menus.h"
#include "shell/session/phrase.h"

static Slot *slot_of(Session *session)
{
    return &session->slots[session->game];
}

uint16_t play_entropy(const Session *session)
{
    const uint32_t now = session_now(session);
    return session->seeded ? session->seed : random_number((uint16_t)(now >> 16), (uint16_t)now);
}

bool play_is_resumable(const Session *session, GameId game)
{
    const Slot *slot = &session->slots[game];
    return slot->unfinished && (slot->record.length > 0 || slot->record.set_up);
}

bool play_has_just_resigned(const Session *session)
{
    return session->stage == STAGE_PLAY && session->resigned &&
           session->state.chess.dialogue.asking == CHESS_ASK_ANOTHER;
}

void play_save(Session *session)
{
    Slot *slot = slot_of(session);
    if (slot->unfinished && slot->unsaved)
        keeper_save(session->keeper, &slot->record);
    slot->unsaved = false;
}

// Without an outcome, the game was given up.
static void finish(Session *session)
{
    const Rulebook *rules = rulebook_of(session->game);
    const GameState *state = &session->recorded;
    const bool invaders = session->game == GAME_INVADERS;
    const uint32_t score = invaders ? invaders_cabinet_score(&state->invaders) : 0;
    slot_of(session)->unfinished = false;
    keeper_finish(session->keeper, &slot_of(session)->record, rules->outcome(state), score);

    char words[sizeof session->announcement];
    Buffer out = buffer_over(words, sizeof words);
    if (invaders)
        say(&out, "Game over, with %d points.", (int)score);
    else if (rules->outcome(state) != OUTCOME_NONE)
        rules->tell_result(state, &out);
    session_announce(session, words);
}

static void note_change(Session *session)
{
    Slot *slot = slot_of(session);
    slot->unfinished = slot->unsaved = true;
    if (rulebook_of(session->game)->turn(&session->recorded) == TURN_NOBODY)
        finish(session);
    else if (session->game != GAME_INVADERS)
        play_save(session);
}

static void tell_move(Session *session, uint16_t move)
{
    char words[sizeof session->announcement];
    Buffer out = buffer_over(words, sizeof words);
    rulebook_of(session->game)->tell_move(&session->recorded, move, &out);
    session_announce(session, words);
}

static void note_move(Session *session, uint16_t move)
{
    const Rulebook *rules = rulebook_of(session->game);
    Record *record = &slot_of(session)->record;
    const bool invaders = session->game == GAME_INVADERS;
    if (!(invaders ? record_add_turn(record, (uint8_t)move) : record_add(record, move)))
        session_say(session, "The game is too long to record any more of it.");
    if (!invaders)
        tell_move(session, move);

    session->can_undo |= rules->turn(&session->recorded) == TURN_PLAYER;
    rules->play(&session->recorded, invaders ? RUN(move, 1) : move);
    session->has_hint = session->move_now = false;
    session->line_shown = 0;
    note_change(session);
}

void play_report(Session *session, Report report, uint16_t move)
{
    Slot *slot = slot_of(session);
    if (report == REPORT_BEGIN) {
        rulebook_of(session->game)->start_record(&session->state, &slot->record);
        keeper_begin(session->keeper, &slot->record);
        session->recorded = session->state;
        session->can_undo = session->resigned = false;
        note_change(session);
    } else if (report == REPORT_MOVE) {
        note_move(session, move);
    } else if (slot->unfinished) {
        session->has_hint = false;
        session->resigned = session->game == GAME_SARGON;
        finish(session);
    }
}

static void rebuild(Session *session)
{
    Record *record = &slot_of(session)->record;
    const int played = record->played;
    session->can_undo = record_undo(record, &session->state);
    record->played = played;
    record_rebuild(record, &session->state);
    session->recorded = session->state;
}

// A game that comes already over was not won or lost here, and does not count.
static void take_up(Session *session)
{
    Slot *slot = slot_of(session);
    slot->unfinished = true;
    rebuild(session);
    if (rulebook_of(session->game)->turn(&session->state) == TURN_NOBODY) {
        slot->record.counted = true;
        finish(session);
    }
}

static void adopt_visitor(Session *session)
{
    Slot *slot = slot_of(session);
    slot->record = session->visitor;
    slot->unsaved = true;
    keeper_begin(session->keeper, &slot->record);
    take_up(session);
    play_save(session);
}

static bool resume(Session *session)
{
    Slot *slot = slot_of(session);
    if (!play_is_resumable(session, session->game) &&
        !keeper_resume(session->keeper, session->game, &slot->record))
        return false;
    take_up(session);
    session->keeper->settings.last_game = (uint8_t)session->game;
    keeper_save_settings(session->keeper);
    return true;
}

static void retrace(Session *session, Errand errand)
{
    Record *record = &slot_of(session)->record;
    if (session->resigned) {
        session_announce(session, "Resignation taken back.");
    } else {
        (errand == ERRAND_UNDO ? record_undo : record_redo)(record, &session->state);
        session_announce(session,
                         errand == ERRAND_UNDO ? "Move taken back." : "Move played again.");
    }
    rebuild(session);
    note_change(session);
}

void play_run(Session *session, Errand errand)
{
    const GameId game = session->game;
    const Cabinet *cabinet = cabinet_of(game);
    session->stage = STAGE_PLAY;
    if (errand == ERRAND_QUICK_GAME)
        record_start(&session->visitor, game, &session->keeper->settings.games[game],
                     play_entropy(session));

    if (errand == ERRAND_QUICK_GAME || errand == ERRAND_LOAD) {
        adopt_visitor(session);
    } else if (errand == ERRAND_UNDO || errand == ERRAND_REDO) {
        retrace(session, errand);
    } else if (errand == ERRAND_NEW_GAME || (errand == ERRAND_RESUME && !resume(session))) {
        session->state.game = game;
        cabinet->prepare(session);
    }

    session->resigned &= errand == ERRAND_REDRAW;

    // Nobody can be ready for a game of Invaders that is already under way.
    if (game == GAME_INVADERS && session->state.invaders.asking == INVADERS_AT_PLAY &&
        session->menus.depth == 0)
        menus_open(session, PAGE_MENU);

    session->screen = cabinet->draw(session, &session->state);
    cabinet->run(session);
    play_save(session);
    if (session->errand == ERRAND_NONE)
        session_leave(session, ERRAND_LAUNCHER, game);
}

void play_redraw(Session *session)
{
    if (session->stage == STAGE_PLAY) {
        session_leave(session, ERRAND_REDRAW, session->game);
    } else if (session->stage == STAGE_REPLAY) {
        session->tall = session_host_has(session, HOST_TALL);
        session->screen = cabinet_of(session->game)->draw(session, &session->state);
    }
}

void play_open(Session *session, const char *text, size_t length)
{
    Record *record = &session->opened;
    ReadError error;
    if (length > MAX_OPENED_BYTES)
        PHRASE(error.message, "it is longer than %d MB", MAX_OPENED_BYTES >> 20);
    if (length > MAX_OPENED_BYTES ||
        !record_read(record, text, length, 1, &session->keeper->workspace, &error)) {
        char notice[sizeof session->menus.notice];
        PHRASE(notice, "That file cannot be opened: %s.", error.message);
        menus_show_notice(session, notice);
        return;
    }

    GameState state;
    record_rebuild(record, &state);
    session->visitor = *record;
    const bool over = rulebook_of(record->game)->turn(&state) == TURN_NOBODY;
    session_leave(session, over ? ERRAND_REPLAY : ERRAND_LOAD, record->game);
}

void play_find_hint(Session *session)
{
    const Rulebook *rules = rulebook_of(session->game);
    session->hint_wanted = false;
    if (rules->turn(&session->state) != TURN_PLAYER || session->errand != ERRAND_NONE)
        return;

    const uint32_t stopped_at = session_game_time(session);
    session->hinting = true;
    session->hint = CHESS_PLAIN(rules->hint(&session->state, &session->opponent));
    session->hinting = session->move_now = false;
    session->stood_still += session_game_time(session) - stopped_at;
    if (session->errand != ERRAND_NONE)
        return;

    Buffer out = buffer_over(session->hint_text, sizeof session->hint_text);
    say(&out, "Hint: ");
    rules->spell_move(&session->state, session->hint, &out);
    session->has_hint = true;
    session->line_shown = 0;
    session->message[0] = '\0';
    session_announce(session, session->hint_text);
}
