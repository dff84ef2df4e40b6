// What the three parts of the flow share: flow.c asks the questions before a game, flow_set_up.c
// edits the board and flow_play.c takes the turns. Each answers one event at a time and keeps all
// that it knows in the game's state, which is how the flow can be entered anywhere.
#ifndef GAMES_SARGON_DIALOGUE_H
#define GAMES_SARGON_DIALOGUE_H

#include <stdbool.h>
#include <stdint.h>

#include "games/sargon/flow.h"

// Set by chess_run().
extern ChessGame *dialogue_game;
extern ChessDialogue *dialogue;
extern const ChessParts *dialogue_parts;

void dialogue_show(ChessChange change);

// Goes on to a question, with nothing typed.
void dialogue_ask(ChessAsking asking);

// CHARTR: a key with its letter made a capital.
Event dialogue_folded(Event event);

// The kind of piece that a key stands for (PCS), or NO_PIECE.
uint8_t dialogue_kind_named(Event key);

// Copies a text that is known to fit.
void dialogue_copy(char *to, const char *from);

// Adds a printable key to what is typed, or takes one off for Backspace. False if nothing changed.
bool dialogue_edit(Event event);

// BLNKER. An even count leaves the square as it was.
void dialogue_blink(uint8_t square, uint8_t inversions);

// ANALYS.
void dialogue_begin_set_up(ChessFault fault);
void dialogue_answer_square(Event event);

// PLYRMV.
void dialogue_answer_move(Event event);
void dialogue_answer_promotion(Event event);

// CPTRMV. False if the host wants the flow to return.
bool dialogue_think(void);

#endif
