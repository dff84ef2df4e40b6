// Invaders and Arcade on CP/M. Each turn says what is a sprite, which rows of scenery have changed,
// and how many T-states the game's own work took.
#include <string.h>

#include "games/invaders/arcade_cells.h"
#include "games/invaders/arcade_heading.h"
#include "hosts/cpm/arguments.h"
#include "hosts/cpm/clock.h"
#include "hosts/cpm/field.h"
#include "hosts/cpm/held_keys.h"
#include "hosts/cpm/terminal.h"
#include "hosts/z80/games/invaders.h"
#include "hosts/z80/system.h"
#include "machine/cells.h"

#define BASE_ROW 15
#define PER_ROW  8

// T-states, set so that the test cpm_invaders finds the pace right.
#define WAITING_WORK 52000U
#define TURN_WORK    42000U
#define MARCH_WORK   14000U
#define ARCADE_WORK  45000U
#define HEADING_WORK 5000U
#define SHIELD_WORK  9000U

static FieldRowPainter *paint;
static uint32_t turn_tstates;

// ---- The original ----

static uint8_t whole_screen[TRS80_ROWS * BLOCK_COLUMNS];

static void paint_waiting(uint8_t row, uint8_t *codes)
{
    memcpy(codes, whole_screen + BLOCK_AT(row, 0), BLOCK_COLUMNS);
}

static bool shows(uint16_t place, uint8_t code)
{
    return place != INVADERS_NOWHERE && invaders_game.screen[place] == code;
}

static void leave_out(uint8_t row, uint8_t *codes, uint16_t place, uint8_t code)
{
    if (shows(place, code) && place / BLOCK_COLUMNS == row)
        codes[place % BLOCK_COLUMNS] = ' ';
}

static void paint_original(uint8_t row, uint8_t *codes)
{
    if (row == BASE_ROW)
        return;
    memcpy(codes, invaders_game.screen + BLOCK_AT(row, 0), BLOCK_COLUMNS);
    leave_out(row, codes, invaders_game.shot, INVADERS_SHOT);
    leave_out(row, codes, invaders_game.bomb, INVADERS_BOMB);
}

static void put_sprite(uint16_t place, uint8_t code, CellStyle style)
{
    if (shows(place, code))
        cells_put((uint8_t)(place / BLOCK_COLUMNS), place % BLOCK_COLUMNS, style, code);
}

// A line of invaders that has changed touches the row where it was, and the one where it is.
static void touch_invaders(void)
{
    static uint16_t last[INVADERS_COUNT];
    uint16_t *was = last;
    for (const uint16_t *is = invaders_game.places; was != last + INVADERS_COUNT;) {
        uint8_t i = field_count_same(is, was, PER_ROW * sizeof *is) / sizeof *is;
        if (i != PER_ROW) {
            if (was[i] != INVADERS_NOWHERE)
                field_touch((uint8_t)(was[i] / BLOCK_COLUMNS), 1);
            if (is[i] != INVADERS_NOWHERE)
                field_touch((uint8_t)(is[i] / BLOCK_COLUMNS), 1);
            memcpy(was, is, PER_ROW * sizeof *is);
        }
        is += PER_ROW;
        was += PER_ROW;
    }
}

static void use_painter(FieldRowPainter *painter)
{
    if (painter != paint)
        field_touch(0, TRS80_ROWS);
    paint = painter;
}

static void draw_original(const Invaders *game)
{
    static uint16_t last_score;
    static uint8_t last_lives;
    field_begin_sprites(game->asking == INVADERS_AT_PLAY);
    if (game->asking != INVADERS_AT_PLAY) {
        use_painter(paint_waiting);
        invaders_write_codes(game, whole_screen);
        field_touch(0, TRS80_ROWS);
        clock_spent += WAITING_WORK;
        return;
    }
    use_painter(paint_original);
    cells_print(BASE_ROW, game->base_column, CELL_GREEN, "\xBC\xBF\xBC");
    put_sprite(game->shot, INVADERS_SHOT, CELL_WHITE);
    put_sprite(game->bomb, INVADERS_BOMB, CELL_RED);
    touch_invaders();
    if (game->score != last_score || game->lives != last_lives)
        field_touch(0, 1);
    last_score = game->score;
    last_lives = game->lives;
    clock_spent += TURN_WORK;
    if (game->turns_to_march == invaders_march_period(game))
        clock_spent += MARCH_WORK;
}

// ---- Arcade ----

static void paint_arcade(uint8_t row, uint8_t *codes)
{
    if (row == 0) {
        arcade_write_heading(&arcade_game, codes);
        clock_spent += HEADING_WORK;
    }
    arcade_draw_row(&arcade_game, row);
    if (row == ARCADE_SHIELD_ROW || row == ARCADE_SHIELD_ROW + 1)
        clock_spent += SHIELD_WORK;
}

static void draw_arcade(const Arcade *game)
{
    static Arcade last;
    use_painter(paint_arcade);
    field_begin_sprites(true);
    arcade_draw_sprites(game);
    if (game->score != last.score || game->lives != last.lives)
        field_touch(0, 1);
    if (game->wave != last.wave)
        field_touch(0, ARCADE_ROWS);
    if (game->events & ARCADE_MARCHED)
        field_touch(last.top, ARCADE_RANKS + 1);
    for (uint8_t rank = 0; rank < ARCADE_RANKS; rank++)
        if (game->ranks[rank] != last.ranks[rank])
            field_touch(game->top + rank, 1);
    if (field_count_same(last.shields, game->shields, ARCADE_COLUMNS) != ARCADE_COLUMNS)
        field_touch(ARCADE_SHIELD_ROW, 2);
    last = *game;
    clock_spent += ARCADE_WORK;
}

// ---- Turns ----

// A turn that overran is made up for, unless the line cannot keep up at all.
uint8_t system_next_turn(uint8_t note)
{
    (void)note;
    field_show_sprites();
    field_show_scenery(paint, turn_tstates);
    clock_wait_until(turn_tstates);
    clock_spent -= turn_tstates;
    if (clock_spent > turn_tstates)
        clock_spent = 0;
    return held_keys_read();
}

int main(void)
{
    static const InvadersView view = {draw_original};
    if (arguments_read("INVADERS") == ARGUMENTS_BAD)
        return 0;
    turn_tstates = TURN_MILLISECONDS * clock_kilohertz;
    field_open();
    invaders_session(&view, draw_arcade);
    terminal_close();
    return 0;
}
