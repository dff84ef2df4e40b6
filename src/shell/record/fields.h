// The grammar of our stored text: a heading such as `zedcade settings 1`, lines of a key and a
// value, and `end`, without which a file that was cut short would pass for whole. Reading forgives
// what an editor or a person does: any encoding, line end, spacing and letter case, blank lines,
// `#` comments, and commas, colons or equals signs between words.
#ifndef SHELL_RECORD_FIELDS_H
#define SHELL_RECORD_FIELDS_H

#include "notation/buffer.h"
#include "notation/decoder.h"

enum { FIELDS_WORD_SIZE = 64, READ_ERROR_SIZE = 280 };

typedef struct {
    char message[READ_ERROR_SIZE]; // "line 4: level is 1 to 3, not 'x'"
    bool newer;                    // the text is of a later release
} ReadError;

// These two return false. A line of 0 is not named.
bool read_error(ReadError *error, long line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
bool read_error_newer(ReadError *error, uint32_t version, uint32_t known);

// The first failure sticks: every later call does nothing and returns false.
typedef struct {
    Decoder *text;
    ReadError *error;
    bool failed;
    bool may_repeat; // another heading may follow the `end`
    uint32_t version;
    long line;                   // of `word`
    char word[FIELDS_WORD_SIZE]; // the latest that was read
} Fields;

// Whether the text is ours and of this kind, whatever its version.
bool fields_are_of_kind(const void *bytes, size_t size, const char *kind);

// Whether a heading comes next. This takes only blank lines and comments.
bool fields_lie_ahead(Decoder *text);

// Fails if the text's version is later than `known`.
bool fields_open(Fields *fields, Decoder *text, const char *kind, uint32_t known, ReadError *error);

// The first word of the next line, after checking that nothing is left on this one. False at `end`.
bool fields_next_key(Fields *fields);

// The next word on this line, if there is one; or on any line, up to `end`.
bool fields_next_word(Fields *fields);
bool fields_next_in_list(Fields *fields);

bool fields_word_is(const Fields *fields, const char *word);

// These take the next word, or the rest of the line, and fail unless it is what `what` should be.
bool fields_number(Fields *fields, const char *what, uint32_t least, uint32_t most,
                   uint32_t *value);
bool fields_quoted(Fields *fields, const char *what, char *text, size_t size);

// Takes what is left of the line, as it stands.
void fields_rest_of_line(Fields *fields, Buffer *out);

// Whether a word from elsewhere, such as a PGN tag, is a number up to `most`.
bool fields_parse_number(const char *word, uint32_t most, uint32_t *value);

bool fields_fail(Fields *fields, const char *format, ...) __attribute__((format(printf, 2, 3)));
bool fields_fail_unknown(Fields *fields);

void fields_write_heading(Buffer *out, const char *kind, int version);
void fields_write_end(Buffer *out);

#endif
