#include "hosts/cpm/field.h"

#include <string.h>

#include "games/invaders/rules.h"
#include "hosts/cpm/clock.h"
#include "hosts/cpm/terminal.h"
#include "machine/cells.h"

#define TOP    3
#define LEFT   8
#define PLACES (TRS80_ROWS * BLOCK_COLUMNS)

// Arcade's base, four bursts, saucer, shot and bombs make 29.
#define MOST_SPRITE_CELLS 32

#define BASE_CELLS 3

// Up to this many cells cost less to send again than to skip.
#define LONGEST_BRIDGE 3

// T-states, beside those of the bytes sent.
#define SPRITE_CELL_WORK  600
#define SORT_WORK         900
#define PLACE_WORK        800
#define SCENERY_CELL_WORK 1700
#define CHANGE_WORK       1050
#define ROW_WORK          9000
#define PRINT_WORK        1200

static uint8_t scenery[PLACES], row_pens[TRS80_ROWS];
static uint8_t sprites[PLACES], sprite_pens[PLACES]; // with a code of 0 for none
static uint8_t shown[PLACES], shown_pens[PLACES];
static bool touched[TRS80_ROWS];

// The places of this turn's sprites and of the last turn's.
static uint16_t places[MOST_SPRITE_CELLS], old_places[MOST_SPRITE_CELLS];
static uint8_t count, old_count;
static bool is_drawing_sprites;

// After a turn in which the sprites left the scenery little, all but the base stay for one turn
// where they are. `staying_count` is then how many cells they all have.
static bool scenery_is_starved;
static uint8_t staying_count;

// Under 19200 baud the sprites are all white, since a change of colour costs five bytes.
static bool line_is_slow;

// ---- Drawing ----

static uint8_t pen_of(uint8_t ink)
{
    static const uint8_t pens[CELL_BRIGHT] = {
        PEN_PLAIN,          PEN(ANSI_BLUE, 0), PEN(ANSI_RED, 0),    PEN(ANSI_MAGENTA, 0),
        PEN(ANSI_GREEN, 0), PEN(ANSI_CYAN, 0), PEN(ANSI_YELLOW, 0), PEN_PLAIN};
    return terminal_has_colour ? pens[ink % CELL_BRIGHT] : PEN_PLAIN;
}

uint8_t cells_print(uint8_t row, uint8_t column, CellStyle style, const char *codes)
{
    static uint16_t place;
    static uint8_t pen;
    if (row >= TRS80_ROWS || (is_drawing_sprites && staying_count != 0 && count == BASE_CELLS))
        return column;
    place = (uint16_t)BLOCK_AT(row, column);
    pen = is_drawing_sprites && line_is_slow ? PEN_PLAIN : pen_of((uint8_t)style);
    if (!is_drawing_sprites)
        row_pens[row] = pen;
    clock_spent += PRINT_WORK;
    for (; *codes != '\0' && column < BLOCK_COLUMNS; codes++, column++, place++) {
        if (!is_drawing_sprites) {
            scenery[place] = (uint8_t)*codes;
        } else {
            sprites[place] = (uint8_t)*codes;
            sprite_pens[place] = pen;
            places[count++] = place;
        }
    }
    return column;
}

uint8_t cells_put(uint8_t row, uint8_t column, CellStyle style, uint8_t code)
{
    static char codes[2];
    codes[0] = (char)code;
    return cells_print(row, column, style, codes);
}

// Only arcade_draw_cells() calls it, which is too slow to be used here.
void cells_clear(uint8_t columns, uint8_t rows, CellStyle style)
{
    (void)columns;
    (void)style;
    field_touch(0, rows);
}

void field_touch(uint8_t first_row, uint8_t rows)
{
    for (; rows != 0 && first_row < TRS80_ROWS; rows--)
        touched[first_row++] = true;
}

// ---- Showing ----

// A shield's block is three bars, each there or not.
static char likeness(uint8_t code)
{
    if (code < BLOCK_EMPTY)
        return (char)code;
    if (code == INVADERS_LEFT_HALF || code == INVADERS_RIGHT_HALF)
        return code == INVADERS_LEFT_HALF ? '{' : '}';
    if (code == INVADERS_BOMB)
        return '*';
    return " \"-\".:=#"[(code & 1) | (code >> 1 & 2) | (code >> 2 & 4)];
}

static uint16_t next_place = PLACES; // where the terminal's cursor is
static uint8_t last_pen;

static bool may_bridge_to(uint16_t place)
{
    if ((uint16_t)(place - next_place) > LONGEST_BRIDGE || (place ^ next_place) >= BLOCK_COLUMNS ||
        next_place % BLOCK_COLUMNS == 0)
        return false;
    for (uint16_t between = next_place; between != place; between++)
        if (shown[between] != ' ' && shown_pens[between] != last_pen)
            return false;
    return true;
}

