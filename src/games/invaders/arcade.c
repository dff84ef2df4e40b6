// A turn of Arcade: the base and its shot, then the march, the saucer and the bombs.
#include "games/invaders/arcade.h"

#include "machine/machine.h"
#include "machine/random.h"

#define ALL_FILES         0xFF
#define FIRST_LEFT        9
#define FIRST_TOP         2
#define LOWEST_TOP        9
#define LOWEST_BOMBER_ROW 12 // from any lower, a bomb could not be dodged
#define FIERCEST_WAVE     11
#define BASE_TOP          (ARCADE_BASE_ROW * ARCADE_DOTS)
#define GROUND            (ARCADE_ROWS * ARCADE_DOTS - 1)
#define ROW_OF_DOTS       7
#define SHIELDS           4
#define SHIELD_WIDTH      8
#define SAUCER_TURNS      230 // between two of them, at the least
#define SAUCER_ESCORT     6   // it does not come for fewer invaders
#define SAUCER_FIRST      (2 * ARCADE_SAUCER_REACH)
#define SAUCER_LAST       (2 * (ARCADE_COLUMNS - ARCADE_SAUCER_REACH) - 1)

static uint16_t chance(const Arcade *game)
{
    return random_number(game->seed, game->turns);
}

static bool is_within(uint8_t column, uint8_t middle, uint8_t reach)
{
    return (uint8_t)(column + reach - middle) <= 2 * reach;
}

static void burst(Arcade *game, uint8_t column, uint8_t height, uint8_t target)
{
    ArcadeBurst *made = &game->bursts[game->next_burst++ % ARCADE_BURSTS];
    made->column = column;
    made->height = height;
    made->target = target;
    made->turns_left = ARCADE_BURST_TURNS;
}

// Nothing stays in the air, so that play starts again from a quiet sky.
static void begin_pause(Arcade *game, uint8_t phase, uint16_t event)
{
    game->phase = phase;
    game->pause = ARCADE_PAUSE_TURNS;
    game->events |= event;
    game->shot_row = 0;
    game->turns_to_bomb = ARCADE_PAUSE_TURNS;
    __builtin_memset(game->bombs, 0, sizeof game->bombs);
}

uint8_t arcade_march_period(const Arcade *game)
{
    return (uint8_t)(1 + (uint8_t)(game->living + 3) / (uint8_t)(game->wave + 4));
}

// The march of some wave is too fast for the gun, long before the count or the score could wrap.
static void begin_wave(Arcade *game)
{
    static const uint8_t chevron[SHIELD_WIDTH] = {0xC, 0xE, 0xF, 0x7, 0x7, 0xF, 0xE, 0xC};
    static const uint8_t shield_columns[SHIELDS] = {6, 21, 35, 50};
    for (uint8_t i = 0; i < SHIELDS; i++)
        __builtin_memcpy(game->shields + shield_columns[i], chevron, sizeof chevron);
    __builtin_memset(game->ranks, ALL_FILES, sizeof game->ranks);
    game->wave++;
    game->living = ARCADE_RANKS * ARCADE_FILES;
    game->left = FIRST_LEFT;
    game->top = (uint8_t)(FIRST_TOP + game->wave / 2);
    if (game->top > LOWEST_TOP)
        game->top = LOWEST_TOP;
    game->heading = game->wave % 2 ? 1 : -1;
    game->turns_to_march = arcade_march_period(game);
    game->turns_to_saucer = SAUCER_TURNS;
}

void arcade_begin(Arcade *game, uint16_t seed)
{
    __builtin_memset(game, 0, sizeof *game);
    game->seed = seed;
    game->lives = ARCADE_FIRST_LIVES;
    game->base = ARCADE_COLUMNS / 2;
    game->turns_to_bomb = 2 * ARCADE_PAUSE_TURNS; // time to find the base
    begin_wave(game);
}

static void move_base(Arcade *game, uint8_t keys)
{
    keys &= HELD_LEFT | HELD_RIGHT;
    if (keys == HELD_LEFT && game->base > ARCADE_BASE_REACH)
        game->base--;
    if (keys == HELD_RIGHT && game->base < ARCADE_COLUMNS - 1 - ARCADE_BASE_REACH)
        game->base++;
}

static void score_hit(Arcade *game, uint16_t points, uint16_t event)
{
    if (game->score < ARCADE_EXTRA_LIFE_AT && game->score + points >= ARCADE_EXTRA_LIFE_AT) {
        game->lives++;
        event |= ARCADE_LIFE_WON;
    }
    game->score += points;
    game->events |= event;
    game->shot_row = 0;
}

static uint8_t column_of_file(const Arcade *game, uint8_t file)
{
    return (uint8_t)(game->left + file * ARCADE_FILE_PITCH);
}

