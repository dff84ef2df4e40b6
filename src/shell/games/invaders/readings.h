// The original decides a collision by reading one byte of its screen. These are those bytes, worked
// out round the rules, so that a TRS-80 does not pay for them.
#ifndef SHELL_GAMES_INVADERS_READINGS_H
#define SHELL_GAMES_INVADERS_READINGS_H

#include "games/invaders/rules.h"

enum { READ_BY_SHOT, READ_BY_BOMB, READERS };

typedef struct {
    uint16_t place; // 0 if nothing was read, or else one more than the cell's
    uint8_t byte;   // which the turn may have changed since
    bool collided;
} Reading;

// As invaders_apply(), and notes what the shot and the bomb read.
bool invaders_apply_and_read(Invaders *game, uint8_t keys, Reading readings[READERS]);

#endif
