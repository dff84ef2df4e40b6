// What is known of a game beside its options and moves: which game it is, when it was played, how
// it ended and whether it counts. Every format of record carries these, each as a key and one word.
#ifndef SHELL_RECORD_FACTS_H
#define SHELL_RECORD_FACTS_H

#include "notation/dates.h"

// 40 bits, spelt as eight letters and digits; 0 for none.
typedef uint64_t GameId;
enum { GAME_ID_LENGTH = 8 };

// The sides are White and Black, or else the player and the opponent.
typedef enum { RESULT_NONE, RESULT_FIRST_WINS, RESULT_DRAW, RESULT_SECOND_WINS } Result;

typedef enum {
    ENDING_NONE,
    ENDING_BOARD, // by the rules alone
    ENDING_RESIGNATION,
    ENDING_TIME,
    ENDING_AGREEMENT,
    ENDING_UNKNOWN // a game from elsewhere has a result, and gives no reason
} Ending;

// A game counts as it first ended, however often it is undone and finished again.
typedef enum { SCORE_OPEN, SCORE_NONE, SCORE_WIN, SCORE_DRAW, SCORE_LOSS } Score;

// Of a game that two people play by link: 0 for any other.
#define SEAT_OF(side) ((uint8_t)((side) + 1))

typedef struct {
    GameId id;
    GameId origin; // of the game that this one branched from, or 0. Of the two, only one counts
    Date date;     // on which it began
    Moment saved;  // 0 until it has been stored
    Moment scored_at;
    uint8_t result; // a Result
    uint8_t ending; // an Ending
    uint8_t score;  // a Score
    uint8_t seat;   // SEAT_OF() the side that is played on this device
    bool opened;    // it is not the player's own, and is never changed
    bool removed;   // it is kept only so that the player can have it back
    bool rated;     // it goes into the player's rating or streak, since they have had no help
    uint32_t given; // how many of its first moves were there before play began
    uint32_t spent; // on the move that is due, in milliseconds of a clock
} GameFacts;

// FNV-1a. `hash` is 0 to start with, and the hash so far to go on with.
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);

GameId game_id_from(uint64_t hash);
void game_id_write(GameId id, Buffer *out);

// 0 unless the text is an id; or for the second, begins with one.
GameId game_id_read(const char *text);
GameId game_id_at(const char *text);

const char *result_text(Result result); // "1-0", "1/2-1/2", "0-1" or "*"

// Whether it has ended, and not by the rules alone.
bool facts_ended_off_board(const GameFacts *facts);

// Whether it was won, drawn or lost in a way that counts.
bool facts_are_scored(const GameFacts *facts);

// The keys are numbered from 0, and there is none after the last.
const char *facts_key(int number);
int facts_number(const char *key); // or -1

// False, with nothing added, if the fact is not known.
bool facts_write(const GameFacts *facts, int number, Buffer *out);

// Returns NULL, or what the word should have been.
const char *facts_read(GameFacts *facts, int number, const char *word);

#endif
