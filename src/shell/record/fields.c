#include "shell/record/fields.h"

#include "notation/ascii.h"
#include "notation/say.h"

static const char program_word[] = "zedcade";

static void write_error(ReadError *error, long line, const char *format, va_list arguments)
{
    Buffer message = buffer_over(error->message, sizeof error->message);
    if (line > 0)
        say(&message, "line %d: ", (int)line);
    say_with(&message, format, arguments);
    error->newer = false;
}

bool read_error(ReadError *error, long line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_error(error, line, format, arguments);
    va_end(arguments);
    return false;
}

bool read_error_newer(ReadError *error, uint32_t version, uint32_t known)
{
    read_error(error, 0, "it is in format %d, from a newer Zedcade; this one reads format %d",
               (int)version, (int)known);
    error->newer = true;
    return false;
}

bool fields_fail(Fields *fields, const char *format, ...)
{
    if (fields->failed)
        return false;
    fields->failed = true;
    // Text that ends early has a better reason than whatever was then found missing.
    if (fields->text->fault)
        return read_error(fields->error, 0, "%s", fields->text->fault);
    va_list arguments;
    va_start(arguments, format);
    write_error(fields->error, fields->line, format, arguments);
    va_end(arguments);
    return false;
}

bool fields_fail_unknown(Fields *fields)
{
    return fields_fail(fields, "'%s' has no meaning here", fields->word);
}

static bool is_gap(int32_t c)
{
    return c != '\n' && (ascii_is_space(c) || ascii_is_among(decoder_plain(c), ",;:="));
}

// Stops at a word or a line end.
static void skip_gap(Decoder *text)
{
    while (is_gap(decoder_peek(text, 0)))
        decoder_take(text);
    if (decoder_plain(decoder_peek(text, 0)) != '#')
        return;
    while (!decoder_ends_line(decoder_peek(text, 0)))
        decoder_take(text);
}

static void skip_blank_lines(Decoder *text)
{
    for (skip_gap(text); decoder_peek(text, 0) == '\n'; skip_gap(text))
        decoder_take(text);
}

bool fields_next_word(Fields *fields)
{
    Decoder *text = fields->text;
    if (fields->failed)
        return false;
    skip_gap(text);
    fields->line = text->line;
    Buffer word = buffer_over(fields->word, sizeof fields->word);
    for (int32_t c; c = decoder_peek(text, 0), !decoder_ends_line(c) && !is_gap(c);
         decoder_take(text)) {
        buffer_add_character(&word, c < ' ' ? '?' : decoder_plain(c));
        if (word.overflowed)
            return fields_fail(fields, "a word is longer than %d bytes", FIELDS_WORD_SIZE - 1);
    }
    return word.length > 0;
}

bool fields_next_in_list(Fields *fields)
{
    skip_blank_lines(fields->text);
    if (!fields_next_word(fields))
        return fields_fail(fields, "the text stops short, before the word 'end'");
    if (!fields_word_is(fields, "end"))
        return true;
    if (fields_lie_ahead(fields->text) && fields->may_repeat)
        return false;
    if (fields_next_word(fields) || fields->text->fault)
        fields_fail(fields, "'%s' comes after the word 'end'", fields->word);
    return false;
}

bool fields_next_key(Fields *fields)
{
    if (fields_next_word(fields))
        return fields_fail(fields, "'%s' is one word too many", fields->word);
    return fields_next_in_list(fields);
}

bool fields_word_is(const Fields *fields, const char *word)
{
    return ascii_same(fields->word, word);
}

bool fields_lie_ahead(Decoder *text)
{
    unsigned length = 0;
    for (skip_blank_lines(text); program_word[length]; length++) {
        const int32_t c = decoder_plain(decoder_peek(text, length));
        if (c > '~' || ascii_lower((char)c) != program_word[length])
            return false;
    }
    return is_gap(decoder_peek(text, length)) || decoder_ends_line(decoder_peek(text, length));
}

static bool take_kind(Fields *fields, const char *kind)
{
    return fields_lie_ahead(fields->text) && fields_next_word(fields) && fields_next_word(fields) &&
           fields_word_is(fields, kind);
}

bool fields_are_of_kind(const void *bytes, size_t size, const char *kind)
{
    Decoder text;
    ReadError unused;
    decoder_open_bytes(&text, bytes, size);
    return take_kind(&(Fields){.text = &text, .error = &unused}, kind);
}

bool fields_open(Fields *fields, Decoder *text, const char *kind, uint32_t known, ReadError *error)
{
    *fields = (Fields){.text = text, .error = error};
    if (!take_kind(fields, kind))
        return fields_fail(fields, "it does not begin with '%s %s'", program_word, kind);
    if (!fields_number(fields, "the format", 1, INT32_MAX, &fields->version))
        return false;
    fields->failed = fields->version > known;
    return !fields->failed || read_error_newer(error, fields->version, known);
}

void fields_rest_of_line(Fields *fields, Buffer *out)
{
    while (!decoder_ends_line(decoder_peek(fields->text, 0)))
        buffer_add_character(out, decoder_take(fields->text));
}

bool fields_parse_number(const char *word, uint32_t most, uint32_t *value)
{
    uint64_t number = 0;
    const char *c = word;
    for (; ascii_is_digit(*c) && number <= most; c++)
        number = number * 10 + (uint64_t)(*c - '0');
    *value = (uint32_t)number;
    return c != word && !*c && number <= most;
}

bool fields_number(Fields *fields, const char *what, uint32_t least, uint32_t most, uint32_t *value)
{
    *value = least;
    if (fields_next_word(fields) && fields_parse_number(fields->word, most, value) &&
        *value >= least)
        return true;
    return fields_fail(fields, "%s is %d to %d, not '%s'", what, (int)least, (int)most,
                       fields->word);
}

// The outermost quotes enclose the text, so nothing in it needs an escape.
bool fields_quoted(Fields *fields, const char *what, char *text, size_t size)
{
    Decoder *source = fields->text;
    char whole[2 * FIELDS_WORD_SIZE];
    Buffer line = buffer_over(whole, sizeof whole);
    size_t trimmed = 0, opened = 0, closed = 0; // the last two are where the quotes lie, if they do
    for (skip_gap(source); !decoder_ends_line(decoder_peek(source, 0)) && !line.overflowed;) {
        const int32_t c = decoder_take(source);
        const size_t before = line.length;
        buffer_add_character(&line, c == '\t' ? ' ' : c);
        if (ascii_is_space(c))
            continue;
        trimmed = line.length;
        closed = decoder_plain(c) == '"' ? before : 0;
        opened = before == 0 && decoder_plain(c) == '"' ? trimmed : opened;
    }
    const size_t start = opened && closed ? opened : 0;
    const size_t length = (start ? closed : trimmed) - start;
    if (length >= size || line.overflowed)
        return fields_fail(fields, "%s holds at most %d bytes", what, (int)size - 1);
    for (size_t i = 0; i < size; i++)
        text[i] = i < length ? whole[start + i] : '\0';
    return true;
}

void fields_write_heading(Buffer *out, const char *kind, int version)
{
    say(out, "%s %s %d\n", program_word, kind, version);
}

void fields_write_end(Buffer *out)
{
    say(out, "end\n");
}
