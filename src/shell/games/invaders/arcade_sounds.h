// Arcade's sounds. A turn starts one at most, and the host mixes it with those still ringing.
#ifndef SHELL_GAMES_INVADERS_ARCADE_SOUNDS_H
#define SHELL_GAMES_INVADERS_ARCADE_SOUNDS_H

#include "games/invaders/arcade.h"
#include "shell/draw/sound.h"

// That of the last turn, or NULL. `late` is kept from one turn to the next.
const Note *arcade_sound(const Arcade *game, uint8_t *late);

#endif
