// What the player is to see, by meaning rather than by looks, so that each host shows it in its own
// best way. A frame is whole: a host needs nothing from the one before. Its text is ASCII,
// but for a card's `credit_utf8`.
#ifndef SHELL_DRAW_FRAME_H
#define SHELL_DRAW_FRAME_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "machine/area.h"

typedef enum {
    SCREEN_NONE,
    SCREEN_SPECTRUM, // 32x24 cells
    SCREEN_TRS80,    // 64x16
    SCREEN_JUPITER,  // 64x32
    SCREEN_CELLS     // `video` is a CellScreen, which has its own size and border
} ScreenKind;

typedef struct {
    ScreenKind kind;
    const uint8_t *video; // laid out as in machine/
    uint8_t border;       // a Spectrum's
    bool flashed;         // flashing cells have ink and paper swapped just now
    bool black_on_white;  // a block screen's set dots and characters are dark
} Screen;

typedef ScreenArea Area;

// Each kind must differ from the others in shape, not in colour alone.
typedef enum {
    MARK_LAST,     // the last move
    MARK_LINE,     // a cell of a finished line; three follow each other, from end to end
    MARK_TARGET,   // where the selected piece may go
    MARK_HINT,     // where pieces move, two follow each other: from, then to
    MARK_SELECTED, // the piece that was picked up
    MARK_CURSOR    // where Enter or a click would act
} MarkKind;

typedef struct {
    MarkKind kind;
    Area area;
} Mark;

// The names of a board's files and ranks, for a screen that lacks them.
typedef struct {
    Area board;              // of no width if there is no board, or if the screen names them itself
    char files[9], ranks[9]; // from the left, and from the top
} Legend;

// What choosing something does. A host hands it back as it came, but may also send these at will.
typedef uint16_t Action;

enum { ACTION_NONE, ACTION_LAUNCHER, ACTION_MENU, ACTION_ENTER_GAME, ACTIONS_FOR_HOSTS };

// ACTION_ENTER_GAME takes a card's index, and resumes that game or else starts it.
#define ACTION_WITH(action, argument) ((Action)((action) | (argument) << 8))

#define LABEL_SIZE 64

// A button, or a line of a menu.
typedef struct {
    char lead[24];          // in a list, what stands in a column before the label; or empty
    char label[LABEL_SIZE]; // a host may cut it short after a lead
    char value[16];         // a setting's present value, or empty
    char key[8];            // the key that does the same, or empty
    Action action;
    bool disabled;
} Choice;

#define MAX_CHOICES 20
#define NO_FOCUS    0xFF

typedef struct {
    Choice items[MAX_CHOICES];
    uint8_t count;
    uint8_t focus; // the one that Enter would choose, or NO_FOCUS
} Choices;

enum { EMBLEM_WIDTH = 16, EMBLEM_HEIGHT = 14 };

// How a game presents itself.
typedef struct {
    const char *title;       // at most 16 characters
    const char *credit;      // who, when and on what, in at most 40 characters
    const char *credit_utf8; // the same with its accents
    const char *history;     // a sentence or two
    uint32_t accent;         // its colour, as 0xRRGGBB

    // For where its screen is too large to show. A dot is `.` for none, or a colour: `#` for
    // text's, `a` for the accent, `s` for a light square's, or the initial of one of the
    // Spectrum's.
    char emblem[EMBLEM_HEIGHT][EMBLEM_WIDTH + 1];

    // If its cells are smaller than a finger, a touch screen offers a button for each, which types
    // one of the first characters and one of the second. Else NULL.
    const char *keypad[2];
} CardFace;

// One game in the launcher.
typedef struct {
    const char *name; // as on the command line
    const CardFace *face;
    Screen picture; // a game in progress, which moves from frame to frame
    Action pick;    // brings the game's choices up
    bool saved;     // there is a game to resume
} Card;

#define MAX_CARDS     8
#define CARDS_IN_VIEW 4

typedef enum {
    PANEL_NONE,
    PANEL_LAUNCHER, // in place of the screen: all cards, and the text and choices of the picked one
    PANEL_MENU      // over the screen or the launcher: help, pause, settings, a message
} PanelKind;

// Wrapped at PANEL_COLUMNS, a menu's text, a blank row and its choices take at most PANEL_ROWS
// rows.
#define PANEL_COLUMNS 60
#define PANEL_ROWS    20
#define PANEL_TAB     16
#define PANEL_LEAD    21 // the column after a choice's lead
#define FIELD_SIZE    512

typedef struct {
    PanelKind kind;
    char title[LABEL_SIZE];
    char text[1200]; // a paragraph a line; a tab parts a table's term from what starts at PANEL_TAB
    Choices choices;

    // A line to type in, if it has a label. For a host without HOST_FIELDS it is part of the text.
    char field_label[LABEL_SIZE], field[FIELD_SIZE];
} Panel;

#define MAX_MARKS   40
#define STATUS_SIZE 72
#define NO_GAME     0xFF

typedef struct {
    uint8_t game; // the card of the game on screen, or NO_GAME in the launcher
    Screen screen;
    Mark marks[MAX_MARKS]; // to be drawn in this order
    uint8_t mark_count;
    Legend legend;

    // The answers to what the game asks now, unless it asks for a cell. They fit one row of 70
    // columns, and a host short of rows shows them in place of an empty status.
    Choices answers;
    bool wants_text; // a name is being typed: a touch screen should offer its keyboard
    bool steering;   // an action game runs: a touch screen should offer left, right and fire
    bool thinking;

    char status[STATUS_SIZE];
    char announcement[160]; // for screen readers: say it whenever the count changes
    uint32_t announcement_count;

    Choices bar; // the keys worth knowing now, the most needed first: drop what does not fit
    bool muted;

    Panel panel; // while there is one, only it and the bar take input
    Card cards[MAX_CARDS];
    uint8_t card_count, picked_card;
} Frame;

// The first of the cards to show, where there is room for CARDS_IN_VIEW.
int frame_first_card(const Frame *frame);

size_t screen_video_size(ScreenKind kind);

// Finds how much of `text` goes on a row of the given width, breaking at a space or a line's end.
// Returns that length, and sets `rest` to where the next row starts.
uint8_t frame_wrap(const char *text, uint8_t columns, const char **rest);

// Steps over one character of a `credit_utf8`, and returns its code in Latin-1.
uint8_t frame_take_letter(const char **text);

#endif
