// Turns an original screen into pixels, for the window, the browser and screenshots.
#ifndef HOSTS_PICTURE_PICTURE_H
#define HOSTS_PICTURE_PICTURE_H

#include "shell/draw/frame.h"

// Every screen is drawn at this size, so a cell is 16x16, 8x24 or 8x12.
#define SCREEN_WIDTH  512
#define SCREEN_HEIGHT 384

// The bytes in memory are red, green, blue and alpha, as a canvas and a PNG want them.
typedef struct {
    uint8_t red, green, blue, alpha;
} Pixel;

typedef struct {
    Pixel pixels[SCREEN_HEIGHT][SCREEN_WIDTH];
} ScreenPicture;

typedef struct {
    int x, y, width, height;
} Box;

void picture_draw_screen(ScreenPicture *picture, const Screen *screen, const Mark *marks,
                         uint8_t mark_count);
// The game's screen with its marks for NO_GAME, and else that card's.
void picture_draw_card(ScreenPicture *picture, const Frame *frame, int card);

#define ICON_SIZE 64

// The program's emblem, as in packaging/zedcade.svg.
void picture_draw_icon(Pixel icon[ICON_SIZE][ICON_SIZE]);

#endif
