#include "notation/decoder.h"

enum { ESCAPE = 0x1B, REPLACEMENT = 0xFFFD, DROPPED = -2, MAX_COLOUR_CODE = 64 };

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
    *decoder = (Decoder){.line = 1, .starts_line = true, .fetch = fetch, .context = context};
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

static int32_t from_windows_1252(uint8_t byte)
{
    static const uint16_t from_0x80[] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178,
    };
    return byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

static int32_t decode_utf8(Decoder *decoder)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    uint8_t lead = *decoder->next++;
    if (lead < 0x80)
        return lead;
    size_t tail = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC0 || lead > 0xF4 || !have_bytes(decoder, tail))
        return from_windows_1252(lead);
    uint32_t code = lead & (0x3Fu >> tail);
    for (size_t i = 0; i < tail; i++) {
        if ((decoder->next[i] & 0xC0) != 0x80)
            return from_windows_1252(lead);
        code = code << 6 | (decoder->next[i] & 0x3Fu);
    }
    if (code < smallest[tail] || !is_scalar(code))
        return from_windows_1252(lead);
    decoder->next += tail;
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
        c = decoder->unit == 1 ? decode_utf8(decoder) : decode_wide(decoder);
        if (c == 0)
            return end_text(decoder, "this is not a text file");
        c = c == '\r' ? decode_returns(decoder) : c == ESCAPE ? drop_colour_code(decoder) : tidy(c);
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
    if (c >= 0x2654 && c <= 0x265F)
        return "KQRBNP"[(c - 0x2654) % 6];
    if (c >= 0xFF01 && c <= 0xFF5E) // the full-width copy of ASCII
        return c - 0xFF01 + '!';
    return c == 0xD7 ? 'x' : c == 0x2020 ? '+' : c == 0x2021 ? '#' : c == 0x2026 ? '.' : c;
}
