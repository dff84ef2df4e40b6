// `match`: two of the cube's opponents play each other. Levels 2 and 3 seldom leave anything to
// chance, so each pair of games begins with some random moves.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "apps/zedcade/start.h"
#include "engines/cube/perfect.h"
#include "machine/random.h"
#include "shell/games/cube/options.h"

enum { USUAL_PAIRS = 50, USUAL_RANDOM = 2, AT_RANDOM = 0 };

typedef struct {
    uint8_t level; // or AT_RANDOM
    ScanOrder order;
} Entrant;

// A file cannot have the name of an order, unless it is written as ./NAME.
static Status read_order(const char *text, Options *options)
{
    if (option_parse(&cube_options[CUBE_ORDER], text, &options->values[CUBE_ORDER]) &&
        !cube_fault_in(options))
        return STATUS_OK;
    if (access(text, F_OK) != 0)
        return command_line_mistake(
            zedcade_program(),
            "an order is usual, centre-first, floors-first, reversed or a file, not '%s'", text);
    return start_read_option(options, &cube_options[CUBE_OWN_ORDER], text);
}

static Status read_entrant(const char *text, Entrant *entrant)
{
    Options options;
    options_default(&options, cube_options);
    const bool has_level =
        text[0] >= '1' && text[0] <= '0' + CUBE_PERFECT_LEVEL && (!text[1] || text[1] == ':');
    if (!has_level && strcmp(text, "random") != 0)
        return command_line_mistake(
            zedcade_program(), "an opponent is 1 to 4, random, or like 3:centre-first, not '%s'",
            text);
    entrant->level = has_level ? (uint8_t)(text[0] - '0') : AT_RANDOM;
    options.values[CUBE_LEVEL] = entrant->level;
    if (has_level && text[1] && !cube_scans_lines(&options))
        return command_line_mistake(
            zedcade_program(), "level %d scans no lines, so it takes no order", entrant->level);
    const Status status = has_level && text[1] ? read_order(text + 2, &options) : STATUS_OK;
    entrant->order = cube_order_in(&options);
    return status;
}

static uint8_t random_cell(const Cube *game)
{
    int to_skip =
        random_below((uint16_t)~game->seed, game->filled, (uint8_t)(CUBE_CELLS - game->filled));
    uint8_t cell = 0;
    while (game->cells[cell] != CUBE_EMPTY || to_skip-- > 0)
        cell++;
    return cell;
}

static uint8_t choose(const Entrant *entrant, const Cube *game, CubeSolver *solver)
{
    CubeChoice choice;
    if (entrant->level == AT_RANDOM)
        return random_cell(game);
    if (entrant->level == CUBE_PERFECT_LEVEL)
        return cube_perfect_move(solver, game->cells, game->side, game->seed);
    cube_choose_for(game->side, game->cells, entrant->level, game->seed, &entrant->order, &choice);
    return choice.cell;
}

// The lines of the one who goes first, less the other's.
static int play_game(const Entrant *first, const Entrant *second, uint16_t seed, int random_moves,
                     CubeSolver *solver)
{
    Cube game;
    cube_init(&game);
    game.options.human_first = true;
    cube_begin(&game, seed);
    while (game.filled < CUBE_CELLS)
        cube_apply(&game, game.filled < random_moves
                              ? random_cell(&game)
                              : choose(game.side == CUBE_O ? first : second, &game, solver));
    return cube_score(game.cells, CUBE_O) - cube_score(game.cells, CUBE_X);
}

static long number_or(const Arguments *arguments, const char *name, long usual)
{
    return option_given(arguments, name) ? option_value(arguments, name)->number : usual;
}

static void play_match(const Arguments *arguments, const Entrant entrants[2], CubeSolver *solver)
{
    const long pairs = number_or(arguments, OPTION_PAIRS, USUAL_PAIRS);
    const int random_moves = (int)number_or(arguments, OPTION_RANDOM, USUAL_RANDOM);
    long won = 0, lost = 0, margins = 0;
    for (long game = 0; game < 2 * pairs; game++) {
        const int first = (int)(game % 2);
        const uint16_t seed = random_number(option_seed(arguments), (uint16_t)(game / 2));
        const int margin =
            play_game(&entrants[first], &entrants[!first], seed, random_moves, solver) *
            (first ? -1 : 1);
        won += margin > 0;
        lost += margin < 0;
        margins += margin;
    }
    printf("%s against %s: won %ld, drawn %ld, lost %ld; %.1f%%; mean margin %+.2f\n",
           arguments->words[1], arguments->words[2], won, 2 * pairs - won - lost, lost,
           50 + 25.0 * (double)(won - lost) / (double)pairs, (double)margins / 2 / (double)pairs);
}

Status run_match(const Arguments *arguments)
{
    Entrant entrants[2] = {0};
    if (arguments->word_count != 3)
        return command_line_mistake(zedcade_program(), "match takes two opponents");
    for (int i = 0; i < 2; i++) {
        const Status status = read_entrant(arguments->words[i + 1], &entrants[i]);
        if (status != STATUS_OK)
            return status;
    }
    void *memory = malloc(CUBE_SOLVER_BYTES);
    if (!memory) {
        complain("out of memory");
        return STATUS_FAILED;
    }
    play_match(arguments, entrants, cube_solver_create(memory, CUBE_SOLVER_BYTES, NULL, NULL));
    free(memory);
    return STATUS_OK;
}
