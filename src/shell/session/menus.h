// The pages that are open over a game or the launcher, and the focus in their choices. That is kept
// as an action, not as a row, so that it stays put when choices come and go.
#ifndef SHELL_SESSION_MENUS_H
#define SHELL_SESSION_MENUS_H

#include "shell/archive/safe_file.h"
#include "shell/draw/frame.h"

typedef enum {
    PAGE_MENU,
    PAGE_HELP,
    PAGE_KEYS,
    PAGE_SETTINGS,
    PAGE_SCORES,
    PAGE_NOTICE,
    PAGE_COUNT
} Page;

// No page is open twice.
typedef struct {
    Page pages[PAGE_COUNT];
    uint8_t depth;
    Action focus[PAGE_COUNT + 1]; // by depth, the launcher's first; ACTION_NONE for the top choice
    char notice[NOTICE_SIZE];
} Menus;

bool menus_is_open(const Menus *menus, Page page);
void menus_open(Menus *menus, Page page);

// Opens the page, or closes it if it is on top.
void menus_toggle(Menus *menus, Page page);

// If the action is among the choices of the page on top, or of the launcher if there is none.
void menus_focus(Menus *menus, const Choices *choices, Action action);

#endif
