// Every game behind one table of functions, so that records, undo, hints and play by text are
// written once. Nothing here draws, waits or reads a key.
#ifndef SHELL_RECORD_RULEBOOK_H
#define SHELL_RECORD_RULEBOOK_H

#include "games/cube/rules.h"
#include "games/invaders/rules.h"
#include "games/sargon/game.h"
#include "games/tictactoe/rules.h"
#include "notation/buffer.h"
#include "shell/record/opponent.h"
#include "shell/record/record.h"

// The games' own structs: a flow can be entered with one as it stands. Its looks are the defaults.
typedef struct {
    GameId game;
    bool onlooker; // set it to hear of White and Black in chess: a loaded game may be anyone's
    union {
        ChessGame chess;
        Tictactoe tictactoe;
        Cube cube;
        Invaders invaders;
    };
} GameState;

typedef enum { TURN_PLAYER, TURN_COMPUTER, TURN_NOBODY } Turn;

enum { RULEBOOK_MAX_MOVES = 1024, RULEBOOK_WORDS_SIZE = 2048 };

// Moves are those of a record.
typedef struct {
    // The state before the first move; and back, the options, seed and start that it was made from.
    void (*begin)(GameState *state, const Record *record);
    void (*start_record)(const GameState *state, Record *record);

    // False if the move is not legal. A board game's state is then unchanged.
    bool (*play)(GameState *state, uint16_t move);
    Turn (*turn)(const GameState *state);
    Outcome (*outcome)(const GameState *state); // OUTCOME_NONE until the end, and in Invaders

    // Returns NULL and a move, or the reason why the text is none, worded to follow it and a colon.
    const char *(*read_move)(const GameState *state, const char *text, uint16_t *move);
    void (*spell_move)(const GameState *state, uint16_t move, Buffer *out); // "Nf3", "5", "B5"

    // All that tell give whole sentences for the ear, with no line end after the last.
    void (*tell_board)(const GameState *state, Buffer *out);
    void (*tell_result)(const GameState *state, Buffer *out);

    // The rest is for the board games, and NULL in Invaders.

    int (*legal_moves)(const GameState *state, uint16_t moves[RULEBOOK_MAX_MOVES]);

    // A move is told before it is played, along with what it brings about short of the result.
    void (*tell_move)(const GameState *state, uint16_t move, Buffer *out);

    void (*tell_rules)(const GameState *state, Buffer *out); // who is who, and how to write a move

    // The computer's move at the game's level, and a good move for whoever is to play.
    uint16_t (*choose)(const GameState *state, const Opponent *opponent);
    uint16_t (*hint)(const GameState *state, const Opponent *opponent);
} Rulebook;

const Rulebook *rulebook_of(GameId game);

// The state after the moves played.
void record_rebuild(const Record *record, GameState *state);

// Go back, or on again, to the nearest point at which a player is to move (or on to the last move),
// and rebuild `state` there. False, with the record unchanged, if there is none.
bool record_undo(Record *record, GameState *state);
bool record_redo(Record *record, GameState *state);

// Deals the sides so that the next move is the player's or the computer's. False if the moves made
// have settled them, as they do in every game but chess.
bool record_give_move_to(Record *record, Turn turn);

extern const Rulebook chess_rulebook, tictactoe_rulebook, cube_rulebook, invaders_rulebook;

#endif
