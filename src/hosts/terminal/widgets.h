// The parts of a page around the game: text, buttons and menus. Each button that is drawn is also
// noted in the page, for the pointer.
#ifndef HOSTS_TERMINAL_WIDGETS_H
#define HOSTS_TERMINAL_WIDGETS_H

#include "hosts/terminal/page.h"

#define PEN_TEXT   ((GridPen){.ink = COLOUR_TEXT, .paper = COLOUR_BACKDROP})
#define PEN_FAINT  ((GridPen){.ink = COLOUR_FAINT, .paper = COLOUR_BACKDROP})
#define PEN_ACCENT ((GridPen){.ink = COLOUR_ACCENT, .paper = COLOUR_BACKDROP, .bold = true})

void widgets_add_button(TerminalPage *page, Rect rect, Action action);

// These return the rows that they took. What does not fit the room is left out.
int widgets_text(Grid *grid, Rect room, const char *text, GridPen pen);
int widgets_answer_column(TerminalPage *page, Rect room, const Choices *answers);

void widgets_answer_row(TerminalPage *page, Rect room, const Choices *answers);
void widgets_bar_row(TerminalPage *page, Rect room, const Choices *bar);
void widgets_bar_column(TerminalPage *page, Rect room,
                        const Choices *bar); // at the foot of the room

// A choice a row, with its value and key at the right.
void widgets_list(TerminalPage *page, Rect room, const Choices *choices, Colour paper);

// A box in the middle of `over`.
void widgets_menu(TerminalPage *page, Rect over, const Panel *panel);

#endif
