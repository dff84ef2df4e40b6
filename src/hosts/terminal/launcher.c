// See launcher.h. A game's screen does not survive shrinking to a card, so each has an emblem.
#include "hosts/terminal/launcher.h"

#include "art/wordmark.h"
#include "hosts/terminal/widgets.h"

enum {
    CARD_TOP = 3,
    CARD_WIDTH = PAGE_MIN_COLUMNS / CARDS_IN_VIEW,
    CARD_HEIGHT = EMBLEM_HEIGHT / 2 + 3,
    DETAIL_TOP = CARD_TOP + CARD_HEIGHT + 1,
    DETAIL_HEIGHT = PAGE_MIN_ROWS - 2 - DETAIL_TOP,
    STORY_WIDTH = 44
};

static const uint8_t WORDMARK[WORDMARK_COUNT][WORDMARK_BYTES] = WORDMARK_DOTS;

typedef uint8_t DotColour(const void *drawing, int x, int y);

static uint8_t wordmark_dot(const void *dots, int x, int y)
{
    const uint8_t *row = (const uint8_t *)dots + y * ((WORDMARK_WIDTH + 7) / 8);
    return row[x / 8] << x % 8 & 0x80 ? COLOUR_ACCENT : COLOUR_BACKDROP;
}

static uint8_t emblem_dot(const void *face, int x, int y)
{
    static const uint8_t colours[] = {
        ['#'] = COLOUR_TEXT,  ['a'] = COLOUR_ACCENT, ['s'] = COLOUR_LIGHT_SQUARE,
        ['b'] = COLOUR_BLUE,  ['r'] = COLOUR_RED,    ['m'] = COLOUR_MAGENTA,
        ['g'] = COLOUR_GREEN, ['c'] = COLOUR_CYAN,   ['y'] = COLOUR_YELLOW,
        ['w'] = COLOUR_WHITE};
    const uint8_t dot = (uint8_t)((const CardFace *)face)->emblem[y][x];
    return dot < sizeof colours && colours[dot] ? colours[dot] : COLOUR_BACKDROP;
}

// `dots` is a place in characters, and a size in half characters.
static void draw(TerminalPage *page, Rect dots, DotColour *colour_at, const void *drawing)
{
    for (int y = 0; y < dots.height; y += 2) {
        for (int x = 0; x < dots.width; x++) {
            Cell cell = charset_halves(page->capabilities.charset, colour_at(drawing, x, y),
                                       colour_at(drawing, x, y + 1));
            grid_put(&page->grid, dots.x + x, dots.y + y / 2, cell.character, cell.pen);
        }
    }
}

static void draw_card(TerminalPage *page, const Card *card, int index, bool picked)
{
    Rect box = {index * CARD_WIDTH, CARD_TOP, CARD_WIDTH, CARD_HEIGHT};

    grid_box(&page->grid, box, picked, picked ? PEN_ACCENT : PEN_FAINT);
    draw(page,
         (Rect){box.x + (CARD_WIDTH - EMBLEM_WIDTH) / 2, box.y + 1, EMBLEM_WIDTH, EMBLEM_HEIGHT},
         emblem_dot, card->face);
    grid_centre(&page->grid, (Rect){box.x, box.y + CARD_HEIGHT - 2, CARD_WIDTH, 1},
                card->face->title, picked ? PEN_ACCENT : PEN_TEXT);
    if (card->saved)
        grid_centre(&page->grid, (Rect){box.x, box.y + CARD_HEIGHT - 1, CARD_WIDTH, 1},
                    " in progress ", picked ? PEN_TEXT : PEN_FAINT);
    widgets_add_button(page, box, card->pick);
}

static void draw_details(TerminalPage *page, const Frame *frame)
{
    const Card *card = &frame->cards[frame->picked_card];
    Rect story = {2, DETAIL_TOP, STORY_WIDTH, DETAIL_HEIGHT};
    Rect list = {STORY_WIDTH + 4, DETAIL_TOP - 1, PAGE_MIN_COLUMNS - STORY_WIDTH - 5,
                 DETAIL_HEIGHT + 1};
    grid_print(&page->grid, story.x, story.y, card->face->credit, PEN_FAINT);
    story.y++;
    story.height--;
    int rows = widgets_text(&page->grid, story, card->face->history, PEN_TEXT);
    story.y += rows;
    story.height -= rows;
    widgets_text(&page->grid, story, frame->panel.text, PEN_FAINT);
    widgets_list(page, list, &frame->panel.choices, COLOUR_BACKDROP);
}

void launcher_draw(TerminalPage *page, const Frame *frame)
{
    if (page->capabilities.charset == CHARSET_ASCII)
        grid_centre(&page->grid, (Rect){0, 1, PAGE_MIN_COLUMNS, 1}, "Z E D C A D E", PEN_ACCENT);
    else
        draw(page,
             (Rect){(PAGE_MIN_COLUMNS - WORDMARK_WIDTH) / 2, 0, WORDMARK_WIDTH, WORDMARK_HEIGHT},
             wordmark_dot, WORDMARK[0]);
    const int first = frame_first_card(frame);
    for (int i = first; i < first + CARDS_IN_VIEW && i < frame->card_count; i++)
        draw_card(page, &frame->cards[i], i - first, i == frame->picked_card);

    if (frame->panel.kind == PANEL_LAUNCHER)
        draw_details(page, frame);
    else
        page->button_count = 0;
}
