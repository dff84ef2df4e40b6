// CP/M has no clock, so time is the T-states that the program knows it has spent.
#ifndef HOSTS_CPM_CLOCK_H
#define HOSTS_CPM_CLOCK_H

#include <stdint.h>

// What CP/M 2.2 and a simple BIOS take over a console call.
#define CLOCK_BDOS_TSTATES 300

extern uint32_t clock_kilohertz; // so the T-states of a millisecond

// Whoever works or waits adds to it. machine_milliseconds() takes the whole milliseconds out.
extern uint32_t clock_spent;

// What machine_milliseconds() last gave.
extern uint16_t clock_milliseconds;

// Waits until `clock_spent` is that much.
void clock_wait_until(uint32_t spent);

// Waits, and does not count it.
void clock_idle(uint16_t tstates);

#endif
