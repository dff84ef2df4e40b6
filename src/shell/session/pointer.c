// A button counts when the pointer comes up on it again. So does a cell, unless it holds something
// to be dragged.
#include "shell/session/pointer.h"

#define DRAG_DISTANCE 6.0

static const HitArea nothing = {.kind = HIT_NOTHING};

static const HitArea *area_at(const Session *session, Vector point, HitKind first, HitKind last)
{
    const HitArea *area = drawing_area_at(&session->drawing, point, first, last);
    return area ? area : &nothing;
}

static void steer(Session *session, const HitArea *field)
{
    session->controls.aiming = true;
    session->controls.aim = (session->hand.at.x - field->bounds.x) / field->bounds.width;
}

static void drag(Session *session, Vector by)
{
    Hand *hand = &session->hand;
    const HitArea *grip = area_at(session, hand->from, HIT_SCROLL, HIT_STEER);
    if (grip->kind == HIT_SCROLL) {
        Scroll *scroll = &hand->scrolls[grip->code];
        scroll->offset -= scroll->sideways ? by.x : by.y;
    } else if (grip->kind == HIT_TURN) {
        hand->turned.x += by.x / grip->bounds.width;
        hand->turned.y = clamp_to(hand->turned.y + by.y / grip->bounds.width, -1, 1);
    }
}

static void move(Session *session, Vector to, const HitArea *target)
{
    Hand *hand = &session->hand;
    const Vector by = {to.x - hand->at.x, to.y - hand->at.y};
    const double least = session->drawing.surface.characters ? 0 : DRAG_DISTANCE;
    const HitArea *field = area_at(session, hand->down ? hand->from : to, HIT_STEER, HIT_STEER);
    hand->at = to;
    hand->over = target->kind;
    hand->over_code = target->code;
    hand->dragging |=
        hand->down && vector_distance(hand->from, to) > least &&
        (hand->grip != HIT_NOTHING || (hand->pressed == HIT_CELL && session->stage.question.drags));
    if (hand->dragging)
        drag(session, by);
    if (field->kind == HIT_STEER)
        steer(session, field);
}

static Action slide(const Session *session)
{
    const Hand *hand = &session->hand;
    const HitArea *slider = area_at(session, hand->from, HIT_SLIDER, HIT_SLIDER);
    if (!hand->down || slider->kind != HIT_SLIDER)
        return ACTION_NONE;
    const double share = clamp_to((hand->at.x - slider->bounds.x) / slider->bounds.width, 0, 1);
    return ACTION_WITH(ACTION_ID(slider->code), share * ACTION_ARGUMENT(slider->code) + 0.5);
}

// The second half of a double click counts only where the first did.
static bool admit(Session *session, const HitArea *target, const Input *input)
{
    const bool same_place =
        vector_distance(bounds_centre(session->pressed), bounds_centre(target->bounds)) < 1;
    session->pressed = target->bounds;
    if (target->kind == HIT_CELL || target->kind == HIT_SPOT)
        return controls_admit_press(&session->controls, input);
    session->controls.pressed_board = false;
    return !input->repeated || same_place;
}

static Action press(Session *session, const HitArea *target, const Input *input)
{
    Hand *hand = &session->hand;
    Controls *controls = &session->controls;
    const Question *question = &session->stage.question;
    const HitArea *grip = area_at(session, hand->at, HIT_SCROLL, HIT_STEER);
    hand->down = true;
    hand->dragging = false;
    hand->from = hand->at;
    hand->grip = grip->kind;
    hand->pressed = admit(session, target, input) ? target->kind : HIT_NOTHING;
    hand->pressed_code = target->code;
    controls->cursor_shown = false;
    controls->hovering = true;
    if (grip->kind == HIT_STEER && target->kind == HIT_NOTHING)
        controls_steer(controls, ' ', false, true);
    if (hand->pressed != HIT_CELL && hand->pressed != HIT_SPOT)
        return slide(session);
    // What is pressed before its time does not count after it.
    if (!question->wants_move && !question->editing && !question->cell_action)
        hand->pressed = HIT_NOTHING;
    hand->puts_down = question->lifted == target->code;
    return question->drags && !hand->puts_down
               ? controls_take_cell(controls, question, (uint8_t)target->code)
               : ACTION_NONE;
}

