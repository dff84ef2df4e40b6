// Moves as text: UCI's coordinates (g1f3, e7e8q) and Standard Algebraic Notation (Nf3, e8=Q+).
// A reader returns NULL and a legal move, or else the cause, worded to follow the text and a colon.
#ifndef NOTATION_MOVE_TEXT_H
#define NOTATION_MOVE_TEXT_H

#include "engines/board/position.h"

enum { MOVE_TEXT_SIZE = 8 }; // the longest of either kind, with its terminator

// NO_MOVE is written 0000.
void uci_move_write(Move move, char text[MOVE_TEXT_SIZE]);
const char *uci_move_read(const Position *position, const char *text, Move *move);

// The move must be legal.
void san_write(const Position *position, Move move, char text[MOVE_TEXT_SIZE]);

// Also takes what people write instead: e2-e4, e2e4, Ng1xf3, 0-0, e8Q, ed, exd6ep, the wrong
// letter case, and any of +#!? at the end.
const char *san_read(const Position *position, const char *text, Move *move);

#endif
