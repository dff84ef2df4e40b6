#include "shell/games/cube/order_text.h"

#include "notation/ascii.h"
#include "notation/say.h"

enum { MOST_CELLS = 3 };

static const char alphabet[CUBE_LINES + 1] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVW";

void order_spell(const ScanOrder *order, char letters[CUBE_LINES + 1])
{
    for (int i = 0; i < CUBE_LINES; i++)
        letters[i] = alphabet[order->lines[i]];
    letters[CUBE_LINES] = '\0';
}

bool order_parse(const char *letters, ScanOrder *order)
{
    uint64_t seen = 0;
    for (int i = 0; i < CUBE_LINES; i++) {
        const int line = ascii_index(alphabet, letters[i]);
        if (line < 0 || seen >> line & 1)
            return false;
        seen |= (uint64_t)1 << line;
        order->lines[i] = (uint8_t)line;
    }
    return !letters[CUBE_LINES];
}

void cube_say_cells(const uint8_t *cells, int count, Buffer *out)
{
    for (int i = 0; i < count; i++)
        say(out, "%s%c%c", i > 0 ? " " : "", CUBE_LETTER(cells[i]), CUBE_DIGIT(cells[i]));
}

// Takes a line of the file. Returns how many cells it has, or -1 if it has anything else.
static int take_cells(Decoder *text, uint8_t cells[MOST_CELLS])
{
    int count = 0;
    bool in_comment = false;
    for (int32_t c; !decoder_ends_line(c = decoder_take(text));) {
        in_comment |= c == '#';
        if (in_comment || count < 0 || ascii_is_space(c) ||
            ascii_is_among(decoder_plain(c), " ,;-\""))
            continue;
        const int floor = ascii_index("abcABC", c), digit = decoder_peek(text, 0) - '1';
        if (floor < 0 || digit < 0 || digit >= CELLS_IN_LAYER || count == MOST_CELLS) {
            count = -1;
            continue;
        }
        cells[count++] = (uint8_t)(floor % 3 * CELLS_IN_LAYER + digit);
        decoder_take(text);
    }
    return count;
}

// CUBE_LINES if there is none.
static int line_named(const uint8_t *cells, int count)
{
    uint32_t named = 0;
    int line = 0;
    for (int i = 0; i < count; i++)
        named |= 1U << cells[i];
    for (; line < CUBE_LINES; line++) {
        const uint8_t *own = cube_lines[line];
        if (named == (1U << own[0] | (count == MOST_CELLS ? 1U << own[1] : 0) | 1U << own[2]))
            break;
    }
    return line;
}

bool order_read_file(const void *bytes, size_t size, ScanOrder *order, ReadError *error)
{
    Decoder text;
    uint64_t seen = 0;
    int listed = 0;
    decoder_open_bytes(&text, bytes, size);
    for (long number = 1; decoder_peek(&text, 0) != DECODER_END; number++) {
        uint8_t cells[MOST_CELLS];
        char names[sizeof "A1 B5 C9"];
        Buffer out = buffer_over(names, sizeof names);
        const int count = take_cells(&text, cells), line = line_named(cells, count);
        cube_say_cells(cells, count, &out);
        if (count == 0)
            continue;
        if (count < 0)
            return read_error(error, number,
                              "write a line of the cube like A1 B5 C9, and anything else after #");
        if (line == CUBE_LINES || seen >> line & 1)
            return read_error(error, number, "%s %s", names,
                              line == CUBE_LINES ? "is no line of the cube"
                                                 : "has been named already");
        seen |= (uint64_t)1 << line;
        order->lines[listed++] = (uint8_t)line;
    }
    const char *fault = decoder_take_fault(&text);
    if (fault || listed == 0)
        return read_error(error, 0, "%s", fault ? fault : "it names no line of the cube");
    for (int line = 0; line < CUBE_LINES; line++)
        if (!(seen >> line & 1))
            order->lines[listed++] = (uint8_t)line;
    return true;
}
