// A game of Arcade, as a probe.
#include "games/invaders/arcade_cells.h"

uint16_t asked_seed, asked_turns;
uint8_t asked_keys[8000];
uint16_t answered_score, answered_events;

static Arcade game;

void play_turns(void);

void play_turns(void)
{
    for (uint16_t turn = 0; turn < asked_turns; turn++) {
        arcade_turn(&game, asked_keys[turn]);
        answered_events = (uint16_t)(3 * answered_events + game.events);
    }
}

int main(void)
{
    arcade_begin(&game, asked_seed);
    play_turns();
    answered_score = game.score;
    arcade_draw_cells(&game);
    return 0;
}
