// Lays a whole frame out as characters, and says afterwards what the pointer is on. It touches no
// terminal, so all of it can be tested without one.
#ifndef HOSTS_TERMINAL_PAGE_H
#define HOSTS_TERMINAL_PAGE_H

#include "hosts/terminal/charset.h"
#include "hosts/terminal/grid.h"
#include "shell/session/host.h"

enum {
    PAGE_MIN_COLUMNS = 80,
    PAGE_MIN_ROWS = 24,
    PAGE_FOOT_ROWS = 3,
    PAGE_MAX_BUTTONS = 4 * MAX_CHOICES
};

// The page adds one button of its own to the bar.
#define KEY_SWITCH_GLYPHS    KEY_F(7)
#define ACTION_SWITCH_GLYPHS UINT16_MAX

typedef struct {
    Rect rect;
    Action action;
} Button;

// What the terminal has to offer.
typedef struct {
    int columns, rows;
    Charset charset;
    bool coloured;
} Capabilities;

typedef struct {
    Capabilities capabilities;
    Grid grid;
    Rect screen;    // where the game's screen is
    bool pointable; // unless a panel covers it
    Button buttons[PAGE_MAX_BUTTONS];
    int button_count;
} TerminalPage;

bool page_is_too_small(Capabilities capabilities);
bool page_fits_block_board(Capabilities capabilities);

void page_draw(TerminalPage *page, const Frame *frame, Capabilities capabilities);

// Completes an INPUT_POINT, INPUT_CLICK or INPUT_SCROLL at a cell of the grid. Over a button the
// first two become INPUT_HOVER and INPUT_CHOICE. False if it means nothing there.
bool page_locate(const TerminalPage *page, int x, int y, Input *input);

#endif
