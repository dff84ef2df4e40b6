// art_tool NAME.art OUTPUT: turns a sheet of text art into a C header if OUTPUT ends in .h, and
// otherwise into its raw bytes.
//
// The header defines NAME_WIDTH, NAME_HEIGHT, NAME_COUNT and NAME_BYTES (of one picture), an index
// NAME_LABEL for each label that is a word, and the initializer NAME_DOTS. Pictures that fill
// whole blocks of a TRS-80 also come as its codes, row by row, in NAME_BLOCKS. The header holds no
// object, so the source that wants a table decides where it is linked.
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sheet.h"

enum { BYTES_PER_LINE = 16 };

// The start of `text`, as far as it can be part of a C name, in capitals. Returns its length.
static size_t c_name(char name[SHEET_MAX_WORD], const char *text)
{
    size_t length = 0;
    for (; length < SHEET_MAX_WORD - 1 && (isalnum((uint8_t)*text) || *text == '_'); text++)
        name[length++] = (char)toupper((uint8_t)*text);
    name[length] = '\0';
    return length;
}

static void write_labels(FILE *out, const Sheet *sheet, const char *name)
{
    for (int picture = 0; picture < sheet->count; picture++) {
        const char *label = sheet->labels[picture];
        char word[SHEET_MAX_WORD];
        size_t length = c_name(word, label);
        if (length > 1 && label[length] == '\0' && isalpha((uint8_t)label[0]))
            fprintf(out, "enum { %s_%s = %d };\n", name, word, picture);
    }
}

static void write_dots(FILE *out, const Sheet *sheet, const char *name)
{
    const uint8_t *byte = sheet->bytes;
    fprintf(out, "#define %s_DOTS {", name);
    for (int picture = 0; picture < sheet->count; picture++) {
        fputs("{", out);
        for (int i = 0; i < sheet_picture_bytes(sheet); i++)
            fprintf(out, "%s0x%02X,", i % BYTES_PER_LINE ? " " : " \\\n    ", *byte++);
        fputs("},", out);
    }
    fputs("}\n", out);
}

// A block is two dots by three, and a space if it has none.
static int block_at(const Sheet *sheet, int picture, int left, int top)
{
    const uint8_t *bytes = sheet->bytes + picture * sheet_picture_bytes(sheet);
    int dots = 0;
    for (int dot = 0; dot < 6; dot++) {
        int x = left + dot % 2, y = top + dot / 2;
        dots |= (bytes[y * ((sheet->width + 7) / 8) + x / 8] >> (7 - x % 8) & 1) << dot;
    }
    return dots ? 0x80 | dots : ' ';
}

static void write_blocks(FILE *out, const Sheet *sheet, const char *name)
{
    fprintf(out, "#define %s_BLOCKS {", name);
    for (int picture = 0; picture < sheet->count; picture++) {
        fputs(" \\\n    {", out);
        for (int top = 0; top < sheet->height; top += 3)
            for (int left = 0; left < sheet->width; left += 2)
                fprintf(out, "0x%02X,", block_at(sheet, picture, left, top));
        fputs("},", out);
    }
    fputs("}\n", out);
}

static void write_header(FILE *out, const Sheet *sheet, const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *file_name = slash ? slash + 1 : path;
    char name[SHEET_MAX_WORD];
    c_name(name, file_name);
    fprintf(out, "// Made by the build from %s.\n", file_name);
    fprintf(out, "#ifndef ART_%s_H\n#define ART_%s_H\n", name, name);
    fprintf(out, "#define %s_WIDTH %d\n", name, sheet->width);
    fprintf(out, "#define %s_HEIGHT %d\n", name, sheet->height);
    fprintf(out, "#define %s_COUNT %d\n", name, sheet->count);
    fprintf(out, "#define %s_BYTES %d\n", name, sheet_picture_bytes(sheet));
    write_labels(out, sheet, name);
    write_dots(out, sheet, name);
    if (!sheet->is_screen && sheet->width % 2 == 0 && sheet->height % 3 == 0)
        write_blocks(out, sheet, name);
    fputs("#endif\n", out);
}

int main(int argc, char **argv)
{
    static Sheet sheet;
    if (argc != 3) {
        fputs("usage: art_tool NAME.art OUTPUT\n", stderr);
        return 2;
    }
    sheet_read(&sheet, argv[1]);

    FILE *out = fopen(argv[2], "wb");
    if (!out) {
        perror(argv[2]);
        return EXIT_FAILURE;
    }
    const char *suffix = strrchr(argv[2], '.');
    if (suffix && strcmp(suffix, ".h") == 0)
        write_header(out, &sheet, argv[1]);
    else
        fwrite(sheet.bytes, (size_t)sheet_picture_bytes(&sheet), (size_t)sheet.count, out);
    bool failed = ferror(out);
    if (fclose(out) != 0 || failed) {
        perror(argv[2]);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
