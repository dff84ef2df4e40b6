// The compact engine on an emulated Z80, against the T-states that the 1978 program takes for the
// positions of bench.tsv, and the size of each image. T-states are the same on every run.
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "profile.h"
#include "support/tsv.h"
#include "z80/rig/engine.h"

enum { DEEPEST = 3, MAX_PATH = 4096 };

static Linked *read_program(const char *name)
{
    char stem[MAX_PATH];
    snprintf(stem, sizeof stem, "%s/%s", Z80_LINKED, name);
    return linked_read(stem);
}

static const char *at_depth(const Tsv *table, const char *column, int depth)
{
    char name[32];
    snprintf(name, sizeof name, "%s%d", column, depth);
    return tsv_text(table, name);
}

static void measure(int depth, uint64_t *tstates_at)
{
    uint64_t ours = 0, original = 0;
    long stack = 0;
    Tsv table;
    for (tsv_open(&table, BENCH_TSV); tsv_next(&table);) {
        Z80Answer answer = z80_search(tsv_text(&table, "fen"), depth, tstates_at);
        const char *best = at_depth(&table, "best", depth);
        long score = strtol(at_depth(&table, "score", depth), NULL, 10);
        if (strcmp(answer.move, best) != 0 || answer.score != score)
            give_up("%s:%d: depth %d gives %s %d, not %s %ld", table.path, table.line_number, depth,
                    answer.move, answer.score, best, score);
        ours += answer.tstates;
        original += strtoull(at_depth(&table, "tstates", depth), NULL, 10);
        if (answer.deepest_stack > stack)
            stack = answer.deepest_stack;
    }
    printf("%5d %16llu %16llu   1/%-5.2f %5ld\n", depth, (unsigned long long)original,
           (unsigned long long)ours, (double)original / (double)ours, stack);
    fflush(stdout);
}

static void print_sizes(void)
{
    static const char *const names[] = {
        "tictactoe",    "cube",           "sargon",           "sargon1978",
        "invaders",     "invaders_trs80", "tictactoe_trs80",  "cube_trs80",
        "sargon_trs80", "sargon_cpm",     "sargon_small_cpm", "tictactoe_cpm",
        "cube_cpm",     "invaders_cpm"};
    printf("\n%-16s %6s %6s %6s %6s\n", "bytes of", "code", "data", "stack", "spare");
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        Linked *program = read_program(names[i]);
        printf("%-16s %6ld %6ld %6ld %6ld\n", names[i], program->code_end - program->origin,
               program->data_end - program->code_end, program->stack_reserve,
               linked_spare(program));
        linked_free(program);
    }
}

static void profile(int depth)
{
    static uint64_t tstates_at[ADDRESS_SPACE];
    measure(depth, tstates_at);
    Linked *program = read_program("search");
    profile_print(program, tstates_at);
    linked_free(program);
}

int main(int argc, char **argv)
{
    bool profiling = argc == 3 && strcmp(argv[1], "--profile") == 0 && strlen(argv[2]) == 1 &&
                     argv[2][0] >= '1' && argv[2][0] <= '0' + DEEPEST;
    if (argc != 1 && !profiling) {
        fputs("usage: z80_bench [--profile 1|2|3]\n", stderr);
        return 2;
    }
    printf("%5s %16s %16s   %-7s %5s\n", "depth", "1978 T-states", "our T-states", "ratio",
           "stack");
    if (profiling) {
        profile(argv[2][0] - '0');
        return EXIT_SUCCESS;
    }
    for (int depth = 1; depth <= DEEPEST; depth++)
        measure(depth, NULL);
    print_sizes();
    return EXIT_SUCCESS;
}
