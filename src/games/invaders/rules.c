// A turn of Invaders. The order of its steps, and what each draws over or spares, decide the
// collisions; none of it is free to change.
#include "games/invaders/rules.h"

#include "machine/machine.h"
#include "machine/random.h"

#define SCREEN_SIZE       BLOCK_AT(TRS80_ROWS, 0)
#define BASE_ROW          15
#define LANDING_ROW       13
#define LAST_BASE_COLUMN  61
#define LAST_MARCH_COLUMN 62
#define LIVES_COLUMN      57
#define SLOWEST_MARCH     4
#define SCORE_WRAP        10000
#define CHANCE_MASK       127
#define ALL_KEYS          (HELD_LEFT | HELD_RIGHT | HELD_FIRE)

#define COLUMN_OF(place) ((uint8_t)((place) % BLOCK_COLUMNS))

static void paint_base(Invaders *game, uint8_t wing, uint8_t middle)
{
    uint8_t *cell = game->screen + BLOCK_AT(BASE_ROW, game->base_column);
    cell[0] = wing;
    cell[1] = middle;
    cell[2] = wing;
}

static void paint_invaders(Invaders *game, uint8_t left, uint8_t right)
{
    for (uint8_t i = 0; i < INVADERS_COUNT; i++) {
        uint16_t place = game->places[i];
        if (place != INVADERS_NOWHERE) {
            uint8_t *cell = game->screen + place;
            cell[0] = left;
            cell[1] = right;
        }
    }
}

static void draw_top_line(Invaders *game)
{
    uint8_t *digit = blocks_print(game->screen, "SCORE 0000");
    for (uint16_t score = game->score; score > 0; score /= 10)
        *--digit = (uint8_t)('0' + score % 10);
    *blocks_print(game->screen + LIVES_COLUMN, "LIVES ") = (uint8_t)('0' + game->lives);
}

uint8_t invaders_march_period(const Invaders *game)
{
    return game->wave < SLOWEST_MARCH ? (uint8_t)(SLOWEST_MARCH + 1 - game->wave) : 1;
}

static void begin_wave(Invaders *game)
{
    for (uint8_t i = 0; i < INVADERS_COUNT; i++)
        game->places[i] =
            (uint16_t)BLOCK_AT(2 + 2 * (i / INVADERS_PER_ROW), 14 + 4 * (i % INVADERS_PER_ROW));
    if (game->wave < UINT8_MAX)
        game->wave++;
    game->living = INVADERS_COUNT;
    game->heading_left = false;
    game->turns_to_march = invaders_march_period(game);
}

void invaders_begin(Invaders *game, uint16_t seed)
{
    game->seed = seed;
    game->turns = 0;
    game->score = 0;
    game->lives = 3;
    game->wave = 0;
    game->base_column = 30;
    game->shot = INVADERS_NOWHERE;
    game->bomb = INVADERS_NOWHERE;
    game->asking = INVADERS_AT_PLAY;
    begin_wave(game);

    __builtin_memset(game->screen, INVADERS_BLANK, SCREEN_SIZE);
    paint_base(game, INVADERS_BASE_WING, INVADERS_BASE_MIDDLE);
    paint_invaders(game, INVADERS_LEFT_HALF, INVADERS_RIGHT_HALF);
    draw_top_line(game);
}

void invaders_init(Invaders *game)
{
    game->options.waves = true;
    invaders_begin(game, 0);
    game->asking = INVADERS_AT_START;
}

// Left goes first, so both keys together cancel except at the left wall.
static void move_base(Invaders *game, uint8_t keys)
{
    if (!(keys & (HELD_LEFT | HELD_RIGHT)))
        return;
    paint_base(game, INVADERS_BLANK, INVADERS_BLANK);
    if ((keys & HELD_LEFT) && game->base_column > 0)
        game->base_column--;
    if ((keys & HELD_RIGHT) && game->base_column < LAST_BASE_COLUMN)
        game->base_column++;
    paint_base(game, INVADERS_BASE_WING, INVADERS_BASE_MIDDLE);
}

