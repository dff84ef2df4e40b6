#include "z80/formats.h"

#include <ctype.h>
#include <string.h>

#define LOW(word)  ((uint8_t)(word))
#define HIGH(word) ((uint8_t)((word) >> 8))

uint8_t *store_word(uint8_t *place, long word)
{
    *place++ = LOW(word);
    *place++ = HIGH(word);
    return place;
}

static void put_word(FILE *out, long word)
{
    fputc(LOW(word), out);
    fputc(HIGH(word), out);
}

static void put_memory(FILE *out, const Linked *program, long start, long end)
{
    fwrite(program->memory + start, 1, (size_t)(end - start), out);
}

void write_com(FILE *out, const Linked *program, const char *title)
{
    (void)title;
    put_memory(out, program, program->origin, program->code_end);
}

// ---- ZX Spectrum ----

enum { TAP_HEADER = 0x00, TAP_DATA = 0xFF, TAP_TYPE_CODE = 3, TAP_TITLE = 10 };

static void put_tap_block(FILE *out, uint8_t flag, const uint8_t *bytes, long length)
{
    uint8_t parity = flag;
    for (long i = 0; i < length; i++)
        parity ^= bytes[i];
    put_word(out, length + 2);
    fputc(flag, out);
    fwrite(bytes, 1, (size_t)length, out);
    fputc(parity, out);
}

void write_tap_data(FILE *out, const uint8_t *bytes, long length)
{
    put_tap_block(out, TAP_DATA, bytes, length);
}

void write_tap(FILE *out, const Linked *program, const char *title)
{
    long length = program->code_end - program->origin;
    const uint8_t figures[] = {LOW(length),           HIGH(length), LOW(program->origin),
                               HIGH(program->origin), 0x00,         0x80};
    uint8_t header[1 + TAP_TITLE + sizeof figures] = {TAP_TYPE_CODE};
    memset(header + 1, ' ', TAP_TITLE);
    memcpy(header + 1, title, strnlen(title, TAP_TITLE));
    memcpy(header + 1 + TAP_TITLE, figures, sizeof figures);
    put_tap_block(out, TAP_HEADER, header, sizeof header);
    write_tap_data(out, program->memory + program->origin, length);
}

enum { SNA_SP = 23, SNA_INTERRUPT_MODE = 25, SNA_HEADER = 27, SPECTRUM_RAM = 0x4000 };

// A snapshot resumes by popping its address. Under that lies the address 0, for the program to
// return to: with no BASIC to go back to, leaving resets the machine. Both lie in the printer
// buffer, which no program uses.
enum { SNA_STACK = 0x5BFC };

void write_sna(FILE *out, const Linked *program, const char *title)
{
    (void)title;
    const uint8_t header[SNA_HEADER] = {
        [SNA_SP] = LOW(SNA_STACK), [SNA_SP + 1] = HIGH(SNA_STACK), [SNA_INTERRUPT_MODE] = 1};
    fwrite(header, 1, sizeof header, out);
    put_memory(out, program, SPECTRUM_RAM, SNA_STACK);
    put_word(out, program->origin);
    put_memory(out, program, SNA_STACK + 2, ADDRESS_SPACE);
}

// ---- TRS-80 ----

enum { TRS80_TITLE = 6 };

static void put_trs80_title(FILE *out, const char *title)
{
    for (int i = 0; i < TRS80_TITLE; i++)
        fputc(*title ? toupper((unsigned char)*title++) : ' ', out);
}

static long chunk_end(const Linked *program, long start, long most)
{
    return start + most < program->code_end ? start + most : program->code_end;
}

// A longer record's length would wrap, which not every loader understands.
enum { CMD_LOAD = 1, CMD_ENTRY = 2, CMD_NAME = 5, CMD_CHUNK = 253 };

void write_cmd(FILE *out, const Linked *program, const char *title)
{
    fputc(CMD_NAME, out);
    fputc(TRS80_TITLE, out);
    put_trs80_title(out, title);
    for (long start = program->origin; start < program->code_end; start += CMD_CHUNK) {
        long end = chunk_end(program, start, CMD_CHUNK);
        fputc(CMD_LOAD, out);
        fputc(LOW(end - start + 2), out);
        put_word(out, start);
        put_memory(out, program, start, end);
    }
    fputc(CMD_ENTRY, out);
    fputc(2, out);
    put_word(out, program->origin);
}

enum { CAS_LEADER = 255, CAS_CHUNK = 256 };
enum { CAS_SYNC = 0xA5, CAS_SYSTEM = 0x55, CAS_LOAD = 0x3C, CAS_ENTRY = 0x78 };

void write_cas(FILE *out, const Linked *program, const char *title)
{
    for (int i = 0; i < CAS_LEADER; i++)
        fputc(0, out);
    fputc(CAS_SYNC, out);
    fputc(CAS_SYSTEM, out);
    put_trs80_title(out, title);
    for (long start = program->origin; start < program->code_end; start += CAS_CHUNK) {
        long end = chunk_end(program, start, CAS_CHUNK);
        long sum = LOW(start) + HIGH(start);
        for (long address = start; address < end; address++)
            sum += program->memory[address];
        fputc(CAS_LOAD, out);
        fputc(LOW(end - start), out);
        put_word(out, start);
        put_memory(out, program, start, end);
        fputc(LOW(sum), out);
    }
    fputc(CAS_ENTRY, out);
    put_word(out, program->origin);
}
