// Every wait comes down to the host's one blocking call, with a time-out no shorter than it must
// be.
#include "shell/session/waits.h"

#include "shell/session/actions.h"
#include "shell/session/compose.h"
#include "shell/session/imports.h"
#include "shell/session/input.h"
#include "shell/session/play.h"

#define POLL_MILLISECONDS  20
#define INPUTS_PER_POLL    16
#define RETRY_MILLISECONDS 2000

static uint32_t least(uint32_t one, uint32_t other)
{
    return one < other ? one : other;
}

// Returns how long it is until the next try at what could not be stored.
static uint32_t retry_storing(Session *session)
{
    if (archive_progress(session->archive) != STORAGE_FAILED)
        return HOST_FOREVER;
    if (session_now(session) - session->clock.retried_at >= RETRY_MILLISECONDS) {
        archive_catch_up(session->archive);
        session->clock.retried_at = session_now(session);
    }
    return RETRY_MILLISECONDS;
}

static bool take_one_input(Session *session, uint32_t milliseconds)
{
    const Host *host = session->host;
    play_follow_clock(session);
    const uint32_t lasts = compose_and_present(session);
    Input input;
    const bool taken = host->wait(
        host->context, least(least(milliseconds, lasts), retry_storing(session)), &input);
    play_follow_clock(session);
    if (taken)
        action_perform(session, input_take(session, &input));
    play_follow_clock(session);
    return taken;
}

static void show_next_notice(Session *session)
{
    const bool busy = menus_is_open(&session->menus, PAGE_NOTICE) ||
                      menus_is_open(&session->menus, PAGE_PROGRESS);
    const char *notice = busy ? NULL : archive_notice(session->archive);
    if (notice) {
        session_show_notice(session, notice);
        session->menus.notice_lasts = true;
    }
}

bool waits_attend(Session *session, uint32_t milliseconds)
{
    if (session->pending != ACTION_NONE)
        return false;
    if (session->menus.depth == 0)
        imports_advance(session); // which only stops, with its page gone
    show_next_notice(session);
    const bool taken = session->menus.depth == 0 && take_one_input(session, milliseconds);
    if (session->menus.depth == 0)
        return taken;

    const uint32_t stopped_at = session_game_time(session);
    session_hush(session);
    session->controls.held = session->controls.tapped = 0;
    game_save(session_game(session));
    while (session->pending == ACTION_NONE) {
        const uint32_t next_slice = imports_advance(session);
        show_next_notice(session);
        if (session->menus.depth == 0 || session->pending != ACTION_NONE)
            break;
        take_one_input(session, next_slice);
    }
    session->clock.stood_still += session_game_time(session) - stopped_at;
    return true;
}

uint32_t waits_until(const Session *session, uint32_t moment)
{
    const int32_t left = (int32_t)(moment - session_game_time(session));
    return left > 0 ? (uint32_t)left : 0;
}

Event waits_event(Session *session, uint16_t milliseconds)
{
    const uint32_t end = session_game_time(session) + milliseconds;
    for (bool looked = false;; looked = true) {
        if (session->stage.hint.wanted)
            play_find_hint(session);
        if (session->pending != ACTION_NONE)
            return EVENT_LEAVE;
        if (session->controls.queued > 0)
            return controls_next_event(&session->controls);

        const uint32_t left =
            milliseconds == WAIT_FOREVER ? HOST_FOREVER : waits_until(session, end);
        if (left == 0 && looked)
            return EVENT_NONE;
        waits_attend(session, left);
    }
}

// What an input means can depend on the event before it, as a drop does on the lift. So one that
// queues an event is the last.
static void take_waiting_inputs(Session *session)
{
    const int queued = session->controls.queued;
    for (int i = 0; i < INPUTS_PER_POLL && session->controls.queued <= queued; i++)
        if (!waits_attend(session, 0))
            break;
}

// Where drawing takes up all the time, one input a turn would fall ever further behind a key that
// repeats.
static void pause_until(Session *session, uint32_t moment)
{
    bool taken;
    if (session->controls.answered)
        return;
    do
        taken = waits_attend(session, waits_until(session, moment));
    while (session->pending == ACTION_NONE && !session->controls.answered &&
           waits_until(session, moment) > 0);
    if (taken)
        take_waiting_inputs(session);
}

void waits_pause(Session *session, uint16_t milliseconds)
{
    pause_until(session, session_game_time(session) + milliseconds);
}

// A muted note takes its time all the same, so that the pace of a game does not depend on it.
void waits_tone(Session *session, uint8_t note, uint16_t milliseconds)
{
    const Host *host = session->host;
    if (host->tone && !GENERAL_SETTING(&session->archive->settings, SETTING_MUTE) &&
        session->pending == ACTION_NONE && !session->controls.answered)
        host->tone(host->context, note, milliseconds);
    waits_pause(session, milliseconds);
}

// Turns keep to a fixed beat. One that comes a little late is made up for, but after a stall the
// beat starts afresh, since a burst of turns would cost the player a life.
uint8_t waits_next_turn(Session *session)
{
    const uint32_t now = session_game_time(session);
    session->clock.turn_due += TURN_MILLISECONDS;
    if (session->clock.turn_due - now > TURN_MILLISECONDS)
        session->clock.turn_due =
            now + (now - session->clock.turn_due > TURN_MILLISECONDS ? TURN_MILLISECONDS : 0);
    pause_until(session, session->clock.turn_due);
    return session->pending != ACTION_NONE ? HELD_LEAVE : controls_held_keys(&session->controls);
}

PollAnswer waits_poll(Session *session)
{
    if (session_now(session) - session->clock.polled_at >= POLL_MILLISECONDS) {
        take_waiting_inputs(session);
        session->clock.polled_at = session_now(session);
    }
    if (session->pending != ACTION_NONE)
        return THINK_LEAVE;
    const bool hint_overtaken = session->stage.hint.searching && session->controls.queued > 0;
    return session->stage.hurried || hint_overtaken || game_must_hurry(session_game(session))
               ? THINK_NO_LONGER
               : THINK_ON;
}
