// How a board game waits. There is no sound, so a tone is a pause.
#include "hosts/cpm/clock.h"
#include "hosts/cpm/keyboard.h"
#include "hosts/cpm/screen.h"

const char system_greeting[] = "  Type, or steer with the arrows and Enter";

uint8_t system_wait_key(uint16_t milliseconds)
{
    uint16_t start = clock_milliseconds; // from before the bar was drawn
    screen_show();
    uint16_t spent = (uint16_t)(machine_milliseconds() - start);
    if (milliseconds != WAIT_FOREVER)
        milliseconds = spent < milliseconds ? (uint16_t)(milliseconds - spent) : 0;
    return keyboard_wait(milliseconds);
}

void machine_pause(uint16_t milliseconds)
{
    screen_show();
    keyboard_pause(milliseconds);
}

void machine_tone(uint8_t note, uint16_t milliseconds)
{
    (void)note;
    machine_pause(milliseconds);
}
