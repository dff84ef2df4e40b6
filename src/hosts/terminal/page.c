// See page.h. The status, the answers and the bar go under the screen where there are rows for
// them, else beside it, and else on two rows.
#include "hosts/terminal/page.h"

#include <stdio.h>

#include "hosts/terminal/drawn.h"
#include "hosts/terminal/launcher.h"
#include "hosts/terminal/marks.h"
#include "hosts/terminal/screens.h"
#include "hosts/terminal/widgets.h"
#include "machine/blocks.h"

enum { SIDEBAR_COLUMNS = 14 };

bool page_is_too_small(Capabilities capabilities)
{
    return capabilities.columns < PAGE_MIN_COLUMNS || capabilities.rows < PAGE_MIN_ROWS;
}

bool page_fits_block_board(Capabilities capabilities)
{
    return capabilities.rows >= JUPITER_ROWS && capabilities.charset != CHARSET_ASCII;
}

static void draw_too_small(Grid *grid, int columns, int rows)
{
    char size[48];
    snprintf(size, sizeof size, "%dx%d; needs %dx%d", columns, rows, PAGE_MIN_COLUMNS,
             PAGE_MIN_ROWS);
    grid_clear(grid, columns, rows < 3 ? rows : 3);
    grid_centre(grid, (Rect){0, 0, grid->columns, 1}, "Terminal too small", PEN_ACCENT);
    grid_centre(grid, (Rect){0, 1, grid->columns, 1}, size, PEN_TEXT);
    grid_centre(grid, (Rect){0, 2, grid->columns, 1}, "Ctrl-C quits", PEN_FAINT);
}

static Choices bar_of(const Frame *frame)
{
    Choices bar = frame->bar;
    if (bar.count < MAX_CHOICES)
        bar.items[bar.count++] =
            (Choice){.label = "Symbols", .key = "F7", .action = ACTION_SWITCH_GLYPHS};
    return bar;
}

static bool has_answers(const Frame *frame)
{
    return frame->answers.count > 0 && frame->panel.kind == PANEL_NONE;
}

static void draw_foot(TerminalPage *page, const Frame *frame, int y)
{
    Choices bar = bar_of(frame);
    int columns = page->grid.columns;
    grid_centre(&page->grid, (Rect){0, y, columns, 1}, frame->status, PEN_TEXT);
    if (has_answers(frame))
        widgets_answer_row(page, (Rect){0, y + 1, columns, 1}, &frame->answers);
    widgets_bar_row(page, (Rect){0, y + 2, columns, 1}, &bar);
}

static void draw_sidebar(TerminalPage *page, const Frame *frame)
{
    Choices bar = bar_of(frame);
    Rect room = {page->grid.columns - SIDEBAR_COLUMNS - 1, 1, SIDEBAR_COLUMNS, page->grid.rows - 1};

    if (frame->status[0] != '\0')
        room.y += widgets_text(&page->grid, room, frame->status, PEN_TEXT) + 1;
    room.height = page->grid.rows - 1 - room.y;
    if (has_answers(frame))
        room.y += widgets_answer_column(page, room, &frame->answers) + 1;
    room.height = page->grid.rows - 1 - room.y;
    widgets_bar_column(page, room, &bar);
}

// With answers to show, the status moves down and leaves the bar room for its first key at least.
static void draw_short_foot(TerminalPage *page, const Frame *frame, int y)
{
    Choices bar = bar_of(frame);
    Rect row = {0, y, page->grid.columns, 1};
    int x = 0;
    if (has_answers(frame)) {
        widgets_answer_row(page, row, &frame->answers);
        x = grid_print(&page->grid, 0, y + 1, frame->status, PEN_TEXT);
    } else {
        grid_centre(&page->grid, row, frame->status, PEN_TEXT);
    }
    widgets_bar_row(page, (Rect){x, y + 1, row.width - x, 1}, &bar);
}

