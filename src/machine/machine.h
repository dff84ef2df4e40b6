// All that a game asks of the system under it: keys, time, the beeper and someone to tell its moves
// to. Each host defines these functions, and a game waits nowhere else.
//
// Leaving is sticky. Once the host wants the flow to return, every function here returns at once
// and every wait reports it, so a flow need look for it only where it reads input.
#ifndef MACHINE_MACHINE_H
#define MACHINE_MACHINE_H

#include <stdbool.h>
#include <stdint.h>

// A key is its ASCII code, in the case that was typed.
typedef uint16_t Event;

#define EVENT_NONE    0x00 // the time ran out
#define KEY_BACKSPACE 0x08
#define KEY_ENTER     0x0D
#define KEY_CONTROL_R 0x12
#define KEY_ESCAPE    0x1B
#define EVENT_CELL    0x100 // plus the number of a board cell that was pointed at
#define EVENT_LEAVE   0x200

#define EVENT_IS_CELL(event) (((event)&EVENT_CELL) != 0)
#define EVENT_CELL_OF(event) ((uint8_t)(event))

#define WAIT_FOREVER 0xFFFFU

// Shows the screen and waits for the next event, for at most the time given.
Event machine_wait_event(uint16_t milliseconds);

// Shows the screen for a while. Keys typed meanwhile are kept.
void machine_pause(uint16_t milliseconds);

// Drops the keys typed so far. One that is still down counts again only when pressed anew.
void machine_forget_keys(void);

// The game's clock. It wraps, and stands still while the host has the game paused.
uint16_t machine_milliseconds(void);

// Sounds a square wave and waits for its end. Notes are MIDI numbers: 60 is middle C.
void machine_tone(uint8_t note, uint16_t milliseconds);

// A number that differs from game to game, to seed one with.
uint16_t machine_entropy(void);

#define HELD_LEFT  0x01
#define HELD_RIGHT 0x02
#define HELD_FIRE  0x04
#define HELD_LEAVE 0x80

#define TURN_MILLISECONDS 69

// For an action game: shows the screen, waits until the next turn is due and reads the keys.
uint8_t machine_next_turn(void);

typedef enum { THINK_ON, THINK_NO_LONGER, THINK_LEAVE } PollAnswer;

// A search calls this often, so that the host stays alive and the player can cut it short.
PollAnswer machine_poll(void);

typedef enum {
    REPORT_BEGIN,  // the options and seed are settled, and no move has been made
    REPORT_MOVE,   // `move` has been applied to the game's state
    REPORT_END,    // the game is over, or was given up
    REPORT_REFUSAL // the player tried `move`, which is not legal
} Report;

// Tells the host how the game goes, so that it can keep the record.
void machine_report(Report report, uint16_t move);

#endif
