// cube_bench [STOCKFISH]: the solver's CPU time on the reference rows with six or more cells
// filled, as a share of a yardstick that is timed in the same run; then the slowest moves of
// level 4, and the slowest puzzles.
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "cube/rows.h"
#include "engines/cube/perfect.h"
#include "engines/cube/puzzle.h"
#include "engines/cube/search.h"

enum { LEAST_FILLED = 6, SLOW_UNTIL_FILLED = 8, PUZZLE_SEEDS = 1000 };

extern char **environ;

static uint64_t memory[CUBE_SOLVER_BYTES / sizeof(uint64_t)];

static double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

// 0 if it could not be run.
static double time_yardstick(char *program)
{
    char *arguments[] = {program, "bench", "16", "1", "13", NULL};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    pid_t child;
    int status = 0;
    bool ran = posix_spawnp(&child, program, &actions, NULL, arguments, environ) == 0 &&
               waitpid(child, &status, 0) == child && status == 0;
    posix_spawn_file_actions_destroy(&actions);
    struct rusage usage;
    if (!ran || getrusage(RUSAGE_CHILDREN, &usage) != 0)
        return 0;
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static double time_solver(CubeSolver *solver)
{
    Tsv table;
    CubeRow row;
    int rows = 0;
    uint64_t nodes = 0;
    double start = cpu_seconds();
    for (cube_rows_open(&table); cube_rows_next(&table, &row);) {
        if (row.filled < LEAST_FILLED)
            continue;
        CubeSolution solution;
        cube_solve(solver, row.cells, row.side, &solution);
        if (solution.margin != row.margin || solution.best != row.best) {
            fprintf(stderr, "%s:%d: wrong answer\n", table.path, table.line_number);
            exit(EXIT_FAILURE);
        }
        rows++;
        nodes += solution.nodes;
    }
    double seconds = cpu_seconds() - start;
    printf("cube solver: %d rows, all right, %.1f million nodes, %.2f s\n", rows,
           (double)nodes / 1e6, seconds);
    return seconds;
}

static void time_level_4(CubeSolver *solver)
{
    Tsv table;
    CubeRow row;
    int moves = 0;
    double total = 0;
    double slowest = 0;
    for (cube_rows_open(&table); cube_rows_next(&table, &row);) {
        if (row.filled >= SLOW_UNTIL_FILLED)
            continue;
        double start = cpu_seconds();
        cube_perfect_move(solver, row.cells, row.side, 0);
        double seconds = cpu_seconds() - start;
        moves++;
        total += seconds;
        slowest = seconds > slowest ? seconds : slowest;
    }
    printf("level 4, on %d rows with under %d cells filled: mean %.2f s, slowest %.2f s\n", moves,
           SLOW_UNTIL_FILLED, total / moves, slowest);
}

// Each starts from an empty table, as the first of a session does.
static void time_puzzles(CubeSolver *solver, int grade, int seeds)
{
    double total = 0;
    double slowest = 0;
    uint64_t most_nodes = 0;
    int hardest = 0;
    for (int seed = 0; seed < seeds; seed++) {
        CubePuzzle puzzle;
        cube_search_forget(solver);
        double start = cpu_seconds();
        cube_make_puzzle(solver, grade, (uint16_t)seed, &puzzle);
        double seconds = cpu_seconds() - start;
        total += seconds;
        slowest = seconds > slowest ? seconds : slowest;
        hardest = solver->nodes > most_nodes ? seed : hardest;
        most_nodes = solver->nodes > most_nodes ? solver->nodes : most_nodes;
    }
    printf("puzzles of grade %d, %d seeds: mean %.1f ms, slowest %.1f ms, at most %.0f nodes "
           "(seed %d)\n",
           grade, seeds, 1000 * total / seeds, 1000 * slowest, (double)most_nodes, hardest);
}

int main(int argc, char **argv)
{
    char *stockfish = argc > 1 ? argv[1] : "stockfish";
    CubeSolver *solver = cube_solver_create(memory, sizeof memory, NULL, NULL);
    double seconds = time_solver(solver);
    double yardstick = time_yardstick(stockfish);
    if (yardstick == 0) {
        fprintf(stderr, "cube_bench: cannot run %s\n", stockfish);
        return EXIT_FAILURE;
    }
    printf("that is %.2f runs of `stockfish bench 16 1 13` (%.2f s)\n", seconds / yardstick,
           yardstick);
    time_level_4(solver);
    for (int grade = 1; grade <= CUBE_PUZZLE_GRADES; grade++)
        time_puzzles(solver, grade, getenv("ZEDCADE_TEST_FULL") ? UINT16_MAX + 1 : PUZZLE_SEEDS);
    return EXIT_SUCCESS;
}
