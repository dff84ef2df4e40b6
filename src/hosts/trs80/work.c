#include "hosts/trs80/work.h"

#include "games/invaders/flow.h"
#include "hosts/z80/games/invaders.h"

// What the compiled game spends on a turn, in T-states. The test of its pace holds these to
// account.
#define MOURNING_TURN     2600
#define WAITING_TURN      26200
#define NEW_GAME          91800
#define PLAYED_TURN       36500
#define EACH_INVADER      105
#define EACH_SCORE_DIGIT  1850
#define MARCH             13800
#define EACH_THAT_MARCHES 260
#define KILL              7500
#define NEW_WAVE          14000

#define ARCADE_BEGINNING    114000
#define ARCADE_RESULT       78800
#define ARCADE_TURN         74600
#define ARCADE_FIGHT        6050
#define ARCADE_EACH_INVADER 416
#define ARCADE_EACH_BOMB    1250
#define ARCADE_EACH_BURST   640
#define ARCADE_MARCH        7100
#define ARCADE_EACH_TRAMPLE 2300
#define ARCADE_AIM          15000
#define ARCADE_KILL         3250

// As the last turn left them.
static uint8_t asking_before, to_march_before, living_before, to_bomb_before;
static uint8_t turns_to_mourn;
static bool was_arcade;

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

static uint16_t steps_of_waiting(void)
{
    if (turns_to_mourn > 0) {
        turns_to_mourn--;
        return STEPS(MOURNING_TURN);
    }
    return invaders_game.asking == INVADERS_AT_PLAY ? STEPS(NEW_GAME) : STEPS(WAITING_TURN);
}

static uint16_t steps_of_original(void)
{
    uint16_t steps;
    if (asking_before == INVADERS_AT_PLAY) {
        steps = steps_of_play();
        turns_to_mourn = INVADERS_MOURNING_TURNS;
    } else {
        steps = steps_of_waiting();
    }
    asking_before = invaders_game.asking;
    to_march_before = invaders_game.turns_to_march;
    living_before = invaders_game.living;
    return steps;
}

static uint16_t steps_of_march(void)
{
    uint16_t steps = STEPS(ARCADE_MARCH);
    for (uint8_t rank = ARCADE_RANKS; rank-- > 0 && arcade_game.top + rank >= ARCADE_SHIELD_ROW;)
        for (uint8_t files = arcade_game.ranks[rank]; files; files &= (uint8_t)(files - 1))
            steps += STEPS(ARCADE_EACH_TRAMPLE);
    return steps;
}

static uint16_t steps_of_arcade(void)
{
    uint16_t steps = STEPS(ARCADE_TURN);
    steps += (uint16_t)(STEPS(ARCADE_EACH_INVADER) * arcade_game.living);
    if (arcade_game.phase == ARCADE_FIGHTING)
        steps += STEPS(ARCADE_FIGHT);
    if (arcade_game.events & ARCADE_MARCHED)
        steps += steps_of_march();
    // The count starts again whether or not an invader was placed to drop the bomb.
    if (arcade_game.phase == ARCADE_FIGHTING && arcade_game.turns_to_bomb > to_bomb_before)
        steps += STEPS(ARCADE_AIM);
    if (arcade_game.events & (ARCADE_INVADER_HIT | ARCADE_SAUCER_HIT))
        steps += STEPS(ARCADE_KILL);
    for (uint8_t i = 0; i < ARCADE_BOMBS; i++)
        if (arcade_game.bombs[i].height)
            steps += STEPS(ARCADE_EACH_BOMB);
    for (uint8_t i = 0; i < ARCADE_BURSTS; i++)
        if (arcade_game.bursts[i].turns_left)
            steps += STEPS(ARCADE_EACH_BURST);
    to_bomb_before = arcade_game.turns_to_bomb;
    return steps;
}

uint16_t work_of_turn(void)
{
    if (arcade_is_on == was_arcade)
        return arcade_is_on ? steps_of_arcade() : steps_of_original();
    was_arcade = arcade_is_on;
    asking_before = INVADERS_AT_START;
    to_bomb_before = UINT8_MAX;
    return arcade_is_on ? STEPS(ARCADE_BEGINNING) : STEPS(ARCADE_RESULT);
}
