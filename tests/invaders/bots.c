#include "invaders/bots.h"

#include <limits.h>
#include <stdlib.h>

#include "machine/machine.h"

enum { WARY_TURNS = 7, HORIZON = 16 };

uint8_t bot_that_stands(const Arcade *game)
{
    (void)game;
    return HELD_FIRE;
}

static int danger_at(const Arcade *game, int column)
{
    int danger = 0;
    for (const ArcadeBomb *bomb = game->bombs; bomb < game->bombs + ARCADE_BOMBS; bomb++)
        if (bomb->height + WARY_TURNS * bomb->speed >= ARCADE_BASE_ROW * ARCADE_DOTS &&
            abs(bomb->column - column) <= ARCADE_BASE_REACH)
            danger += ARCADE_BASE_REACH + 1 - abs(bomb->column - column);
    return danger;
}

// Where the nearest invader of the lowest rank will be when a shot gets there.
static int aim_of(const Arcade *game)
{
    int rank = ARCADE_RANKS - 1, aim = INT_MAX / 2;
    while (rank > 0 && !game->ranks[rank])
        rank--;
    const int lead =
        game->heading * (ARCADE_BASE_ROW - game->top - rank) / arcade_march_period(game);
    for (int file = 0; file < ARCADE_FILES; file++) {
        const int column = game->left + file * ARCADE_FILE_PITCH + 2 + lead;
        if (game->ranks[rank] >> file & 1 && abs(column - game->base) < abs(aim - game->base))
            aim = column;
    }
    return aim;
}

uint8_t bot_that_dodges(const Arcade *game)
{
    const int off = aim_of(game) - game->base;
    int step = (off > 0) - (off < 0);
    for (int other = -1; other <= 1; other++)
        if (danger_at(game, game->base + other) < danger_at(game, game->base + step))
            step = other;
    return (step < 0 ? HELD_LEFT : step > 0 ? HELD_RIGHT : 0) | (abs(off) <= 2 ? HELD_FIRE : 0);
}

static int worth_of(Arcade game, uint8_t keys, int held)
{
    int worth = 0;
    for (int turn = 0; turn < HORIZON; turn++) {
        arcade_turn(&game, turn < held ? keys : bot_that_dodges(&game));
        worth += game.events & ARCADE_BASE_HIT      ? -1000
                 : game.events & ARCADE_INVADER_HIT ? 2 * HORIZON - turn
                                                    : 0;
    }
    return worth;
}

uint8_t bot_that_foresees(const Arcade *game)
{
    static const uint8_t choices[] = {HELD_LEFT, HELD_RIGHT, HELD_FIRE};
    uint8_t best = bot_that_dodges(game);
    int most = worth_of(*game, best, 0);
    for (int i = 0; i < 6; i++) {
        const int worth = worth_of(*game, choices[i / 2], i % 2 ? 4 : 1);
        best = worth > most ? choices[i / 2] : best;
        most = worth > most ? worth : most;
    }
    return best;
}

int bot_play(Bot *bot, Arcade *game, int most)
{
    int turns = 0;
    while (turns < most && arcade_turn(game, bot(game)))
        turns++;
    return turns;
}
