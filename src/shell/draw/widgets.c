#include "shell/draw/widgets.h"

#include "shell/draw/icons.h"
#include "shell/draw/phrase.h"

#define LABEL_TEXT 15.0
#define PADDING    14.0
#define LEAD_WIDTH 150.0

void draw_icon(Drawing *drawing, Vector centre, double size, const char *icon, Rgba colour)
{
    draw_figure(drawing, bounds_around(centre, size, size), icon, ICON_SIDE, STROKE(colour, 2));
}

void draw_card(Drawing *drawing, Bounds bounds)
{
    draw_box(drawing, bounds, CORNER, FILL(drawing->theme->card));
}

void draw_hover(Drawing *drawing, Bounds bounds, double radius, HitKind kind, uint32_t code)
{
    const Hand *hand = drawing->hand;
    if (hand->over == kind && hand->over_code == code && !hand->dragging)
        draw_box(drawing, bounds, radius,
                 FILL(faded(drawing->theme->text, hand->down ? 0.18 : 0.09)));
}

void draw_focus(Drawing *drawing, Bounds bounds, double radius)
{
    draw_box(drawing, bounds_inset(bounds, 1.5), radius, STROKE(drawing->theme->text, 2.5));
}

void add_words(Drawing *drawing, Bounds bounds, const char *words)
{
    if (words[0])
        drawing_add_area(drawing, (HitArea){HIT_WORDS, .bounds = bounds, .name = words});
}

double button_width(const Drawing *drawing, const Choice *choice)
{
    const Lettering bold = {LABEL_TEXT, .bold = true};
    const double value = choice->value[0] ? text_width(drawing, choice->value, bold) + GAP : 0;
    return max_of(TARGET, text_width(drawing, choice->label, bold) + value +
                              (choice->primary ? 4 : 2) * PADDING);
}

// In a narrow list, the lead goes under the label.
static void letter_row(Drawing *drawing, Bounds bounds, const Choice *choice, Rgba ink)
{
    const Theme *theme = drawing->theme;
    const Lettering key = PLAIN_TEXT(12, theme->faint, ALIGN_RIGHT),
                    lead = PLAIN_TEXT(12, theme->faint, ALIGN_LEFT);
    const Lettering value =
        BOLD_TEXT(LABEL_TEXT, choice->disabled ? ink : theme->strong, ALIGN_RIGHT);
    Bounds room =
        bounds_around(bounds_centre(bounds), bounds.width - 2 * PADDING, bounds.height - GAP);
    if (choice->key[0])
        draw_label(drawing, cut_right(&room, text_width(drawing, choice->key, key), GAP),
                   choice->key, key);
    if (choice->value[0])
        draw_label(drawing, cut_right(&room, text_width(drawing, choice->value, value), GAP),
                   choice->value, value);
    if (choice->lead[0])
        draw_label(drawing,
                   room.width > 2.6 * LEAD_WIDTH ? cut_left(&room, LEAD_WIDTH, GAP)
                                                 : cut_bottom(&room, 16, 0),
                   choice->lead, lead);
    if (choice->is_row && !choice->lead[0])
        draw_prose(drawing, room, choice->label, PLAIN_TEXT(LABEL_TEXT, ink, ALIGN_LEFT));
    else
        draw_label(drawing, room, choice->label, PLAIN_TEXT(LABEL_TEXT, ink, ALIGN_LEFT));
}

static void letter_raised(Drawing *drawing, Bounds bounds, const Choice *choice, Rgba ink)
{
    char text[2 * LABEL_SIZE];
    PHRASE(text, "%s%s%s", choice->label, choice->value[0] ? ": " : "", choice->value);
    draw_label(drawing, bounds_inset(bounds, 4), choice->toggle ? choice->label : text,
               BOLD_TEXT(LABEL_TEXT, ink, ALIGN_CENTRE));
}

void draw_button(Drawing *drawing, Bounds bounds, const Choice *choice, ButtonStyle style,
                 bool focused)
{
    const Theme *theme = drawing->theme;
    const bool lit = style == BUTTON_RAISED && (choice->primary || choice->toggle == TOGGLE_ON) &&
                     !choice->disabled;
    const Rgba full = lit                                                   ? theme->on_accent
                      : style == BUTTON_TOOL && choice->toggle == TOGGLE_ON ? theme->strong
                                                                            : theme->text;
    const Rgba ink = choice->disabled ? faded(full, 0.38) : full;
    const Vector centre = bounds_centre(bounds);
    if (style == BUTTON_RAISED || (style == BUTTON_ROW && focused) ||
        (style == BUTTON_TOOL && choice->toggle == TOGGLE_ON))
        draw_box(drawing, bounds, CORNER, FILL(lit ? theme->accent : theme->raised));
    if (!choice->disabled)
        draw_hover(drawing, bounds, CORNER, HIT_BUTTON, choice->action);
    if (focused)
        draw_focus(drawing, bounds, CORNER);

    if (style == BUTTON_ROW) {
        letter_row(drawing, bounds, choice, ink);
    } else if (style == BUTTON_RAISED || !choice->icon) {
        letter_raised(drawing, bounds, choice, ink);
    } else if (style == BUTTON_TOOL) {
        draw_icon(drawing, (Vector){centre.x, centre.y - 8}, 21, choice->icon, ink);
        // With no face of its own, a tool's label may reach a little past its sides.
        draw_label(drawing, (Bounds){bounds.x - 2, centre.y + 6, bounds.width + 4, 14},
                   choice->label, PLAIN_TEXT(11.5, ink, ALIGN_CENTRE));
    } else {
        draw_icon(drawing, centre, 22, choice->icon, ink);
    }
    if (style == BUTTON_ICON && choice->toggle == TOGGLE_OFF)
        draw_line(drawing, (Vector){centre.x - 10, centre.y + 10},
                  (Vector){centre.x + 10, centre.y - 10}, STROKE(theme->alert, 2));
    drawing_add_area(drawing, (HitArea){HIT_BUTTON, choice->action, bounds, choice->label,
                                        choice->toggle, .disabled = choice->disabled});
}

