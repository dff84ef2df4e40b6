// z80image FORMAT PROGRAM TITLE OUTPUT [SCREEN]: writes a linked program as a file for its
// machine, and refuses if code, data and stack do not fit there. SDCC's linker checks no such
// thing.
#include <stdlib.h>
#include <string.h>

#include "z80/formats.h"

static const struct {
    const char *name;
    FormatWriter *write;
} formats[] = {{"tap", write_tap},
               {"sna", write_sna},
               {"cmd", write_cmd},
               {"cas", write_cas},
               {"com", write_com}};

static FormatWriter *find_writer(const char *name)
{
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++)
        if (strcmp(formats[i].name, name) == 0)
            return formats[i].write;
    return NULL;
}

static void read_screen(Linked *program, const char *path)
{
    enum { SCREEN = 0x4000, SCREEN_BYTES = 6912 };
    FILE *file = open_or_give_up(path, "rb");
    if (fread(program->memory + SCREEN, 1, SCREEN_BYTES, file) != SCREEN_BYTES)
        give_up("%s: a screen has %d bytes", path, SCREEN_BYTES);
    fclose(file);
}

int main(int argc, char **argv)
{
    FormatWriter *write = argc == 5 || argc == 6 ? find_writer(argv[1]) : NULL;
    if (!write) {
        fputs("usage: z80image tap|sna|cmd|cas|com PROGRAM TITLE OUTPUT [SCREEN]\n"
              "PROGRAM is the path of the linker's .ihx and .noi, without the extension.\n"
              "SCREEN is a Spectrum picture for a snapshot to open on.\n",
              stderr);
        return 2;
    }
    const char *path = argv[4];
    Linked *program = linked_read(argv[2]);
    linked_check_fit(program);
    if (argc == 6)
        read_screen(program, argv[5]);

    FILE *out = open_or_give_up(path, "wb");
    write(out, program, argv[3]);
    close_or_give_up(out, path);
    linked_free(program);
    return EXIT_SUCCESS;
}