static void shoot_invader(Arcade *game)
{
    uint8_t rank = (uint8_t)(game->shot_row - game->top);
    uint8_t across = (uint8_t)(game->shot_column - game->left);
    if (rank >= ARCADE_RANKS || across >= ARCADE_FILES * ARCADE_FILE_PITCH)
        return;
    uint8_t file = across / ARCADE_FILE_PITCH;
    uint8_t column = column_of_file(game, file);
    if (game->shot_column - column >= ARCADE_INVADER_WIDTH || !(game->ranks[rank] >> file & 1))
        return;
    uint8_t kind = (uint8_t)ARCADE_KIND_OF(rank);
    game->ranks[rank] ^= (uint8_t)(1 << file);
    burst(game, column + ARCADE_INVADER_WIDTH / 2, (uint8_t)(game->shot_row * ARCADE_DOTS + 1),
          kind);
    score_hit(game, (uint16_t)ARCADE_POINTS_OF(kind), ARCADE_INVADER_HIT);
    if (--game->living == 0) {
        game->saucer_heading = 0;
        begin_pause(game, ARCADE_CLEARED, ARCADE_WAVE_WON);
    }
}

static void shoot_saucer(Arcade *game)
{
    if (!game->saucer_heading ||
        !is_within(game->shot_column, game->saucer / 2, ARCADE_SAUCER_REACH))
        return;
    game->saucer_heading = 0;
    burst(game, game->saucer / 2, ARCADE_SAUCER_ROW * ARCADE_DOTS + 1, ARCADE_SAUCER);
    score_hit(game, game->saucer_points, ARCADE_SAUCER_HIT);
}

static void strike_shield(Arcade *game, uint8_t column, uint8_t dot)
{
    burst(game, column, ARCADE_SHIELD_TOP + dot, ARCADE_SHIELD);
    game->events |= ARCADE_SHIELD_HIT;
}

// A shot takes the lowest dot of its column and the one above.
static void shoot_shield(Arcade *game)
{
    uint8_t *dots = &game->shields[game->shot_column];
    uint8_t dot = ARCADE_SHIELD_DOTS - 1;
    if (!*dots)
        return;
    while (!(*dots >> dot))
        dot--;
    *dots &= (uint8_t)(((1 << dot) - 1) >> 1);
    game->shot_row = 0;
    strike_shield(game, game->shot_column, dot);
}

static void move_shot(Arcade *game, uint8_t keys)
{
    if (game->turns_to_reload > 0)
        game->turns_to_reload--;
    if (game->shot_row > 0) {
        game->shot_row--;
    } else if ((keys & HELD_FIRE) && game->turns_to_reload == 0) {
        game->shot_row = ARCADE_BASE_ROW - 1;
        game->shot_column = game->base;
        game->turns_to_reload = ARCADE_RELOAD_TURNS;
        game->events |= ARCADE_FIRED;
    }
    if (game->shot_row == ARCADE_SHIELD_ROW)
        shoot_shield(game);
    if (game->shot_row == ARCADE_SAUCER_ROW)
        shoot_saucer(game);
    shoot_invader(game);
}

static bool is_at_edge(const Arcade *game)
{
    uint8_t edge = game->heading < 0 ? 0 : ARCADE_COLUMNS - ARCADE_INVADER_WIDTH;
    uint8_t files = 0;
    for (uint8_t rank = 0; rank < ARCADE_RANKS; rank++)
        files |= game->ranks[rank];
    for (uint8_t file = 0; files; file++, files >>= 1)
        if ((files & 1) && column_of_file(game, file) == edge)
            return true;
    return false;
}

static void trample(Arcade *game, uint8_t files, uint8_t row)
{
    uint8_t spared = row == ARCADE_SHIELD_ROW ? (uint8_t)~ROW_OF_DOTS : 0;
    for (uint8_t file = 0; files; file++, files >>= 1)
        for (uint8_t i = 0; (files & 1) && i < ARCADE_INVADER_WIDTH; i++)
            game->shields[column_of_file(game, file) + i] &= spared;
}

static void march(Arcade *game)
{
    if (is_at_edge(game)) {
        game->heading = (int8_t)-game->heading;
        game->top++;
    } else {
        game->left = (int8_t)(game->left + game->heading);
    }
    game->steps++;
    game->events |= ARCADE_MARCHED;
    game->turns_to_march = arcade_march_period(game);
    shoot_invader(game); // one that steps onto the shot
    for (uint8_t rank = 0; rank < ARCADE_RANKS; rank++) {
        uint8_t row = game->top + rank;
        if (row >= ARCADE_SHIELD_ROW)
            trample(game, game->ranks[rank], row);
        if (row == ARCADE_BASE_ROW && game->ranks[rank])
            begin_pause(game, ARCADE_LANDED, ARCADE_BASE_HIT);
    }
}

