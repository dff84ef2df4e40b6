// A card for each game, and under them what can be done with the one that is picked.
#include "shell/draw/frame_views.h"
#include "shell/draw/phrase.h"

#define WIDEST         1160.0
#define NARROWEST_CARD 220.0
#define PADDING        12.0
#define CARD_TEXT      (34 + 36 + TARGET + 2 * PADDING)

typedef struct {
    Bounds heading, cards, story, choices;
    int columns, rows;
    double height;
} Plan;

static Lettering story_lettering(const Drawing *drawing)
{
    return PLAIN_TEXT(15, drawing->theme->faint, ALIGN_CENTRE);
}

static Plan plan_for(const Drawing *drawing, const Frame *frame, const char *story)
{
    const Choices *choices = &frame->panel.choices;
    const double width = min_of(drawing->whole.width - 2 * PADDING, WIDEST);
    Bounds room = {(drawing->whole.width - width) / 2, PADDING, width, 1e6};
    Plan plan = {.columns = width >= CARDS_IN_VIEW * NARROWEST_CARD ? CARDS_IN_VIEW : 2};
    plan.rows = (frame->card_count + plan.columns - 1) / plan.columns;
    const double picture =
        min_of(((width + PADDING) / plan.columns - PADDING) * 0.75, plan.rows > 1 ? 140 : 220);
    plan.heading = cut_top(&room, 76, GAP);
    plan.cards = cut_top(&room, plan.rows * (picture + CARD_TEXT + PADDING) - PADDING, PADDING);
    plan.story = cut_top(
        &room, max_of(84, prose_height(drawing, width, story, story_lettering(drawing))), PADDING);
    plan.choices =
        cut_top(&room, buttons_height(drawing, width, choices->items, choices->count), PADDING);
    plan.height = room.y;
    return plan;
}

static Bounds draw_game_card(Drawing *drawing, const Card *card, Bounds bounds, bool picked)
{
    const Theme *theme = drawing->theme;
    Choice play = {.action = card->enter[LOOK_TODAY], .primary = true};
    const Choice original = {.label = "Original", .action = card->enter[LOOK_ORIGINAL]};
    PHRASE(play.label, "%s", card->saved ? "Resume" : "Play");
    draw_card(drawing, bounds);
    if (picked)
        draw_box(drawing, bounds_inset(bounds, 1), CORNER, STROKE(theme->strong, 2.5));
    Bounds room = bounds_inset(bounds, PADDING);
    const Bounds buttons = cut_bottom(&room, TARGET, 0);
    drawing_add_area(drawing, (HitArea){HIT_BUTTON, card->pick, room, .name = card->face->title});
    draw_prose(drawing, cut_bottom(&room, 36, 0), card->face->credit,
               PLAIN_TEXT(12, theme->faint, ALIGN_CENTRE));
    draw_label(drawing, cut_bottom(&room, 26, GAP), card->face->title,
               BOLD_TEXT(19, theme->text, ALIGN_CENTRE));
    draw_button(drawing, bounds_cell(buttons, 2, 1, 0, GAP), &play, BUTTON_RAISED, false);
    draw_button(drawing, bounds_cell(buttons, 2, 1, 1, GAP), &original, BUTTON_RAISED, false);
    const double height = min_of(room.height, room.width * 0.75);
    return bounds_around(bounds_centre(room), height / 0.75, height);
}

void launcher_draw_shapes(Drawing *drawing, const Frame *frame, Bounds pictures[MAX_CARDS])
{
    const Theme *theme = drawing->theme;
    const bool covered = frame->panel.kind != PANEL_LAUNCHER;
    const Choices *choices = &frame->panel.choices;
    char story[sizeof frame->panel.text];
    Buffer out = buffer_over(story, sizeof story);
    say(&out, "%s\n%s", frame->cards[frame->picked_card].face->history,
        covered ? "" : frame->panel.text);
    Plan plan = plan_for(drawing, frame, story);
    const Bounds picked =
        bounds_cell(plan.cards, plan.columns, plan.rows, frame->picked_card, PADDING);

    draw_box(drawing, drawing->whole, 0, FILL(theme->ground));
    const Bounds content = scroll_begin(drawing, SCROLL_LAUNCHER, drawing->whole,
                                        (Bounds){0, 0, drawing->whole.width, plan.height},
                                        choices->focus > 0 && !covered ? plan.choices : picked);
    const double shift =
        content.y + (covered ? 0 : max_of(0, drawing->whole.height - plan.height) / 2);
    Bounds *parts[] = {&plan.heading, &plan.cards, &plan.story, &plan.choices};
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++)
        parts[i]->y += shift;

    draw_label(drawing, cut_top(&plan.heading, 48, 0), "Zedcade",
               BOLD_TEXT(38, theme->strong, ALIGN_CENTRE));
    draw_label(drawing, plan.heading,
               frame->status[0] ? frame->status
                                : "Four games of the Z80 years, faithful to the move.",
               story_lettering(drawing));
    for (int i = 0; i < frame->card_count; i++)
        pictures[i] = draw_game_card(drawing, &frame->cards[i],
                                     bounds_cell(plan.cards, plan.columns, plan.rows, i, PADDING),
                                     i == frame->picked_card);
    if (!covered) {
        draw_prose(drawing, plan.story, story, story_lettering(drawing));
        draw_buttons(drawing, plan.choices, choices->items, choices->count, choices->focus);
    }
    scroll_end(drawing, drawing->whole, content);
}
