// A dialog: its title, then its text, field and choices, which scroll if they must. A primary
// choice, and those after it, stay in view at its foot.
#include "shell/draw/frame_views.h"
#include "shell/draw/icons.h"
#include "shell/draw/phrase.h"

#define PADDING       16.0
#define ROW_GAP       2.0
#define FORM_GAP      6.0
#define TWO_COLUMNS   500.0
#define GRAPH_HEIGHT  110.0
#define MOST_SEGMENTS 4
#define LONG_MENU     9 // choices, which then go in two columns

typedef struct {
    int listed;                                        // the choices before the foot
    Bounds graph, prose, field, rows[MAX_CHOICES + 1]; // from the content's corner
    double height;
} Plan;

static Lettering prose_lettering(const Drawing *drawing)
{
    return PLAIN_TEXT(15, drawing->theme->text, ALIGN_LEFT);
}

static bool is_setting(const Choice *choice)
{
    return choice->word_count > 0 || choice->editable;
}

static int count_listed(const Choices *choices)
{
    int listed = 0;
    while (listed < choices->count && !choices->items[listed].primary)
        listed++;
    return listed;
}

static bool has_two_columns(const Panel *panel)
{
    return panel->choices.count >= LONG_MENU &&
           count_listed(&panel->choices) == panel->choices.count;
}

static Plan plan_for(const Drawing *drawing, const Panel *panel, double width)
{
    Plan plan = {.listed = count_listed(&panel->choices)};
    Bounds room = {0, 0, width, 1e6};
    if (panel->graph_count > 0)
        plan.graph = cut_top(&room, GRAPH_HEIGHT, 12);
    if (panel->text[0])
        plan.prose =
            cut_top(&room, prose_height(drawing, width, panel->text, prose_lettering(drawing)), 12);
    if (panel->field_label[0])
        plan.field = cut_top(&room, TARGET, GAP);
    int first = 0; // of those that may share their rows, and go down one column and then the other
    while (first < plan.listed &&
           (panel->choices.items[first].is_row || width < TWO_COLUMNS || !has_two_columns(panel))) {
        plan.rows[first] =
            cut_top(&room, TARGET, is_setting(&panel->choices.items[first]) ? FORM_GAP : ROW_GAP);
        first++;
    }
    for (int i = first, rows = (plan.listed - first + 1) / 2; i < first + rows; i++) {
        plan.rows[i + rows] = cut_top(&room, TARGET, ROW_GAP);
        plan.rows[i] = cut_left(&plan.rows[i + rows], width / 2, 0);
    }
    plan.height = room.y;
    return plan;
}

// It is the end of a long text that shows.
static void draw_field(Drawing *drawing, Bounds bounds, const char *text, bool focused)
{
    const Lettering lettering = prose_lettering(drawing);
    const Bounds room = bounds_inset(bounds, 12);
    while (text_width(drawing, text, lettering) > room.width)
        do
            text++;
        while ((*text & 0xC0) == 0x80);
    draw_box(drawing, bounds_inset(bounds, 1), CORNER,
             (Paint){drawing->theme->ground, drawing->theme->edge, .line = 1});
    const double end = room.x + draw_label(drawing, room, text, lettering);
    if (focused)
        draw_box(drawing, (Bounds){end + 1, room.y, 1.5, room.height}, 0,
                 FILL(drawing->theme->strong));
}

static Choice word_button(const Panel *panel, const Choice *choice, int word, const char *icon)
{
    const int within = (int)clamp_to(word, 0, choice->word_count - 1);
    Choice button = {.action = ACTION_TO_WORD(choice->action, within),
                     .icon = icon,
                     .disabled = word != within,
                     .primary = word == choice->word};
    PHRASE(button.label, "%s", panel_word(panel, choice, within));
    return button;
}

static void draw_words(Drawing *drawing, const Panel *panel, const Choice *choice, Bounds room)
{
    double widest = 0;
    for (int word = 0; word < choice->word_count && word < MOST_SEGMENTS; word++)
        widest = max_of(widest, text_width(drawing, panel_word(panel, choice, word),
                                           (Lettering){15, .bold = true}));
    if (choice->word_count <= MOST_SEGMENTS &&
        choice->word_count * max_of(widest + 14, TARGET + 4) <= room.width) {
        for (int word = 0; word < choice->word_count; word++) {
            const Choice button = word_button(panel, choice, word, NULL);
            draw_button(drawing, bounds_cell(room, choice->word_count, 1, word, 4), &button,
                        BUTTON_RAISED, false);
        }
        return;
    }
    const Choice less = word_button(panel, choice, choice->word - 1, ICON_BACK),
                 more = word_button(panel, choice, choice->word + 1, ICON_FORWARD);
    draw_box(drawing, room, CORNER, FILL(drawing->theme->raised));
    draw_button(drawing, cut_left(&room, TARGET, 0), &less, BUTTON_ICON, false);
    draw_button(drawing, cut_right(&room, TARGET, 0), &more, BUTTON_ICON, false);
    draw_label(drawing, room, choice->value, BOLD_TEXT(15, drawing->theme->text, ALIGN_CENTRE));
}

static Bounds draw_caption(Drawing *drawing, Bounds room, const char *label)
{
    draw_prose(drawing, cut_left(&room, room.width * 0.28, GAP), label,
               PLAIN_TEXT(15, drawing->theme->faint, ALIGN_LEFT));
    return room;
}

