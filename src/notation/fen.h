// Forsyth-Edwards Notation, to and from a position.
//
// A FEN does not say what has moved, so reading one guesses as little as it can: a pawn, knight,
// bishop or queen is unmoved where its kind begins the game, a king or rook only by a castling
// right, and nobody has castled. POSQ names each side's last queen from a1 to h8.
#ifndef NOTATION_FEN_H
#define NOTATION_FEN_H

#include "engines/board/position.h"

#define FEN_START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

enum { FEN_SIZE = 96 }; // the longest that fen_write() gives, with its terminator

// Returns NULL, or why the text is no playable position; `position` is then left alone. The fields
// after the side to move may be missing. A castling right or an en-passant square that the board
// rules out is dropped.
const char *fen_read(const char *text, Position *position);

// The same for a FEN that other words follow: on success, `*text` is moved on to them.
const char *fen_read_prefix(const char **text, Position *position);

// Its two halves, for files, where an odd counter is no reason to give up on the position.
const char *fen_read_fields(const char **text, Position *position);
const char *fen_read_counters(const char **text, Position *position);

// Reads a move counter, and moves `*text` past it. Any other word is left.
const char *fen_read_counter(const char **text, uint16_t *counter);

// Whether the text opens with a word that is meant for a board, well formed or not.
bool fen_resembles(const char *text);

void fen_write(const Position *position, char text[FEN_SIZE]);

// A piece byte's letter: a capital for White, '.' for no piece.
char fen_piece_letter(uint8_t piece);

#endif
