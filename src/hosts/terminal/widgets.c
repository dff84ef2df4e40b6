// See widgets.h. The choice in focus is marked by an arrow or brackets as well as by its colour.
#include "hosts/terminal/widgets.h"

#include <stdio.h>
#include <string.h>

enum {
    GAP = 2,
    MENU_MARGIN = 2,
    MENU_MIN_COLUMNS = 34,
    LIST_COLUMNS = 72,
    VALUE_SIZE = LABEL_SIZE
};

static const GridPen PEN_FOCUS = {.ink = COLOUR_BLACK, .paper = COLOUR_ACCENT};
static const GridPen PEN_ANSWER = {.ink = COLOUR_TEXT, .paper = COLOUR_PANEL};

static int larger(int one, int other)
{
    return one > other ? one : other;
}

static GridPen on_paper(GridPen pen, Colour paper)
{
    pen.paper = (uint8_t)paper;
    return pen;
}

void widgets_add_button(TerminalPage *page, Rect rect, Action action)
{
    if (page->button_count < PAGE_MAX_BUTTONS)
        page->buttons[page->button_count++] = (Button){rect, action};
}

static void add_choice(TerminalPage *page, Rect rect, const Choice *choice)
{
    if (!choice->disabled)
        widgets_add_button(page, rect, choice->action);
}

// The term before a tab stands out.
static void write_row(Grid *grid, int x, int y, const char *row, size_t length, GridPen pen)
{
    const char *tab = memchr(row, '\t', length);
    if (tab != NULL) {
        size_t term = (size_t)(tab - row);
        int end = grid_write(grid, x, y, row, term, on_paper(PEN_ACCENT, pen.paper));
        x = larger(end + 1, x + PANEL_TAB);
        row += term + 1;
        length -= term + 1;
    }
    grid_write(grid, x, y, row, length, pen);
}

int widgets_text(Grid *grid, Rect room, const char *text, GridPen pen)
{
    int rows = 0;
    for (; *text != '\0' && rows < room.height; rows++) {
        const char *row = text;
        size_t length = frame_wrap(row, (uint8_t)room.width, &text);
        write_row(grid, room.x, room.y + rows, row, length, pen);
    }
    return rows;
}

static void draw_answer(TerminalPage *page, Rect rect, const Choices *answers, int index)
{
    const Choice *answer = &answers->items[index];
    bool focused = index == answers->focus;
    GridPen pen = focused ? PEN_FOCUS : PEN_ANSWER;
    if (answer->disabled)
        pen.ink = COLOUR_FAINT;

    grid_fill(&page->grid, rect, ' ', pen);
    grid_write(&page->grid, rect.x + 1, rect.y, answer->label,
               grid_fitting(answer->label, rect.width - 2), pen);
    if (focused) {
        grid_put(&page->grid, rect.x, rect.y, '[', pen);
        grid_put(&page->grid, rect.x + rect.width - 1, rect.y, ']', pen);
    }
    add_choice(page, rect, answer);
}

int widgets_answer_column(TerminalPage *page, Rect room, const Choices *answers)
{
    int rows = 0;
    for (; rows < answers->count && rows < room.height; rows++)
        draw_answer(page, (Rect){room.x, room.y + rows, room.width, 1}, answers, rows);
    return rows;
}

static int answers_width(const Choices *answers, int gap)
{
    int width = -gap;
    for (int i = 0; i < answers->count; i++)
        width += grid_width(answers->items[i].label) + 2 + gap;
    return width;
}

void widgets_answer_row(TerminalPage *page, Rect room, const Choices *answers)
{
    int gap = answers_width(answers, 1) <= room.width ? 1 : 0;
    int x = room.x + larger(0, (room.width - answers_width(answers, gap)) / 2);
    for (int i = 0; i < answers->count; i++) {
        int width = grid_width(answers->items[i].label) + 2;
        draw_answer(page, (Rect){x, room.y, width, 1}, answers, i);
        x += width + gap;
    }
}

static int key_width(const Choice *choice)
{
    return choice->key[0] == '\0' ? 0 : grid_width(choice->key) + 1;
}

static void draw_key(TerminalPage *page, Rect rect, int indent, const Choice *choice)
{
    grid_print(&page->grid, rect.x, rect.y, choice->key, choice->disabled ? PEN_FAINT : PEN_ACCENT);
    grid_print(&page->grid, rect.x + indent, rect.y, choice->label,
               choice->disabled ? PEN_FAINT : PEN_TEXT);
    add_choice(page, rect, choice);
}

void widgets_bar_row(TerminalPage *page, Rect room, const Choices *bar)
{
    int count = 0, width = -GAP;
    for (; count < bar->count; count++) {
        int more = GAP + key_width(&bar->items[count]) + grid_width(bar->items[count].label);
        if (width + more >= room.width)
            break;
        width += more;
    }
    // A bar that shares its row keeps to the right.
    int x = room.x > 0 ? room.x + room.width - width : (room.width - width) / 2;
    for (int i = 0; i < count; i++) {
        const Choice *choice = &bar->items[i];
        Rect rect = {x, room.y, key_width(choice) + grid_width(choice->label), 1};
        draw_key(page, rect, key_width(choice), choice);
        x += rect.width + GAP;
    }
}

