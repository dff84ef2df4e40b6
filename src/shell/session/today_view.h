// The part of a game's descriptor that makes its Today look. The session runs the game, and draws
// what stands round the board; the game says what a cell means, and draws the board.
#ifndef SHELL_SESSION_TODAY_VIEW_H
#define SHELL_SESSION_TODAY_VIEW_H

#include "shell/draw/sound.h"
#include "shell/draw/table.h"
#include "shell/session/stage.h"

// The name of a seat that is the player's, and has no other.
#define YOU "You"

// A line of the dialog that starts a game. A table of them ends at one with no label.
typedef struct {
    const char *label;
    int option;               // its row among the game's
    uint16_t least, step;     // if they are not the option's least, and 1
    const char *const *words; // for the values from 0 on; else `name` is asked, or it is a number
    void (*name)(const Options *options, int value, Buffer *out);
    bool (*applies)(const Options *options); // or NULL

    // For a row whose values, from 0 to below `count`, are not simply its option's.
    uint8_t count;
    int (*value_in)(const Options *options);
    void (*choose)(const Stage *stage, Options *options, int value);
} FormRow;

// A refusal is of what the stage has as typed.
typedef enum { TAKE_PASSED, TAKE_USED, TAKE_MOVE, TAKE_REFUSED } Taking;

// A game is studied on a board where either side can move. The session shows one line of moves at a
// time, and the game keeps the others, with all that it has found out.
typedef struct {
    void (*begin)(Session *session); // with the record that is watched; it sets the stage's study
    // A record to study for what is on the screen, if the game in progress will not do. May be
    // NULL.
    bool (*make_subject)(Session *session, Record *record);
    void (*play)(Session *session, uint16_t move);
    // Does some of what there is to find out; false if there is none.
    bool (*work)(Session *session);
    // Adds to the game's study, which is as it is stored now; false if there is nothing new. May be
    // NULL.
    bool (*write)(const Stage *stage, Record *game);
    // Which line is shown, as a number, and the way back to it.
    int (*line)(const Stage *stage);
    void (*show_line)(Session *session, int line, int step);
    // After the game's own: what stands round the board in a study, and is drawn over it.
    void (*describe)(const Stage *stage, Table *table, Frame *frame);
    void (*draw)(const Stage *stage, Drawing *drawing, const TablePlaces *places);
    const ActionRow *actions;
    bool explains_beforehand; // Why is about the move that is due, and not the one just made
    // These may be NULL. The first gives the game with all that has been found, for other programs.
    // The second reviews the line on the board as a game of its own.
    Buffer (*annotate)(Session *session);
    void (*review_line)(Session *session);
} StudyView;

struct TodayView {
    const FormRow *form;
    const HelpText *lesson; // a few lines
    const HelpText *help;   // what follows them on the page of help

    // Adds to a question that says whose turn it is: the board's shape, and whatever else it asks.
    void (*ask)(const Stage *stage, Question *question);
    // Fills in the seats and the board's shape, the reason for a result by the rules, any verdict
    // of its own, and any status.
    void (*describe)(const Stage *stage, Table *table, Frame *frame);
    void (*draw)(const Stage *stage, Drawing *drawing, const TablePlaces *places);
    // The same in characters, at the size that it gives for the room that there is.
    void (*write)(const Stage *stage, Drawing *drawing, const TablePlaces *places);
    Vector (*written_size)(Bounds room);
    const Note *(*moved)(Stage *stage); // called as each motion begins; gives its sound, or NULL

    // The rest may be NULL.
    bool lists_moves;
    const OptionRow *(*wanted_file)(
        const Options *options); // the row whose file the dialog asks for
    const StudyView *study;
    void (*suggest)(const Stage *stage, Options *options); // as the dialog opens for a new game
    void (*introduce)(const Stage *stage, const Record *draft,
                      Buffer *out);      // in place of its lesson, or not
    void (*follow)(Stage *stage);        // brings its notepad up to date, before each question
    bool (*is_whole)(const char *typed); // it need not wait for Enter. A board game has this
    // Sees each event first. Of those that it passes, a cell is a move, and keys spell one.
    Taking (*take)(Stage *stage, Event event, uint16_t *move);
    const char *(*take_text)(Stage *stage,
                             const char *text); // while editing; or why it will not do
    bool (*go_on)(GameState *state);    // clears a board that has been played out, if this is one
    int (*seconds)(const Stage *stage); // for a move; or 0
    uint16_t lost_turn;                 // the move that is made when they are up
    uint8_t (*steer)(const GameState *state, double aim); // the HELD_ keys that lead there
};

// The members that each game must have, for one whose functions bear the members' names.
#define COMMON_TODAY                                                                               \
    .form = form, .lesson = lesson, .help = help, .ask = ask, .describe = describe, .moved = moved

#endif
