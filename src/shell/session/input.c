#include "shell/session/input.h"

#include "shell/session/actions.h"
#include "shell/session/imports.h"
#include "shell/session/place.h"
#include "shell/session/pointer.h"
#include "shell/session/start_page.h"
#include "shell/session/study.h"
#include "shell/session/typing.h"

static bool in_menu(const Session *session)
{
    return session->menus.depth > 0 || session->scene == SCENE_LAUNCHER;
}

static void move_focus(Session *session, int step)
{
    const Choices *choices = &session->frame.panel.choices;
    const Choice *next = &choices->items[(choices->focus + choices->count + step) % choices->count];
    menus_focus(&session->menus, choices, next->action);
    messages_announce_choice(&session->messages, next);
}

static Action take_menu_key(Session *session, uint16_t key)
{
    const Choices *choices = &session->frame.panel.choices;
    const Choice *focused = &choices->items[choices->focus];
    const int card = key - '1', across = (key == KEY_RIGHT) - (key == KEY_LEFT);
    if (key == KEY_UP || key == KEY_DOWN || (key == KEY_ENTER && focused->editable)) {
        move_focus(session, key == KEY_UP ? -1 : 1);
        return ACTION_NONE;
    }
    if (across != 0 && focused->word_count > 0)
        return ACTION_TO_WORD(focused->action,
                              (int)clamp_to(focused->word + across, 0, focused->word_count - 1));
    if (key == KEY_ENTER || key == ' ' ||
        (across != 0 && focused->value[0] && session->menus.depth > 0))
        return focused->action;
    if (card >= 0 && card < session->frame.card_count && card != session_index(session))
        return ACTION_WITH(ACTION_PICK, card);
    if (across != 0 && start_page_is_on_top(session))
        move_focus(session, across);
    return session->menus.depth == 0 ? action_of_key(session, key, true) : ACTION_NONE;
}

// For someone who plays by the pointer, Left and Right go through the moves.
static Action step_for(const Session *session, uint16_t key)
{
    const bool looks_back = session_looks_back(session);
    const bool by_pointer = session->scene == SCENE_PLAY && session->controls.hovering &&
                            session->stage.question.lifted == NO_CELL;
    if (key == KEY_LEFT && (looks_back || (by_pointer && session->replay.step > 0)))
        return action_of_key(session, '[', false);
    return key == KEY_RIGHT && looks_back ? action_of_key(session, ']', false) : ACTION_NONE;
}

// In a study they always do, and Up and Down scroll its report, unless the cursor is being steered.
static bool browses(const Session *session, const Input *key)
{
    return session->scene == SCENE_STUDY && key->code >= KEY_UP && key->code <= KEY_RIGHT &&
           !key->on_board && !session->controls.cursor_shown && !session->stage.question.modal;
}

static Action browse(Session *session, uint32_t key)
{
    const double distance = session->drawing.surface.characters ? 3 : TARGET;
    session->hand.scrolls[SCROLL_REPORT].offset += distance * ((key == KEY_DOWN) - (key == KEY_UP));
    return key < KEY_LEFT ? ACTION_NONE
                          : action_of_key(session, key == KEY_LEFT ? '[' : ']', false);
}

static Action take_games_key(Session *session, const Input *input)
{
    const Question *question = &session->stage.question;
    const uint8_t answer = session->controls.answer;
    const Action step = step_for(session, (uint16_t)input->code);
    if (step != ACTION_NONE)
        return step;
    if (input->repeated && input->on_board && (input->code == KEY_ENTER || input->code == ' '))
        return ACTION_NONE; // it is still down from the dialog
    const Action action =
        controls_take_key(&session->controls, question, (uint16_t)input->code, input->on_board);
    if (session->controls.answer != answer && session->controls.answer < question->answer_count)
        messages_announce(&session->messages, question->answers[session->controls.answer].label);
    return action;
}

static Action take_key(Session *session, const Input *input, bool releases_come)
{
    const uint16_t key = (uint16_t)input->code;
    if (typing_take_key(session, input))
        return ACTION_NONE;
    const Action action = action_of_key(session, key, false);
    if (action != ACTION_NONE)
        return input->repeated && action_is_once(session, action) ? ACTION_NONE : action;
    if (in_menu(session))
        return take_menu_key(session, key);
    if (session->scene == SCENE_REPLAY && !(input->on_board && key >= KEY_UP))
        return action_of_key(session, key, true);
    if (browses(session, input))
        return browse(session, key);
    if (!session->stage.question.steering)
        return take_games_key(session, input);
    controls_steer(&session->controls, key, false, releases_come);
    return ACTION_NONE;
}

