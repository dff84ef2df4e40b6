// Turns the bytes of a text file, however it was saved, into characters.
//
// It knows UTF-8, UTF-16 and UTF-32, with or without a byte-order mark; a byte that is no part of
// valid UTF-8 is read as Windows-1252, which includes Latin-1. Every kind of line end becomes '\n',
// every kind of blank but the tab becomes ' ', and invisible marks are dropped.
#ifndef NOTATION_DECODER_H
#define NOTATION_DECODER_H

#include "notation/buffer.h"

// Fills in some bytes and returns how many: 0 at the end.
typedef size_t DecoderFetch(void *context, uint8_t *bytes, size_t capacity);

enum {
    DECODER_END = -1,
    DECODER_LOOKAHEAD = 4096,   // characters that can be seen before they are taken
    DECODER_MAX_LINE = 1 << 24, // bytes
};

typedef struct {
    long line;         // of the next character, from 1
    bool starts_line;  // nothing but blanks stands before the next character on its line
    const char *fault; // why the text ended early (it is no text, or a line is too long), or NULL

    // The rest is the decoder's own.
    DecoderFetch *fetch;
    void *context;
    const uint8_t *next, *end;
    uint8_t bytes[4096];
    int unit; // bytes in a code unit
    bool big_endian;
    int returns; // carriage returns met, and not yet given as line ends
    size_t line_bytes;
    int32_t ahead[DECODER_LOOKAHEAD];
    unsigned taken, decoded;
} Decoder;

// A decoder points into itself: do not copy one.
void decoder_open(Decoder *decoder, DecoderFetch *fetch, void *context);
void decoder_open_bytes(Decoder *decoder, const void *bytes, size_t size);

// The character `distance` places on, less than DECODER_LOOKAHEAD; or DECODER_END.
int32_t decoder_peek(Decoder *decoder, unsigned distance);
int32_t decoder_take(Decoder *decoder);

// Takes a line, and adds it without its end. False if no line is left.
bool decoder_take_line(Decoder *decoder, Buffer *line);

// The plain form of a dash, quote or other sign that word processors and web pages dress up.
int32_t decoder_plain(int32_t character);

#endif
