#include "shell/session/today.h"

#include "notation/ascii.h"
#include "shell/record/clocks.h"
#include "shell/session/name_page.h"
#include "shell/session/play.h"
#include "shell/session/sharing.h"
#include "shell/session/start_page.h"
#include "shell/session/today_frame.h"
#include "shell/session/today_view.h"
#include "shell/session/waits.h"

enum { WARNING_SECONDS = 3 };
// After a move: before the computer answers, before the result, and before a board is cleared.
enum { REPLY_MILLISECONDS = 350, RESULT_MILLISECONDS = 600, CLEARING_MILLISECONDS = 1600 };

static const TodayView *view_of(const Session *session)
{
    return session->stage.type->screens->today;
}

static bool is_played_out(const Session *session)
{
    GameState state = session->stage.state;
    return view_of(session)->go_on && view_of(session)->go_on(&state);
}

static void make_move(Session *session, uint16_t move)
{
    Stage *stage = &session->stage;
    const Game *game = session_game(session);
    if (session->pending != ACTION_NONE)
        return;
    stage_begin_motion(stage);
    stage->motion.by_hand = stage->dropped;
    stage->dropped = false;
    session->messages.status[0] = stage->typed[0] = '\0';
    if (session->scene == SCENE_STUDY) {
        view_of(session)->study->play(session, move);
        return;
    }
    play_move(session, move);
    play_show_game(session);
    stage_forget(stage);
    stage->resting =
        game_turn(game) != TURN_PLAYER || is_played_out(session) || game_awaits_link(game);
    stage->waited = 0;
}

static void sound_result(const Session *session)
{
    static const Note *const sounds[] = {[OUTCOME_WIN] = sound_of_winning,
                                         [OUTCOME_DRAW] = sound_of_a_draw,
                                         [OUTCOME_LOSS] = sound_of_losing,
                                         [OUTCOME_NONE] = sound_of_winning};
    Summary game;
    summarise(&session_game(session)->record, &game);
    session_sound(session, sounds[summary_outcome(&game)]);
}

static void rest(Session *session)
{
    const bool over = game_turn(session_game(session)) == TURN_NOBODY,
               played_out = is_played_out(session);
    waits_pause(session, over         ? RESULT_MILLISECONDS
                         : played_out ? CLEARING_MILLISECONDS
                                      : REPLY_MILLISECONDS);
    session->stage.resting = false;
    if (played_out) {
        stage_begin_motion(&session->stage);
        view_of(session)->go_on(&session->stage.state);
    }
    if (over || played_out)
        controls_forget_keys(&session->controls);
    if (over && session->pending == ACTION_NONE) {
        sound_result(session);
        name_page_offer(session);
    } else if (game_awaits_link(session_game(session)) && session->pending == ACTION_NONE) {
        sharing_open(session);
    }
}

static void play_typed(Session *session)
{
    char *typed = session->stage.typed;
    uint16_t move;
    const char *fault = stage_read_typed(&session->stage, typed, &move);
    if (fault)
        play_refuse(session, typed, fault);
    else
        make_move(session, move);
    typed[0] = '\0';
    session->controls.typing = false;
}

static void spell(Session *session, Event key)
{
    char *typed = session->stage.typed;
    const size_t length = ascii_length(typed);
    if (key == KEY_ENTER && length > 0) {
        play_typed(session);
    } else if (key == KEY_ESCAPE || key == KEY_BACKSPACE) {
        typed[key == KEY_BACKSPACE && length > 0 ? length - 1 : 0] = '\0';
    } else if (key <= '~' && (key > ' ' || (key == ' ' && length > 0)) &&
               length + 1 < sizeof session->stage.typed) {
        typed[length] = (char)key;
        typed[length + 1] = '\0';
        if (view_of(session)->is_whole(typed))
            play_typed(session);
    }
}

void today_take_event(Session *session, Event event)
{
    Stage *stage = &session->stage;
    const TodayView *view = view_of(session);
    uint16_t move = EVENT_CELL_OF(event);
    if (session_looks_back(session) && game_turn(session_game(session)) == TURN_PLAYER)
        play_show_game(session);
    today_ask(session);
    if (!stage->question.wants_move && !stage->question.editing)
        return;
    session->messages.status[0] = '\0';
    const Taking taking = view->take ? view->take(stage, event, &move) : TAKE_PASSED;
    if (taking == TAKE_MOVE || (taking == TAKE_PASSED && EVENT_IS_CELL(event) &&
                                move < stage->question.board.count && play_allows(session, move)))
        make_move(session, move);
    else if (taking == TAKE_PASSED && !EVENT_IS_CELL(event))
        spell(session, event);
    else if (taking == TAKE_REFUSED)
        play_typed(session);
    stage->dropped = false;
}

