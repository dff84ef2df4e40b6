// What Invaders has spent since its last turn, which a Model I has no timer to tell.
#ifndef HOSTS_TRS80_WORK_H
#define HOSTS_TRS80_WORK_H

#include <stdint.h>

// A turn has more T-states than fit a word.
#define STEP           16U
#define STEPS(tstates) ((uint16_t)((tstates) / STEP))

// To be asked once a turn.
uint16_t work_of_turn(void);

#endif
