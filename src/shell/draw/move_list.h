// A game's moves, to be clicked and scrolled: two to a numbered row, or all in one row where there
// is no height for more. The caller spells only those that are in view.
#ifndef SHELL_DRAW_MOVE_LIST_H
#define SHELL_DRAW_MOVE_LIST_H

#include "shell/draw/widgets.h"

typedef struct {
    int count;
    int current;        // how many of them have been played on the board that is shown
    int first_number;   // of the first row
    bool second_begins; // that row lacks its first move
    bool has_marks;     // its moves are longer
    // The rest is set by move_list_begin().
    int first, end; // of those in view
    Bounds view, content;
} MoveSheet;

void move_list_begin(Drawing *drawing, MoveSheet *sheet, Bounds view);
void move_list_add(Drawing *drawing, const MoveSheet *sheet, int index, const char *text, Rgba ink);
void move_list_end(Drawing *drawing, const MoveSheet *sheet);

#endif