// How many go on the next row. Labels may give a little.
static int fill_row(const Drawing *drawing, double width, const Choice *choices, int count)
{
    int taken = 0;
    for (double needed = 0; taken < count; taken++) {
        const double more = button_width(drawing, &choices[taken]);
        if (taken > 0 && max_of(needed + more + taken * (GAP - PADDING),
                                (taken + 1) * (TARGET + GAP) - GAP) > width)
            break;
        needed += more;
    }
    return taken;
}

double buttons_height(const Drawing *drawing, double width, const Choice *choices, int count)
{
    double height = 0;
    for (int done = 0; done < count; height += TARGET + GAP)
        done += fill_row(drawing, width, choices + done, count - done);
    return max_of(0, height - GAP);
}

// Each has a target's width, and shares the rest by how much more its label needs.
void draw_button_row(Drawing *drawing, Bounds row, const Choice *choices, int count, int focus)
{
    const double rest = row.width - (count - 1) * GAP - count * TARGET;
    double wishes[MAX_CHOICES], wanted = 0;
    for (int i = 0; i < count; i++)
        wanted += wishes[i] = button_width(drawing, &choices[i]) - TARGET + 1;
    const bool is_tight = wanted > rest;
    for (int i = 0; i < count && is_tight; i++) {
        const double label =
            button_width(drawing, &choices[i]) - (choices[i].primary ? 4 : 2) * PADDING;
        wanted -= wishes[i];
        wanted += wishes[i] = max_of(1, label - TARGET + PADDING);
    }
    for (int i = 0; i < count; i++)
        draw_button(drawing, cut_left(&row, TARGET + rest * wishes[i] / wanted, GAP), &choices[i],
                    BUTTON_RAISED, i == focus);
}

void draw_buttons(Drawing *drawing, Bounds room, const Choice *choices, int count, int focus)
{
    for (int done = 0, taken; done < count; done += taken) {
        taken = fill_row(drawing, room.width, choices + done, count - done);
        draw_button_row(drawing, cut_top(&room, TARGET, GAP), choices + done, taken, focus - done);
    }
}

void draw_arrow(Drawing *drawing, Vector from, Vector to, double width, Rgba colour)
{
    const double length = max_of(vector_distance(from, to), width);
    const Vector side = {(from.y - to.y) / length * width / 2,
                         (to.x - from.x) / length * width / 2};
    const Vector tail = vector_blend(from, to, 1.2 * width / length),
                 neck = vector_blend(to, from, 2 * width / length);
    const Vector outline[] = {{tail.x + side.x, tail.y + side.y},
                              {neck.x + side.x, neck.y + side.y},
                              {neck.x + 2.6 * side.x, neck.y + 2.6 * side.y},
                              to,
                              {neck.x - 2.6 * side.x, neck.y - 2.6 * side.y},
                              {neck.x - side.x, neck.y - side.y},
                              {tail.x - side.x, tail.y - side.y}};
    draw_polygon(drawing, outline, sizeof outline / sizeof *outline, FILL(colour));
}

void draw_mark(Drawing *drawing, Vector centre, double radius, bool ring, Rgba colour)
{
    static const char cross[] = "M16 16L84 84M84 16L16 84",
                      circle[] = "M11 50A39 39 0 1 1 89 50A39 39 0 1 1 11 50Z";
    const Bounds bounds = bounds_around(centre, 2 * radius, 2 * radius);
    if (drawing->surface.characters)
        draw_label(drawing, bounds_around(centre, 1, 1), ring ? "O" : "X",
                   BOLD_TEXT(1, colour, ALIGN_CENTRE));
    else
        draw_figure(drawing, bounds, ring ? circle : cross, 100, STROKE(colour, 18));
}

Bounds scroll_begin(Drawing *drawing, ScrollId id, Bounds view, Bounds content, Bounds kept)
{
    Scroll *scroll = &drawing->hand->scrolls[id];
    const bool sideways = scroll->sideways = content.width > view.width;
    const double room = sideways ? view.width : view.height;
    const double first = sideways ? kept.x : kept.y,
                 last = first + (sideways ? kept.width : kept.height);
    const double length = sideways ? content.width : content.height;
    const double followed = first + last / 3 + length / 7 + room / 11;
    if (followed != scroll->followed)
        scroll->offset = clamp_to(scroll->offset, last - room, first);
    scroll->followed = followed;
    scroll->offset = clamp_to(scroll->offset, 0, length - room);
    const double offset = drawing->surface.characters ? (int)scroll->offset : scroll->offset;
    drawing_add_area(drawing, (HitArea){HIT_SCROLL, id, .bounds = view});
    draw_clip(drawing, view);
    return (Bounds){view.x - (sideways ? offset : 0), view.y - (sideways ? 0 : offset),
                    content.width, content.height};
}

void scroll_end(Drawing *drawing, Bounds view, Bounds content)
{
    const double share = view.height / content.height;
    if (share < 0.999 && !drawing->surface.characters) {
        const double length = max_of(20, view.height * share);
        const double along = (view.y - content.y) / (content.height - view.height);
        draw_box(
            drawing,
            (Bounds){view.x + view.width - 4, view.y + along * (view.height - length), 4, length},
            2, FILL(drawing->theme->edge));
    }
    draw_clip(drawing, drawing->whole);
}
