// cas2wav TAPE.cas SOUND.wav: the sound of a TRS-80's tape at 500 baud, to play into a real one.
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "z80/linked.h"

// A bit takes 2 ms. A pulse opens it, and another at its middle makes it a 1. A pulse goes up for
// an eighth of a millisecond and down for as long, as the machine's own do.
enum { RATE = 24000, HALF_BIT = RATE / 1000, HALF_PULSE = HALF_BIT / 8, BYTE = 16 * HALF_BIT };
enum { SILENT = 128, LOUD = 120, QUIET_END = RATE / 2 };

enum { LONGEST_TAPE = 2 * ADDRESS_SPACE, SYNC = 0xA5 };

static void put_number(FILE *out, long number, int bytes)
{
    for (; bytes > 0; bytes--, number >>= 8)
        fputc((uint8_t)number, out);
}

// One channel of unsigned bytes.
static void put_header(FILE *out, long samples)
{
    enum { FORMAT_BYTES = 16, PCM = 1, REST_OF_HEADER = 36 };
    fputs("RIFF", out);
    put_number(out, REST_OF_HEADER + samples, 4);
    fputs("WAVEfmt ", out);
    put_number(out, FORMAT_BYTES, 4);
    put_number(out, PCM, 2);
    put_number(out, 1, 2);    // channels
    put_number(out, RATE, 4); // samples a second
    put_number(out, RATE, 4); // bytes a second
    put_number(out, 1, 2);    // bytes a sample
    put_number(out, 8, 2);    // bits a sample
    fputs("data", out);
    put_number(out, samples, 4);
}

static void put_level(FILE *out, int level, int samples)
{
    for (; samples > 0; samples--)
        fputc(level, out);
}

static void put_half_bit(FILE *out, bool has_pulse)
{
    put_level(out, has_pulse ? SILENT + LOUD : SILENT, HALF_PULSE);
    put_level(out, has_pulse ? SILENT - LOUD : SILENT, HALF_PULSE);
    put_level(out, SILENT, HALF_BIT - 2 * HALF_PULSE);
}

static long read_tape(const char *path, uint8_t *tape)
{
    FILE *in = open_or_give_up(path, "rb");
    long length = (long)fread(tape, 1, LONGEST_TAPE, in), leader = 0;
    if (ferror(in))
        give_up("%s: %s", path, strerror(errno));
    fclose(in);
    if (length == LONGEST_TAPE)
        give_up("%s: too long for a TRS-80", path);
    while (leader < length && tape[leader] == 0)
        leader++;
    if (leader == 0 || leader == length || tape[leader] != SYNC)
        give_up("%s: not a tape of 500 baud, which begins with zeros and A5", path);
    return length;
}

int main(int argc, char **argv)
{
    static uint8_t tape[LONGEST_TAPE];
    if (argc != 3) {
        fputs("usage: cas2wav TAPE.cas SOUND.wav\n", stderr);
        return 2;
    }
    long length = read_tape(argv[1], tape);
    FILE *out = open_or_give_up(argv[2], "wb");
    put_header(out, 2 * QUIET_END + length * BYTE);
    put_level(out, SILENT, QUIET_END);
    for (long i = 0; i < length; i++) {
        for (int bit = 7; bit >= 0; bit--) {
            put_half_bit(out, true);
            put_half_bit(out, tape[i] >> bit & 1);
        }
    }
    put_level(out, SILENT, QUIET_END);
    close_or_give_up(out, argv[2]);
    return EXIT_SUCCESS;
}
