// Setting up a position in Today. The state is as in the Original's set-up, so either can go on
// with the other's.
#ifndef SHELL_GAMES_SARGON_EDITOR_H
#define SHELL_GAMES_SARGON_EDITOR_H

#include "shell/games/sargon/screens.h"

// The palette's places are the cells after the board's. Each of its two rows has a side's six
// pieces, after a hand that moves them or a bin.
enum { PALETTE_ROW = 7, PALETTE_SIZE = 2 * PALETTE_ROW, BRUSH_HAND = 0 };

uint8_t editor_brush_piece(int brush); // or NO_PIECE
void editor_name_brush(int brush, Buffer *out);

// With the position that the stage shows.
void editor_begin(Stage *stage);
// Notes any change, so that it can be undone, and taken up again after the editor has been left.
void editor_follow(Stage *stage);
void editor_undo(Stage *stage);
void editor_ask(const Stage *stage, Question *question);
void editor_take(Stage *stage, Event event);
const char *editor_take_text(Stage *stage, const char *fen);

// Names more pieces than a side can have, as the question's fault; and if it looks `wholly`, also
// whatever else rules the position out.
void editor_find_fault(const GameState *state, bool wholly, Question *question);

// A piece counts as unmoved on a square where its like begins the game.
uint8_t editor_piece_for(uint8_t square, uint8_t piece);

// With the rook that begins on that square. The second is false if they are not there.
bool editor_may_castle(const Diagram *diagram, uint8_t rook);
bool editor_change_castling(Diagram *diagram, uint8_t rook);

// Of editor_view.c: the palette and the switches.
void editor_draw_tools(const Stage *stage, Drawing *drawing, const TablePlaces *places);
void editor_write_tools(const Stage *stage, Drawing *drawing, const TablePlaces *places);

#endif
