// The pace and the keys of an action game: any joystick, the cursor keys, or O, P and Space.
#include "hosts/z80/system.h"

#include "hosts/spectrum/display.h"
#include "hosts/spectrum/joystick.h"
#include "hosts/spectrum/ula.h"

#define NOTE_MILLISECONDS 16

// A turn that comes late is made up for, but after a stall the beat starts afresh.
#define MOST_LATE (2 * TURN_MILLISECONDS)

#define O_IS_DOWN    (ula_keys[5] & 0x02)
#define P_IS_DOWN    (ula_keys[5] & 0x01)
#define FIRE_IS_DOWN ((ula_keys[6] | ula_keys[7]) & 0x01) // Enter or Space

static uint16_t due;

static int16_t time_left(void)
{
    return (int16_t)(due - machine_milliseconds());
}

// The clock goes by frames, so the rest is counted from the start of one.
static void await_turn(void)
{
    if (time_left() < FRAME_MILLISECONDS)
        return;
    while (time_left() >= FRAME_MILLISECONDS)
        continue;
    ula_rest(TSTATES_PER_MILLISECOND, (uint16_t)time_left());
}

static uint8_t as_held(uint8_t key)
{
    return key == KEY_LEFT || key == 'o'                       ? HELD_LEFT
           : key == KEY_RIGHT || key == 'p'                    ? HELD_RIGHT
           : key == KEY_FIRE || key == ' ' || key == KEY_ENTER ? HELD_FIRE
                                                               : 0;
}

// A key counts if it is down when the turn is due, or was tapped too briefly for that.
uint8_t system_next_turn(uint8_t note)
{
    display_refresh();
    due += TURN_MILLISECONDS;
    if (time_left() < -MOST_LATE || time_left() > TURN_MILLISECONDS + FRAME_MILLISECONDS)
        due = machine_milliseconds();
    if (note != 0)
        machine_tone(note, NOTE_MILLISECONDS);
    await_turn();

    uint8_t stick = joystick_held();
    uint8_t held = (uint8_t)((stick & STICK_BIT(KEY_LEFT) || O_IS_DOWN ? HELD_LEFT : 0) |
                             (stick & STICK_BIT(KEY_RIGHT) || P_IS_DOWN ? HELD_RIGHT : 0) |
                             (stick & STICK_BIT(KEY_FIRE) || FIRE_IS_DOWN ? HELD_FIRE : 0));
    for (uint8_t key; (key = joystick_next_key()) != EVENT_NONE;)
        held |= as_held(key);
    return held;
}
