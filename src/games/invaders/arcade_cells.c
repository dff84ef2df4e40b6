// Whatever moves is plain ASCII, so that it costs a serial line one byte a cell.
#include "games/invaders/arcade_cells.h"

#include "machine/blocks.h"
#include "machine/cells.h"

#define BRIGHT(colour) (CELL_BOLD | CELL_BRIGHT | (colour))
#define FLASH_TURNS    4 // of a burst

static const CellStyle styles[] = {
    [ARCADE_SEER] = BRIGHT(CELL_MAGENTA), [ARCADE_BAT] = BRIGHT(CELL_CYAN),
    [ARCADE_GRUB] = BRIGHT(CELL_YELLOW),  [ARCADE_SAUCER] = BRIGHT(CELL_RED),
    [ARCADE_SHIELD] = CELL_GREEN,         [ARCADE_GROUND] = CELL_RED};

static void draw_rank(const Arcade *game, uint8_t rank)
{
    static const char poses[][2][ARCADE_INVADER_WIDTH + 1] = {
        {"(@ )", "( @)"}, {"/oo\\", "\\oo/"}, {"{##}", "}##{"}};
    uint8_t kind = (uint8_t)ARCADE_KIND_OF(rank), column = (uint8_t)game->left;
    uint8_t row = game->top + rank;
    const char *pose = poses[kind][game->steps % 2];
    for (uint8_t files = game->ranks[rank]; files; files >>= 1, column += ARCADE_FILE_PITCH)
        if (files & 1)
            cells_print(row, column, styles[kind], pose);
}

static void draw_shields(const Arcade *game, uint8_t row)
{
    // Three dots, one above the other, across the whole of a block.
    static const uint8_t blocks[8] = {0x00, 0x03, 0x0C, 0x0F, 0x30, 0x33, 0x3C, 0x3F};
    const uint8_t *shield = game->shields;
    for (uint8_t column = 0; column < ARCADE_COLUMNS; column++) {
        uint8_t dots = *shield++;
        if (row != ARCADE_SHIELD_ROW)
            dots >>= ARCADE_DOTS;
        if (dots)
            cells_put(row, column, styles[ARCADE_SHIELD], BLOCK_EMPTY | blocks[dots % 8]);
    }
}

static void draw_burst(const Arcade *game, const ArcadeBurst *burst)
{
    uint8_t row = burst->height / ARCADE_DOTS, age = ARCADE_BURST_TURNS - burst->turns_left;
    CellStyle style = styles[burst->target];
    if (burst->target == ARCADE_SAUCER)
        cells_put(row,
                  cells_number(row, burst->column - 1, style, (uint8_t)(game->saucer_points / 10)),
                  style, '0');
    else if (burst->target < ARCADE_SAUCER && age < FLASH_TURNS)
        cells_print(row, burst->column - ARCADE_INVADER_WIDTH / 2, style,
                    age < FLASH_TURNS / 2 ? ">**<" : "-  -");
    else if (age < FLASH_TURNS / 2)
        cells_put(row, burst->column, style, '*');
}

static void draw_base(const Arcade *game)
{
    uint8_t column = game->base - ARCADE_BASE_REACH;
    if (game->phase < ARCADE_STRUCK)
        cells_print(ARCADE_BASE_ROW, column, BRIGHT(CELL_GREEN), "\xBC\xBF\xBC");
    else
        cells_print(ARCADE_BASE_ROW, column, BRIGHT(CELL_RED), game->pause & 2 ? "\\|/" : "*#*");
}

static void draw_base_and_bursts(const Arcade *game)
{
    draw_base(game);
    for (const ArcadeBurst *burst = game->bursts; burst < game->bursts + ARCADE_BURSTS; burst++)
        if (burst->turns_left > 0)
            draw_burst(game, burst);
}

static void draw_flying(const Arcade *game)
{
    if (game->saucer_heading)
        cells_print(ARCADE_SAUCER_ROW, game->saucer / 2 - ARCADE_SAUCER_REACH,
                    styles[ARCADE_SAUCER], game->saucer & 2 ? "<=O=>" : "<-O->");
    if (game->shot_row)
        cells_put(game->shot_row, game->shot_column, BRIGHT(CELL_WHITE), '|');
    for (const ArcadeBomb *bomb = game->bombs; bomb < game->bombs + ARCADE_BOMBS; bomb++)
        if (bomb->height)
            cells_put(bomb->height / ARCADE_DOTS, bomb->column, BRIGHT(CELL_RED),
                      bomb->speed > 1 ? 'V' : 'o');
}

void arcade_draw_cells(const Arcade *game)
{
    cells_clear(ARCADE_COLUMNS, ARCADE_ROWS, CELL_STYLE(CELL_TEXT, CELL_BLACK));
    draw_shields(game, ARCADE_SHIELD_ROW);
    draw_shields(game, ARCADE_SHIELD_ROW + 1);
    draw_base_and_bursts(game);
    for (uint8_t rank = 0; rank < ARCADE_RANKS; rank++)
        draw_rank(game, rank);
    draw_flying(game);
}

void arcade_draw_row(const Arcade *game, uint8_t row)
{
    uint8_t rank = (uint8_t)(row - game->top);
    if (row == ARCADE_SHIELD_ROW || row == ARCADE_SHIELD_ROW + 1)
        draw_shields(game, row);
    if (rank < ARCADE_RANKS)
        draw_rank(game, rank);
}

void arcade_draw_sprites(const Arcade *game)
{
    draw_base_and_bursts(game);
    draw_flying(game);
}
