// What stands round a board in Today, by meaning; and where that leaves room for the game to draw.
#ifndef SHELL_DRAW_TABLE_H
#define SHELL_DRAW_TABLE_H

#include "shell/draw/widgets.h"

typedef struct {
    char name[LABEL_SIZE];
    char detail[LABEL_SIZE];  // "level 2"
    char score[8], clock[12]; // or empty
    bool is_short_of_time, clock_runs;
    bool to_move;
    bool has_trophies; // it needs a line for what it has won
} Seat;

typedef struct {
    const char *title;
    double narrowest, widest; // the board's width over its height
    double length;            // that its longer side needs for every cell to be a target; or 0
    Seat seats[2];            // by side; without names, there are none
    int lower_side;

    bool has_timer; // the seat that is to move has
    bool lists_moves;
    bool has_report, has_graph, has_gauge; // of a study
    double tools;             // the height that the game needs for controls of its own, or 0
    char caption[LABEL_SIZE]; // under the status, if there is room; after a colon is what matters
                              // most
    const char *lesson;       // shown where there is room, and nothing better
    // Of a game that is over; else empty.
    char verdict[2 * LABEL_SIZE], reason[2 * LABEL_SIZE];
    Choices header; // the way back, and then those for the other end
    Choices own;    // for the game to draw among its tools
    Choices steps;  // through the moves: to the start, back, on, and to the end; or none
} Table;

// Whatever has no room has no width.
typedef struct {
    Bounds board;
    Bounds badges[2], trophies[2], timer; // in the seats
    Bounds moves, tools, report, graph, gauge;
    const Choices *own; // the table's
    const char *status; // to go at the head of a report; empty where the host shows it
    Bounds spare;       // under an upright board, for a thumb
} TablePlaces;

// With the frame's status, answers and bar.
void table_draw(Drawing *drawing, const Table *table, const Frame *frame, TablePlaces *places);
// For a surface of characters, whose host shows those three itself. `board` gives the size.
void table_write(Drawing *drawing, const Table *table, Vector board, TablePlaces *places);

// As much of the caption as fits.
const char *table_caption(const Drawing *drawing, const Table *table, double width,
                          Lettering lettering);

#endif
