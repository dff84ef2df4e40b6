// Moves as text: UCI's coordinates (g1f3, e7e8q) and Standard Algebraic Notation (Nf3, e8=Q+).
// A reader returns NULL and a legal move, or else the cause, worded to follow the text and a colon.
#ifndef NOTATION_MOVE_TEXT_H
#define NOTATION_MOVE_TEXT_H

#include "engines/board/position.h"
#include "notation/buffer.h"
#include "notation/piece_letters.h"

enum { MOVE_TEXT_SIZE = 8 }; // the longest of either kind, with its terminator

// NO_MOVE is written 0000.
void uci_move_write(Move move, char text[MOVE_TEXT_SIZE]);
const char *uci_move_read(const Position *position, const char *text, Move *move);

// The move must be legal.
void san_write(const Position *position, Move move, char text[MOVE_TEXT_SIZE]);

// Also takes what people write instead: e2-e4, e2e4, Ng1xf3, 0-0, e8Q, ed, exd6ep, the wrong
// letter case, figurines, and any of +#!? at the end.
const char *san_read(const Position *position, const char *text, Move *move);

// The same in one language's letters; and in those or English, as piece_typed() has it.
const char *san_read_in(const Position *position, const char *text, Language language, Move *move);
const char *san_read_typed(const Position *position, const char *text, Language language,
                           Move *move);

// For a move with no game around it to tell the language by: as typed, or else in any letters that
// leave no doubt.
const char *san_read_alone(const Position *position, const char *text, Language language,
                           Move *move);

// Two of the causes, for telling them from the others.
extern const char san_not_a_move[], san_two_readings[];

// What a text looks like, whatever the position.
typedef enum {
    SAN_WORD,    // it has no letter with a digit after it, though it may be a capture such as ed
    SAN_GARBLED, // it has, but no square
    SAN_ENGLISH, // a move whose piece letters, if any, are all used in standard PGN
    SAN_FOREIGN,
} SanShape;

SanShape san_shape(const char *text);

extern const char *const chess_side_names[2], *const chess_piece_names[KING + 1];

void say_square(Buffer *out, int square);

#endif