static void show_place(uint16_t place)
{
    static uint8_t code, pen;
    code = sprites[place];
    pen = sprite_pens[place];
    if (code == 0) {
        code = scenery[place];
        pen = code < BLOCK_EMPTY      ? row_pens[place / BLOCK_COLUMNS]
              : likeness(code) >= '{' ? pen_of(CELL_YELLOW)
                                      : pen_of(CELL_GREEN);
    }
    if (code == shown[place] && (code == ' ' || pen == shown_pens[place]))
        return;
    terminal_work += CHANGE_WORK;
    if (may_bridge_to(place))
        while (next_place != place)
            terminal_put(likeness(shown[next_place++]));
    else
        terminal_go((uint8_t)(TOP + place / BLOCK_COLUMNS), LEFT + place % BLOCK_COLUMNS);
    if (code != ' ' && pen != last_pen)
        terminal_use_pen(last_pen = pen);
    terminal_put(likeness(code));
    shown[place] = code;
    shown_pens[place] = pen;
    next_place = place + 1;
}

void field_begin_sprites(bool has_base)
{
    staying_count = has_base && scenery_is_starved && staying_count == 0 ? count : 0;
    if (staying_count != 0)
        count = BASE_CELLS;
    for (old_count = 0; old_count < count; old_count++)
        sprites[old_places[old_count] = places[old_count]] = 0;
    count = 0;
    is_drawing_sprites = true;
}

// The places that the sprites have changed, from the bottom row up and each row from the left, so
// that the base comes first and the cursor has little way to go.
#define UPSIDE_DOWN BLOCK_AT(TRS80_ROWS - 1, 0)
static uint16_t changes[2 * MOST_SPRITE_CELLS], *changes_end;

static void add_change(uint16_t place)
{
    uint16_t *gap = changes_end++;
    place ^= UPSIDE_DOWN;
    for (; gap != changes && gap[-1] > place; gap--)
        gap[0] = gap[-1];
    *gap = place;
    clock_spent += SORT_WORK;
}

void field_show_sprites(void)
{
    static uint16_t place;
    is_drawing_sprites = false;
    changes_end = changes;
    for (uint8_t i = 0; i < count; i++) {
        place = places[i];
        if (sprites[place] != shown[place] || sprite_pens[place] != shown_pens[place])
            add_change(place);
        terminal_work += SPRITE_CELL_WORK;
    }
    for (uint8_t i = 0; i < old_count; i++)
        if (sprites[old_places[i]] == 0)
            add_change(old_places[i]);
    for (const uint16_t *change = changes; change != changes_end; change++) {
        terminal_work += PLACE_WORK;
        show_place(*change ^ UPSIDE_DOWN);
    }
    if (staying_count != 0)
        count = staying_count;
}

// The rows take turns, from the bottom up.
static uint8_t row_in_hand, column_in_hand = BLOCK_COLUMNS;

static bool take_row(FieldRowPainter *paint)
{
    uint8_t row = row_in_hand;
    do
        row = (uint8_t)(row - 1) % TRS80_ROWS;
    while (!touched[row] && row != row_in_hand);
    if (!touched[row])
        return false;
    row_in_hand = row;
    column_in_hand = 0;
    touched[row] = false;
    row_pens[row] = PEN_PLAIN;
    paint(row, memset(scenery + BLOCK_AT(row, 0), ' ', BLOCK_COLUMNS));
    clock_spent += ROW_WORK;
    return true;
}

void field_show_scenery(FieldRowPainter *paint, uint32_t deadline)
{
    bool has_little_time = clock_spent > deadline - deadline / 4;
    while (clock_spent < deadline && (column_in_hand < BLOCK_COLUMNS || take_row(paint))) {
        uint16_t place = (uint16_t)BLOCK_AT(row_in_hand, column_in_hand);
        uint8_t same =
            field_count_same(scenery + place, shown + place, BLOCK_COLUMNS - column_in_hand);
        column_in_hand += same;
        if (column_in_hand < BLOCK_COLUMNS) {
            terminal_work += SCENERY_CELL_WORK;
            show_place(place + same);
            column_in_hand++;
        }
    }
    scenery_is_starved = has_little_time && clock_spent >= deadline;
    clock_spent += terminal_work;
    terminal_work = 0;
}

void field_open(void)
{
    memset(scenery, ' ', sizeof scenery);
    memset(shown, ' ', sizeof shown);
    line_is_slow = terminal_byte_tstates > clock_kilohertz / 2 + clock_kilohertz / 8;
    terminal_open(true);
    terminal_go(TOP + TRS80_ROWS, LEFT);
    for (uint8_t column = 0; column < BLOCK_COLUMNS; column++)
        terminal_put('-');
    terminal_go(TOP + TRS80_ROWS + 2, LEFT + 3);
    for (const char *letter = "Arrows, or Z and X, move.  Space fires.  Control-C leaves.";
         *letter;)
        terminal_put(*letter++);
    clock_spent = 0;
}
