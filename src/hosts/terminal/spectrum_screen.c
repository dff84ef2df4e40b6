// The Spectrum's screen, at two columns for each cell. Drawings stay where they are. Letters are
// packed into phrases, each centred in the span of its cells; phrases that start under each other
// move together, so that menus and paragraphs keep their left edge.
#include "hosts/terminal/screens.h"

#include "machine/spectrum.h"
#include "machine/spectrum_reader.h"
#include "notation/ascii.h"

// Lines of a list may have one blank row between them.
enum { LIST_STEP = 2 };

typedef struct {
    CellText cells[SPECTRUM_ROWS][SPECTRUM_COLUMNS];
    int phrases[SPECTRUM_ROWS][SPECTRUM_COLUMNS]; // the length of the one that starts here, or 0
} Reading;

static Pen pen_at(const Screen *screen, int row, int column)
{
    uint8_t attribute = screen->video[SPECTRUM_ATTRIBUTE(row, column)];
    int bright = attribute & ATTRIBUTE_BRIGHT ? COLOUR_BRIGHT : 0;
    uint8_t ink = (uint8_t)(INK_OF(attribute) + bright);
    uint8_t paper = (uint8_t)(PAPER_OF(attribute) + bright);
    bool swapped = screen->flashed && (attribute & ATTRIBUTE_FLASH);
    return (Pen){.ink = swapped ? paper : ink, .paper = swapped ? ink : paper};
}

// Half a cell, 4x8 pixels, as two columns of so many dots. A dot is set when half its pixels are;
// in a cell that holds only a thin line, one pixel is enough.
static unsigned shrink(const uint8_t *lines, int half, int dot_rows)
{
    int cell_pixels = 0, pixels[6] = {0}, area[6] = {0};
    for (int y = 0; y < 8; y++) {
        uint8_t line = lines[y * SPECTRUM_LINE_STEP];
        cell_pixels += __builtin_popcount(line);
        for (int x = 0; x < 4; x++) {
            int dot = (2 * y + 1) * dot_rows / 16 * 2 + x / 2;
            pixels[dot] += line >> (7 - 4 * half - x) & 1;
            area[dot]++;
        }
    }
    unsigned dots = 0;
    for (int dot = 0; dot < 2 * dot_rows; dot++) {
        if (cell_pixels <= 8 ? pixels[dot] > 0 : 2 * pixels[dot] >= area[dot])
            dots |= 1U << dot;
    }
    return dots;
}

static uint32_t drawn_half(Charset charset, const uint8_t *lines, const CellText *text, int half)
{
    if (text->kind == CELL_LETTER)
        return ' ';
    if (text->kind == CELL_GLYPH)
        return charset == CHARSET_ASCII ? (uint32_t)text->ascii[half] : text->unicode[half];
    if (charset == CHARSET_SEXTANTS)
        return charset_sextant(charset, shrink(lines, half, 3));
    return charset_quadrant(charset, shrink(lines, half, 2));
}

static bool is_letter(const CellText *text)
{
    return text->kind == CELL_LETTER && text->ascii[0] != ' ';
}

// A value in a menu stays in its column, however close a long label comes to it.
static bool is_value(const Reading *reading, const Screen *screen, int row, int column)
{
    if (row < LIST_STEP || pen_at(screen, row, column).ink == pen_at(screen, row, column - 2).ink)
        return false;
    const int *above = reading->phrases[row - LIST_STEP];
    return above[column] == 1 || above[column - 1] == 2;
}

// A phrase is words with single spaces between them.
static int phrase_length(const Reading *reading, const Screen *screen, int row, int start)
{
    const CellText *cells = reading->cells[row];
    int end = start;
    for (; end < SPECTRUM_COLUMNS && cells[end].kind == CELL_LETTER; end++) {
        bool word_follows = end + 1 < SPECTRUM_COLUMNS && is_letter(&cells[end + 1]);
        if (!is_letter(&cells[end]) && (!word_follows || is_value(reading, screen, row, end + 1)))
            break;
    }
    return end - start;
}

static void read_screen(Reading *reading, const Screen *screen)
{
    for (uint8_t row = 0; row < SPECTRUM_ROWS; row++) {
        CellText *cells = reading->cells[row];
        for (uint8_t column = 0; column < SPECTRUM_COLUMNS; column++)
            spectrum_read_cell(screen->video, row, column, &cells[column]);
        for (int column = 0, end = 0; column < SPECTRUM_COLUMNS; column++) {
            bool starts = column >= end && is_letter(&cells[column]);
            reading->phrases[row][column] =
                starts ? phrase_length(reading, screen, row, column) : 0;
            end = starts ? column + reading->phrases[row][column] : end;
        }
    }
}

// The longest phrase in the list that this one is a line of.
static int list_width(const Reading *reading, int row, int column)
{
    int width = reading->phrases[row][column];
    for (int step = -1; step <= 1; step += 2) {
        int last = row;
        for (int other = row + step; other >= 0 && other < SPECTRUM_ROWS; other += step) {
            int length = reading->phrases[other][column];
            if (length > 1 && (other - last) * step <= LIST_STEP) {
                last = other;
                width = length > width ? length : width;
            }
        }
    }
    return width;
}

static void draw_phrase(Page *page, const Screen *screen, const Reading *reading, int row,
                        int column)
{
    int length = reading->phrases[row][column];
    int indent = length > 1 ? list_width(reading, row, column) / 2 : 0;
    int start = 2 * column + indent;

    for (int i = 0; i < length; i++) {
        const CellText *text = &reading->cells[row][column + i];
        uint32_t letter = page->capabilities.charset == CHARSET_ASCII ? (uint32_t)text->ascii[0]
                                                                      : text->unicode[0];
        grid_put(&page->grid, page->screen.x + start + i, page->screen.y + row, letter,
                 pen_at(screen, row, column + i));
        page->screen_columns[row][start + i] = (uint8_t)(column + i);
    }
}

// A drawing that is printed as a letter is a piece. On a tile, it stands out from the text.
static void draw_piece(Page *page, const Screen *screen, const CellText *text, int row, int column)
{
    if (text->kind != CELL_GLYPH || !ascii_is_letter(text->unicode[0]))
        return;
    Pen pen = pen_at(screen, row, column);
    Pen tile = {.ink = COLOUR_BRIGHT + COLOUR_WHITE, .paper = pen.ink, .bold = true};
    Rect rect = {page->screen.x + 2 * column - 1, page->screen.y + row, 3, 1};
    grid_fill(&page->grid, rect, ' ', tile);
    grid_put(&page->grid, rect.x + 1, rect.y, text->unicode[0], tile);
}

void screens_draw_spectrum(Page *page, const Screen *screen)
{
    Reading reading;
    read_screen(&reading, screen);

    for (int row = 0; row < SPECTRUM_ROWS; row++) {
        for (int x = 0; x < 2 * SPECTRUM_COLUMNS; x++) {
            const uint8_t *lines = screen->video + SPECTRUM_CELL(row, x / 2);
            grid_put(
                &page->grid, page->screen.x + x, page->screen.y + row,
                drawn_half(page->capabilities.charset, lines, &reading.cells[row][x / 2], x % 2),
                pen_at(screen, row, x / 2));
        }
        for (int column = 0; column < SPECTRUM_COLUMNS; column++) {
            draw_phrase(page, screen, &reading, row, column);
            draw_piece(page, screen, &reading.cells[row][column], row, column);
        }
    }
}
