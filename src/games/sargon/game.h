// A game against SARGON, as one struct without pointers. The options, the seed, the start and the
// reported moves rebuild all of it but `looks` and `dialogue`.
#ifndef GAMES_SARGON_GAME_H
#define GAMES_SARGON_GAME_H

#include <stdbool.h>
#include <stdint.h>

#include "games/sargon/chess.h"
#include "games/sargon/history.h"
#include "games/sargon/opponent.h"
#include "games/sargon/rules.h"

// SARGON looks two plies less far after each move with which it saw a forced mate. Only a search
// can tell that it did, so such a move carries this mark, and a record keeps it. Everything outside
// this header takes plain moves.
#define CHESS_SAW_MATE    0x8000U
#define CHESS_PLAIN(move) ((Move)((move)&0x7FFFU))

typedef struct {
    uint8_t player;  // WHITE or BLACK
    uint8_t depth;   // the look-ahead that was chosen
    uint8_t style;   // a ChessStyle
    uint16_t rating; // of a rated opponent, which has a book of its own; else 0
} ChessOptions;

#define CHESS_NAME_LENGTH 6

typedef struct {
    bool inverse;        // the blocks view's dots are white on black, not black on white
    bool turn_for_black; // a player of Black sits at the bottom
    bool watched;        // nobody is playing, so the views leave out their prompts
    char names[2]
              [CHESS_NAME_LENGTH + 1]; // of a game between others, or empty. A new game clears them
} ChessLooks;

// The keys are those that answer; letters count in either case.
typedef enum {
    CHESS_ASK_GAME,        // Y, or any other for CHESS_ASK_ANALYSIS
    CHESS_ASK_ANOTHER,     // the same
    CHESS_ASK_ANALYSIS,    // N leaves, any other sets up a position
    CHESS_ASK_COLOUR,      // W, or any other for Black
    CHESS_ASK_DEPTH,       // 1 to 6, CHESS_KEY_EXTRA, or any other for 2; or a CHESS_LEVEL_EVENT
    CHESS_ASK_EXTRA_LEVEL, // a number and Enter, I for Improved, Escape; or a CHESS_LEVEL_EVENT
    CHESS_ASK_SQUARE,      // set-up: a piece such as K,w,1; Enter, Backspace, 0, Escape; or a cell
    CHESS_ASK_IS_RIGHT,    // N goes back to the squares
    CHESS_ASK_WHOSE_MOVE,  // W, or any other for Black
    CHESS_ASK_MOVE,        // a move, two cells, Backspace or Control-R
    CHESS_ASK_PROMOTION,   // Q, R, B or N; Enter for a queen; Backspace
    CHESS_ASK_NOTHING,     // SARGON is thinking
    CHESS_ASK_ANY_KEY      // the game is over
} ChessAsking;

#define CHESS_TYPED_MAX 7

// A question that has been answered, and is still on the screen.
typedef struct {
    uint8_t asking;
    char keys[3];
} ChessReply;

#define CHESS_MAX_REPLIES 2

typedef struct {
    uint8_t asking; // a ChessAsking
    char typed[CHESS_TYPED_MAX + 1];
    char refused[CHESS_TYPED_MAX + 1]; // this turn's last invalid move, or empty
    uint8_t selected;                  // the square that `typed` begins with, or NO_SQUARE
    uint8_t cursor;                    // in set-up
    bool setting_up;                   // the questions lead to a game from `position`
    uint8_t fault;                     // a ChessFault: why the set-up was just refused
    uint8_t mate_in;                   // as announced after SARGON's last move, or 0
    uint16_t root_move;                // how far a slow search has come, or 0
    uint16_t root_moves;
    bool king_stands; // a mated king has yet to topple
    uint8_t reply_count;
    ChessReply replies[CHESS_MAX_REPLIES];
    uint8_t max_depth; // what the opponent offers. All above here is cleared by each move
    bool has_improved;
} ChessDialogue;

typedef struct {
    Move move;
    uint8_t special; // a ChessSpecial
    bool checks;
} ChessListedMove;

// The move list keeps this many of the latest plies: more than a page.
#define CHESS_LISTED_PLIES      64
#define CHESS_LISTED(game, ply) (&(game)->list[(uint8_t)(ply) % CHESS_LISTED_PLIES])

typedef struct {
    ChessOptions options;
    uint16_t seed;
    bool set_up; // so the book is not used
    Diagram start;

    Diagram position; // in set-up, the board being edited
    uint16_t plies;   // played since the start
    bool in_check;    // the side to move
    uint8_t outcome;  // a ChessOutcome
    uint8_t depth;    // PLYMAX: the look-ahead for SARGON's next move
    ChessHistory history;
    ChessListedMove list[CHESS_LISTED_PLIES];
    uint8_t page_plies; // how many of the latest plies are on the move list's page
    uint8_t page_lines; // LINECT

    ChessLooks looks;
    ChessDialogue dialogue;
} ChessGame;

// The state before the greeting, with the book's looks.
void chess_game_init(ChessGame *game);

// The state before the first move. `start` is NULL for the initial position; any other has no
// chess_fault(), counts as set up, and keeps its move number. The looks stay as they are.
void chess_game_begin(ChessGame *game, const ChessOptions *options, uint16_t seed,
                      const Diagram *start);

// Applies a move as reported, for either side. False, and nothing changes, if it is not legal. A
// game from elsewhere may be played on past a draw that nobody claimed.
bool chess_game_play(ChessGame *game, Move move);

// Begins the same game again and applies moves that are known to be legal, far faster than one by
// one.
void chess_game_replay(ChessGame *game, const Move *moves, uint16_t count);

// The last move, or NO_MOVE.
Move chess_game_last_move(const ChessGame *game);

// Who makes the ply of this number, counted from 0.
uint8_t chess_game_side_at(const ChessGame *game, uint16_t ply);

// Whether the opponent has more than the book's six levels.
bool chess_game_offers_extra_levels(const ChessGame *game);

// BOOK's move if it applies, else NO_MOVE.
Move chess_game_book_move(const ChessGame *game);

// SARGON's move as a record keeps it: BOOK's if that applies, and else the search's. `answer` has
// the plain move and its score.
Move chess_game_choose(const ChessGame *game, const ChessOpponent *opponent,
                       ChessProgress *progress, ChessAnswer *answer);

#endif
