// Turns screens and whole frames into pixels, for the window, the browser and screenshots.
#ifndef HOSTS_PICTURE_PICTURE_H
#define HOSTS_PICTURE_PICTURE_H

#include "shell/draw/input.h"

// Every screen is drawn at this size, so a cell is 16x16, 8x24 or 8x12.
#define SCREEN_WIDTH  512
#define SCREEN_HEIGHT 384

// A whole frame is the screen in its border, above the status line and the key bar.
#define PICTURE_WIDTH  576
#define PICTURE_HEIGHT 464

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

typedef struct {
    Box box;
    Action action;
} Hotspot;

#define MAX_HOTSPOTS (3 * MAX_CHOICES + CARDS_IN_VIEW)

typedef struct {
    Pixel pixels[PICTURE_HEIGHT][PICTURE_WIDTH];
    ScreenPicture scratch;
    ScreenKind pointable; // the screen, unless a panel covers it
    Hotspot hotspots[MAX_HOTSPOTS];
    uint8_t hotspot_count;
} Picture;

// Draws a screen alone, with its marks, for a host that lays out the rest itself.
void picture_draw_screen(ScreenPicture *picture, const Screen *screen, const Mark *marks,
                         uint8_t mark_count);

// The same for a frame's screen, with a board's legend in the corners of its outer squares.
void picture_draw_borderless(ScreenPicture *picture, const Frame *frame);

// The colour that belongs around the screen.
Pixel picture_border(const Screen *screen);

// Draws everything: screen, marks, status, answers, bar and panel.
void picture_draw_frame(Picture *picture, const Frame *frame);

#define ICON_SIZE 64

// The program's emblem, as in packaging/zedcade.svg.
void picture_draw_icon(Pixel icon[ICON_SIZE][ICON_SIZE]);

// Says what the pointer means at a pixel of the frame last drawn. `kind` is INPUT_POINT or
// INPUT_CLICK, and becomes INPUT_HOVER or INPUT_CHOICE over a choice. False if nothing is there.
bool picture_locate(const Picture *picture, int x, int y, InputKind kind, Input *input);

#endif
