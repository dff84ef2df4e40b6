// Reads a sheet of text art, and refuses any that is not quite regular.
#include "sheet.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "machine/spectrum.h"

#define BLANKS " \t\r\n"

typedef struct {
    Sheet *sheet;
    const char *path;
    int line_number;
    int band_start; // the first picture of the band being read
    int rows_due;   // that it still lacks
} Reader;

static _Noreturn void refuse(const Reader *reader, const char *cause)
{
    fprintf(stderr, "%s:%d: %s\n", reader->path, reader->line_number, cause);
    exit(EXIT_FAILURE);
}

static int row_bytes(const Sheet *sheet)
{
    return (sheet->width + 7) / 8;
}

int sheet_picture_bytes(const Sheet *sheet)
{
    return sheet->is_screen ? SPECTRUM_VIDEO_BYTES
                            : sheet->plane_count * sheet->height * row_bytes(sheet);
}

// The next word of the line that strtok() has been given.
static const char *next_word(void)
{
    return strtok(NULL, BLANKS);
}

static void keep_word(const Reader *reader, char *to, const char *word)
{
    if (snprintf(to, SHEET_MAX_WORD, "%s", word) >= SHEET_MAX_WORD)
        refuse(reader, "a word is too long");
}

static int read_side(const Reader *reader)
{
    const char *word = next_word();
    char *end = NULL;
    long side = word ? strtol(word, &end, 10) : 0;
    if (side < 1 || side > SHEET_MAX_SIDE || *end)
        refuse(reader, "a size is a width and a height, each from 1 to 512");
    return (int)side;
}

static void read_planes(const Reader *reader)
{
    Sheet *sheet = reader->sheet;
    sheet->plane_count = 0;
    for (const char *word; (word = next_word());) {
        if (sheet->plane_count == SHEET_MAX_PLANES)
            refuse(reader, "too many planes");
        keep_word(reader, sheet->planes[sheet->plane_count++], word);
    }
    if (sheet->plane_count == 0)
        refuse(reader, "no plane is named");
}

static void read_setting(const Reader *reader, const char *name)
{
    Sheet *sheet = reader->sheet;
    if (sheet->count > 0)
        refuse(reader, "expected the labels of a band; has the one above too many rows?");
    if (strcmp(name, "size") == 0) {
        sheet->is_screen = false;
        sheet->width = read_side(reader);
        sheet->height = read_side(reader);
    } else if (strcmp(name, "screen") == 0) {
        sheet->is_screen = true;
        sheet->width = SPECTRUM_WIDTH;
        sheet->height = SPECTRUM_HEIGHT;
    } else if (strcmp(name, "planes") == 0) {
        read_planes(reader);
    } else {
        refuse(reader, "expected size, screen, planes or the labels of a band");
    }
}

static void read_labels(Reader *reader)
{
    Sheet *sheet = reader->sheet;
    if (sheet->width == 0)
        refuse(reader, "the size must come first");
    if (reader->rows_due > 0)
        refuse(reader, "the band above has too few rows");
    reader->band_start = sheet->count;
    reader->rows_due = sheet->height;
    for (const char *word; (word = next_word());) {
        if (sheet->count == SHEET_MAX_PICTURES ||
            (sheet->count + 1) * sheet_picture_bytes(sheet) > SHEET_MAX_BYTES)
            refuse(reader, "too many pictures");
        keep_word(reader, sheet->labels[sheet->count++], word);
    }
}

static void set_plane_dot(const Reader *reader, uint8_t *bytes, int x, int y, char dot)
{
    const Sheet *sheet = reader->sheet;
    bool known = false;
    for (int plane = 0; plane < sheet->plane_count; plane++) {
        if (strchr(sheet->planes[plane], dot)) {
            bytes[(plane * sheet->height + y) * row_bytes(sheet) + x / 8] |=
                (uint8_t)(0x80 >> x % 8);
            known = true;
        }
    }
    if (!known)
        refuse(reader, "a dot is in no plane");
}

static void set_screen_dot(const Reader *reader, uint8_t *video, int x, int y, char dot)
{
    static const char inks[] = ".brmgcyw";
    const char *ink = strchr(inks, dot);
    if (!ink)
        refuse(reader, "a dot is no ink's initial");
    uint8_t wanted = (uint8_t)(ATTRIBUTE_BRIGHT | (ink - inks));
    uint8_t *attribute = &video[SPECTRUM_ATTRIBUTE(y / 8, x / 8)];
    if (*attribute && *attribute != wanted)
        refuse(reader, "two inks share a cell");
    *attribute = wanted;
    video[SPECTRUM_PIXEL(x, y)] |= (uint8_t)(0x80 >> x % 8);
}

static void read_row(Reader *reader, const char *word)
{
    Sheet *sheet = reader->sheet;
    int y = sheet->height - reader->rows_due--;
    for (int picture = reader->band_start; picture < sheet->count; picture++, word = next_word()) {
        if (!word || strlen(word) != (size_t)sheet->width)
            refuse(reader, "a picture is missing or has the wrong width");
        uint8_t *bytes = &sheet->bytes[picture * sheet_picture_bytes(sheet)];
        for (int x = 0; x < sheet->width; x++)
            if (word[x] != '.')
                (sheet->is_screen ? set_screen_dot : set_plane_dot)(reader, bytes, x, y, word[x]);
    }
    if (word)
        refuse(reader, "there are more pictures than labels");
}

static void read_line(Reader *reader, char *line)
{
    const char *word = strtok(line, BLANKS);
    if (!word || word[0] == ';')
        return;
    if (strcmp(word, "=") == 0)
        read_labels(reader);
    else if (reader->rows_due > 0)
        read_row(reader, word);
    else
        read_setting(reader, word);
}

void sheet_read(Sheet *sheet, const char *path)
{
    Reader reader = {.sheet = sheet, .path = path};
    FILE *file = fopen(path, "r");
    if (!file)
        refuse(&reader, strerror(errno));
    sheet->plane_count = 1;
    sheet->planes[0][0] = '#';
    for (char line[SHEET_MAX_LINE]; fgets(line, sizeof line, file);) {
        reader.line_number++;
        if (!strchr(line, '\n') && !feof(file))
            refuse(&reader, "the line is too long");
        read_line(&reader, line);
    }
    fclose(file);
    if (sheet->count == 0 || reader.rows_due > 0)
        refuse(&reader, "the sheet ends too soon");
}
