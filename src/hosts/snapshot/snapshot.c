// A PNG is made whole in memory, through libpng, so that a failed write leaves no part of one.
#include "hosts/snapshot/snapshot.h"

#include <errno.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hosts/files/files.h"
#include "hosts/picture/picture.h"

typedef struct {
    Picture picture;
    png_alloc_size_t size;
    uint8_t bytes[2 * sizeof(Picture)]; // more than any PNG of it takes
} Png;

// NULL if memory ran out.
static Png *make_png(const Frame *frame)
{
    Png *png = malloc(sizeof *png);
    if (!png)
        return NULL;

    Picture *picture = &png->picture;
    const bool whole = frame->panel.kind != PANEL_NONE;
    if (whole)
        picture_draw_frame(picture, frame);
    else
        picture_draw_screen(&picture->scratch, &frame->screen, frame->marks, frame->mark_count);

    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = whole ? PICTURE_WIDTH : SCREEN_WIDTH,
                       .height = whole ? PICTURE_HEIGHT : SCREEN_HEIGHT,
                       .format = PNG_FORMAT_RGBA};
    const void *pixels = whole ? (void *)picture->pixels : (void *)picture->scratch.pixels;
    png->size = sizeof png->bytes;
    if (png_image_write_to_memory(&image, png->bytes, &png->size, false, pixels, 0, NULL))
        return png;
    free(png);
    return NULL;
}

bool snapshot_write_png(const char *path, const Frame *frame, char *why, size_t why_size)
{
    Png *png = make_png(frame);
    const int error = png ? files_replace(path, png->bytes, png->size) : ENOMEM;
    free(png);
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
    Png *png = make_png(frame);
    if (png)
        hand_over(name, png->bytes, png->size, receipt);
    else
        refuse(ENOMEM, receipt);
    free(png);
}

void snapshot_save_file(void *context, const char *name, const char *text, Receipt *receipt)
{
    (void)context;
    hand_over(name, text, strlen(text), receipt);
}
