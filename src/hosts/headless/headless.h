// The machine for tests: a script for a player, a clock that only waiting moves, and a log of what
// the game did. When the script runs out, the flow is told to leave. Overfilling the script aborts.
#ifndef HOSTS_HEADLESS_HEADLESS_H
#define HOSTS_HEADLESS_HEADLESS_H

#include <stddef.h>

#include "machine/machine.h"

enum { HEADLESS_LOG_LENGTH = 16384 };

typedef struct {
    uint8_t note;
    uint16_t milliseconds;
    uint32_t start;
} HeadlessTone;

typedef struct {
    Report report;
    uint16_t move;
} HeadlessReport;

typedef void HeadlessHook(void *context);

typedef struct {
    // For a test to set. Any hook may be NULL, and may add to the script.
    HeadlessHook *on_wait;   // before each machine_wait_event() and machine_next_turn()
    HeadlessHook *on_delay;  // before each tone and pause
    HeadlessHook *on_report; // after each report is logged
    void *context;
    uint16_t entropy;       // what machine_entropy() gives
    PollAnswer poll_answer; // what machine_poll() gives
    bool leaving;

    // For a test to read. The counts go on when the logs are full.
    uint32_t now; // in milliseconds
    uint8_t border;
    size_t polls;
    size_t forgets; // calls of machine_forget_keys()
    size_t tone_count;
    size_t report_count;
    HeadlessTone tones[HEADLESS_LOG_LENGTH];
    HeadlessReport reports[HEADLESS_LOG_LENGTH];
} Headless;

extern Headless headless;

// Clears all of the above, the script and the three screens.
void headless_reset(void);

// These add to the script. The player never types ahead, so no key of theirs is ever forgotten.
void headless_send(Event event);
void headless_type(const char *keys);
void headless_idle(uint32_t milliseconds);        // time spent waiting for an event, with none
void headless_hold(uint8_t keys, uint32_t turns); // for machine_next_turn()

// The steps of the script that are not yet used up.
size_t headless_steps_left(void);

// A row of a screen as text, less its trailing spaces, and good until the next call. What is no
// letter reads as '#'.
const char *headless_spectrum_row(uint8_t row);
const char *headless_blocks_row(const uint8_t *video, uint8_t row);

#endif
