// Time for the board games. Their clock counts only what is spent in here.
#include "hosts/trs80/hardware.h"
#include "hosts/trs80/keyboard.h"
#include "hosts/trs80/pitch.h"
#include "hosts/trs80/screen.h"
#include "hosts/z80/system.h"

// In milliseconds. The keys are collected after each slice, which is longer than any bounce.
#define SLICE        20
#define SLICE_WORK   3960 // T-states
#define FIRST_REPEAT (400 / SLICE)
#define NEXT_REPEAT  (100 / SLICE)
#define BLINK_OFF    0x18 // of the slices: a quarter of the time

static uint16_t now, slices;
static uint16_t left; // of the wait
static uint8_t to_repeat;

static void pass_slice(void)
{
    uint8_t length = left < SLICE ? (uint8_t)left : SLICE;
    trs80_rest(IS_MODEL_III ? MODEL_III(MODEL_I_MILLISECOND) - SLICE_WORK / SLICE
                            : MODEL_I_MILLISECOND - SLICE_WORK / SLICE,
               length);
    keyboard_collect();
    now += length;
    slices++;
    if (left != WAIT_FOREVER)
        left -= length;
}

// An arrow repeats only here, so that the cursor stops as soon as it is let go.
static uint8_t next_key(void)
{
    uint8_t key = keyboard_next();
    if (key != EVENT_NONE) {
        to_repeat = FIRST_REPEAT;
    } else if (--to_repeat == 0) {
        to_repeat = NEXT_REPEAT;
        key = keyboard_held_arrow();
    }
    return key;
}

uint8_t system_wait_key(uint16_t milliseconds)
{
    left = milliseconds;
    for (uint8_t waited = 0;; waited++) {
        uint8_t key = next_key();
        if (key != EVENT_NONE || left == 0)
            return key;
        screen_light_mark((waited & BLINK_OFF) != BLINK_OFF);
        pass_slice();
    }
}

void machine_pause(uint16_t milliseconds)
{
    for (left = milliseconds; left != 0 && !keyboard_broke;)
        pass_slice();
}

// The count is worked out in sixteens of T-states, which will do for half a second.
void machine_tone(uint8_t note, uint16_t milliseconds)
{
    if (keyboard_broke)
        return;
    now += milliseconds;
    uint16_t half_wave = pitch_half_wave(note);
    uint16_t count =
        (uint16_t)(milliseconds * ((MODEL_I_MILLISECOND + 8U) / 16) / (half_wave / 16U));
    trs80_sound(IS_MODEL_III ? MODEL_III(half_wave) : half_wave, count);
    keyboard_collect();
}

uint16_t machine_milliseconds(void)
{
    return now;
}

// How long the player has taken so far.
uint16_t machine_entropy(void)
{
    return slices;
}
