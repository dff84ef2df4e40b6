#include "shell/games/invaders/arcade_sounds.h"

#define BLIP(milliseconds, hertz)                                                                  \
    {                                                                                              \
        milliseconds, hertz, hertz, 24, WAVE_SQUARE                                                \
    }

static const Note base_hit[] = {
    {140, 3000, 900, 70, WAVE_NOISE}, {1000, 900, 50, 75, WAVE_NOISE}, {0}};
static const Note life_won[] = {BLIP(80, 1175), BLIP(80, 1568),  BLIP(80, 1175),
                                BLIP(80, 1568), BLIP(380, 2349), {0}};
static const Note wave_won[] = {{200, 2600, 400, 34, WAVE_NOISE},
                                BLIP(130, 440),
                                BLIP(130, 587),
                                BLIP(130, 740),
                                BLIP(260, 659),
                                BLIP(520, 880),
                                {0}};
static const Note saucer_hit[] = {{130, 4000, 800, 45, WAVE_NOISE},
                                  {130, 700, 1400, 22, WAVE_SQUARE},
                                  {330, 1050, 2100, 22, WAVE_SQUARE},
                                  {0}};
static const Note fired[] = {{120, 1500, 350, 12, WAVE_SQUARE}, {0}};
static const Note shield_hit[] = {{70, 900, 400, 22, WAVE_NOISE}, {0}};
static const Note bomb_dropped[] = {{180, 760, 380, 7, WAVE_ROUND}, {0}};

// The higher an invader stood, the brighter its burst.
static const Note invader_hit[][2] = {{{230, 5200, 900, 32, WAVE_NOISE}},
                                      {{210, 3200, 600, 32, WAVE_NOISE}},
                                      {{190, 2000, 350, 34, WAVE_NOISE}}};
static const Note hum[][2] = {{{280, 620, 930, 13, WAVE_ROUND}}, {{280, 930, 620, 13, WAVE_ROUND}}};

// A bass line in D minor, a note to each step of the march.
#define STEP(hertz)                                                                                \
    {                                                                                              \
        {                                                                                          \
            150, hertz, hertz, 26, WAVE_SQUARE                                                     \
        }                                                                                          \
    }
static const Note march[][2] = {STEP(73), STEP(147), STEP(73),  STEP(87),
                                STEP(73), STEP(131), STEP(110), STEP(104)};

static const Note *sound_of(const Arcade *game, unsigned event)
{
    const ArcadeBurst *latest = &game->bursts[(uint8_t)(game->next_burst - 1) % ARCADE_BURSTS];
    switch (event) {
    case ARCADE_BASE_HIT:
        return base_hit;
    case ARCADE_LIFE_WON:
        return life_won;
    case ARCADE_WAVE_WON:
        return wave_won;
    case ARCADE_SAUCER_HIT:
        return saucer_hit;
    case ARCADE_INVADER_HIT:
        return invader_hit[latest->target % ARCADE_SAUCER];
    case ARCADE_MARCHED:
        return march[game->steps % (sizeof march / sizeof *march)];
    case ARCADE_FIRED:
        return fired;
    case ARCADE_SAUCER_HUMMED:
        return hum[game->saucer / 4 % 2];
    case ARCADE_SHIELD_HIT:
        return shield_hit;
    case ARCADE_BOMB_DROPPED:
        return bomb_dropped;
    default:
        return NULL;
    }
}

// What gives way gets one more chance, on the next turn.
const Note *arcade_sound(const Arcade *game, uint8_t *late)
{
    const unsigned due = game->events | *late, first = due & -due;
    *late = (uint8_t)(game->events & ~first);
    return sound_of(game, first);
}
