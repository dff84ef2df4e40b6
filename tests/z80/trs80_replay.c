// The machine under a TRS-80's program, built natively. Each line of input is a call that the
// emulated program made, as a letter and its result. It writes the screen at each wait.
#include <stdio.h>
#include <stdlib.h>

#include "hosts/z80/system.h"
#include "machine/blocks.h"

uint8_t trs80_video[TRS80_ROWS * BLOCK_COLUMNS];

static uint16_t answer(char letter, bool shows)
{
    char logged;
    unsigned short result;
    if (scanf(" %c %hu", &logged, &result) != 2)
        exit(EXIT_SUCCESS);
    if (logged != letter) {
        fprintf(stderr, "the Z80 made the call '%c', and the native build '%c'\n", logged, letter);
        exit(EXIT_FAILURE);
    }
    if (shows)
        fwrite(trs80_video, 1, sizeof trs80_video, stdout);
    return result;
}

uint8_t system_wait_key(uint16_t milliseconds)
{
    (void)milliseconds;
    return (uint8_t)answer('k', true);
}

uint8_t system_next_turn(uint8_t note)
{
    (void)note;
    return (uint8_t)answer('n', true);
}

uint8_t system_poll(const char *keys)
{
    (void)keys;
    return (uint8_t)answer('o', false);
}

void machine_pause(uint16_t milliseconds)
{
    (void)milliseconds;
    answer('p', true);
}

void machine_tone(uint8_t note, uint16_t milliseconds)
{
    (void)note;
    (void)milliseconds;
    answer('t', true);
}

uint16_t machine_entropy(void)
{
    return answer('e', false);
}

uint16_t machine_milliseconds(void)
{
    return answer('m', false);
}

void machine_forget_keys(void)
{
}
