// The pages that are open over a game or the launcher, and the focus in their choices. That is kept
// as an action, not as a row, so that it stays put when choices come and go.
#ifndef SHELL_SESSION_MENUS_H
#define SHELL_SESSION_MENUS_H

#include "shell/archive/notices.h"
#include "shell/draw/frame.h"

typedef enum {
    PAGE_MENU,
    PAGE_HELP,
    PAGE_KEYS,
    PAGE_SETTINGS,
    PAGE_SCORES,
    PAGE_NOTICE,
    PAGE_GAMES,
    PAGE_FILED_GAMES,
    PAGE_ONE_GAME,
    PAGE_ERASE,
    PAGE_FOLDER,
    PAGE_PASTE,
    PAGE_PROGRESS,
    PAGE_NAME,
    PAGE_NOTES,
    PAGE_START,
    PAGE_GIVE_UP,
    PAGE_DRAW_OFFER,
    PAGE_SHARE,
    PAGE_OWN, // the game's
    PAGE_COUNT
} Page;

enum { ROWS_IN_VIEW = 8 };

// It outlasts the page, so that a list comes back as it was left.
typedef struct {
    int first; // of the rows in view
    char field[FIELD_SIZE];
} PageState;

// No page is open twice.
typedef struct {
    Page pages[PAGE_COUNT];
    uint8_t depth;
    Action focus[PAGE_COUNT + 1]; // by depth, the launcher's first; ACTION_NONE for the top choice
    char notice[NOTICE_SIZE];
    bool notice_lasts; // from screen to screen, until it is closed
    PageState states[PAGE_COUNT];
} Menus;

// PAGE_COUNT if there is none.
Page menus_top(const Menus *menus);

// Closes them all, as for a new screen.
void menus_clear(Menus *menus);

bool menus_is_open(const Menus *menus, Page page);
void menus_open(Menus *menus, Page page);
void menus_close(Menus *menus, Page page); // with any above it

// Opens the page, or closes it if it is on top.
void menus_toggle(Menus *menus, Page page);

// If the action is among the choices of the page on top, or of the launcher if there is none.
void menus_focus(Menus *menus, const Choices *choices, Action action);

#endif
