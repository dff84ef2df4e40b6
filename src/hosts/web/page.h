// What the page's JavaScript does for the program (page/bridge.js), and nothing else is imported:
// imports.txt lists the same names for the linker. Text ends in a zero unless it has a size.
#ifndef HOSTS_WEB_PAGE_H
#define HOSTS_WEB_PAGE_H

#include "hosts/picture/picture.h"

// Marks what the page may call.
#define EXPORTED __attribute__((visibility("default")))

// An Input, in members that are easy to set from outside.
typedef struct {
    int32_t kind, code, released;
    int32_t x, y; // in the screen's pixels
    const char *text;
    size_t length;
} PageInput;

// The one call that may give the browser its turn, which Asyncify unwinds the stack for.
bool page_wait(uint32_t milliseconds, PageInput *input);
uint32_t page_milliseconds(void);

// A frame is its pictures, each for a card or for PAGE_GAME_PICTURE, and then the rest as JSON.
#define PAGE_GAME_PICTURE MAX_CARDS
void page_paint(int place, const ScreenPicture *picture);
void page_show(const char *json);

void page_tone(int note, int milliseconds);
void page_fullscreen(void);
void page_copy(const char *text);
void page_save_file(const char *name, const char *text);
void page_save_picture(const char *name, const ScreenPicture *picture);

// Stores as much as fits and returns that size, or -1 if there is no such file.
int32_t page_read(const char *name, char *bytes, size_t capacity);
bool page_write(const char *name, const char *text, size_t size);
bool page_rename(const char *from, const char *to);
bool page_erase(const char *name);

#endif
