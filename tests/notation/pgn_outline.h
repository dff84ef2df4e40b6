// What is read from a text of PGN, in a form for comparing.
#ifndef NOTATION_PGN_OUTLINE_H
#define NOTATION_PGN_OUTLINE_H

#include "notation/pgn.h"
#include "support/test.h"

enum { OUTLINE_MEMORY = 1 << 16 };

// A line for each game's moves or its error, and after a game one for each warning. A message has
// its line before it, and after it any option that would settle it.
const char *outline(const char *text, TextHints hints, size_t memory_size);

#define ASSERT_READS(text, wanted)                                                                 \
    assert_string_equal(outline(text, (TextHints){0}, OUTLINE_MEMORY), wanted)

// The text's first game, which must be good. It lasts until the next call of either.
PgnGame only_game(const char *text);

#endif
