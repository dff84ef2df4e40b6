// Each function here answers one value of `asking`, and returns false if the host says to leave.
#include "games/invaders/flow.h"

#include "machine/machine.h"

// As in the original, how long the player waits changes where the bombs will fall.
static bool await_start(Invaders *game)
{
    bool ended = game->asking == INVADERS_AT_END;
    uint8_t mourning = ended ? INVADERS_MOURNING_TURNS : 0;
    bool was_down = ended;
    for (uint16_t waited = 0;; waited++) {
        uint8_t keys = machine_next_turn();
        if (keys & HELD_LEAVE)
            return false;
        bool down = (keys & HELD_FIRE) != 0;
        if (mourning > 0) {
            mourning--;
        } else if (down && !was_down) {
            invaders_begin(game, (uint16_t)(machine_entropy() + waited));
            machine_report(REPORT_BEGIN, 0);
            return true;
        }
        was_down = down;
    }
}

static bool play_turn(Invaders *game)
{
    uint8_t keys = machine_next_turn();
    if (keys & HELD_LEAVE)
        return false;
    invaders_apply(game, keys);
    invaders_end_if_cleared(game);
    machine_report(REPORT_MOVE, keys);
    if (game->asking == INVADERS_AT_END)
        machine_report(REPORT_END, keys);
    return true;
}

void invaders_run(Invaders *game, const InvadersView *view)
{
    do
        view->draw(game);
    while (game->asking == INVADERS_AT_PLAY ? play_turn(game) : await_start(game));
}
