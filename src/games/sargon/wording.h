// The words that all the views show. The book's messages keep their own words.
#ifndef GAMES_SARGON_WORDING_H
#define GAMES_SARGON_WORDING_H

#include <stdbool.h>
#include <stdint.h>

#include "games/sargon/game.h"

#define CHESS_TEXT_INVALID   "INVALID MOVE"
#define CHESS_TEXT_TRY_AGAIN "TRY AGAIN"
#define CHESS_TEXT_CHECK     "CHECK"
#define CHESS_TEXT_HURRY                                                                           \
    "SPACE: MOVE NOW" // only the 8-bit machines are slow enough to show progress

// The text that any of these returns is good until the next call.

// Empty where the book asks without words.
const char *chess_question_text(const ChessGame *game, uint8_t asking);

// The keys that a level question takes beyond the book's, or empty.
const char *chess_extra_keys_text(const ChessGame *game);

// How the game ended, and who won, each in at most 15 characters.
const char *chess_ending_text(const ChessGame *game);
const char *chess_verdict_text(const ChessGame *game);

const char *chess_mate_in_text(const ChessGame *game);
const char *chess_progress_text(const ChessGame *game);

// TITLE1 or TITLE2.
const char *chess_name_text(const ChessGame *game, uint8_t side);

// BITASN.
const char *chess_square_text(uint8_t square);

// As in e2-e4.
const char *chess_entry_text(Move move);

// As the move list has one of the latest plies. Only SARGON's moves are 0-0, 0-0-0 or PxPep.
const char *chess_listed_text(const ChessGame *game, uint16_t ply);

// MVENUM, for the line that holds a ply: two digits, or the last three.
const char *chess_move_number_text(const ChessGame *game, uint16_t ply);

const char *chess_number_text(uint16_t number);

// As set-up mode takes it, such as K,w,0; or EMPTY.
const char *chess_piece_text(uint8_t piece);

// A capital for White.
char chess_piece_letter(uint8_t piece);

#endif
