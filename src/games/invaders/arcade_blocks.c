// The ranks stand in neighbouring rows, so no invader has a dot just below one of the rank above.
#include "games/invaders/arcade_blocks.h"

#include "games/invaders/arcade_heading.h"
#include "machine/blocks.h"

#define FLASH_TURNS 4 // of a burst

// A sprite is three rows of dots, with a hexadecimal digit for each dot.
#define PAIR(row, cell)      ((((row) >> (8 * (cell) + 4)) & 1) | (((row) >> (8 * (cell)) & 1) << 1))
#define DOTS(a, b, c, cell)  (PAIR(a##UL, cell) | PAIR(b##UL, cell) << 2 | PAIR(c##UL, cell) << 4)
#define CODE(a, b, c, cell)  (DOTS(a, b, c, cell) ? BLOCK_EMPTY | DOTS(a, b, c, cell) : ' ')
#define ONE_CELL(a, b, c)    CODE(a, b, c, 0)
#define THREE_CELLS(a, b, c) CODE(a, b, c, 2), CODE(a, b, c, 1), CODE(a, b, c, 0)
#define FOUR_CELLS(a, b, c)  CODE(a, b, c, 3), THREE_CELLS(a, b, c)

// clang-format off
static const uint8_t invaders[][2][ARCADE_INVADER_WIDTH] = {
    [ARCADE_SEER] = {{FOUR_CELLS(0x01111110,
                                 0x11001111,
                                 0x01111110)}, {FOUR_CELLS(0x01111110,
                                                           0x11110011,
                                                           0x01111110)}},
    [ARCADE_BAT] =  {{FOUR_CELLS(0x10000001,
                                 0x01111110,
                                 0x00011000)}, {FOUR_CELLS(0x00000000,
                                                           0x01111110,
                                                           0x10011001)}},
    [ARCADE_GRUB] = {{FOUR_CELLS(0x00000000,
                                 0x11111111,
                                 0x10100101)}, {FOUR_CELLS(0x00000000,
                                                           0x11111111,
                                                           0x01011010)}}};
static const uint8_t flashes[2][ARCADE_INVADER_WIDTH] = {
    {FOUR_CELLS(0x00100100,
                0x01011010,
                0x00100100)}, {FOUR_CELLS(0x10010001,
                                          0x00000000,
                                          0x10001001)}};
// Its lights run along it.
static const uint8_t saucers[2][2 * ARCADE_SAUCER_REACH + 1] = {
    {FOUR_CELLS(0x00011110,
                0x11011011,
                0x01111111), ONE_CELL(0x00, 0x01, 0x10)},
    {FOUR_CELLS(0x00011110,
                0x10110110,
                0x01111111), ONE_CELL(0x00, 0x11, 0x10)}};
// Whole, and two wrecks.
static const uint8_t bases[3][2 * ARCADE_BASE_REACH + 1] = {
    {THREE_CELLS(0x001100,
                 0x111111,
                 0x111111)}, {THREE_CELLS(0x100010,
                                          0x001000,
                                          0x110111)}, {THREE_CELLS(0x010001,
                                                                   0x000100,
                                                                   0x111011)}};
// By the dot of its row that it has reached: one that was let fall, and one that was aimed.
static const uint8_t bombs[2][ARCADE_DOTS] = {
    {ONE_CELL(0x11, 0x00, 0x00), ONE_CELL(0x00, 0x11, 0x00), ONE_CELL(0x00, 0x00, 0x11)},
    {ONE_CELL(0x10, 0x01, 0x00), ONE_CELL(0x01, 0x10, 0x01), ONE_CELL(0x00, 0x01, 0x10)}};
// clang-format on

#define SHOT ONE_CELL(0x10, 0x10, 0x10)

static void draw_rank(uint8_t files, const uint8_t *sprite, uint8_t *row, uint8_t column)
{
    for (; files; files >>= 1, column += ARCADE_FILE_PITCH)
        if (files & 1)
            __builtin_memcpy(row + column, sprite, ARCADE_INVADER_WIDTH);
}

