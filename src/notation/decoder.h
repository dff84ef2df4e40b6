// Turns the bytes of a text file, however it was saved, into characters.
//
// It knows UTF-8, UTF-16 and UTF-32, with or without a byte-order mark; a byte that is no part of
// valid UTF-8 is read in the code page of the hints. Every kind of line end becomes '\n',
// every kind of blank but the tab becomes ' ', and invisible marks and colour codes are dropped.
#ifndef NOTATION_DECODER_H
#define NOTATION_DECODER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "notation/buffer.h"
#include "notation/code_page.h"
#include "notation/piece_letters.h"

// Fills in some bytes and returns how many: 0 at the end.
typedef size_t DecoderFetch(void *context, uint8_t *bytes, size_t capacity);

enum {
    DECODER_END = -1,
    DECODER_LOOKAHEAD = 4096,    // characters that can be seen before they are taken
    DECODER_MAX_LINE = 16000000, // characters
};

// What the user has said of a text. All zero leaves it to be worked out.
typedef struct {
    CodePage code_page;
    Language language; // for the readers of chess moves
} TextHints;

typedef struct {
    TextHints hints;  // Windows-1252 and auto, unless they are set straight after opening
    long line;        // of the next character, from 1
    bool starts_line; // nothing but blanks stands before the next character on its line
    unsigned taken;   // characters so far; it wraps

    // The rest is the decoder's own.
    DecoderFetch *fetch;
    void *context;
    const uint8_t *next, *end;
    uint8_t bytes[4096];
    int unit; // bytes in a code unit
    bool big_endian;
    int returns; // carriage returns met, and not yet given as line ends
    size_t line_length;
    long decoded_line, guessed_line, doubtful_line;
    int run;           // bytes left of a run of those beyond ASCII
    CodePage run_page; // which that run is in; Windows-1252 gives way to any valid UTF-8
    CodePageGuess guess;
    CodePage doubtful_page; // of the first doubtful line
    int32_t ahead[DECODER_LOOKAHEAD];
    unsigned decoded;
    bool ended;
    const char *fault;
} Decoder;

// A decoder points into itself: do not copy one.
void decoder_open(Decoder *decoder, DecoderFetch *fetch, void *context);
void decoder_open_bytes(Decoder *decoder, const void *bytes, size_t size);

int32_t decoder_peek_further(Decoder *decoder, unsigned distance);

// The character `distance` places on, or DECODER_END if that is past the end or the look-ahead.
static inline int32_t decoder_peek(Decoder *decoder, unsigned distance)
{
    return decoder->decoded - decoder->taken > distance
               ? decoder->ahead[(decoder->taken + distance) % DECODER_LOOKAHEAD]
               : decoder_peek_further(decoder, distance);
}

int32_t decoder_take(Decoder *decoder);

static inline bool decoder_ends_line(int32_t character)
{
    return character == '\n' || character == DECODER_END;
}

// Ends the text here.
void decoder_abandon(Decoder *decoder, const char *fault);

// At the end of the text: why it came early, as when the file is no text or a line is too long, or
// NULL. A fault is given once.
const char *decoder_take_fault(Decoder *decoder);

// The first line whose code page was a doubtful guess, once reading has come to it; else 0. It is
// given once, with words that say so.
long decoder_take_doubt(Decoder *decoder, Buffer *words);

// The plain form of a dash or a quote, as word processors and web pages have them.
int32_t decoder_plain(int32_t character);

#endif