static void shoot_down(Invaders *game, uint16_t place)
{
    for (uint8_t i = 0; i < INVADERS_COUNT; i++)
        if (game->places[i] == place)
            game->places[i] = INVADERS_NOWHERE;
    game->screen[place] = INVADERS_BLANK;
    game->screen[place + 1] = INVADERS_BLANK;
    game->score = (uint16_t)((game->score + INVADERS_KILL_POINTS) % SCORE_WRAP);
    if (--game->living == 0 && game->options.waves)
        begin_wave(game);
}

// Only a shot that moves into an invader kills: one that marches onto a shot is unharmed.
static void move_shot(Invaders *game)
{
    uint16_t place = game->shot;
    if (place == INVADERS_NOWHERE)
        return;
    game->screen[place] = INVADERS_BLANK;
    game->shot = INVADERS_NOWHERE;
    if (place < BLOCK_COLUMNS)
        return;
    place -= BLOCK_COLUMNS;
    if (game->screen[place] == INVADERS_LEFT_HALF) {
        shoot_down(game, place);
    } else if (game->screen[place] == INVADERS_RIGHT_HALF) {
        shoot_down(game, (uint16_t)(place - 1));
    } else {
        game->screen[place] = INVADERS_SHOT;
        game->shot = place;
    }
}

static void fire(Invaders *game)
{
    game->shot = (uint16_t)BLOCK_AT(BASE_ROW - 1, game->base_column + 1);
    game->screen[game->shot] = INVADERS_SHOT;
}

bool invaders_at_edge(const Invaders *game, bool left)
{
    uint8_t edge = left ? 0 : LAST_MARCH_COLUMN;
    for (uint8_t i = 0; i < INVADERS_COUNT; i++)
        if (game->places[i] != INVADERS_NOWHERE && COLUMN_OF(game->places[i]) == edge)
            return true;
    return false;
}

static void march(Invaders *game)
{
    int8_t step = game->heading_left ? -1 : 1;
    if (invaders_at_edge(game, game->heading_left)) {
        game->heading_left = !game->heading_left;
        step = BLOCK_COLUMNS;
    }
    paint_invaders(game, INVADERS_BLANK, INVADERS_BLANK);
    for (uint8_t i = 0; i < INVADERS_COUNT; i++) {
        uint16_t *place = &game->places[i];
        if (*place == INVADERS_NOWHERE)
            continue;
        *place = (uint16_t)(*place + step);
        if (*place >= BLOCK_AT(LANDING_ROW, 0))
            game->asking = INVADERS_AT_END;
    }
    game->turns_to_march = invaders_march_period(game);
}

// A bomb shows only in blank cells and wipes only itself, so it passes behind everything.
static void move_bomb(Invaders *game, uint8_t chance)
{
    uint16_t place = game->bomb;
    if (place == INVADERS_NOWHERE)
        place = game->places[chance % INVADERS_COUNT]; // the dead drop nothing
    else if (game->screen[place] == INVADERS_BOMB)
        game->screen[place] = INVADERS_BLANK;
    game->bomb = INVADERS_NOWHERE;
    if (place >= BLOCK_AT(BASE_ROW, 0))
        return;

    place += BLOCK_COLUMNS;
    uint8_t *cell = game->screen + place;
    if (*cell == INVADERS_BASE_WING || *cell == INVADERS_BASE_MIDDLE) {
        if (--game->lives == 0)
            game->asking = INVADERS_AT_END;
        return;
    }
    if (*cell == INVADERS_BLANK)
        *cell = INVADERS_BOMB;
    game->bomb = place;
}

void invaders_turn(Invaders *game, uint8_t keys, uint8_t chance)
{
    game->turns++;
    move_base(game, keys);
    move_shot(game);
    if ((keys & HELD_FIRE) && game->shot == INVADERS_NOWHERE)
        fire(game);
    if (--game->turns_to_march == 0)
        march(game);
    paint_invaders(game, INVADERS_LEFT_HALF, INVADERS_RIGHT_HALF);
    if (game->asking == INVADERS_AT_PLAY)
        move_bomb(game, chance);
    draw_top_line(game);
}

bool invaders_apply(Invaders *game, uint16_t move)
{
    if (game->asking != INVADERS_AT_PLAY || move > ALL_KEYS)
        return false;
    invaders_turn(game, (uint8_t)move, random_number(game->seed, game->turns) & CHANCE_MASK);
    return true;
}

void invaders_end_if_cleared(Invaders *game)
{
    if (game->living == 0)
        game->asking = INVADERS_AT_END;
}
