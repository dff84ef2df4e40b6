#include "hosts/z80/session.h"

#include <stddef.h>
#include <string.h>

#include "hosts/z80/cursor.h"
#include "hosts/z80/system.h"

Question question;
const char *session_message;

static Action *pending;
static const char *keys_to_come = ""; // of a choice

const char *session_quit(void)
{
    return NULL;
}

void session_run(void)
{
    for (;;) {
        pending = NULL;
        game_run();
        if (pending == NULL || pending == session_quit)
            return;
        Action *action = pending;
        pending = NULL;
        session_message = action();
        if (pending == session_quit)
            return;
    }
}

static Event take_choice(const Choice *choice)
{
    pending = choice->action;
    if (pending != NULL)
        return EVENT_LEAVE;
    keys_to_come = choice->keys + 1;
    return (uint8_t)choice->keys[0];
}

static Event take_target(void)
{
    const Choice *choice = cursor_choice();
    return choice != NULL ? take_choice(choice) : (Event)(question.first_event + cursor_cell());
}

// EVENT_NONE if the key was the cursor's own.
static Event take_key(uint8_t key)
{
    bool fires = key == KEY_FIRE || (cursor_is_shown && (key == KEY_ENTER || key == ' '));
    if (key == KEY_BREAK) {
        pending = session_quit;
        return EVENT_LEAVE;
    }
    if (key == KEY_LEFT && question.is_typing && !cursor_is_shown)
        return KEY_BACKSPACE; // a TRS-80 has no other
    if (fires && !cursor_has_targets())
        return ' ';
    if (fires && cursor_is_shown)
        return take_target();
    if (key >= KEY_LEFT) {
        cursor_steer(key);
        return EVENT_NONE;
    }
    const Choice *choice = question.is_typing ? NULL : cursor_choice_with_key(key);
    cursor_is_shown = cursor_is_shown && choice != NULL;
    return choice != NULL ? take_choice(choice) : key;
}

Event machine_wait_event(uint16_t milliseconds)
{
    if (pending != NULL)
        return EVENT_LEAVE;
    if (*keys_to_come != '\0')
        return (uint8_t)*keys_to_come++;

    uint16_t start = machine_milliseconds(), left = milliseconds;
    memset(&question, 0, sizeof question);
    game_ask();
    cursor_lay_out();
    for (;;) {
        cursor_mark(true);
        uint8_t key = system_wait_key(left);
        cursor_mark(false);
        if (key == EVENT_NONE)
            return key;
        Event event = take_key(key);
        if (event != EVENT_NONE) {
            session_message = NULL;
            return event;
        }
        uint16_t spent = (uint16_t)(machine_milliseconds() - start);
        if (milliseconds != WAIT_FOREVER)
            left = spent < milliseconds ? (uint16_t)(milliseconds - spent) : 0;
    }
}

// A slip can be taken back at once, with no wait for the answer to it.
PollAnswer machine_poll(void)
{
    static const char keys[] = {' ', (char)KEY_FIRE, 'u', 'U', '\0'};
    uint8_t key = pending == NULL ? system_poll(keys) : EVENT_NONE;
    if (key == ' ' || key == KEY_FIRE)
        return THINK_NO_LONGER;
    if (key != EVENT_NONE)
        pending = key == KEY_BREAK ? session_quit : game_undo;
    return pending == NULL ? THINK_ON : THINK_LEAVE;
}
