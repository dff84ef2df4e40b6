// The question's targets are numbered: its cells first, and then its choices.
#include "hosts/z80/cursor.h"

#include <stddef.h>
#include <string.h>

#include "hosts/z80/session.h"
#include "hosts/z80/system.h"

#define MOST_CHOICES 16
#define LOWER_CASE   0x20
#define NO_CELL      0xFF

bool cursor_is_shown;

static const Choice *choices[MOST_CHOICES];
static ScreenArea choice_areas[MOST_CHOICES];
static uint8_t choice_count;

static uint8_t target;
static uint8_t pointed_at = NO_CELL;

// The last question, and the cell that the cursor was last on of so many.
static const Choice *last_choices;
static uint8_t last_cells, last_cell, board_cells;

// ---- The bar ----

static uint8_t row, column; // counted within it

static void put(char letter, bool is_key)
{
    if (row < system_bar.height)
        system_put_letter(system_bar.row + row, system_bar.column + column, letter, is_key);
    if (++column == system_bar.width) {
        column = 0;
        row++;
    }
}

// Words that do not fit a row begin the next. False if the bar is full.
static bool print(const char *words, bool has_key, ScreenArea *area)
{
    if (system_bar.width == 0)
        return false;
    area->width = (uint8_t)strlen(words);
    area->height = 1;
    while (column != 0 && column + area->width > system_bar.width)
        put(' ', false);
    area->row = system_bar.row + row;
    area->column = system_bar.column + column;
    bool fits = row < system_bar.height;
    for (; *words != '\0'; has_key = false)
        put(*words++, has_key);
    if (column != 0)
        put(' ', false);
    return fits;
}

static void print_note(const char *note)
{
    ScreenArea unused;
    if (note != NULL)
        print(note, false, &unused);
}

// One that finds no room keeps its key.
static void add_choices(const Choice *choice)
{
    for (; choice != NULL && choice->label != NULL; choice++) {
        ScreenArea *area = &choice_areas[choice_count];
        choices[choice_count++] = choice;
        if (!print(choice->label, choice->action != NULL, area))
            area->width = 0;
    }
}

static void draw_bar(void)
{
    row = column = choice_count = 0;
    print_note(session_message != NULL ? session_message : question.note);
    add_choices(question.choices);
    if (question.is_at_rest)
        add_choices(system_choices);
    if (question.is_first)
        print_note(system_greeting);
    while (row < system_bar.height)
        put(' ', false);
}

// ---- The cursor ----

static void find_area(uint8_t which, ScreenArea *area)
{
    if (which < question.cells)
        question.cell_area(which, area);
    else
        *area = choice_areas[which - question.cells];
}

static void go_to(uint8_t which)
{
    target = which;
    if (which < question.cells) {
        last_cell = which;
        board_cells = question.cells;
    }
}

bool cursor_has_targets(void)
{
    return system_bar.width != 0 && (question.cells != 0 || choice_count != 0);
}

void cursor_lay_out(void)
{
    draw_bar();
    if (pointed_at < question.cells)
        go_to(pointed_at);
    else if (question.cells != last_cells || question.choices != last_choices)
        go_to(question.cells != 0 && question.cells == board_cells ? last_cell
                                                                   : question.usual_cell);
    else if (target >= question.cells + choice_count)
        go_to(question.usual_cell);
    pointed_at = NO_CELL;
    last_cells = question.cells;
    last_choices = question.choices;
}

void cursor_mark(bool on)
{
    ScreenArea area;
    if (cursor_is_shown && cursor_has_targets()) {
        find_area(target, &area);
        system_mark(&area, on);
    }
}

// Between two middles, in halves of a row or a column.
static int16_t offset(uint8_t from, uint8_t from_size, uint8_t to, uint8_t to_size)
{
    return (int16_t)(2 * (to - from) + to_size - from_size);
}

// How far `to` lies in the key's direction, or 0 if it does not. Left and right keep to a row, and
// up and down find the nearest row. But a bar that leaves most of the width to its left stands
// beside the board: only left and right lead from one to the other, and from any row.
static uint16_t distance(uint8_t key, const ScreenArea *from, const ScreenArea *to)
{
    int16_t along = offset(from->column, from->width, to->column, to->width);
    int16_t across = offset(from->row, from->height, to->row, to->height);
    if (key >= KEY_UP) {
        int16_t sideways = along;
        along = (int16_t)(across * 128);
        across = sideways;
    }
    if (key == KEY_LEFT || key == KEY_UP)
        along = (int16_t)-along;
    if (across < 0)
        across = (int16_t)-across;
    bool is_aside = key < KEY_UP && across >= from->height + to->height;
    uint8_t edge = system_bar.column;
    if (edge > system_bar.width && (from->column < edge) != (to->column < edge))
        is_aside = key >= KEY_UP;
    return along <= 0 || is_aside || to->width == 0 ? 0 : (uint16_t)(along + across);
}

void cursor_steer(uint8_t key)
{
    static ScreenArea from, to;
    bool moves = cursor_is_shown;
    cursor_is_shown = system_bar.width != 0;
    if (!moves || !cursor_has_targets())
        return;
    find_area(target, &from);
    uint16_t least = UINT16_MAX;
    for (uint8_t other = 0; other < question.cells + choice_count; other++) {
        find_area(other, &to);
        uint16_t away = distance(key, &from, &to);
        if (away != 0 && away < least) {
            least = away;
            target = other;
        }
    }
    go_to(target);
}

void cursor_point_at(uint8_t cell)
{
    pointed_at = cell;
    cursor_is_shown = system_bar.width != 0;
}

const Choice *cursor_choice(void)
{
    return target < question.cells ? NULL : choices[target - question.cells];
}

uint8_t cursor_cell(void)
{
    return target;
}

const Choice *cursor_choice_with_key(uint8_t key)
{
    for (uint8_t i = 0; i < choice_count; i++)
        if (choices[i]->action != NULL &&
            (choices[i]->label[0] | LOWER_CASE) == (key | LOWER_CASE) && key > ' ')
            return choices[i];
    return NULL;
}
