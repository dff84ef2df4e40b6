// What the player is to see, by meaning rather than by looks, so that each host shows it in its own
// best way. A frame is whole: a host needs nothing from the one before. Its text is UTF-8,
// with no control codes.
#ifndef SHELL_DRAW_FRAME_H
#define SHELL_DRAW_FRAME_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "machine/area.h"
#include "shell/draw/drawing.h"

typedef enum { LOOK_UNSET, LOOK_TODAY, LOOK_ORIGINAL, LOOKS } Look;

typedef enum {
    SCREEN_NONE,
    SCREEN_SPECTRUM, // 32x24 cells
    SCREEN_TRS80,    // 64x16
    SCREEN_JUPITER,  // 64x32
    SCREEN_CELLS,    // `video` is a CellScreen, which has its own size and border
    SCREEN_TODAY     // there is no video, only the frame's drawing
} ScreenKind;

typedef struct {
    ScreenKind kind;
    const uint8_t *video; // laid out as in machine/
    uint8_t border;       // a Spectrum's
    bool flashed;         // flashing cells have ink and paper swapped just now
    bool black_on_white;  // a block screen's set dots and characters are dark
} Screen;

#define SCREEN_SHAPE (4.0 / 3) // of each original one, its width over its height

typedef ScreenArea Area;