static Action take_pad(Session *session, uint32_t button, bool released)
{
    static const uint16_t keys[] = {
        [PAD_UP] = KEY_UP,       [PAD_DOWN] = KEY_DOWN, [PAD_LEFT] = KEY_LEFT,
        [PAD_RIGHT] = KEY_RIGHT, [PAD_A] = ' ',         [PAD_B] = KEY_ESCAPE,
        [PAD_X] = KEY_F(2),      [PAD_Y] = KEY_F(4),    [PAD_START] = KEY_TAB,
        [PAD_BACK] = KEY_F(1)};
    const Question *question = &session->stage.question;
    const bool asked = session->scene != SCENE_REPLAY && !in_menu(session) && !question->steering;
    if (button >= sizeof keys / sizeof *keys)
        return ACTION_NONE;
    session->controls.hovering = false;
    if (released)
        controls_steer(&session->controls, keys[button], true, true);
    else if (asked && button == PAD_A)
        return controls_take_confirm(&session->controls, question);
    else if (in_menu(session) && button == PAD_A)
        return take_key(session, &(Input){.code = KEY_ENTER}, true);
    else if (!asked || button != PAD_B)
        return take_key(session, &(Input){.code = keys[button]}, true);
    else if (session->scene == SCENE_STUDY && !session->controls.cursor_shown)
        return action_of_key(session, KEY_ESCAPE, false);
    else if (session->scene == SCENE_STUDY && question->lifted == NO_CELL)
        session->controls.cursor_shown = false;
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
        if (session->frame.answers.items[i].action == action) {
            session->controls.answer = i;
            session->controls.hovering = true;
        }
}

static Action take_pointer(Session *session, const Input *input)
{
    const bool uncovered = session->menus.depth == 0;
    if (session->frame.drawing && (uncovered || (session_features(session) & HOST_SHAPES)))
        return pointer_take(session, input);
    if (session->scene != SCENE_PLAY || !uncovered)
        return ACTION_NONE;
    if (input->kind == INPUT_CLICK)
        return controls_take_click(&session->controls, &session->stage.question, input);
    if (input->kind == INPUT_POINT)
        controls_take_point(&session->controls, &session->stage.question, input);
    return ACTION_NONE;
}

static Action take_choice(Session *session, const Input *input)
{
    session->pressed = (Bounds){0};
    if (ACTION_ID(input->code) == ACTION_CELL)
        return controls_admit_press(&session->controls, input) ? input->code : ACTION_NONE;
    session->controls.pressed_board = false;
    return input->code;
}

static void take_cursor(Session *session, uint32_t cell)
{
    const Question *question = &session->stage.question;
    if (cell >= question->board.count)
        return;
    if (question->has_cursor)
        controls_queue(&session->controls, (Event)(EVENT_CELL + cell));
    session->controls.cursor = (uint8_t)cell;
    session->controls.cursor_shown = true;
    session->controls.hovering = false;
}

static void lose_hold(Session *session)
{
    session->controls.held = session->controls.tapped = 0;
    session->controls.pressed = NO_CELL;
    session->hand.down = session->hand.dragging = false;
    session->hand.pressed = session->hand.grip = HIT_NOTHING;
}

static void look_away(Session *session)
{
    lose_hold(session);
    if (session->scene == SCENE_REPLAY)
        session->replay.paused = true;
    else if (session->stage.question.timed && session->menus.depth == 0)
        menus_open(&session->menus, PAGE_MENU);
    game_save(session_game(session));
    study_keep(session);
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
    session->launcher.unwatched = input->kind == INPUT_FOCUS_LOST;
    switch (input->kind) {
    case INPUT_KEY:
        if (!input->released)
            return take_key(session, input, session_features(session) & HOST_KEY_RELEASES);
        controls_steer(&session->controls, (uint16_t)input->code, true, true);
        break;
    case INPUT_PAD:
        return take_pad(session, input->code, input->released);
    case INPUT_POINT:
    case INPUT_CLICK:
    case INPUT_SCROLL:
        return take_pointer(session, input);
    case INPUT_HOVER:
        take_hover(session, input->code);
        break;
    case INPUT_CHOICE:
        return take_choice(session, input);
    case INPUT_CURSOR:
        take_cursor(session, input->code);
        break;
    case INPUT_CANCEL:
        lose_hold(session);
        break;
    case INPUT_OPEN:
        imports_open(session, input->text, input->length);
        break;
    case INPUT_PASTE:
        typing_take_paste(session, input->text, input->length);
        break;
    case INPUT_FIELD:
        typing_take_field(session, input);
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
