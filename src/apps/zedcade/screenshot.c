#include "apps/zedcade/screenshot.h"

#include "hosts/files/files.h"
#include "hosts/modern/modern.h"
#include "hosts/painter/photo.h"
#include "hosts/snapshot/snapshot.h"

static const Vector usual_size = {1160, 780};

static unsigned features(void *context)
{
    (void)context;
    return HOST_TALL | HOST_SHAPES;
}

static uint32_t milliseconds(void *context)
{
    (void)context;
    return 0;
}

static void describe_surface(void *context, Surface *surface)
{
    *surface = *(const Surface *)context;
}

// The screen alone, as large as it fits.
static const Frame *enlarged(const Frame *original, const Surface *surface)
{
    static Frame frame;
    static Drawing drawing;
    frame = *original;
    drawing_begin(&drawing, surface, NULL);
    const double height = min_of(drawing.whole.height, drawing.whole.width / SCREEN_SHAPE);
    draw_box(&drawing, drawing.whole, 0, FILL(screen_border(&frame.screen)));
    draw_picture(&drawing,
                 bounds_around(bounds_centre(drawing.whole), height * SCREEN_SHAPE, height),
                 NO_GAME);
    frame.game = NO_GAME; // which is what has the whole drawing taken
    frame.drawing = &drawing;
    frame.panel_shape = drawing.shape_count;
    return &frame;
}

Status screenshot_write(const Launch *launch, const Arguments *arguments)
{
    const char *path = option_value(arguments, OPTION_SCREENSHOT)->text, *lack;
    char why[FILES_PATH_SIZE];
    Surface surface = {0};
    Vector size;
    option_size(arguments, &size);
    if ((size.x > 0 || launch->look == LOOK_TODAY) &&
        !photo_surface(&surface, size.x > 0 ? size : usual_size, &lack)) {
        complain("cannot write %s: %s", path, lack);
        return STATUS_FAILED;
    }
    const Host host = {&surface, features, .milliseconds = milliseconds,
                       .surface = describe_surface};
    const Frame *frame = modern_last_frame(&host, launch);
    if (snapshot_write_png(path, size.x > 0 && !frame->drawing ? enlarged(frame, &surface) : frame,
                           why, sizeof why))
        return STATUS_OK;
    complain("cannot write %s: %s", path, why);
    return STATUS_FAILED;
}
