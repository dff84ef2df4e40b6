#include "notation/decoder.h"

#include "notation/say.h"

enum { ESCAPE = 0x1B, REPLACEMENT = 0xFFFD, DROPPED = -2, MAX_COLOUR_CODE = 64 };
enum { LONGEST_RUN = 256, GUESSED_FROM = 2048, SHORTEST_POSITION = 20 };

// Tries to have `wanted` bytes at hand, and returns whether it has.
static bool have_bytes(Decoder *decoder, size_t wanted)
{
    size_t count = (size_t)(decoder->end - decoder->next);
    if (count >= wanted || !decoder->fetch)
        return count >= wanted;
    for (size_t i = 0; i < count; i++)
        decoder->bytes[i] = decoder->next[i];
    while (count < wanted && decoder->fetch) {
        size_t got =
            decoder->fetch(decoder->context, decoder->bytes + count, sizeof decoder->bytes - count);
        if (!got)
            decoder->fetch = NULL;
        count += got;
    }
    decoder->next = decoder->bytes;
    decoder->end = decoder->bytes + count;
    return count >= wanted;
}

static uint32_t peek_unit(const Decoder *decoder)
{
    uint32_t unit = 0;
    for (int i = 0; i < decoder->unit; i++)
        unit = unit << 8 | decoder->next[decoder->big_endian ? i : decoder->unit - 1 - i];
    return unit;
}

// The right reading is the widest in which the text opens with a byte-order mark or with Latin-1.
static void detect_encoding(Decoder *decoder)
{
    for (decoder->unit = 4; decoder->unit > 1; decoder->unit /= 2) {
        if (!have_bytes(decoder, (size_t)decoder->unit))
            continue;
        for (int order = 0; order < 2; order++) {
            decoder->big_endian = order;
            uint32_t first = peek_unit(decoder);
            if (first == 0xFEFF || (first > 0 && first <= 0xFF))
                return;
        }
    }
}

void decoder_open(Decoder *decoder, DecoderFetch *fetch, void *context)
{
    *decoder = (Decoder){.hints.code_page = CODE_PAGE_WINDOWS_1252,
                         .line = 1,
                         .decoded_line = 1,
                         .starts_line = true,
                         .fetch = fetch,
                         .context = context};
    decoder->next = decoder->end = decoder->bytes;
    detect_encoding(decoder);
}

void decoder_open_bytes(Decoder *decoder, const void *bytes, size_t size)
{
    decoder_open(decoder, NULL, NULL);
    if (size) {
        decoder->next = bytes;
        decoder->end = decoder->next + size;
        detect_encoding(decoder);
    }
}

static bool is_scalar(uint32_t code)
{
    return code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF);
}

// The length of the UTF-8 character that begins with a byte beyond ASCII, or 0 if it is none.
static int see_utf8(const uint8_t *bytes, const uint8_t *end, uint32_t *code)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const int tail = *bytes >= 0xF0 ? 3 : *bytes >= 0xE0 ? 2 : 1;
    if (*bytes < 0xC0 || *bytes > 0xF4 || end - bytes <= tail)
        return 0;
    *code = *bytes & (0x3Fu >> tail);
    for (int i = 1; i <= tail; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        *code = *code << 6 | (bytes[i] & 0x3Fu);
    }
    return *code >= smallest[tail] && is_scalar(*code) ? tail + 1 : 0;
}

static CodePage guess_code_page(Decoder *decoder, size_t size)
{
    if (decoder->guessed_line != decoder->decoded_line)
        code_page_guess(&decoder->guess, decoder->ahead[(decoder->decoded - 1) % DECODER_LOOKAHEAD],
                        decoder->next, size);
    decoder->guessed_line = decoder->decoded_line;
    if (decoder->guess.is_doubtful && !decoder->doubtful_page) {
        decoder->doubtful_page = decoder->guess.page;
        decoder->doubtful_line = decoder->decoded_line;
    }
    return decoder->guess.page;
}

