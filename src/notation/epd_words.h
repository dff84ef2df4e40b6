// What the reader of positions shares with the reader of their tests.
#ifndef NOTATION_EPD_WORDS_H
#define NOTATION_EPD_WORDS_H

#include "notation/epd.h"

enum { EPD_WORD_SIZE = 32 };

typedef struct {
    char text[1 + EPD_MAX_LINE + 1];
    const char *operations;
} EpdLine;

EpdStatus epd_take_line(Decoder *decoder, Epd *epd, EpdLine *memory);

// The message is "WORD: CAUSE", or the cause alone for an empty word.
EpdStatus epd_fail(Epd *epd, const char *word, const char *cause);

// Whether the text opens with a common opcode, which ends a list whose semicolon was forgotten.
bool epd_is_opcode(const char *text);

// Takes the next move of a list, without its number, and passes over marks that stand alone. False
// at the list's end. There must be a character before the text.
bool epd_take_move_word(const char **text, char word[EPD_WORD_SIZE]);

#endif
