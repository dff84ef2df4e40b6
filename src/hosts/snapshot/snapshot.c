// A PNG is made whole in memory, so that a failed write leaves no part of one.
#include "hosts/snapshot/snapshot.h"

#include <errno.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hosts/files/files.h"
#include "hosts/painter/photo.h"
#include "hosts/picture/picture.h"

typedef struct {
    uint8_t *bytes; // NULL if memory ran out
    size_t size;
} Png;

static Png png_of_screen(const Frame *frame)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = SCREEN_WIDTH,
                       .height = SCREEN_HEIGHT,
                       .format = PNG_FORMAT_RGBA};
    ScreenPicture *picture = malloc(sizeof *picture);
    png_alloc_size_t size = 2 * sizeof *picture; // more than any PNG of it takes
    Png png = {picture ? malloc(size) : NULL, 0};
    if (png.bytes) {
        picture_draw_card(picture, frame, frame->game == NO_GAME ? frame->picked_card : NO_GAME);
        png.size =
            png_image_write_to_memory(&image, png.bytes, &size, false, picture, 0, NULL) ? size : 0;
    }
    free(picture);
    return png;
}

static Png make_png(const Frame *frame)
{
    Png png;
    if (!frame->drawing || (frame->game != NO_GAME && frame->screen.kind != SCREEN_TODAY))
        return png_of_screen(frame);
    png.bytes = photo_take(
        frame, frame->panel.kind == PANEL_NONE ? frame->panel_shape : frame->drawing->shape_count,
        &png.size);
    return png;
}

bool snapshot_write_png(const char *path, const Frame *frame, char *why, size_t why_size)
{
    const Png png = make_png(frame);
    const int error = png.size > 0 ? files_replace(path, png.bytes, png.size) : ENOMEM;
    free(png.bytes);
    snprintf(why, why_size, "%s", strerror(error));
    return error == 0;
}

static void refuse(int error, Receipt *receipt)
{
    snprintf(receipt->text, sizeof receipt->text, "Could not save the file: %s", strerror(error));
}

static void hand_over(const char *name, const void *bytes, size_t size, Receipt *receipt)
{
    char path[FILES_PATH_SIZE];
    const int error = files_export(name, bytes, size, path);
    if (error != 0) {
        refuse(error, receipt);
        return;
    }
    const size_t room = sizeof receipt->text - sizeof "Saved ...";
    const size_t cut = strlen(path) > room ? strlen(path) - room : 0;
    snprintf(receipt->text, sizeof receipt->text, "Saved %s%.*s", cut > 0 ? "..." : "", (int)room,
             path + cut);
}

void snapshot_screenshot(void *context, const Frame *frame, Receipt *receipt)
{
    (void)context;
    char name[LABEL_SIZE];
    snprintf(name, sizeof name, "%s.png",
             frame->game == NO_GAME ? "zedcade" : frame->cards[frame->game].name);
    const Png png = make_png(frame);
    if (png.size > 0)
        hand_over(name, png.bytes, png.size, receipt);
    else
        refuse(ENOMEM, receipt);
    free(png.bytes);
}

void snapshot_save_file(void *context, const char *name, const char *text, Receipt *receipt)
{
    (void)context;
    hand_over(name, text, strlen(text), receipt);
}
