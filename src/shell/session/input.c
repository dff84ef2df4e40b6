#include "shell/session/input.h"

#include "shell/session/actions.h"
#include "shell/session/imports.h"
#include "shell/session/place.h"
#include "shell/session/typing.h"

static bool in_menu(const Session *session)
{
    return session->menus.depth > 0 || session->scene == SCENE_LAUNCHER;
}

static Action take_menu_key(Session *session, uint16_t key)
{
    const Choices *choices = &session->frame.panel.choices;
    const Choice *focused = &choices->items[choices->focus];
    const int card = key - '1';
    if (key == KEY_UP || key == KEY_DOWN) {
        const int step = key == KEY_DOWN ? 1 : choices->count - 1;
        const Choice *next = &choices->items[(choices->focus + step) % choices->count];
        menus_focus(&session->menus, choices, next->action);
        messages_announce(&session->messages, next->label);
        return ACTION_NONE;
    }
    if (key == KEY_ENTER || key == ' ' ||
        ((key == KEY_LEFT || key == KEY_RIGHT) && focused->value[0]))
        return focused->action;
    if (card >= 0 && card < session->frame.card_count && card != session_index(session))
        return ACTION_WITH(ACTION_PICK, card);
    return session->menus.depth == 0 ? action_of_key(session, key, true) : ACTION_NONE;
}

static Action take_key(Session *session, uint16_t key, bool releases_come)
{
    if (typing_take_key(session, key))
        return ACTION_NONE;
    const Action action = action_of_key(session, key, false);
    if (action != ACTION_NONE)
        return action;
    if (in_menu(session))
        return take_menu_key(session, key);
    if (session->scene == SCENE_REPLAY)
        return action_of_key(session, key, true);
    if (!session->stage.question.steering)
        return controls_take_key(&session->controls, &session->stage.question, key);
    controls_steer(&session->controls, key, false, releases_come);
    return ACTION_NONE;
}

static Action take_pad(Session *session, uint16_t button, bool released)
{
    static const uint16_t keys[] = {
        [PAD_UP] = KEY_UP,       [PAD_DOWN] = KEY_DOWN, [PAD_LEFT] = KEY_LEFT,
        [PAD_RIGHT] = KEY_RIGHT, [PAD_A] = ' ',         [PAD_B] = KEY_ESCAPE,
        [PAD_X] = KEY_F(2),      [PAD_Y] = KEY_F(4),    [PAD_START] = KEY_TAB,
        [PAD_BACK] = KEY_F(1)};
    const Question *question = &session->stage.question;
    const bool asked = session->scene == SCENE_PLAY && !in_menu(session) && !question->steering;
    if (button >= sizeof keys / sizeof *keys)
        return ACTION_NONE;
    if (released)
        controls_steer(&session->controls, keys[button], true, true);
    else if (asked && button == PAD_A)
        return controls_take_confirm(&session->controls, question);
    else if (in_menu(session) && button == PAD_A)
        return take_key(session, KEY_ENTER, true);
    else if (!asked || button != PAD_B)
        return take_key(session, keys[button], true);
    else if (question->editing)
        session->controls.answer = NO_FOCUS;
    else if (question->wants_move)
        controls_queue(&session->controls, KEY_ESCAPE);
    return ACTION_NONE;
}

static void take_hover(Session *session, Action action)
{
    menus_focus(&session->menus, &session->frame.panel.choices, action);
    for (uint8_t i = 0; i < session->frame.answers.count; i++)
        if (session->frame.answers.items[i].action == action)
            session->controls.answer = i;
}

static void look_away(Session *session)
{
    session->controls.held = session->controls.tapped = 0;
    if (session->scene == SCENE_REPLAY)
        session->replay.paused = true;
    else if (session->stage.question.timed && session->menus.depth == 0)
        menus_open(&session->menus, PAGE_MENU);
    game_save(session_game(session));
    place_keep(session);
}

// Only a change of view is worth cutting a search or a tune short for.
static void follow_resize(Session *session)
{
    const bool used_cells = stage_uses_cells(&session->stage);
    session->fingerprint = 0;
    session->stage.features = session_features(session);
    if (stage_uses_cells(&session->stage) != used_cells)
        session_redraw(session);
}

Action input_take(Session *session, const Input *input)
{
    const bool on_screen = session->scene == SCENE_PLAY && session->menus.depth == 0;
    session->launcher.unwatched = input->kind == INPUT_FOCUS_LOST;
    switch (input->kind) {
    case INPUT_KEY:
        if (!input->released)
            return take_key(session, input->code, session_features(session) & HOST_KEY_RELEASES);
        controls_steer(&session->controls, input->code, true, true);
        break;
    case INPUT_PAD:
        return take_pad(session, input->code, input->released);
    case INPUT_POINT:
        if (on_screen)
            controls_take_point(&session->controls, &session->stage.question, input);
        break;
    case INPUT_CLICK:
        if (on_screen)
            return controls_take_click(&session->controls, &session->stage.question, input);
        break;
    case INPUT_HOVER:
        take_hover(session, input->code);
        break;
    case INPUT_CHOICE:
        return input->code;
    case INPUT_OPEN:
        imports_open(session, input->text, input->length);
        break;
    case INPUT_PASTE:
        typing_take_paste(session, input->text, input->length);
        break;
    case INPUT_FIELD:
        typing_take_field(session, input->text, input->length);
        break;
    case INPUT_REFRESH:
        session_refresh(session);
        break;
    case INPUT_FOCUS_LOST:
        look_away(session);
        break;
    case INPUT_RESIZE:
        follow_resize(session);
        break;
    case INPUT_QUIT:
        session_defer(session, ACTION_QUIT);
        break;
    }
    return ACTION_NONE;
}