static void draw_game(TerminalPage *page, const Frame *frame)
{
    Rect screen = screens_size(&frame->screen);
    int spare = page->capabilities.rows - screen.height;

    if (spare >= PAGE_FOOT_ROWS) {
        int border = spare >= PAGE_FOOT_ROWS + 2 && screen.width < PAGE_MIN_COLUMNS ? 1 : 0;
        int foot = screen.height + 2 * border;
        int top =
            foot + PAGE_FOOT_ROWS < PAGE_MIN_ROWS ? (PAGE_MIN_ROWS - foot - PAGE_FOOT_ROWS) / 2 : 0;
        int height = top > 0 ? PAGE_MIN_ROWS : foot + PAGE_FOOT_ROWS;
        grid_clear(&page->grid, PAGE_MIN_COLUMNS, height);
        screen.x = (PAGE_MIN_COLUMNS - screen.width) / 2;
        screen.y = top + border;
        grid_fill(&page->grid, (Rect){screen.x - 2, top, screen.width + 4, foot}, ' ',
                  screens_border(&frame->screen));
        draw_foot(page, frame, height - PAGE_FOOT_ROWS);
    } else if (screen.width < PAGE_MIN_COLUMNS) {
        grid_clear(&page->grid, PAGE_MIN_COLUMNS, screen.height);
        draw_sidebar(page, frame);
    } else {
        grid_clear(&page->grid, PAGE_MIN_COLUMNS, PAGE_MIN_ROWS);
        draw_short_foot(page, frame, PAGE_MIN_ROWS - 2);
    }
    page->screen = screen;
    screens_draw(page, &frame->screen);
    screens_draw_legend(page, &frame->screen, &frame->legend);
    marks_draw(page, frame);
}

static void draw_today(TerminalPage *page, const Frame *frame)
{
    page->screen =
        (Rect){0, 0, (int)frame->drawing->whole.width, (int)frame->drawing->whole.height};
    grid_clear(&page->grid, page->screen.width, page->screen.height + PAGE_FOOT_ROWS);
    drawn_draw(page, frame->drawing);
    draw_foot(page, frame, page->screen.height);
}

static void draw_launcher(TerminalPage *page, const Frame *frame)
{
    Choices bar = bar_of(frame);
    grid_clear(&page->grid, PAGE_MIN_COLUMNS, PAGE_MIN_ROWS);
    page->screen = (Rect){0, 0, PAGE_MIN_COLUMNS, PAGE_MIN_ROWS - 1};
    launcher_draw(page, frame);
    grid_centre(&page->grid, (Rect){0, PAGE_MIN_ROWS - 2, PAGE_MIN_COLUMNS, 1}, frame->status,
                PEN_FAINT);
    widgets_bar_row(page, (Rect){0, PAGE_MIN_ROWS - 1, PAGE_MIN_COLUMNS, 1}, &bar);
}

void page_draw(TerminalPage *page, const Frame *frame, Capabilities capabilities)
{
    page->capabilities = capabilities;
    page->button_count = 0;
    page->pointable = false;
    if (page_is_too_small(capabilities)) {
        draw_too_small(&page->grid, capabilities.columns, capabilities.rows);
        return;
    }
    if (frame->game == NO_GAME || frame->panel.kind == PANEL_LAUNCHER) {
        draw_launcher(page, frame);
    } else {
        (frame->screen.kind == SCREEN_TODAY ? draw_today : draw_game)(page, frame);
        page->pointable = frame->panel.kind == PANEL_NONE;
    }
    if (frame->panel.kind == PANEL_MENU)
        widgets_menu(page, page->screen, &frame->panel);
}

bool page_locate(const TerminalPage *page, int x, int y, Input *input)
{
    for (int i = 0; i < page->button_count; i++) {
        if (input->kind != INPUT_SCROLL && rect_holds(page->buttons[i].rect, x, y)) {
            input->kind = input->kind == INPUT_CLICK ? INPUT_CHOICE : INPUT_HOVER;
            input->code = page->buttons[i].action;
            return !input->released;
        }
    }
    if (!page->pointable || !rect_holds(page->screen, x, y))
        return false;
    input->row = (uint8_t)(y - page->screen.y);
    input->column = (uint8_t)(x - page->screen.x);
    input->at = (Vector){input->column + 0.5, input->row + 0.5};
    return true;
}