static void move_saucer(Arcade *game)
{
    static const uint16_t prizes[4] = {50, 100, 150, 300};
    if (game->saucer_heading) {
        game->saucer = (uint8_t)(game->saucer + game->saucer_heading);
        if (game->saucer % 4 == 0)
            game->events |= ARCADE_SAUCER_HUMMED;
        if (game->saucer < SAUCER_FIRST || game->saucer > SAUCER_LAST)
            game->saucer_heading = 0;
    } else if (game->living >= SAUCER_ESCORT && --game->turns_to_saucer == 0) {
        uint16_t drawn = chance(game);
        game->saucer_heading = drawn & 0x100 ? 1 : -1;
        game->saucer = drawn & 0x100 ? SAUCER_FIRST : SAUCER_LAST;
        game->saucer_points = prizes[drawn >> 14];
        game->turns_to_saucer = SAUCER_TURNS + drawn % 128;
    }
}

// The lowest invader of the file that is nearest to `aim` drops it, from as near to there as it
// can.
static void drop_bomb(Arcade *game, ArcadeBomb *bomb, uint8_t aim)
{
    uint8_t least = UINT8_MAX;
    for (uint8_t file = 0, bit = 1; bit; file++, bit = (uint8_t)(bit << 1)) {
        uint8_t below = ARCADE_RANKS;
        while (below > 0 && !(game->ranks[below - 1] & bit))
            below--;
        uint8_t first = column_of_file(game, file), last = first + ARCADE_INVADER_WIDTH - 1;
        uint8_t column = aim < first ? first : aim > last ? last : aim;
        uint8_t off = column < aim ? aim - column : column - aim;
        below = below > 0 ? below + game->top : UINT8_MAX;
        if (off < least && below <= LOWEST_BOMBER_ROW + 1) {
            least = off;
            bomb->column = column;
            bomb->height = (uint8_t)(below * ARCADE_DOTS - 1);
            game->events |= ARCADE_BOMB_DROPPED;
        }
    }
}

// Those that are aimed at the base fall twice as fast. With each wave there are more of both.
static void pick_bomb(Arcade *game, ArcadeBomb *bomb)
{
    uint16_t drawn = chance(game);
    uint8_t fury = game->wave < FIERCEST_WAVE ? game->wave : FIERCEST_WAVE;
    bool aimed = (drawn >> 8) % 32 < 8 + fury;
    bomb->speed = aimed ? 2 : 1;
    drop_bomb(game, bomb, aimed ? game->base : drawn % ARCADE_COLUMNS);
    game->turns_to_bomb = (uint8_t)(14 - fury + (drawn >> 13));
}

// In a shield it takes two dots, and one on either side.
static void lower_bomb(Arcade *game, ArcadeBomb *bomb)
{
    uint8_t height = ++bomb->height, column = bomb->column;
    uint8_t dot = (uint8_t)(height - ARCADE_SHIELD_TOP);
    if (dot < ARCADE_SHIELD_DOTS && (game->shields[column] >> dot & 1)) {
        uint8_t bit = (uint8_t)(1 << dot);
        game->shields[column - 1] &= (uint8_t)~bit;
        game->shields[column] &= (uint8_t) ~(3 * bit);
        game->shields[column + 1] &= (uint8_t)~bit;
        bomb->height = 0;
        strike_shield(game, column, dot);
    } else if (height == GROUND) {
        bomb->height = 0;
        burst(game, column, height, ARCADE_GROUND);
    } else if (height >= BASE_TOP && is_within(column, game->base, ARCADE_BASE_REACH)) {
        game->lives--;
        begin_pause(game, ARCADE_STRUCK, ARCADE_BASE_HIT);
    }
}

static void move_bombs(Arcade *game)
{
    if (game->turns_to_bomb > 0)
        game->turns_to_bomb--;
    for (ArcadeBomb *bomb = game->bombs; bomb < game->bombs + ARCADE_BOMBS; bomb++) {
        for (uint8_t dots = bomb->speed; dots > 0 && bomb->height; dots--)
            lower_bomb(game, bomb);
        if (!bomb->height && game->turns_to_bomb == 0)
            pick_bomb(game, bomb);
    }
}

static void fight(Arcade *game, uint8_t keys)
{
    move_base(game, keys);
    move_shot(game, keys);
    if (game->phase == ARCADE_FIGHTING && --game->turns_to_march == 0)
        march(game);
    if (game->phase == ARCADE_FIGHTING) {
        move_saucer(game);
        move_bombs(game);
    }
}

static void rest(Arcade *game, uint8_t keys)
{
    if (game->phase == ARCADE_CLEARED)
        move_base(game, keys);
    if (--game->pause > 0)
        return;
    if (game->phase == ARCADE_CLEARED)
        begin_wave(game);
    game->phase = game->phase == ARCADE_LANDED || game->lives == 0 ? ARCADE_OVER : ARCADE_FIGHTING;
}

bool arcade_turn(Arcade *game, uint8_t keys)
{
    if (game->phase == ARCADE_OVER)
        return false;
    game->turns++;
    game->events = 0;
    for (ArcadeBurst *each = game->bursts; each < game->bursts + ARCADE_BURSTS; each++)
        if (each->turns_left > 0)
            each->turns_left--;
    if (game->phase == ARCADE_FIGHTING)
        fight(game, keys);
    else
        rest(game, keys);
    return true;
}
