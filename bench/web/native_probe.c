// The page's probe, compiled natively. Takes a depth and FENs; prints an answer for each, and then
// the seconds of processor time that they took.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "shell/games/sargon/opponent.h"
#include "shell/games/sargon/probe.h"

int main(int argc, char **argv)
{
    void *memory = argc < 3 ? NULL : calloc(1, sargon_engine_size());
    if (memory == NULL) {
        fputs("usage: native_probe DEPTH FEN...\n", stderr);
        return 2;
    }
    uint8_t depth = (uint8_t)strtoul(argv[1], NULL, 10);
    clock_t start = clock();
    for (int i = 2; i < argc; i++)
        puts(probe_search(memory, argv[i], depth));
    printf("%f\n", (double)(clock() - start) / CLOCKS_PER_SEC);
    free(memory);
    return 0;
}
