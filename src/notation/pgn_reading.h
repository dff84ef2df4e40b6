// What the steps of reading a game share. Its text is first taken in with each move as a word,
// since only the whole game can tell which language its piece letters are in; then the words are
// played.
#ifndef NOTATION_PGN_READING_H
#define NOTATION_PGN_READING_H

#include "notation/pgn.h"

// A result that PGN has no way to write is kept in this tag.
#define ODD_RESULT_TAG "OriginalResult"
#define DOUBLE_FORFEIT "0-0"

typedef struct {
    Decoder *decoder;
    PgnGame *game;
    PgnError *error;
    bool failed;
    long line; // of the item in hand
    int tags;  // so far

    bool has_foreign_letters;
    bool is_set_up;
    bool has_result; // after its moves
} PgnReading;

// The message is "PLACE WORD: CAUSE", or the cause alone if there is no word. Only a game's first
// fault is kept, and its first warning of each cause. A new warning is returned, and else NULL.
void pgn_fail(PgnReading *reading, const char *place, const char *word, const char *cause);
PgnError *pgn_warn(PgnReading *reading, const char *place, const char *word, const char *cause);

// Takes the tag that opens here, and heeds what it says.
void pgn_read_tag(PgnReading *reading, const char *name, unsigned distance_to_value);

// The length of the null move that the word is, without any ! or ? after it; or 0.
size_t pgn_pass_length(const char *word);

// The last word that looks like a move, or NULL.
PgnItem *pgn_last_move_word(const PgnGame *game);
void pgn_remove_item(PgnGame *game, PgnItem *item);

// Turns the words into moves.
void pgn_play_words(PgnReading *reading);

#endif
