// The letters that each language has for the pieces: those of the PGN standard's section 17, and
// four Cyrillic sets. Figurines belong to every language.
#ifndef NOTATION_PIECE_LETTERS_H
#define NOTATION_PIECE_LETTERS_H

#include <stdbool.h>
#include <stdint.h>

// An index of `language_names`. Of two that fit a game equally well, the earlier is taken.
typedef int Language;
enum { LANGUAGE_AUTO, LANGUAGE_ENGLISH, LANGUAGE_COUNT = 22 };

#define LETTERS_OPTION "piece-letters"
extern const char *const language_names[LANGUAGE_COUNT];

// Takes the next character of a move from UTF-8. Dashes and Cyrillic letters that look like a file
// or a capture come in their plain form, and the two letters of the Russian king as its figurine.
int32_t piece_letters_take_sign(const char **text);

// The kind that a letter of either case or a figurine names, or NO_PIECE. Auto is English.
int piece_named(int32_t sign, Language language);

// The same for a player who is shown English letters, and may type those too: where their own
// language has no piece by that letter, it is English.
int piece_typed(int32_t sign, Language language);

#endif
