#include "hosts/cpm/held_keys.h"

#include "hosts/cpm/clock.h"
#include "hosts/cpm/keyboard.h"

// Enough to bridge the gap between two repeats, at ten a second.
#define TAP_TURNS 2

#define LOWER_CASE  0x20
#define LISTEN_WORK (CLOCK_BDOS_TSTATES + 1100)

static uint8_t meaning_of(uint8_t key)
{
    if (key == KEY_LEFT || (key | LOWER_CASE) == 'z')
        return HELD_LEFT;
    if (key == KEY_RIGHT || (key | LOWER_CASE) == 'x')
        return HELD_RIGHT;
    if (key == ' ' || key == KEY_ENTER || key == KEY_UP)
        return HELD_FIRE;
    return key == KEY_BREAK ? HELD_LEAVE : 0;
}

uint8_t held_keys_read(void)
{
    static uint8_t direction, turns_to_move, turns_to_fire, held;
    while (keyboard_listen())
        clock_spent += LISTEN_WORK;

    // Between games each key is one press, with a release before the next.
    if (question.is_first) {
        turns_to_move = turns_to_fire = 0;
        return held = held != 0 && held != HELD_LEAVE ? 0 : meaning_of(keyboard_take());
    }
    for (uint8_t key; (key = keyboard_take()) != EVENT_NONE;) {
        uint8_t meaning = meaning_of(key);
        if (meaning == HELD_LEAVE)
            return meaning;
        if (meaning == HELD_FIRE) {
            turns_to_fire = TAP_TURNS;
        } else if (meaning != 0) {
            direction = meaning;
            turns_to_move = TAP_TURNS;
        }
    }
    held = 0;
    if (turns_to_move != 0) {
        turns_to_move--;
        held = direction;
    }
    if (turns_to_fire != 0) {
        turns_to_fire--;
        held |= HELD_FIRE;
    }
    return held;
}
