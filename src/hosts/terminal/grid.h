// A page of coloured characters, which knows nothing of how a terminal shows them. Whatever is
// drawn outside it is dropped.
#ifndef HOSTS_TERMINAL_GRID_H
#define HOSTS_TERMINAL_GRID_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "hosts/terminal/palette.h"

typedef struct {
    uint8_t ink, paper;
    bool bold, underlined;
} GridPen;

typedef struct {
    uint32_t character; // in Unicode; 0 for the second column of a wide one
    GridPen pen;
} Cell;

typedef struct {
    int x, y, width, height;
} Rect;

enum { GRID_MAX_COLUMNS = 100, GRID_MAX_ROWS = 40 };

typedef struct {
    int columns, rows;
    Cell cells[GRID_MAX_ROWS][GRID_MAX_COLUMNS];
} Grid;

bool rect_holds(Rect rect, int x, int y);

// Makes the grid blank, and as large as asked or as it can be.
void grid_clear(Grid *grid, int columns, int rows);

// NULL outside the grid.
Cell *grid_cell(Grid *grid, int x, int y);

void grid_put(Grid *grid, int x, int y, uint32_t character, GridPen pen);
void grid_fill(Grid *grid, Rect rect, uint32_t character, GridPen pen);
void grid_box(Grid *grid, Rect rect, bool doubled, GridPen pen);

// The columns that a text takes, and the bytes of it that fit so many.
int grid_width(const char *text);
size_t grid_fitting(const char *text, int columns);

// These take UTF-8. The first two return the column after the last character.
int grid_write(Grid *grid, int x, int y, const char *text, size_t length, GridPen pen);
int grid_print(Grid *grid, int x, int y, const char *text, GridPen pen);
void grid_centre(Grid *grid, Rect row, const char *text, GridPen pen);

#endif
