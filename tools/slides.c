// slides_tool FILE: writes the initializer of SLIDES, in engines/exact/pext_slides.inc.h. The
// tables are constants, and not made at the start, so that libsargon has no variables.
#include <inttypes.h>
#include <stdio.h>

#include "engines/board/bitboard.h"

static const Bitboard ENDS[] = {[ALONG_FILE] = RANK_SQUARES(0) | RANK_SQUARES(7),
                                [ALONG_RANK] = FILE_SQUARES(0) | FILE_SQUARES(7)};

static void write_set(FILE *file, Bitboard set)
{
    fprintf(file, "0x%" PRIx64 ",\n", set);
}

// PEXT numbers the subsets of `inner` in the order in which this counts through them.
static void write_attacks(FILE *file, int square, Bitboard inner, int line, int other_line)
{
    Bitboard blockers = 0;
    do {
        write_set(file, line_attacks(square, line, blockers) |
                            line_attacks(square, other_line, blockers));
        blockers = (blockers - inner) & inner;
    } while (blockers);
}

static void write_tables(FILE *file)
{
    int entries = 0;
    for (int square = 0; square < SQUARE_COUNT; square++) {
        Bitboard inner = OUTLOOKS.diagonals[square] & ~(ENDS[ALONG_FILE] | ENDS[ALONG_RANK]);
        fprintf(file, ".on_diagonals[%d] = SLIDES.diagonal_entries + %d,\n", square, entries);
        fprintf(file, ".inner_diagonals[%d] = ", square);
        write_set(file, inner);
        fprintf(file, ".diagonal_entries[%d] = ", entries);
        write_attacks(file, square, inner, ALONG_RISING, ALONG_FALLING);
        entries += 1 << count_squares(inner);

        for (int line = ALONG_FILE; line <= ALONG_RANK; line++) {
            inner = OUTLOOKS.line[line][square] & ~ENDS[line];
            fprintf(file, ".inner_line[%d][%d] = ", line, square);
            write_set(file, inner);
            fprintf(file, ".on_line[%d][%d][0] = ", line, square);
            write_attacks(file, square, inner, line, line);
        }
    }
}

int main(int count, char **words)
{
    if (count != 2) {
        fputs("usage: slides_tool FILE\n", stderr);
        return 2;
    }
    FILE *file = fopen(words[1], "w");
    if (file) {
        write_tables(file);
        if (!(ferror(file) | fclose(file)))
            return 0;
    }
    perror(words[1]);
    return 1;
}
