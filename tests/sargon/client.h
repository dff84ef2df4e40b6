// A UCI client that holds the engine to the protocol: no line ends in a blank, and every move and
// line that it gives is legal in the position that it was given.
#ifndef SARGON_CLIENT_H
#define SARGON_CLIENT_H

#include "apps/common/output.h"
#include "engine/fixture.h"
#include "notation/move_text.h"
#include "sargon/child.h"

typedef struct {
    Child child;
    Position position;
} Client;

typedef struct {
    int depth, byte, centipawns, mate, length;
    int wdl[3]; // all 0 if it was not given
    char move[MOVE_TEXT_SIZE];
    bool ends_in_mate, ends_game;
} Info;

enum { MAX_RANKS = 256 };

typedef struct {
    char move[MOVE_TEXT_SIZE];
    bool has_ponder_move;
    int reports; // of the first line
    int ranks;
    Info lines[MAX_RANKS]; // the last report of each rank
    char remarks[1024];    // every info string but the score bytes
} Answer;

Client client_start(const char *command);
void client_finish(Client *client);

void client_send(Client *client, const char *format, ...) PRINTF_LIKE(2);

// A NULL `fen` is the start position.
void client_set_position(Client *client, const char *fen, const char *moves);

// Reads up to a line that starts so, and fails on a bestmove before it.
void client_await(Client *client, const char *start);

// Reads up to the bestmove. The answer lasts until the next.
const Answer *client_answer(Client *client);
const Answer *client_ask(Client *client, const char *lines);

#endif
