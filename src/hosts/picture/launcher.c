// The launcher: four small live screens in a row, and below them the story and the choices of the
// one that is picked.
#include "hosts/picture/widgets.h"

#define SHRINK       4
#define CARD_WIDTH   (SCREEN_WIDTH / SHRINK)
#define CARD_HEIGHT  (SCREEN_HEIGHT / SHRINK)
#define CARD_PITCH   140
#define CARDS_TOP    72
#define MARGIN       14
#define DETAIL_TOP   212
#define MENU_WIDTH   196
#define TEXT_COLUMNS 40

static void paint_heading(Canvas canvas)
{
    const int middle = paint_text(canvas, MARGIN, 16, "ZED", (Pen){COLOUR_ACCENT, 3, 3, true});
    const int end = paint_text(canvas, middle, 16, "CADE", (Pen){COLOUR_TEXT, 3, 3, true});
    paint_text(canvas, end + 16, 33, "Four games of the Z80 years", PLAIN(COLOUR_QUIET));
}

static Pixel average(const ScreenPicture *screen, int left, int top)
{
    int red = 0;
    int green = 0;
    int blue = 0;
    for (int i = 0; i < SHRINK * SHRINK; i++) {
        const Pixel pixel = screen->pixels[top + i / SHRINK][left + i % SHRINK];
        red += pixel.red;
        green += pixel.green;
        blue += pixel.blue;
    }
    const int count = SHRINK * SHRINK;
    return (Pixel){(uint8_t)(red / count), (uint8_t)(green / count), (uint8_t)(blue / count), 0xFF};
}

static void paint_card(Picture *picture, const Card *card, int x, bool picked)
{
    const Canvas canvas = widget_canvas(picture);
    const Box whole = {x - 4, CARDS_TOP - 4, CARD_WIDTH + 8, CARD_HEIGHT + 28};
    paint_box(canvas, whole, picked ? COLOUR_ACCENT : COLOUR_RAISED);
    widget_hotspot(picture, whole, card->pick);

    picture_draw_screen(&picture->scratch, &card->picture, NULL, 0);
    for (int row = 0; row < CARD_HEIGHT; row++)
        for (int column = 0; column < CARD_WIDTH; column++)
            picture->pixels[CARDS_TOP + row][x + column] =
                average(&picture->scratch, column * SHRINK, row * SHRINK);

    paint_text(canvas, x + (CARD_WIDTH - paint_text_width(card->face->title)) / 2,
               CARDS_TOP + CARD_HEIGHT + 7, card->face->title,
               picked ? BOLD(COLOUR_NIGHT) : PLAIN(COLOUR_TEXT));

    // A pointer runs from the picked card down to what is said of it.
    for (int row = 0; picked && row < 10; row++)
        paint_box(
            canvas,
            (Box){x + CARD_WIDTH / 2 - 10 + row, whole.y + whole.height + row, 20 - 2 * row, 1},
            COLOUR_ACCENT);
}

static int paint_paragraph(Picture *picture, int y, const char *text, Pixel colour)
{
    widget_text(picture, MARGIN + 8, y, text, TEXT_COLUMNS, colour);
    return y + widget_text_rows(text, TEXT_COLUMNS) * TEXT_ROW_HEIGHT + 8;
}

static void paint_detail(Picture *picture, const Card *card, const Panel *panel)
{
    const Box box = {MARGIN - 4, DETAIL_TOP - 6, PICTURE_WIDTH - 2 * MARGIN + 8,
                     STAGE_HEIGHT - DETAIL_TOP};
    paint_box(widget_canvas(picture), box, COLOUR_PANEL);

    paint_text(widget_canvas(picture), MARGIN + 8, DETAIL_TOP + 8, card->face->credit_utf8,
               PLAIN(COLOUR_ACCENT));
    const int y = paint_paragraph(picture, DETAIL_TOP + TEXT_ROW_HEIGHT + 16, card->face->history,
                                  COLOUR_TEXT);
    if (panel->kind != PANEL_LAUNCHER)
        return;
    paint_paragraph(picture, y, panel->text, COLOUR_QUIET);
    widget_menu(picture, PICTURE_WIDTH - MARGIN - 4 - MENU_WIDTH, DETAIL_TOP + 4, MENU_WIDTH,
                &panel->choices);
}

void launcher_paint(Picture *picture, const Frame *frame)
{
    paint_box(widget_canvas(picture), (Box){0, 0, PICTURE_WIDTH, STAGE_HEIGHT}, COLOUR_NIGHT);
    paint_heading(widget_canvas(picture));
    const int first = frame_first_card(frame);
    for (int i = first; i < first + CARDS_IN_VIEW && i < frame->card_count; i++)
        paint_card(picture, &frame->cards[i], MARGIN + (i - first) * CARD_PITCH,
                   i == frame->picked_card);
    paint_detail(picture, &frame->cards[frame->picked_card], &frame->panel);
}