static void draw_invaders(const Arcade *game, uint8_t *codes)
{
    for (uint8_t rank = 0; rank < ARCADE_RANKS; rank++)
        if (game->ranks[rank])
            draw_rank(game->ranks[rank], invaders[(uint8_t)(rank + 1) / 2U][game->steps & 1],
                      codes + BLOCK_AT(game->top + rank, 0), (uint8_t)game->left);
}

static void draw_shields(const uint8_t *dots, uint8_t *place)
{
    // Three dots, one above the other, across the whole of a block.
    static const uint8_t blocks[8] = {' ', 0x83, 0x8C, 0x8F, 0xB0, 0xB3, 0xBC, 0xBF};
    for (uint8_t left = ARCADE_COLUMNS; left > 0; left--, place++) {
        uint8_t column = *dots++;
        if (column) {
            *place = blocks[column & 7];
            if (column >> ARCADE_DOTS)
                place[BLOCK_COLUMNS] = blocks[1];
        }
    }
}

// A Z80 takes long to divide. This is exact for every height on the field.
static uint8_t row_of(uint8_t height)
{
    return (uint8_t)(height * 43U >> 7);
}

static void draw_prize(uint8_t *place, uint16_t points)
{
    uint8_t digits[sizeof "00000"];
    *arcade_write_score(digits, points) = '\0';
    blocks_print(place, (const char *)digits + (points < 100 ? 3 : 2));
}

static void draw_burst(const Arcade *game, const ArcadeBurst *burst, uint8_t *codes)
{
    uint8_t *place = codes + BLOCK_AT(row_of(burst->height), burst->column);
    uint8_t age = ARCADE_BURST_TURNS - burst->turns_left;
    if (burst->target == ARCADE_SAUCER)
        draw_prize(place - 1, game->saucer_points);
    else if (burst->target < ARCADE_SAUCER && age < FLASH_TURNS)
        __builtin_memcpy(place - ARCADE_INVADER_WIDTH / 2, flashes[age >> 1], sizeof flashes[0]);
    else if (age < FLASH_TURNS / 2)
        *place = '*';
}

static void draw_bomb(const ArcadeBomb *bomb, uint8_t *codes)
{
    uint8_t row = row_of(bomb->height), dot = (uint8_t)(bomb->height - row * ARCADE_DOTS);
    uint8_t *place = codes + BLOCK_AT(row, bomb->column);
    *place = (*place & BLOCK_EMPTY ? *place : 0) | bombs[bomb->speed >> 1][dot];
}

static void draw_craft(const Arcade *game, uint8_t *codes)
{
    uint8_t pose = game->phase < ARCADE_STRUCK ? 0 : game->pause & 2 ? 1 : 2;
    __builtin_memcpy(codes + BLOCK_AT(ARCADE_BASE_ROW, -ARCADE_BASE_REACH) + game->base,
                     bases[pose], sizeof bases[0]);
    if (game->saucer_heading)
        __builtin_memcpy(codes + BLOCK_AT(ARCADE_SAUCER_ROW, -ARCADE_SAUCER_REACH) +
                             (game->saucer >> 1),
                         saucers[game->saucer >> 2 & 1], sizeof saucers[0]);
}

void arcade_write_codes(const Arcade *game, uint8_t *codes)
{
    __builtin_memset(codes, ' ', TRS80_ROWS * BLOCK_COLUMNS);
    arcade_write_heading(game, codes);
    draw_shields(game->shields, codes + BLOCK_AT(ARCADE_SHIELD_ROW, 0));
    draw_craft(game, codes);
    const ArcadeBurst *burst = game->bursts;
    for (uint8_t left = ARCADE_BURSTS; left > 0; left--, burst++)
        if (burst->turns_left)
            draw_burst(game, burst, codes);
    draw_invaders(game, codes);
    if (game->shot_row)
        codes[BLOCK_AT(game->shot_row, game->shot_column)] = SHOT;
    const ArcadeBomb *bomb = game->bombs;
    for (uint8_t left = ARCADE_BOMBS; left > 0; left--, bomb++)
        if (bomb->height)
            draw_bomb(bomb, codes);
}
