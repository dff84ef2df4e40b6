// What a flow is asking, told so that a cursor can answer it: cells of the screen, and choices in
// a bar.
#ifndef HOSTS_Z80_QUESTION_H
#define HOSTS_Z80_QUESTION_H

#include <stdbool.h>
#include <stdint.h>

#include "machine/area.h"

// Runs while the flow is left, and returns a message for the player, or NULL.
typedef const char *Action(void);

// A choice either types its keys, or has an action, whose key is the first of its label. A list of
// them ends with one that has no label.
typedef struct {
    const char *label;
    const char *keys;
    Action *action;
} Choice;

typedef struct {
    uint8_t cells;
    uint8_t usual_cell;   // where the cursor starts
    uint16_t first_event; // of cell 0; the others follow it
    void (*cell_area)(uint8_t cell, ScreenArea *area);
    const Choice *choices; // or NULL
    const char *note;      // before the choices, or NULL
    bool is_first;         // of the program
    bool is_typing;        // so every letter is the flow's
    bool is_at_rest;       // so system_choices are offered
} Question;

extern Question question;

// The rest is defined by the program's file in games/.

// Fills in `question`, which it finds cleared.
void game_ask(void);

// Enters the flow at the state as it stands.
void game_run(void);

// Takes back the player's last move, and any answer to it.
const char *game_undo(void);

#endif
