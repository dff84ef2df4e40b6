// arcade_keys SEED stands|dodges: the keys with which that bot plays Arcade to its end, a digit
// for each turn, and then its score.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "invaders/bots.h"

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: arcade_keys SEED stands|dodges\n", stderr);
        return 2;
    }
    Bot *bot = strcmp(argv[2], "stands") == 0 ? bot_that_stands : bot_that_dodges;
    Arcade game;
    for (arcade_begin(&game, (uint16_t)strtoul(argv[1], NULL, 10)); game.phase != ARCADE_OVER;) {
        uint8_t keys = bot(&game);
        putchar('0' + keys);
        arcade_turn(&game, keys);
    }
    printf(" %d\n", game.score);
    return EXIT_SUCCESS;
}