// Each kind must differ from the others in shape, not in colour alone.
typedef enum {
    MARK_LAST,     // the last move
    MARK_LINE,     // a cell of a finished line; three follow each other, from end to end
    MARK_TARGET,   // where the selected piece may go
    MARK_HINT,     // where pieces move, two follow each other: from, then to
    MARK_SELECTED, // the piece that was picked up
    MARK_CURSOR,   // where Enter or a click would act
    MARK_CHECK,    // a piece that must be saved
    MARK_APART,    // letters that would run into their neighbours
    MARK_HIDDEN    // words about a key that this host does not have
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
typedef uint32_t Action;

enum {
    ACTION_NONE,
    ACTION_LAUNCHER,
    ACTION_MENU,
    ACTION_ENTER_GAME, // as a card gives it
    ACTION_LOOK,       // changes to the other
    ACTION_FULLSCREEN,
    ACTION_BACK,       // from a panel
    ACTION_CELL,       // with a cell of the board
    ACTION_GO_TO_MOVE, // with the number of moves to be shown
    ACTION_BACK_UP,
    ACTIONS_FOR_HOSTS
};

#define ACTION_WITH(action, argument) ((Action)(action) | (Action)(argument) << 8)
#define ACTION_ID(action)             ((uint8_t)(action))
#define ACTION_ARGUMENT(action)       ((int)((action) >> 8))
// Sets a choice that has words to one of them. Its plain action takes the next.
#define ACTION_TO_WORD(action, word) ((action) | (Action)((word) + 1) << 24)

#define LABEL_SIZE 96

// A button, or a line of a menu.
typedef struct {
    char lead[24];          // in a list, what stands in a column before the label; or empty
    char label[LABEL_SIZE]; // a host may cut it short after a lead
    char value[64];         // a setting's present value, or empty
    char key[8];            // the key that does the same, or empty
    const char *icon;       // of icons.h, or NULL
    Action action;
    Toggle toggle;
    bool disabled;
    bool primary;  // the one that most players will want
    bool is_row;   // of a list, and so in need of the whole width
    bool editable; // `value` is typed; a host with HOST_FIELDS sends it with the action

    // A setting that has one of a few values: see panel_word().
    uint8_t word_count, word;
    uint16_t first_word;
} Choice;

#define MAX_CHOICES 32
#define NO_FOCUS    0xFF

typedef struct {
    Choice items[MAX_CHOICES];
    uint8_t count;
    uint8_t focus; // the one that Enter would choose, or NO_FOCUS
} Choices;

enum { EMBLEM_WIDTH = 16, EMBLEM_HEIGHT = 14 };

// How a game presents itself.
typedef struct {
    const char *title;  // at most 16 characters
    const char *credit; // who, when and on what, in at most 40 characters

    const char *history; // a sentence or two
    uint32_t accent;     // its colour, as 0xRRGGBB

    // For where its screen is too large to show. A dot is `.` for none, or a colour: `#` for
    // text's, `a` for the accent, `s` for a light square's, or the initial of one of the
    // Spectrum's.
    char emblem[EMBLEM_HEIGHT][EMBLEM_WIDTH + 1];

    // If its cells are smaller than a finger, a touch screen offers a button for each, named by
    // one of the first characters and one of the second. Else NULL.
    const char *keypad[2];
} CardFace;

// One game in the launcher.
typedef struct {
    const char *name; // as on the command line
    const CardFace *face;
    Screen picture; // a game in progress, which moves from frame to frame
    int first_shape,
        end_shape;       // if they differ, the drawing has it as Today shows it, at CARD_SIZE
    Action pick;         // brings the game's choices up
    Action enter[LOOKS]; // resumes or starts it; with no look, as its name on a command line does
    bool saved;          // there is a game to resume
} Card;

#define MAX_CARDS     8
#define CARDS_IN_VIEW 4
#define CARD_SIZE     ((Bounds){0, 0, 640, 480})

typedef enum {
    PANEL_NONE,
    PANEL_LAUNCHER, // in place of the screen: all cards, and the text and choices of the picked one
    PANEL_MENU      // over the screen or the launcher: help, pause, settings, a message
} PanelKind;

// Wrapped at PANEL_COLUMNS, a menu's text, a blank row and its choices take at most PANEL_ROWS
// rows. Only one with no text may have more choices, and must then scroll.
#define PANEL_COLUMNS  60
#define PANEL_ROWS     20
#define PANEL_TAB      16
#define PANEL_LEAD     21 // the column after a choice's lead
#define FIELD_SIZE     512
#define STATUS_SIZE    160
#define STATUS_COLUMNS 71 // more may be cut off
#define GRAPH_POINTS   50

typedef struct {
    PanelKind kind;
    char title[LABEL_SIZE];
    char text[1200]; // a paragraph a line; a tab parts a table's term from what starts at PANEL_TAB
    Choices choices;
    char words[1024];
    char remark[STATUS_SIZE]; // what the shell has just said

    // Figures to be drawn as a line above the text, the oldest first. A terminal has it in the
    // text.
    int16_t graph[GRAPH_POINTS];
    uint8_t graph_count;

    // A line to type in, if it has a label. For a terminal it is part of the text instead.
    char field_label[LABEL_SIZE], field[FIELD_SIZE];
} Panel;

#define MAX_CELLS 64

// The board for a screen reader, and for whatever else lies over it.
typedef struct {
    uint8_t count, columns;
    uint8_t cursor; // a cell
    bool steered;   // the keys have moved it
    struct {
        uint8_t cell;
        char name[48];
        Area area;       // on an original screen
    } places[MAX_CELLS]; // in reading order
} NamedCells;

#define ANNOUNCEMENT_SIZE 1024
#define MAX_MARKS         64

#define NO_GAME 0xFF

typedef struct {
    uint8_t game; // the card of the game on screen, or NO_GAME in the launcher
    Screen screen;
    Mark marks[MAX_MARKS]; // to be drawn in this order
    uint8_t mark_count;
    Legend legend;
    NamedCells cells;

    // NULL unless it is Today, or the host has HOST_SHAPES. For that one it shows the whole frame,
    // with any panel from `panel_shape` on.
    const Drawing *drawing;
    int panel_shape;
    bool dark;

    // The answers to what the game asks now, unless it asks for a cell. They fit one row of 80
    // columns, and a host short of rows shows them in place of an empty status.
    Choices answers;
    bool wants_text; // a name is being typed: a touch screen should offer its keyboard
    char typed[LABEL_SIZE];
    bool steering; // an action game runs: a touch screen should offer left, right and fire
    bool thinking;

    char status[STATUS_SIZE];
    char announcement[ANNOUNCEMENT_SIZE]; // for screen readers: say it whenever the count changes
    uint32_t announcement_count;

    Choices bar; // the keys worth knowing now, the most needed first: drop what does not fit
    bool muted;
    const char *link; // what a page's address should end in, if not just the game's name; or NULL

    Panel panel; // while there is one, only it and the bar take input
    Card cards[MAX_CARDS];
    uint8_t card_count, picked_card;
} Frame;

// The first of the cards to show, where there is room for CARDS_IN_VIEW.
int frame_first_card(const Frame *frame);

const char *panel_word(const Panel *panel, const Choice *choice, int word);

// Of an original screen: its bytes, its cells, the colour round it, and that of its dots if it has
// but one.
size_t screen_video_size(ScreenKind kind);
Area screen_extent(ScreenKind kind);
Rgba screen_border(const Screen *screen);
Rgba screen_ink(const Screen *screen);
Rgba spectrum_colour(int colour, bool bright);

// Finds how much of `text` goes on a row of the given width, breaking at a space or a line's end.
// Returns that length, and sets `rest` to where the next row starts.
uint8_t frame_wrap(const char *text, uint8_t columns, const char **rest);

#endif
