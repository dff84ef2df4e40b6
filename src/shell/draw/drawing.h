// The drawing interface. A view adds shapes, from the back to the front, and named areas for the
// pointer. A host paints the list in its own way, and a test reads it.
#ifndef SHELL_DRAW_DRAWING_H
#define SHELL_DRAW_DRAWING_H

#include <stddef.h>

#include "shell/draw/geometry.h"
#include "shell/draw/theme.h"

// What a host has to draw on, and how its user likes things.
typedef struct {
    double width, height; // in points, which are CSS's pixels
    bool characters;      // a point is a character instead, and only boxes and text show
    bool dark, still;     // `still` asks for no motion that is only for show
    double (*measure)(const char *text, bool bold); // its width at size 1
} Surface;

typedef enum {
    SHAPE_BOX,     // with corners of radius `size`
    SHAPE_GLOW,    // a disc that fades from `fill` in the middle to nothing
    SHAPE_POLYGON, // closed if it has a fill
    SHAPE_FIGURE,  // `text` is SVG path data on a square of side `size`: see draw_figure()
    SHAPE_TEXT,    // one line, from the left of its bounds and about their middle
    SHAPE_CLIP,    // holds for what follows, until the next
    SHAPE_PICTURE  // an original screen: that of the card numbered `count`, or else the game's
} ShapeKind;

typedef struct {
    Rgba fill, stroke;
    double line; // the stroke's width, in a figure's own units
    Rgba shade;  // if it is not 0, a figure's fill turns into this toward the lower right
} Paint;

#define FILL(colour)          ((Paint){.fill = (colour)})
#define STROKE(colour, width) ((Paint){.stroke = (colour), .line = (width)})

typedef struct {
    ShapeKind kind;
    bool bold;
    Bounds bounds;
    Paint paint;
    double size;
    const char *text;
    const Vector *points;
    int count;
} Shape;

// The first two are targets, and never overlap. The others may lie under them.
typedef enum {
    HIT_BUTTON, // `code` is an Action
    HIT_CELL,   // `code` is a cell of the board, or past those of whatever else can be picked up
    HIT_SPOT,   // a second, round place for a cell; the latest drawn is in front
    HIT_SCROLL, // `code` is a ScrollId
    HIT_TURN,   // dragging turns what it shows
    HIT_SLIDER, // `code` is an Action, whose argument stands for its right edge, and 0 for its left
    HIT_STEER,  // from its left edge to its right, the pointer says where to go
    HIT_SCREEN, // an original screen
    HIT_WORDS,  // only to be read
    HIT_NOTHING
} HitKind;

typedef enum { TOGGLE_NONE, TOGGLE_OFF, TOGGLE_ON } Toggle;

typedef struct {
    HitKind kind;
    uint32_t code;
    Bounds bounds;
    const char *name; // what a screen reader says; or NULL
    Toggle toggle;
    bool disabled;
    bool clipped; // a part of it is scrolled out of view
} HitArea;

typedef enum { SCROLL_MOVES, SCROLL_PANEL, SCROLL_LAUNCHER, SCROLL_REPORT, SCROLL_COUNT } ScrollId;

typedef struct {
    double offset;
    bool sideways;
    double followed; // differs whenever what is to be kept in view has moved
} Scroll;

// What the pointer is doing, and has done. It lasts from one drawing to the next.
typedef struct {
    Vector at, from; // `from` is where it went down
    bool down, dragging, finger;
    HitKind over, pressed; // the kinds of area that it is on, and went down on
    uint32_t over_code, pressed_code;
    HitKind grip;   // and of what lies under that, to be dragged
    bool puts_down; // what it went down on had been picked up already
    Vector turned;  // all its dragging of a HIT_TURN, in that area's widths
    Scroll scrolls[SCROLL_COUNT];
} Hand;

enum { MAX_SHAPES = 2048, MAX_HIT_AREAS = 256, MAX_POINTS = 2048, DRAWING_TEXT_SIZE = 16 << 10 };

// A view works in units, which grow on a large surface.
typedef struct {
    Surface surface;
    double zoom;  // points to a unit
    Bounds whole; // the surface, in units
    const Theme *theme;
    Hand *hand;
    Bounds clip;
    bool moving; // it will look different a moment later
    int cuts;    // of texts and lists that did not fit
    int shape_count, area_count, point_count;
    size_t text_length;
    Shape shapes[MAX_SHAPES];
    HitArea areas[MAX_HIT_AREAS];
    Vector points[MAX_POINTS];
    char text[DRAWING_TEXT_SIZE];
} Drawing;

// The least width and height of anything to be touched.
#define TARGET 44.0

void drawing_begin(Drawing *drawing, const Surface *surface, Hand *hand);

void draw_box(Drawing *drawing, Bounds bounds, double radius, Paint paint);
void draw_disc(Drawing *drawing, Vector centre, double radius, Paint paint);
void draw_glow(Drawing *drawing, Vector centre, double radius, Rgba colour);
void draw_line(Drawing *drawing, Vector from, Vector to, Paint paint);
void draw_polygon(Drawing *drawing, const Vector *points, int count, Paint paint);
// `path` must last for good. It may use M, L, H, V, C, Z, and A for a circle's arc.
void draw_figure(Drawing *drawing, Bounds bounds, const char *path, double side, Paint paint);
// As it is: lettering.h measures, fits and wraps.
void draw_text(Drawing *drawing, Bounds bounds, const char *text, double size, bool bold,
               Rgba colour);
void draw_picture(Drawing *drawing, Bounds bounds, int card);
void draw_clip(Drawing *drawing, Bounds bounds);

// The name is copied.
void drawing_add_area(Drawing *drawing, HitArea area);
// The front one at a point, among the kinds from `first` to `last`; or NULL.
const HitArea *drawing_area_at(const Drawing *drawing, Vector point, HitKind first, HitKind last);

// How far a motion of that length has come, from 0 to 1 and slowing toward its end.
double drawing_progress(Drawing *drawing, double age, double milliseconds);

// Equal for shapes that look the same.
uint64_t shape_fingerprint(const Shape *shape);
uint64_t drawing_fingerprint(const Drawing *drawing);

#endif
