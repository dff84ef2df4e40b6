// The pace and the keys of an action game.
#include "hosts/trs80/hardware.h"
#include "hosts/trs80/pitch.h"
#include "hosts/trs80/work.h"
#include "hosts/z80/system.h"

#define MODEL_I_TURN ((uint32_t)MODEL_I_MILLISECOND * TURN_MILLISECONDS)
#define REST_PERIOD  1024
#define NOTE_WORK    STEPS(3650)

static uint16_t turns;
static uint8_t were_down;

static uint8_t as_held(uint8_t keys)
{
    return (uint8_t)((keys & TRS80_KEY_LEFT ? HELD_LEFT : 0) |
                     (keys & TRS80_KEY_RIGHT ? HELD_RIGHT : 0) |
                     (keys & TRS80_KEY_SPACE ? HELD_FIRE : 0) |
                     (keys & TRS80_KEY_BREAK ? HELD_LEAVE : 0));
}

// Returns the steps that are over after the last half wave.
static uint16_t sound(uint8_t note, uint16_t steps)
{
    uint16_t half_wave = pitch_half_wave(note) / STEP;
    if (IS_MODEL_III)
        half_wave = MODEL_III(half_wave);
    trs80_sound((uint16_t)(half_wave * STEP), steps / half_wave);
    return steps % half_wave;
}

// A key counts if it is down when the turn is due, or was tapped too briefly for that.
uint8_t system_next_turn(uint8_t note)
{
    uint16_t spare = IS_MODEL_III ? STEPS(MODEL_III(MODEL_I_TURN)) : STEPS(MODEL_I_TURN);
    uint16_t work = work_of_turn();
    spare = spare > work ? spare - work : 0;
    trs80_seen[TRS80_CONTROL_ROW] = 0;
    if (note != 0 && spare > NOTE_WORK)
        spare = sound(note, spare - NOTE_WORK);
    trs80_rest(REST_PERIOD, (uint16_t)(spare + STEPS(REST_PERIOD / 2)) / STEPS(REST_PERIOD));

    uint8_t tapped = trs80_seen[TRS80_CONTROL_ROW] & (uint8_t)~were_down;
    were_down = trs80_controls;
    turns++;
    return as_held(were_down | tapped);
}

// How long the player has taken so far.
uint16_t machine_entropy(void)
{
    return turns;
}
