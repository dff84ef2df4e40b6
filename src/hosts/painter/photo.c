#include "hosts/painter/photo.h"

#include <stdlib.h>
#include <string.h>

#include "hosts/painter/painter.h"
#include "hosts/painter/type.h"

typedef struct {
    uint8_t *bytes;
    size_t size;
} Png;

bool photo_surface(Surface *surface, Vector size, const char **why)
{
    *surface = (Surface){size.x, size.y, .still = true, .measure = type_measure};
    *why = "";
    return true;
}

static cairo_status_t append(void *context, const unsigned char *bytes, unsigned size)
{
    Png *png = context;
    uint8_t *grown = realloc(png->bytes, png->size + size);
    if (!grown)
        return CAIRO_STATUS_NO_MEMORY;
    memcpy(grown + png->size, bytes, size);
    *png = (Png){grown, png->size + size};
    return CAIRO_STATUS_SUCCESS;
}

uint8_t *photo_take(const Frame *frame, int end_shape, size_t *size)
{
    const Surface *surface = &frame->drawing->surface;
    Painter painter = {0};
    Png png = {0};
    painter_begin(&painter, cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)surface->width,
                                                       (int)surface->height));
    painter_paint(&painter, frame, end_shape);
    if (cairo_surface_write_to_png_stream(painter.image, append, &png) != CAIRO_STATUS_SUCCESS) {
        free(png.bytes);
        png = (Png){0};
    }
    painter_free(&painter);
    *size = png.size;
    return png.bytes;
}
