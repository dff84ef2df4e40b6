// The spelling of PGN as people save and paste it: tags, comments, results, words and glyphs. It
// knows nothing of chess. The `pgn_sees` functions only look ahead.
#ifndef NOTATION_PGN_SCAN_H
#define NOTATION_PGN_SCAN_H

#include "notation/buffer.h"
#include "notation/decoder.h"

enum { PGN_WORD_SIZE = 256 };

// Passes over blanks, escaped lines and markup, and returns the plain form of the next character.
// Gives up on the text once `limit` more characters have gone by since `start`.
int32_t pgn_skip_filler(Decoder *decoder, unsigned start);

// Gives the name of a tag that opens `distance` ahead, and returns the distance to its value; or 0
// if there is none. `bare` allows a value without quotes.
unsigned pgn_sees_tag(Decoder *decoder, unsigned distance, bool bare, char name[PGN_WORD_SIZE]);

// The distance to what follows "1." or "1", if White's first move is numbered here; else 0.
unsigned pgn_sees_first_move(Decoder *decoder);

// Copies the word that stands `distance` ahead, in plain form, and returns its length there. A
// bracket or other sign that cannot be in a word is one by itself.
unsigned pgn_see_word(Decoder *decoder, unsigned distance, char word[PGN_WORD_SIZE]);
unsigned pgn_past_spaces(Decoder *decoder, unsigned distance);
void pgn_skip(Decoder *decoder, unsigned count);

// False if the tag is not closed. Its value is then the rest of the line.
bool pgn_take_tag_value(Decoder *decoder, Buffer *value);

// Returns NULL, or what is wrong.
const char *pgn_take_comment(Decoder *decoder, Buffer *text);

// The result in its standard spelling, or NULL if none stands here.
const char *pgn_take_result(Decoder *decoder);
const char *pgn_result_named(const char *text);

// The number of the glyph that opens `*text`, which moves past it: 0 for a sign that says nothing,
// such as a check mark; -1 if it is none.
int pgn_take_glyph(const char **text);

#endif
