// See launcher.h. A game's screen does not survive shrinking to a card, so each has an emblem.
#include "hosts/terminal/launcher.h"

#include "art/emblems.h"
#include "art/wordmark.h"
#include "hosts/terminal/widgets.h"

enum {
    CARD_TOP = 3,
    CARD_WIDTH = PAGE_MIN_COLUMNS / CARD_COUNT,
    CARD_HEIGHT = EMBLEMS_HEIGHT / 2 + 3,
    DETAIL_TOP = CARD_TOP + CARD_HEIGHT + 1,
    DETAIL_HEIGHT = PAGE_MIN_ROWS - 2 - DETAIL_TOP,
    STORY_WIDTH = 44,
    PLANES = 3
};

typedef struct {
    const uint8_t *dots;
    int width, height, planes;
    const uint8_t *colours; // one for each plane
} Drawing;

static const uint8_t EMBLEMS[EMBLEMS_COUNT][EMBLEMS_BYTES] = EMBLEMS_DOTS;
static const uint8_t WORDMARK[WORDMARK_COUNT][WORDMARK_BYTES] = WORDMARK_DOTS;

static const uint8_t EMBLEM_COLOURS[CARD_COUNT][PLANES] = {
    {COLOUR_TEXT, COLOUR_LIGHT_SQUARE},
    {COLOUR_GREEN, COLOUR_CYAN, COLOUR_YELLOW},
    {COLOUR_WHITE, COLOUR_BLUE, COLOUR_RED},
    {COLOUR_TEXT, COLOUR_GREEN, COLOUR_ACCENT},
};

static uint8_t colour_at(const Drawing *drawing, int x, int y)
{
    int row_bytes = (drawing->width + 7) / 8;
    for (int plane = 0; plane < drawing->planes; plane++) {
        if (drawing->dots[(plane * drawing->height + y) * row_bytes + x / 8] << x % 8 & 0x80)
            return drawing->colours[plane];
    }
    return COLOUR_BACKDROP;
}

static void draw(Page *page, int left, int top, const Drawing *drawing)
{
    for (int y = 0; y < drawing->height; y += 2) {
        for (int x = 0; x < drawing->width; x++) {
            Cell cell = charset_halves(page->capabilities.charset, colour_at(drawing, x, y),
                                       colour_at(drawing, x, y + 1));
            grid_put(&page->grid, left + x, top + y / 2, cell.character, cell.pen);
        }
    }
}

static void draw_card(Page *page, const Card *card, int index, bool picked)
{
    Rect box = {index * CARD_WIDTH, CARD_TOP, CARD_WIDTH, CARD_HEIGHT};
    Drawing emblem = {EMBLEMS[index], EMBLEMS_WIDTH, EMBLEMS_HEIGHT, PLANES, EMBLEM_COLOURS[index]};

    grid_box(&page->grid, box, picked, picked ? PEN_ACCENT : PEN_FAINT);
    draw(page, box.x + (CARD_WIDTH - EMBLEMS_WIDTH) / 2, box.y + 1, &emblem);
    grid_centre(&page->grid, (Rect){box.x, box.y + CARD_HEIGHT - 2, CARD_WIDTH, 1}, card->title,
                picked ? PEN_ACCENT : PEN_TEXT);
    if (card->saved)
        grid_centre(&page->grid, (Rect){box.x, box.y + CARD_HEIGHT - 1, CARD_WIDTH, 1},
                    " in progress ", picked ? PEN_TEXT : PEN_FAINT);
    widgets_add_button(page, box, card->pick);
}

static void draw_details(Page *page, const Frame *frame)
{
    const Card *card = &frame->cards[frame->picked_card];
    Rect story = {2, DETAIL_TOP, STORY_WIDTH, DETAIL_HEIGHT};
    Rect list = {STORY_WIDTH + 4, DETAIL_TOP, PAGE_MIN_COLUMNS - STORY_WIDTH - 5, DETAIL_HEIGHT};
    const char *credit =
        page->capabilities.charset == CHARSET_ASCII ? card->credit : card->credit_utf8;

    for (int x = story.x; *credit != '\0'; x++)
        grid_put(&page->grid, x, story.y, frame_take_letter(&credit), PEN_FAINT);
    story.y++;
    story.height--;
    int rows = widgets_text(&page->grid, story, card->history, PEN_TEXT);
    story.y += rows;
    story.height -= rows;
    widgets_text(&page->grid, story, frame->panel.text, PEN_FAINT);
    widgets_list(page, list, &frame->panel.choices, COLOUR_BACKDROP);
}

void launcher_draw(Page *page, const Frame *frame)
{
    static const uint8_t accent = COLOUR_ACCENT;
    if (page->capabilities.charset == CHARSET_ASCII)
        grid_centre(&page->grid, (Rect){0, 1, PAGE_MIN_COLUMNS, 1}, "Z E D C A D E", PEN_ACCENT);
    else
        draw(page, (PAGE_MIN_COLUMNS - WORDMARK_WIDTH) / 2, 0,
             &(Drawing){WORDMARK[0], WORDMARK_WIDTH, WORDMARK_HEIGHT, 1, &accent});
    for (int i = 0; i < CARD_COUNT; i++)
        draw_card(page, &frame->cards[i], i, i == frame->picked_card);

    if (frame->panel.kind == PANEL_LAUNCHER)
        draw_details(page, frame);
    else
        page->button_count = 0;
}