// The timer counts only the time spent waiting here.
static void await_player(Session *session)
{
    Stage *stage = &session->stage;
    today_ask(session);
    const int before = stage->question.seconds_left;
    const uint32_t began = session_game_time(session);
    waits_attend(session, before > 0 ? CLOCK_SECOND - stage->waited % CLOCK_SECOND : HOST_FOREVER);
    if (before == 0 || session->controls.queued > 0)
        return;
    stage->waited += session_game_time(session) - began;
    today_ask(session);
    if (stage->question.timed && stage->question.seconds_left == 0)
        make_move(session, view_of(session)->lost_turn);
    else if (stage->question.seconds_left == before - 1 && before - 1 <= WARNING_SECONDS)
        session_sound(session, sound_of_warning);
}

// Wakes whenever the clock's face changes.
static void await_on_the_clock(Session *session)
{
    const Record *record = &session_game(session)->record;
    const uint32_t left = record_time_left(record, record->played, true);
    waits_attend(session, left % (left > CLOCK_LOW ? CLOCK_SECOND : CLOCK_TICK) + 1);
}

static void show_fallen_flag(Session *session)
{
    play_show_game(session);
    stage_forget(&session->stage);
    session->stage.resting = true;
    if (game_turn(session_game(session)) != TURN_NOBODY)
        session_show_notice(session, GAME_WENT_ON);
}

// A hint has the status to itself.
static void tell_of_help(Session *session)
{
    const char *word = game_word_of_help(session_game(session));
    if (word)
        (session->stage.hint.found ? messages_announce : messages_say)(&session->messages, word);
}

// It stands still until the player steers or fires.
static void take_turn(Session *session)
{
    Controls *controls = &session->controls;
    if (!session->stage.running) {
        waits_attend(session, HOST_FOREVER);
        session->stage.running = controls->held || controls->tapped;
        return;
    }
    const uint8_t keys = waits_next_turn(session);
    make_move(session, keys | (controls->aiming
                                   ? view_of(session)->steer(&session->stage.state, controls->aim)
                                   : 0));
}

// With no game to go back to, closing the dialog leads to the launcher.
static void offer_game(Session *session)
{
    if (session->menus.depth == 0 && session->stage.offered) {
        session_defer(session, ACTION_LAUNCHER);
    } else if (session->menus.depth == 0) {
        start_page_open_new(session);
        session->stage.offered = true;
    }
    waits_attend(session, HOST_FOREVER);
}

void today_run(Session *session)
{
    Stage *stage = &session->stage;
    Game *game = session_game(session);
    if (!stage->borrows_today)
        session_use_look(session, LOOK_TODAY, LOOK_TODAY);
    name_page_sign(session);
    record_start(&session->draft, stage->type, stage_last_options(stage), 0);
    if (stage->dealt && game_turn(game) == TURN_NOBODY && is_played_out(session))
        view_of(session)->go_on(&stage->state);
    stage->resting = stage->dealt && (game_turn(game) == TURN_COMPUTER || is_played_out(session));
    while (session->pending == ACTION_NONE) {
        const Turn turn = stage->dealt ? game_turn(game) : TURN_NOBODY;
        play_follow_clock(session);
        tell_of_help(session);
        today_ask(session);
        if (!stage->dealt && !stage->question.editing)
            offer_game(session);
        else if (stage->resting)
            rest(session);
        else if (stage->dealt && game_flag_falls(game))
            show_fallen_flag(session);
        else if (turn == TURN_COMPUTER)
            make_move(session, game_choose(game));
        else if (turn == TURN_PLAYER && stage->type->rules->real_time)
            take_turn(session);
        else if (stage->hint.wanted)
            play_find_hint(session);
        else if (session->controls.queued > 0)
            today_take_event(session, controls_next_event(&session->controls));
        else if (game->ticking)
            await_on_the_clock(session);
        else
            await_player(session);
    }
    game_save(session_game(session));
}