// A Cyrillic word may have a piece that passes for UTF-8, so a run is judged as a whole. Two valid
// characters in a row are no accident.
static void begin_run(Decoder *decoder)
{
    const size_t size =
        have_bytes(decoder, GUESSED_FROM) ? GUESSED_FROM : (size_t)(decoder->end - decoder->next);
    const uint8_t *bytes = decoder->next;
    int length = 0, valid = 0;
    uint32_t code;
    while ((size_t)length < size && length < LONGEST_RUN && bytes[length] >= 0x80)
        length++;
    for (int step; valid < length && (step = see_utf8(bytes + valid, decoder->end, &code));)
        valid += step;
    decoder->run = length;
    decoder->run_page = valid >= length || valid >= 4 ? CODE_PAGE_WINDOWS_1252
                        : decoder->hints.code_page    ? decoder->hints.code_page
                                                      : guess_code_page(decoder, size);
}

static int32_t decode_narrow(Decoder *decoder)
{
    if (*decoder->next < 0x80)
        return *decoder->next++;
    if (decoder->run <= 0)
        begin_run(decoder);
    uint32_t code;
    int length = decoder->run_page == CODE_PAGE_WINDOWS_1252
                     ? see_utf8(decoder->next, decoder->end, &code)
                     : 0;
    if (!length) {
        code = (uint32_t)code_page_character(decoder->run_page, *decoder->next);
        length = 1;
    }
    decoder->next += length;
    decoder->run -= length;
    return (int32_t)code;
}

static int32_t decode_wide(Decoder *decoder)
{
    uint32_t code = peek_unit(decoder);
    decoder->next += decoder->unit;
    if (decoder->unit == 2 && code >> 10 == 0xD800 >> 10 && have_bytes(decoder, 2) &&
        peek_unit(decoder) >> 10 == 0xDC00 >> 10) {
        code = 0x10000 + ((code & 0x3FF) << 10 | (peek_unit(decoder) & 0x3FF));
        decoder->next += 2;
    }
    return is_scalar(code) ? (int32_t)code : REPLACEMENT;
}

static int32_t tidy(int32_t c)
{
    if ((c >= ' ' && c < 0x7F) || c == '\n' || c == '\t')
        return c;
    if (c == 0x85 || c == 0x2028 || c == 0x2029)
        return '\n';
    if (c == '\v' || c == '\f' || c == 0xA0 || (c >= 0x2000 && c <= 0x200A) || c == 0x202F ||
        c == 0x205F || c == 0x3000)
        return ' ';
    bool is_control = c < 0xA0;
    bool is_invisible = c == 0xAD || c == 0x200B || c == 0x200E || c == 0x200F || c == 0x2060 ||
                        (c >= 0x202A && c <= 0x202E) || c == 0xFE0E || c == 0xFEFF;
    return is_control || is_invisible ? DROPPED : c;
}

static int32_t end_text(Decoder *decoder, const char *fault)
{
    decoder->ended = true;
    decoder->fault = fault;
    return DECODER_END;
}

static bool next_unit_is(Decoder *decoder, uint32_t unit)
{
    return have_bytes(decoder, (size_t)decoder->unit) && peek_unit(decoder) == unit;
}

// Returns before a line feed are part of it, however many conversions have added one. Others are
// line ends themselves.
static int32_t decode_returns(Decoder *decoder)
{
    int count = 1;
    for (; count < DECODER_LOOKAHEAD && next_unit_is(decoder, '\r'); count++)
        decoder->next += decoder->unit;
    if (next_unit_is(decoder, '\n'))
        return DROPPED;
    decoder->returns = count - 1;
    return '\n';
}

// Text copied from a terminal may have its colour codes, such as ESC [ 3 2 m.
static int32_t drop_colour_code(Decoder *decoder)
{
    if (!next_unit_is(decoder, '['))
        return DROPPED;
    decoder->next += decoder->unit;
    for (int i = 0; i < MAX_COLOUR_CODE && have_bytes(decoder, (size_t)decoder->unit); i++) {
        uint32_t unit = peek_unit(decoder);
        if (unit < '0' || unit > '~')
            break;
        decoder->next += decoder->unit;
        if (unit >= '@')
            break;
    }
    return DROPPED;
}

// Some programs write each line with the NUL that ended it in memory, beside the line end or in its
// place. Returns 0 for any other NUL.
static int32_t decode_nul(Decoder *decoder)
{
    if (next_unit_is(decoder, 0) || (decoder->decoded_line == 1 && decoder->line_length == 1))
        return 0;
    if (decoder->line_length == 1 || next_unit_is(decoder, '\n') || next_unit_is(decoder, '\r'))
        return DROPPED;
    return decoder->line_length > SHORTEST_POSITION ? '\n' : 0;
}