void widgets_bar_column(TerminalPage *page, Rect room, const Choices *bar)
{
    int count = bar->count < room.height ? bar->count : larger(room.height, 1);
    int indent = 0;
    for (int i = 0; i < count; i++)
        indent = larger(indent, key_width(&bar->items[i]));
    for (int i = 0; i < count; i++) {
        Rect rect = {room.x, room.y + room.height - count + i, room.width, 1};
        draw_key(page, rect, indent, &bar->items[i]);
    }
}

static void spell_value(const Choice *choice, bool focused, char value[VALUE_SIZE])
{
    if (choice->word_count > 0)
        snprintf(value, VALUE_SIZE, "%c %s %c", choice->word > 0 ? '<' : ' ', choice->value,
                 choice->word + 1 < choice->word_count ? '>' : ' ');
    else
        snprintf(value, VALUE_SIZE, "%.*s%s", (int)grid_fitting(choice->value, MENU_MIN_COLUMNS),
                 choice->value,
                 !choice->editable ? ""
                 : focused         ? "_ "
                                   : "  ");
}

void widgets_list(TerminalPage *page, Rect room, const Choices *choices, Colour paper)
{
    const int first =
        choices->focus < choices->count ? larger(0, choices->focus + 1 - room.height) : 0;
    for (int i = first; i < choices->count && i < first + room.height; i++) {
        const Choice *choice = &choices->items[i];
        Rect rect = {room.x, room.y + i - first, room.width, 1};
        bool focused = i == choices->focus;
        GridPen pen =
            focused ? PEN_FOCUS : on_paper(choice->disabled ? PEN_FAINT : PEN_TEXT, paper);

        grid_fill(&page->grid, rect, ' ', pen);
        if (focused)
            grid_put(&page->grid, rect.x, rect.y, '>', pen);
        char value[VALUE_SIZE];
        spell_value(choice, focused, value);
        int x = rect.x + rect.width - key_width(choice);
        const int label = rect.x + 2 + (choice->lead[0] ? PANEL_LEAD : 0);
        grid_print(&page->grid, rect.x + 2, rect.y, choice->lead,
                   focused ? pen : on_paper(PEN_FAINT, paper));
        grid_write(&page->grid, label, rect.y, choice->label,
                   grid_fitting(choice->label, x - 2 - grid_width(value) - label), pen);
        grid_print(&page->grid, x, rect.y, choice->key, focused ? pen : on_paper(PEN_FAINT, paper));
        pen.bold = !focused;
        grid_print(&page->grid, x - 1 - grid_width(value), rect.y, value, pen);
        if (choice->word > 0) // its left half goes back
            widgets_add_button(page,
                               (Rect){x - 2 - grid_width(value), rect.y, grid_width(value) / 2, 1},
                               ACTION_TO_WORD(choice->action, choice->word - 1));
        add_choice(page, rect, choice);
    }
    if (first + room.height < choices->count)
        grid_put(&page->grid, room.x, room.y + room.height - 1, U'↓',
                 choices->focus == first + room.height - 1 ? PEN_FOCUS
                                                           : on_paper(PEN_ACCENT, paper));
}

// The columns and rows of a menu's contents, with no space between text and choices.
static Rect measure_menu(const Panel *panel)
{
    Rect size = {0, 0, larger(MENU_MIN_COLUMNS, grid_width(panel->title) + 2),
                 panel->choices.count < PANEL_ROWS ? panel->choices.count : PANEL_ROWS};
    for (const char *text = panel->text; *text != '\0'; size.height++) {
        const char *row = text;
        int length = frame_wrap(row, PANEL_COLUMNS, &text);
        bool tabbed = memchr(row, '\t', (size_t)length) != NULL;
        size.width = larger(size.width, tabbed || length > PANEL_COLUMNS ? PANEL_COLUMNS : length);
    }
    for (int i = 0; i < panel->choices.count; i++) {
        const Choice *choice = &panel->choices.items[i];
        const int width = grid_width(choice->label) +
                          (choice->word_count || choice->editable ? MENU_MIN_COLUMNS + GAP
                                                                  : grid_width(choice->value)) +
                          key_width(choice) + 3 * GAP;
        size.width = larger(size.width, choice->lead[0] ? LIST_COLUMNS : width);
    }
    return size;
}

void widgets_menu(TerminalPage *page, Rect over, const Panel *panel)
{
    Rect size = measure_menu(panel);
    int gap = panel->text[0] != '\0' && panel->choices.count > 0 ? 1 : 0;
    Rect box = {0, 0, size.width + 2 * MENU_MARGIN, size.height + gap + 2 * MENU_MARGIN};
    box.x = larger(0, over.x + (over.width - box.width) / 2);
    box.y = larger(0, over.y + (over.height - box.height) / 2);

    Grid *grid = &page->grid;
    box.y = larger(0, box.y + box.height > grid->rows ? grid->rows - box.height : box.y);
    grid_box(grid, box, false, on_paper(PEN_FAINT, COLOUR_PANEL));
    int title_width = grid_width(panel->title);
    Rect title = {box.x + (box.width - title_width) / 2 - 1, box.y, title_width + 2, 1};
    if (title_width > 0)
        grid_fill(grid, title, ' ', on_paper(PEN_TEXT, COLOUR_PANEL));
    grid_centre(grid, title, panel->title, on_paper(PEN_ACCENT, COLOUR_PANEL));

    Rect room = {box.x + MENU_MARGIN, box.y + MENU_MARGIN, size.width, size.height};
    room.y += widgets_text(grid, room, panel->text, on_paper(PEN_TEXT, COLOUR_PANEL)) + gap;
    widgets_list(page, room, &panel->choices, COLOUR_PANEL);
}