static Action release_cell(Session *session, const HitArea *target, const Hand *held)
{
    Controls *controls = &session->controls;
    const Question *question = &session->stage.question;
    const bool stayed = target->kind == held->pressed && target->code == held->pressed_code;
    if (held->pressed == HIT_SPOT && held->finger && !held->dragging) {
        controls->cursor = (uint8_t)held->pressed_code; // too small to be sure of: it only shows
        controls->cursor_shown = true;
        return ACTION_NONE;
    }
    if (!question->drags)
        return stayed && !held->dragging
                   ? controls_take_cell(controls, question, (uint8_t)target->code)
                   : ACTION_NONE;
    if (question->lifted != held->pressed_code || (stayed && !held->puts_down))
        return ACTION_NONE;
    session->stage.dropped = target->kind == HIT_CELL && !stayed;
    return controls_take_cell(controls, question,
                              target->kind == HIT_CELL ? (uint8_t)target->code : OFF_THE_BOARD);
}

static Action release(Session *session, const HitArea *target)
{
    Hand *hand = &session->hand;
    const Hand held = *hand;
    hand->down = hand->dragging = false;
    hand->pressed = hand->grip = HIT_NOTHING;
    hand->over = hand->finger ? HIT_NOTHING : hand->over;
    if (held.grip == HIT_STEER) {
        controls_steer(&session->controls, ' ', true, true);
        session->controls.aiming = !hand->finger;
    }
    if (held.pressed == HIT_CELL || held.pressed == HIT_SPOT)
        return release_cell(session, target, &held);
    const bool stayed = target->kind == HIT_BUTTON && target->code == held.pressed_code;
    return held.pressed == HIT_BUTTON && stayed && !held.dragging ? target->code : ACTION_NONE;
}

static Action take_on_screen(Session *session, const HitArea *screen, Input input)
{
    const Area extent = screen_extent(session->frame.screen.kind);
    const double row =
        (session->hand.at.y - screen->bounds.y) / screen->bounds.height * extent.height;
    input.column =
        (uint8_t)((session->hand.at.x - screen->bounds.x) / screen->bounds.width * extent.width);
    input.row = (uint8_t)row;
    input.half = row - input.row < 0.5 ? -1 : 1;
    if (session->scene != SCENE_PLAY)
        return ACTION_NONE;
    if (input.kind == INPUT_CLICK)
        return controls_take_click(&session->controls, &session->stage.question, &input);
    controls_take_point(&session->controls, &session->stage.question, &input);
    return ACTION_NONE;
}

Action pointer_take(Session *session, const Input *input)
{
    Hand *hand = &session->hand;
    const double zoom = session->drawing.zoom;
    const Vector at = {input->at.x / zoom, input->at.y / zoom};
    const HitArea *target = area_at(session, at, HIT_BUTTON, HIT_SPOT);
    const HitArea *screen = area_at(session, at, HIT_SCREEN, HIT_SCREEN);
    const HitArea *list = area_at(session, at, HIT_SCROLL, HIT_SCROLL);
    if (input->kind == INPUT_SCROLL) {
        if (list->kind == HIT_SCROLL)
            hand->scrolls[list->code].offset += input->distance / zoom;
        return ACTION_NONE;
    }
    hand->finger = input->finger;
    move(session, at, target);
    if (screen->kind == HIT_SCREEN && !hand->down)
        return take_on_screen(session, screen, *input);
    if (input->kind == INPUT_POINT)
        return slide(session);
    return input->released ? release(session, target) : press(session, target, input);
}
