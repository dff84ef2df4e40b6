// What a game gives if it is small enough to be solved: exact values, and the computer's reasons.
// Its moves are its cells. A value is the result with perfect play, for the side to move: above 0 a
// win, and the higher the better.
#ifndef SHELL_RECORD_SOLVED_H
#define SHELL_RECORD_SOLVED_H

#include "shell/record/game_type.h"

enum { ANY_MOVE = 0xFFFF };

typedef struct {
    uint16_t move;    // that it leads to; or ANY_MOVE, if that would take a search to tell
    const char *name; // of the rule
    char words[320];
    uint8_t cells[3]; // that set it off
    int cell_count;   // 3 for a line
} Reason;

struct SolvedRules {
    // These two are false if they were stopped.
    bool (*find_best)(const GameState *state, Thinking *thinking, uint16_t *move, int *value);
    bool (*value_move)(const GameState *state, uint16_t move, Thinking *thinking, int *value);
    void (*tell_value)(int value, Buffer *out);                  // "a win by 2 lines"
    void (*spell_value)(int value, Buffer *out);                 // in at most four characters
    void (*give_reason)(const GameState *state, Reason *reason); // with the computer to move
    bool (*is_played_out)(const GameState *state); // the next move clears the board. May be NULL
};

#endif
