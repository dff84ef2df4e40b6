// The parts that the shell's own screens are put together from, in one look. Whatever stands for a
// choice also notes its place in the picture, so that the pointer can find it.
#ifndef HOSTS_PICTURE_WIDGETS_H
#define HOSTS_PICTURE_WIDGETS_H

#include "hosts/picture/paint.h"

#define COLOUR_NIGHT  RGB(0x12151E)
#define COLOUR_PANEL  RGB(0x1E2332)
#define COLOUR_RAISED RGB(0x333B52)
#define COLOUR_FAINT  RGB(0x6C7590)
#define COLOUR_QUIET  RGB(0xA9B2C8)
#define COLOUR_TEXT   RGB(0xF0F2F8)
#define COLOUR_ACCENT RGB(0xFFC233)

#define PLAIN(colour) ((Pen){colour, 1, 1, false})
#define BOLD(colour)  ((Pen){colour, 1, 1, true})

#define TEXT_ROW_HEIGHT 15
#define MENU_ROW_HEIGHT 18
#define STRIP_HEIGHT    24
#define STAGE_HEIGHT    (PICTURE_HEIGHT - 2 * STRIP_HEIGHT) // above the status line and the bar

Canvas widget_canvas(Picture *picture);
void widget_hotspot(Picture *picture, Box box, Action action);

int widget_text_rows(const char *text, uint8_t columns);
void widget_text(Picture *picture, int x, int y, const char *text, uint8_t columns, Pixel colour);

int widget_row_height(const Choices *choices);
void widget_menu(Picture *picture, int x, int y, int width, const Choices *choices);
void widget_buttons(Picture *picture, int y, const Choices *choices);
void widget_key_bar(Picture *picture, int y, const Choices *choices);

void launcher_paint(Picture *picture, const Frame *frame);

#endif
