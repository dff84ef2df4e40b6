// What the three parts of the flow share: flow.c asks the questions before a game, flow_set_up.c
// edits the board and flow_play.c takes the turns. Each answers one event at a time and keeps all
// that it knows in the game's state, which is how the flow can be entered anywhere.
#ifndef GAMES_SARGON_TALK_H
#define GAMES_SARGON_TALK_H

#include <stdbool.h>
#include <stdint.h>

#include "games/sargon/flow.h"

// Set by chess_run().
extern ChessGame *talk_game;
extern ChessDialogue *talk;
extern const ChessParts *talk_parts;

void talk_show(ChessChange change);

// Goes on to a question, with nothing typed.
void talk_ask(ChessAsking asking);

// CHARTR: a key with its letter made a capital.
Event talk_folded(Event event);

// The kind of piece that a key stands for (PCS), or NO_PIECE.
uint8_t talk_kind_named(Event key);

// Copies a text that is known to fit.
void talk_copy(char *to, const char *from);

// Adds a printable key to what is typed, or takes one off for Backspace. False if nothing changed.
bool talk_edit(Event event);

// BLNKER. An even count leaves the square as it was.
void talk_blink(uint8_t square, uint8_t inversions);

// ANALYS.
void talk_begin_set_up(ChessFault fault);
void talk_answer_square(Event event);

// PLYRMV.
void talk_answer_move(Event event);
void talk_answer_promotion(Event event);

// CPTRMV. False if the host wants the flow to return.
bool talk_think(void);

#endif
