// What the page's JavaScript does for the program (page/bridge.js), and nothing else is imported:
// imports.txt lists the same names for the linker. Text ends in a zero unless it has a size.
#ifndef HOSTS_WEB_PAGE_H
#define HOSTS_WEB_PAGE_H

#include "hosts/picture/picture.h"

// Marks what the page may call.
#define EXPORTED __attribute__((visibility("default")))

// An Input, in members that are easy to set from outside.
typedef struct {
    int32_t kind;
    uint32_t code;
    int32_t released, repeated, finger, on_board;
    const char *text;
    size_t length;
    double x, y, distance; // in an original screen's pixels, or in points on a drawing
} PageInput;

// The one call that may give the browser its turn, which Asyncify unwinds the stack for.
bool page_wait(uint32_t milliseconds, PageInput *input);
uint32_t page_milliseconds(void);

// A frame is JSON, and then its pictures, each for a card or for PAGE_GAME_PICTURE.
#define PAGE_GAME_PICTURE MAX_CARDS
void page_paint(int place, const ScreenPicture *picture);
void page_show(const char *json);

// In place of a picture there may be a drawing of so many units, and then each of its shapes.
// `data` is its text or its points.
void page_begin(int place, double width, double height);
void page_shape(int kind, const Bounds *bounds, double size, double line, Rgba fill, Rgba stroke,
                Rgba shade, const void *data, int count, bool bold);
double page_measure(const char *text, bool bold);

// Sets the width and the height of the room for Today, and returns any of the following.
enum { PAGE_DARK = 1, PAGE_STILL = 2, PAGE_TOUCH = 4, PAGE_FILLED = 8, PAGE_CAN_SEND = 16 };
unsigned page_surroundings(double size[2]);

void page_sound(const int16_t *samples, size_t count, int rate);

void page_tone(int note, int milliseconds);
void page_fullscreen(void);
void page_copy(const char *text);
void page_send(const char *link);
void page_address(char *text, size_t size); // without any `#`; empty if it does not fit
void page_save_file(const char *name, const char *text);
void page_save_picture(const char *name, const ScreenPicture *picture); // with none, Today's

void page_paste(void);
void page_choose_file(void);
void page_keep_place(const char *text);

double page_now(void); // a Moment
int32_t page_local_date(double moment);
uint32_t page_random(void);
void *page_reserve(size_t size); // for good; NULL if the browser has no more

// As in storage.h. Reading sets the size and the stamp. Listing calls web_visit() for each file.
int page_read(const char *name, char *bytes, size_t capacity, uint32_t size_and_stamp[2]);
void page_list(const char *folder, char *name, size_t name_size);
int page_write(const char *name, const char *text, size_t size, uint32_t *stamp);
int page_remove(const char *name, uint32_t stamp);
int page_rename(const char *from, const char *to);
void page_batch(bool batching);
int page_progress(void);

#endif
