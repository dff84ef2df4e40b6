// See work.h.
#include "hosts/trs80/work.h"

#include "hosts/z80/games/invaders.h"

// What the compiled game spends on a turn, in T-states. The test of its pace holds these to
// account.
#define WAITING_TURN      1050
#define NEW_GAME          67000
#define PLAYED_TURN       35700
#define EACH_INVADER      105
#define EACH_SCORE_DIGIT  1850
#define MARCH             13800
#define EACH_THAT_MARCHES 260
#define KILL              7500
#define NEW_WAVE          14000

// As the last turn left them.
static uint8_t asking_before, to_march_before, living_before;

static uint8_t score_digits(void)
{
    return invaders_game.score == 0     ? 0
           : invaders_game.score < 100  ? 2
           : invaders_game.score < 1000 ? 3
                                        : 4;
}

// The count starts again after a march. A new wave starts it too, and from the fourth marches at
// once.
static bool marched(void)
{
    return invaders_game.living > living_before ? invaders_game.wave >= 4
                                                : invaders_game.turns_to_march >= to_march_before;
}

static uint16_t steps_of_play(void)
{
    uint16_t steps = STEPS(PLAYED_TURN);
    steps += (uint16_t)(STEPS(EACH_INVADER) * invaders_game.living +
                        STEPS(EACH_SCORE_DIGIT) * score_digits());
    if (invaders_game.living != living_before)
        steps += STEPS(KILL);
    if (invaders_game.living > living_before)
        steps += STEPS(NEW_WAVE);
    if (marched())
        steps += (uint16_t)(STEPS(MARCH) + STEPS(EACH_THAT_MARCHES) * invaders_game.living);
    return steps;
}

static uint16_t steps_of_original(void)
{
    uint16_t steps = asking_before == INVADERS_AT_PLAY          ? steps_of_play()
                     : invaders_game.asking == INVADERS_AT_PLAY ? STEPS(NEW_GAME)
                                                                : STEPS(WAITING_TURN);
    asking_before = invaders_game.asking;
    to_march_before = invaders_game.turns_to_march;
    living_before = invaders_game.living;
    return steps;
}

uint16_t work_of_turn(void)
{
    return arcade_is_on ? STEPS(80000) : steps_of_original();
}
