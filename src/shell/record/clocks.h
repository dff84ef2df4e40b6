// A game's clocks, in milliseconds. They start after the first move, and a record keeps what its
// player had left after each.
#ifndef SHELL_RECORD_CLOCKS_H
#define SHELL_RECORD_CLOCKS_H

#include "shell/record/record.h"

// The value of a CLOCK_OPTION; 0 for no clock.
#define TIME_CONTROL(minutes, seconds) ((uint16_t)((minutes) << 8 | (seconds)))

extern const OptionSyntax clock_syntax;

#define CLOCK_OPTION                                                                               \
    "clock", 0, UINT16_MAX, .flag = "clock",                                                       \
                            .help = "each side's time, and what a move adds to it", .fixed = true, \
                            .afresh = true, .rare = true, .syntax = &clock_syntax

enum { CLOCK_TICK = 100, CLOCK_SECOND = 1000, CLOCK_LOW = 10 * CLOCK_SECOND };

typedef struct {
    uint32_t base, increment; // the base is 0 for no clock
} TimeControl;

TimeControl record_time_control(const Record *record);

// Its own, or those that a game from elsewhere came with.
bool record_has_clocks(const Record *record);

// After so many moves, for the side that is then to move or for the other; 0 if it is not known.
uint32_t record_time_left(const Record *record, int moves, bool of_mover);

// "4:58", "1:30:00", and below CLOCK_LOW "0:09.3".
void clock_tell(uint32_t milliseconds, Buffer *out);

#endif