static int32_t decode(Decoder *decoder)
{
    if (decoder->returns) {
        decoder->returns--;
        return '\n';
    }
    int32_t c = DROPPED;
    while (c == DROPPED) {
        if (!have_bytes(decoder, (size_t)decoder->unit))
            return end_text(decoder, NULL);
        if (++decoder->line_length > DECODER_MAX_LINE)
            return end_text(decoder, "a line is longer than 16 million characters");
        c = decoder->unit == 1 ? decode_narrow(decoder) : decode_wide(decoder);
        c = c == 0        ? decode_nul(decoder)
            : c == '\r'   ? decode_returns(decoder)
            : c == ESCAPE ? drop_colour_code(decoder)
                          : tidy(c);
        if (c == 0)
            return end_text(decoder, "this is not a text file");
    }
    if (c == '\n')
        decoder->line_length = 0;
    return c;
}

// Most text is plain ASCII, which is its own decoding. This goes only as far as the bytes in hand.
static void decode_plain_run(Decoder *decoder)
{
    const uint8_t *next = decoder->next;
    unsigned decoded = decoder->decoded;
    while (next < decoder->end && *next >= ' ' && *next <= '~' &&
           decoded - decoder->taken < DECODER_LOOKAHEAD &&
           decoder->line_length + (decoded - decoder->decoded) < DECODER_MAX_LINE)
        decoder->ahead[decoded++ % DECODER_LOOKAHEAD] = *next++;
    decoder->line_length += decoded - decoder->decoded;
    decoder->decoded = decoded;
    decoder->next = next;
}

int32_t decoder_peek_further(Decoder *decoder, unsigned distance)
{
    while (decoder->decoded - decoder->taken <= distance) {
        if (decoder->ended || distance >= DECODER_LOOKAHEAD)
            return DECODER_END;
        int32_t c = decode(decoder);
        decoder->decoded_line += c == '\n' && decoder->decoded_line < INT32_MAX;
        if (c != DECODER_END)
            decoder->ahead[decoder->decoded++ % DECODER_LOOKAHEAD] = c;
        if (c != DECODER_END && decoder->unit == 1 && !decoder->returns)
            decode_plain_run(decoder);
    }
    return decoder->ahead[(decoder->taken + distance) % DECODER_LOOKAHEAD];
}

int32_t decoder_take(Decoder *decoder)
{
    int32_t c = decoder_peek(decoder, 0);
    decoder->taken += c != DECODER_END;
    if (c == '\n') {
        decoder->line += decoder->line < INT32_MAX;
        decoder->starts_line = true;
    } else if (c != ' ' && c != '\t') {
        decoder->starts_line = false;
    }
    return c;
}

void decoder_abandon(Decoder *decoder, const char *fault)
{
    decoder->decoded = decoder->taken;
    end_text(decoder, fault);
}

const char *decoder_take_fault(Decoder *decoder)
{
    if (decoder_peek(decoder, 0) != DECODER_END)
        return NULL;
    const char *fault = decoder->fault;
    decoder->fault = NULL;
    return fault;
}

long decoder_take_doubt(Decoder *decoder, Buffer *words)
{
    const long line = decoder->doubtful_line;
    if (!line || line > decoder->line)
        return 0;
    decoder->doubtful_line = 0;
    say(words, "the text is read as %s, but may be in another encoding",
        code_page_names[decoder->doubtful_page]);
    return line;
}

int32_t decoder_plain(int32_t c)
{
    if (c < 0x80)
        return c;
    if ((c >= 0x2010 && c <= 0x2015) || c == 0x2212)
        return '-';
    if (c >= 0x2018 && c <= 0x201B)
        return '\'';
    if ((c >= 0x201C && c <= 0x201F) || c == 0xAB || c == 0xBB)
        return '"';
    if (c >= 0xFF01 && c <= 0xFF5E) // the full-width copy of ASCII
        return c - 0xFF01 + '!';
    return c == 0xD7 ? 'x' : c == 0x2020 ? '+' : c == 0x2021 ? '#' : c == 0x2026 ? '.' : c;
}
