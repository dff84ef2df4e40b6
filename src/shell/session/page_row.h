// A page is one row of a table: its title and text, what it lists, and the actions that it offers.
#ifndef SHELL_SESSION_PAGE_ROW_H
#define SHELL_SESSION_PAGE_ROW_H

#include "shell/session/state.h"

struct PageRow {
    const char *title; // NULL for the game's own: its card's, or above a text its full one
    void (*write)(const Session *session, Buffer *out); // or NULL
    ActionList actions;

    // The rest is for some pages only.
    const char *field; // the label of a line to type in

    // Returns how many rows there are, and adds those in view to `rows` if they can be chosen.
    int (*list)(const Session *session, Choices *rows);
    int rows_in_view;
    void (*choose)(Session *session, int row);
    void (*fill)(const Session *session, Panel *panel); // adds settings, or a graph
    void (*edited)(Session *session, char *text);       // hears of the field, and may shorten it
};

extern const PageRow games_page, filed_games_page, one_game_page, erase_page, folder_page,
    paste_page, notes_page, start_page, share_page, name_page;

#endif
