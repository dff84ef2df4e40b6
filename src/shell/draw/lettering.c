#include "shell/draw/lettering.h"

#include "notation/ascii.h"
#include "notation/buffer.h"
#include "notation/utf8.h"

#define LINE_HEIGHT   1.35
#define SMALLEST_SIZE 10.0
#define LEAST_SHARE   0.72 // of the size that was asked for
#define SLACK         0.01 // for rounding

enum { LINE_SIZE = 512 };

static double size_of(const Drawing *drawing, Lettering lettering)
{
    return drawing->surface.characters ? 1 : lettering.size;
}

static double line_height(const Drawing *drawing, Lettering lettering)
{
    return drawing->surface.characters ? 1 : lettering.size * LINE_HEIGHT;
}

static double smallest_size(Lettering lettering)
{
    return min_of(lettering.size, max_of(SMALLEST_SIZE, lettering.size * LEAST_SHARE));
}

double text_width(const Drawing *drawing, const char *text, Lettering lettering)
{
    return text[0] ? drawing->surface.measure(text, lettering.bold) * size_of(drawing, lettering)
                   : 0;
}

static const char *copy_part(char line[LINE_SIZE], const char *text, size_t length)
{
    Buffer out = buffer_over(line, LINE_SIZE);
    buffer_add_bytes(&out, text, length);
    return line;
}

// How many bytes of a text fit a width, to the character; at least one character's.
static size_t fitting_part(const Drawing *drawing, const char *text, size_t length, double width,
                           Lettering lettering)
{
    char line[LINE_SIZE];
    const char *end = text;
    utf8_take(&end);
    for (const char *next = end; end < text + length; end = next) {
        utf8_take(&next);
        if (text_width(drawing, copy_part(line, text, (size_t)(next - text)), lettering) > width)
            break;
    }
    return (size_t)(end - text);
}

static double place_line(Drawing *drawing, Bounds bounds, const char *text, Lettering lettering)
{
    const double width = text_width(drawing, text, lettering);
    Bounds line = bounds_around(bounds_centre(bounds), width, line_height(drawing, lettering));
    line.x = bounds.x + (bounds.width - width) * (int)lettering.align / 2;
    draw_text(drawing, line, text, size_of(drawing, lettering), lettering.bold, lettering.colour);
    return width;
}

double draw_label(Drawing *drawing, Bounds bounds, const char *text, Lettering lettering)
{
    static const char more[] = "...";
    const double wanted = text_width(drawing, text, lettering);
    if (wanted > bounds.width)
        lettering.size = max_of(smallest_size(lettering), lettering.size * bounds.width / wanted);
    if (text_width(drawing, text, lettering) <= bounds.width + SLACK)
        return place_line(drawing, bounds, text, lettering);

    char line[LINE_SIZE];
    Buffer out = buffer_over(line, sizeof line);
    const double room = bounds.width - text_width(drawing, more, lettering);
    buffer_add_bytes(&out, text, fitting_part(drawing, text, ascii_length(text), room, lettering));
    buffer_add(&out, more);
    drawing->cuts++;
    return place_line(drawing, bounds, line, lettering);
}

static size_t length_before(const char *text, const char *stops)
{
    size_t length = 0;
    while (text[length] && !ascii_is_among(text[length], stops))
        length++;
    return length;
}

// Takes as many words as fit off the text, or else a part of one, and stops at a line's end.
static const char *take_line(const Drawing *drawing, const char **text, double width,
                             Lettering lettering, char line[LINE_SIZE])
{
    const char *start = *text;
    size_t length = length_before(start, " \n");
    if (text_width(drawing, copy_part(line, start, length), lettering) > width + SLACK)
        length = fitting_part(drawing, start, length, width, lettering);
    while (start[length] == ' ') {
        const size_t longer = length + 1 + length_before(start + length + 1, " \n");
        if (text_width(drawing, copy_part(line, start, longer), lettering) > width + SLACK)
            break;
        length = longer;
    }
    *text = start + length + (start[length] == ' ');
    return copy_part(line, start, length);
}

// Returns the height. `target` is NULL for measuring alone; else it gets what fits the room.
static double lay_out(const Drawing *drawing, Drawing *target, Bounds room, const char *text,
                      Lettering lettering)
{
    const double height = line_height(drawing, lettering);
    const double term_width = min_of(room.width * 0.34, 9 * size_of(drawing, lettering));
    char line[LINE_SIZE];
    double y = 0;
    for (; *text; text += *text == '\n') {
        Bounds column = {room.x, room.y + y, room.width, height};
        const size_t term = length_before(text, "\t\n");
        if (text[term] == '\t') {
            const Bounds place = cut_left(&column, term_width, size_of(drawing, lettering) / 2);
            if (target)
                draw_label(target, place, copy_part(line, text, term),
                           BOLD_TEXT(lettering.size, drawing->theme->strong, ALIGN_LEFT));
            text += term + 1;
        } else if (term == 0) {
            y += drawing->surface.characters ? height : height / 2;
        }
        for (; *text && *text != '\n'; y += height) {
            take_line(drawing, &text, column.width, lettering, line);
            column.y = room.y + y;
            if (target && y + height <= room.height + SLACK)
                place_line(target, column, line, lettering);
        }
    }
    return y;
}

double prose_height(const Drawing *drawing, double width, const char *text, Lettering lettering)
{
    return lay_out(drawing, NULL, (Bounds){.width = width}, text, lettering);
}

void draw_prose(Drawing *drawing, Bounds bounds, const char *text, Lettering lettering)
{
    const double smallest = smallest_size(lettering);
    double spare;
    while ((spare = bounds.height - prose_height(drawing, bounds.width, text, lettering)) <
               -SLACK &&
           lettering.size > smallest)
        lettering.size = max_of(smallest, lettering.size - 1);
    drawing->cuts += spare < -SLACK;
    cut_top(&bounds, spare / 2, 0);
    lay_out(drawing, drawing, bounds, text, lettering);
}
