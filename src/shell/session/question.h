// What a game asks at this moment, and every way to answer it. The pointer, the cursor keys, the
// gamepad and a touch screen all work from this alone, and end in the events that a keyboard gives.
#ifndef SHELL_SESSION_QUESTION_H
#define SHELL_SESSION_QUESTION_H

#include "machine/machine.h"
#include "shell/draw/input.h"

#define NO_CELL          0xFF
#define OFF_THE_BOARD    0xFE // where a piece can be let go of
#define FLOW_NAME_LENGTH 12   // the most that an original takes

// It types `keys`, and then gives `event`; or else it does `action`.
typedef struct {
    char label[LABEL_SIZE];
    char keys[16];
    Event event;
    Action action;
    bool primary;
    Area area; // where it stands on the screen, if it does
} Answer;

// Cells are numbered row after row.
typedef struct {
    uint8_t count; // 0 while no board is shown
    uint8_t columns;
    int8_t rightward, downward; // 1 or -1: how the columns and the rows count on the screen
    uint8_t home;               // where the cursor starts
    bool slanted;  // each cell also takes half a row up to the right, and half down to the left
    uint8_t layer; // if it is not 0, the cells in each of the layers that lie side by side
    Area areas[MAX_CELLS];
} Board;

typedef struct {
    uint8_t topic;            // differs from one question of a game to the next
    const char *prompt;       // for screen readers
    char remark[STATUS_SIZE]; // the same, whenever it changes
    Answer answers[MAX_CHOICES];
    uint8_t answer_count;
    Board board;
    uint8_t lifted; // the cell whose piece has been picked up, or NO_CELL

    bool in_game;            // the record is of what the screen shows
    bool wants_move;         // of a person
    bool editing;            // a position is being set up
    char fault[STATUS_SIZE]; // why that position cannot be played from yet; or empty
    bool modal;              // the answers come before the board
    bool has_cursor;         // the game has one of its own, at the board's `home`
    bool drags;         // a cell counts when the pointer goes down on it, and not when it comes up
    Action cell_action; // if there is one, a cell is its argument, and no event
    const char *name;   // as far as it has been typed, if one is asked for; else NULL
    uint8_t name_index; // among the options' texts
    uint8_t seconds_left; // for this move, or 0
    bool has_default;     // Enter gives the first answer, unless another is in focus
    bool any_key;         // a click anywhere gives the first answer
    bool timed;           // looking away would cost the player something
    bool steering;        // keys count by being down
    bool thinking;
} Question;

// Adds an answer that types some keys, and returns it for the caller to say more.
Answer *question_add(Question *question, const char *label, const char *keys);

// Adds an answer for each, which does its action.
void question_add_choices(Question *question, const Choices *choices);

// What the pointer is on, or NO_CELL.
uint8_t question_cell_at(const Question *question, const Input *pointer);
uint8_t question_answer_at(const Question *question, const Input *pointer);

// The next cell on the screen in a direction. At the board's edge it is the same cell.
uint8_t board_neighbour(const Board *board, uint8_t cell, int across, int down);

#endif
