// invaders_screens ENTROPY KEYS: plays Invaders on the native headless host, with a digit of KEYS
// for each turn, and writes the screen as it stands before each.
#include <stdio.h>
#include <stdlib.h>

#include "games/invaders/flow.h"
#include "hosts/headless/headless.h"

static void take_turn(void *context)
{
    const char **keys = context;
    if (**keys) {
        fwrite(trs80_video, 1, sizeof trs80_video, stdout);
        headless_hold((uint8_t)(*(*keys)++ - '0'), 1);
    }
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: invaders_screens ENTROPY KEYS\n", stderr);
        return 2;
    }
    const char *keys = argv[2];
    headless_reset();
    headless.entropy = (uint16_t)strtoul(argv[1], NULL, 10);
    headless.on_wait = take_turn;
    headless.context = &keys;

    static Invaders game;
    invaders_init(&game);
    invaders_run(&game, &invaders_trs80_view);
    return EXIT_SUCCESS;
}
