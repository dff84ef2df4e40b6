#include "hosts/picture/picture.h"

#include "hosts/picture/marks.h"
#include "hosts/picture/screen.h"

void picture_draw_screen(ScreenPicture *picture, const Screen *screen, const Mark *marks,
                         uint8_t mark_count)
{
    const Canvas canvas = {(Pixel *)picture->pixels, SCREEN_WIDTH, SCREEN_HEIGHT};
    screen_paint(canvas, screen);
    marks_paint(canvas, screen, marks, mark_count);
}

void picture_draw_card(ScreenPicture *picture, const Frame *frame, int card)
{
    if (card == NO_GAME)
        picture_draw_screen(picture, &frame->screen, frame->marks, frame->mark_count);
    else
        picture_draw_screen(picture, &frame->cards[card].picture, NULL, 0);
}
