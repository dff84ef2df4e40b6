// Stands in for the painter in a build without Cairo and Pango.
#include "hosts/painter/photo.h"

bool photo_surface(Surface *surface, Vector size, const char **why)
{
    (void)surface;
    (void)size;
    *why = "this zedcade was built without Cairo and Pango";
    return false;
}

uint8_t *photo_take(const Frame *frame, int end_shape, size_t *size)
{
    (void)frame;
    (void)end_shape;
    *size = 0;
    return NULL;
}
