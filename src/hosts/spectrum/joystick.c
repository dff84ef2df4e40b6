#include "hosts/spectrum/joystick.h"

#include "hosts/spectrum/keyboard.h"
#include "hosts/spectrum/ula.h"
#include "hosts/z80/system.h"

#define CAPS_SHIFT (ula_keys[0] & 0x01)

enum { STICK_KEYS = KEY_FIRE - KEY_LEFT + 1, UP = KEY_UP - KEY_LEFT };

// From KEY_LEFT to KEY_FIRE.
enum { CURSOR, SINCLAIR_1, SINCLAIR_2, NO_STICK };
static const char sticks[NO_STICK + 1][STICK_KEYS + 1] = {"58760", "67980", "12435", ""};

static uint8_t chosen = NO_STICK;

uint8_t joystick_meaning(uint8_t key)
{
    const char *stick = sticks[chosen];
    for (uint8_t i = 0; stick[i] != '\0'; i++)
        if (key == (uint8_t)stick[i])
            return (uint8_t)(KEY_LEFT + i);
    return key;
}

// A digit that answers the question is no joystick's, and a letter goes back to the keyboard.
static void choose_stick(uint8_t key)
{
    if (key >= 'a' && key <= 'z')
        chosen = NO_STICK;
    if (chosen != NO_STICK || (uint16_t)(key - question.first_event) < question.cells)
        return;
    for (uint8_t i = 0; i != NO_STICK; i++)
        if (key == (uint8_t)sticks[i][UP])
            chosen = i;
}

// The digit after a square's letter is a digit, so moves can still be typed.
uint8_t joystick_next_key(void)
{
    static bool after_letter;
    uint8_t key = keyboard_next();
    if (key == EVENT_NONE)
        return key;
    if (question.is_first)
        choose_stick(key);
    uint8_t meaning = after_letter && question.cells != 0 ? key : joystick_meaning(key);
    after_letter = key >= 'a' && key <= 'h';
    return meaning;
}

// The digits are two rows of the keyboard, each from its outer end.
static uint8_t held_of(const char *digits)
{
    uint8_t held = 0;
    for (uint8_t bit = 1; *digits != '\0'; digits++, bit <<= 1) {
        uint8_t place = *digits == '0' ? 9 : (uint8_t)(*digits - '1');
        if ((place < 5 ? ula_keys[3] >> place : ula_keys[4] >> (9 - place)) & 1)
            held |= bit;
    }
    return held;
}

uint8_t joystick_held(void)
{
    return keyboard_kempston | held_of(sticks[CAPS_SHIFT ? CURSOR : chosen]);
}