static void draw_row(Drawing *drawing, const Panel *panel, int index, Bounds bounds)
{
    const Choice *choice = &panel->choices.items[index];
    const bool focused = index == panel->choices.focus;
    if (!is_setting(choice)) {
        draw_button(drawing, bounds, choice, BUTTON_ROW, focused);
        return;
    }
    bounds = draw_caption(drawing, bounds, choice->label);
    if (choice->editable) {
        draw_field(drawing, bounds, choice->value, focused);
        drawing_add_area(drawing,
                         (HitArea){HIT_BUTTON, choice->action, bounds, .name = choice->label});
    } else {
        draw_words(drawing, panel, choice, bounds);
    }
    if (focused)
        draw_focus(drawing, bounds, CORNER);
}

static void draw_graph(Drawing *drawing, const Panel *panel, Bounds room)
{
    const Theme *theme = drawing->theme;
    const int count = panel->graph_count;
    Vector points[GRAPH_POINTS];
    double range[2] = {panel->graph[0], panel->graph[0]};
    for (int i = 0; i < count; i++) {
        range[0] = max_of(range[0], panel->graph[i]);
        range[1] = min_of(range[1], panel->graph[i]);
    }
    draw_box(drawing, room, CORNER, FILL(theme->ground));
    room = bounds_inset(room, 14);
    const Bounds scale = cut_left(&room, 36, GAP);
    for (int end = 0; end < 2; end++) {
        char figure[8];
        PHRASE(figure, "%d", (int)range[end]);
        draw_label(drawing, (Bounds){scale.x, scale.y + end * scale.height - 8, scale.width, 16},
                   figure, PLAIN_TEXT(12, theme->faint, ALIGN_RIGHT));
        draw_box(drawing, (Bounds){room.x, room.y + end * room.height, room.width, 1}, 0,
                 FILL(theme->edge));
    }
    for (int i = 0; i < count; i++)
        points[i] = (Vector){room.x + room.width * i / max_of(1, count - 1),
                             room.y + room.height * (range[0] - panel->graph[i]) /
                                          max_of(1, range[0] - range[1])};
    draw_polygon(drawing, points, count, STROKE(theme->strong, 2.5));
    draw_disc(drawing, points[count - 1], 4, FILL(theme->strong));
}

static Bounds moved_by(Bounds bounds, Bounds corner)
{
    return (Bounds){corner.x + bounds.x, corner.y + bounds.y, bounds.width, bounds.height};
}

static void draw_content(Drawing *drawing, const Panel *panel, const Plan *plan, Bounds view)
{
    const int focus = panel->choices.focus;
    // At first it is the text that matters, and then wherever the player takes the focus.
    const Bounds kept = focus > 0 && focus < plan->listed ? plan->rows[focus] : (Bounds){0};
    const Bounds content =
        scroll_begin(drawing, SCROLL_PANEL, view, (Bounds){0, 0, view.width, plan->height}, kept);
    if (panel->graph_count > 0)
        draw_graph(drawing, panel, moved_by(plan->graph, content));
    draw_prose(drawing, moved_by(plan->prose, content), panel->text, prose_lettering(drawing));
    if (panel->field_label[0])
        draw_field(drawing,
                   draw_caption(drawing, moved_by(plan->field, content), panel->field_label),
                   panel->field, true);
    for (int i = 0; i < plan->listed; i++)
        draw_row(drawing, panel, i, moved_by(plan->rows[i], content));
    scroll_end(drawing, view, content);
}

void panel_draw(Drawing *drawing, const Frame *frame)
{
    const Theme *theme = drawing->theme;
    const Panel *panel = &frame->panel;
    const Choices *choices = &panel->choices;
    const Choice close = {.label = "Close", .action = ACTION_BACK, .icon = ICON_CLOSE};
    const double wanted =
        has_two_columns(panel) || choices->items[0].lead[0] || panel->field_label[0] ? 680
        : panel->text[0]                                                             ? 540
                                                                                     : 420;
    const double width = min_of(wanted, drawing->whole.width - 2 * GAP) - 2 * PADDING;
    const Plan plan = plan_for(drawing, panel, width - GAP);
    const int at_foot = choices->count - plan.listed;
    const double foot = buttons_height(drawing, width, choices->items + plan.listed, at_foot);
    const Lettering remark = PLAIN_TEXT(14, theme->strong, ALIGN_CENTRE);
    const double remark_height = prose_height(drawing, width, panel->remark, remark);
    const double height = min_of(TARGET + plan.height + foot + remark_height + 2 * PADDING + GAP,
                                 drawing->whole.height - GAP);
    Bounds box = bounds_around(bounds_centre(drawing->whole), width + 2 * PADDING, height);
    if (panel->field_label[0]) // a list that is being narrowed down keeps its top
        box.y = min_of(box.y, max_of(GAP / 2, (drawing->whole.height - 720) / 2));

    drawing->area_count = 0;
    draw_box(drawing, drawing->whole, 0, FILL(0x05060A88));
    draw_box(drawing, box, 14, (Paint){theme->card, theme->edge, .line = 1});
    Bounds room = {box.x + PADDING, box.y + GAP, width, height - GAP - 12};
    Bounds head = cut_top(&room, TARGET, 4);
    draw_button(drawing, cut_right(&head, TARGET, 0), &close, BUTTON_ICON, false);
    draw_label(drawing, head, panel->title, BOLD_TEXT(21, theme->text, ALIGN_LEFT));
    draw_buttons(drawing, cut_bottom(&room, foot, foot > 0 ? GAP : 0), choices->items + plan.listed,
                 at_foot, choices->focus - plan.listed);
    draw_prose(drawing, cut_bottom(&room, remark_height, 0), panel->remark, remark);
    draw_content(drawing, panel, &plan, room);
}
