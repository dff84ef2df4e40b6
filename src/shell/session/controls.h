// The cursor, the keys that are down, and the events that wait for the game's flow. Those functions
// that take an input return the action that it amounts to, or ACTION_NONE.
#ifndef SHELL_SESSION_CONTROLS_H
#define SHELL_SESSION_CONTROLS_H

#include "shell/session/action_row.h"
#include "shell/session/question.h"

#define MAX_QUEUED 64

typedef struct {
    Event queue[MAX_QUEUED]; // oldest first
    uint8_t queued;
    bool answered; // they end in an answer that was chosen, which cuts pauses short and is not
                   // forgotten
    bool typing;   // a move has been begun by its letters

    bool cursor_shown;
    bool hovering;      // it was the pointer that put it there
    uint8_t cursor;     // a cell, or NO_CELL for the board's home
    uint8_t answer;     // the one in focus, or NO_FOCUS
    uint8_t pressed;    // the cell on which the pointer's button went down, or NO_CELL
    bool pressed_board; // so it did the last time

    uint8_t held;   // the HELD_ keys that are down
    uint8_t tapped; // and those that were at some time since the last turn
    bool nudging;   // a tapped arrow lasts for one more turn after the next
    bool aiming;    // the pointer steers, toward this share of the way across
    double aim;
} Controls;

// For a new screen. The cursor may stay where it is.
void controls_reset(Controls *controls, bool keep_view);

Action controls_take_key(Controls *controls, const Question *question, uint16_t key, bool on_board);
Action controls_take_confirm(Controls *controls, const Question *question); // a gamepad's
Action controls_take_cell(Controls *controls, const Question *question, uint8_t cell);
// False for the second half of a double click that began on something else.
bool controls_admit_press(Controls *controls, const Input *input);
Action controls_take_click(Controls *controls, const Question *question, const Input *input);
void controls_take_point(Controls *controls, const Question *question, const Input *input);
void controls_steer(Controls *controls, uint16_t key, bool released, bool releases_come);

// Gives the game one of the answers to its question, or returns the action that the answer is.
Action controls_answer(Controls *controls, const Question *question, int index);

// The cell under the cursor, shown or not.
uint8_t controls_cursor(const Controls *controls, const Question *question);

void controls_queue(Controls *controls, Event event);
Event controls_next_event(Controls *controls); // the queue must not be empty

void controls_forget_keys(Controls *controls);

// The HELD_ keys for one turn.
uint8_t controls_held_keys(Controls *controls);

#endif
