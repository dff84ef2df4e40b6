// Keys for a board game. A direction that is held repeats.
#include "hosts/z80/system.h"

#include <string.h>

#include "hosts/spectrum/display.h"
#include "hosts/spectrum/joystick.h"
#include "hosts/spectrum/keyboard.h"

#define FIRST_REPEAT_MILLISECONDS 400
#define REPEAT_MILLISECONDS       120

static uint8_t repeating;
static uint16_t repeat_at;

static uint8_t next_key(uint16_t now)
{
    uint8_t key = joystick_next_key();
    if (key != EVENT_NONE) {
        repeating = key >= KEY_LEFT && key < KEY_FIRE ? key : EVENT_NONE;
        repeat_at = now + FIRST_REPEAT_MILLISECONDS;
    } else if (repeating != EVENT_NONE && !(joystick_held() & STICK_BIT(repeating))) {
        repeating = EVENT_NONE;
    } else if ((int16_t)(now - repeat_at) >= 0) {
        key = repeating;
        repeat_at = now + REPEAT_MILLISECONDS;
    }
    return key;
}

uint8_t system_wait_key(uint16_t milliseconds)
{
    uint16_t start = machine_milliseconds();
    display_refresh();
    for (;;) {
        uint16_t now = machine_milliseconds();
        uint8_t key = next_key(now);
        if (key != EVENT_NONE ||
            (milliseconds != WAIT_FOREVER && (uint16_t)(now - start) >= milliseconds))
            return key;
    }
}

static const char *wanted;

static bool is_wanted(uint8_t key)
{
    return strchr(wanted, (char)joystick_meaning(key)) != NULL;
}

uint8_t system_poll(const char *keys)
{
    display_catch_up();
    wanted = keys;
    return joystick_meaning(keyboard_withdraw(is_wanted));
}
