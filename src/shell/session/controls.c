// The cursor shows once the player points or steers, and hides when they type. Enter and Space act
// on it only while it is being steered; at all other times they are the game's own keys.
#include "shell/session/controls.h"

#include "shell/session/actions.h"
#include "shell/session/menus.h"
#include "shell/session/play.h"
#include "shell/session/replay.h"

#define HELD_SIDEWAYS (HELD_LEFT | HELD_RIGHT)

void controls_reset(Controls *controls, bool keep_cursor)
{
    *controls = (Controls){.cursor_shown = controls->cursor_shown && keep_cursor,
                           .hovering = controls->hovering,
                           .cursor = keep_cursor ? controls->cursor : NO_CELL,
                           .answer = NO_FOCUS,
                           .pressed = NO_CELL};
}

void controls_queue(Controls *controls, Event event)
{
    if (controls->queued < MAX_QUEUED)
        controls->queue[controls->queued++] = event;
}

Event controls_next_event(Controls *controls)
{
    const Event event = controls->queue[0];
    controls->queued--;
    for (int i = 0; i < controls->queued; i++)
        controls->queue[i] = controls->queue[i + 1];
    return event;
}

// A tap counts even if it is over before the turn comes.
uint8_t controls_held_keys(Controls *controls)
{
    const uint8_t keys = controls->held | controls->tapped;
    controls->tapped = 0;
    return keys;
}

uint8_t controls_cursor(const Session *session)
{
    const Question *question = &session->question;
    const uint8_t cursor = session->controls.cursor;
    return question->editing || cursor >= question->board.count ? question->board.home : cursor;
}

void controls_answer(Session *session, uint8_t index)
{
    Controls *controls = &session->controls;
    const Question *question = &session->question;
    if (index >= question->answer_count)
        return;

    const Answer *answer = &question->answers[index];
    if (answer->action != ACTION_NONE) {
        action_perform(session, answer->action);
    } else if (question->steering) {
        controls->tapped |= HELD_FIRE;
    } else {
        for (const char *key = answer->keys; *key; key++)
            controls_queue(controls, (uint8_t)*key);
        if (answer->event != EVENT_NONE)
            controls_queue(controls, answer->event);
        if (question->editing)
            controls->answer = NO_FOCUS;
    }
}

// Where releases are not reported, a direction holds until another key changes or stops it, and
// each press of fire is one shot.
static void steer(Controls *controls, uint16_t key, bool released, bool releases_come)
{
    const uint8_t bit = key == KEY_LEFT    ? HELD_LEFT
                        : key == KEY_RIGHT ? HELD_RIGHT
                        : key == ' '       ? HELD_FIRE
                                           : 0;
    if (released) {
        controls->held &= (uint8_t)~bit;
    } else if (releases_come) {
        controls->held |= bit;
        controls->tapped |= bit;
    } else if (bit == HELD_FIRE) {
        controls->tapped |= bit;
    } else {
        controls->held = bit;
        controls->tapped = (uint8_t)((controls->tapped & ~HELD_SIDEWAYS) | bit);
    }
}

static void move_on_board(Session *session, int across, int down)
{
    Controls *controls = &session->controls;
    const Question *question = &session->question;
    const Event pending = controls->queued > 0 ? controls->queue[controls->queued - 1] : EVENT_NONE;
    const bool lagging = question->editing && EVENT_IS_CELL(pending);
    const uint8_t from = lagging ? EVENT_CELL_OF(pending) : controls_cursor(session);
    const uint8_t to = board_neighbour(&question->board, from, across, down);
    if (question->editing)
        controls_queue(controls, EVENT_CELL + to);
    else
        controls->cursor = controls->cursor_shown ? to : from;
    controls->cursor_shown = !question->editing;
    controls->hovering = false;
}

static void move_among_answers(Session *session, int step)
{
    Controls *controls = &session->controls;
    const int count = session->question.answer_count;
    controls->answer =
        controls->answer >= count ? 0 : (uint8_t)((controls->answer + count + step) % count);
}

static void take_arrow(Session *session, uint16_t key)
{
    const Question *question = &session->question;
    const int across = (key == KEY_RIGHT) - (key == KEY_LEFT);
    const int down = (key == KEY_DOWN) - (key == KEY_UP);
    if (question->editing && down != 0)
        session->controls.answer = NO_FOCUS;

    const bool on_board =
        question->editing ? session->controls.answer == NO_FOCUS : question->answer_count == 0;
    if (!on_board)
        move_among_answers(session, across + down);
    else if (question->board.count > 0)
        move_on_board(session, across, down);
}

// False if nothing is singled out to act on.
static bool confirm(Session *session)
{
    Controls *controls = &session->controls;
    if (controls->answer < session->question.answer_count)
        controls_answer(session, controls->answer);
    else if (controls->cursor_shown && !controls->hovering && session->question.wants_move)
        controls_queue(controls, EVENT_CELL + controls_cursor(session));
    else
        return false;
    return true;
}

static bool is_games_key(uint16_t key)
{
    return (key >= ' ' && key <= '~') || key == KEY_ENTER || key == KEY_BACKSPACE ||
           key == KEY_ESCAPE || key == KEY_CONTROL_R || key == KEY_CONTROL('E');
}

static void take_games_key(Session *session, uint16_t key)
{
    Controls *controls = &session->controls;
    if (key >= KEY_UP && key <= KEY_RIGHT) {
        take_arrow(session, key);
    } else if (key == KEY_ENTER && session->question.wants_text && controls->queued == 0) {
        controls_answer(session, 0); // the name on offer, unless one has been typed
    } else if (is_games_key(key) && !((key == KEY_ENTER || key == ' ') && confirm(session))) {
        controls->cursor_shown = false;
        controls->answer = NO_FOCUS;
        controls_queue(controls, key);
    }
}

static bool in_menu(const Session *session)
{
    return session->menus.depth > 0 || session->stage == STAGE_LAUNCHER;
}

static void take_key(Session *session, uint16_t key, bool releases_come)
{
    const Action action = action_of_key(session, key);
    if (action != ACTION_NONE)
        action_perform(session, action);
    else if (in_menu(session))
        menus_take_key(session, key);
    else if (session->stage == STAGE_REPLAY)
        action_perform(session, replay_action_of_key(key));
    else if (session->question.steering)
        steer(&session->controls, key, false, releases_come);
    else
        take_games_key(session, key);
}

// With nothing singled out, the first press shows what the next would choose.
static void take_pad_confirm(Session *session)
{
    const Question *question = &session->question;
    session->controls.hovering = false;
    if (confirm(session))
        return;
    if (question->any_key)
        controls_answer(session, 0);
    else if (question->answer_count > 0)
        session->controls.answer = 0;
    else
        session->controls.cursor_shown = true;
}

static void take_pad(Session *session, uint16_t button, bool released)
{
    static const uint16_t keys[] = {
        [PAD_UP] = KEY_UP,       [PAD_DOWN] = KEY_DOWN, [PAD_LEFT] = KEY_LEFT,
        [PAD_RIGHT] = KEY_RIGHT, [PAD_A] = ' ',         [PAD_B] = KEY_ESCAPE,
        [PAD_X] = KEY_F(2),      [PAD_Y] = KEY_F(4),    [PAD_START] = KEY_TAB,
        [PAD_BACK] = KEY_F(1)};
    if (button > PAD_BACK)
        return;
    const bool asked =
        session->stage == STAGE_PLAY && !in_menu(session) && !session->question.steering;
    if (released)
        steer(&session->controls, keys[button], true, true);
    else if (asked && button == PAD_A)
        take_pad_confirm(session);
    else if (asked && button == PAD_B && session->question.editing)
        session->controls.answer = NO_FOCUS;
    else if (asked && button == PAD_B && session->question.wants_move)
        controls_queue(&session->controls, KEY_ESCAPE);
    else if (!asked || button != PAD_B)
        take_key(session, keys[button], true);
}

static void take_point(Session *session, const Input *input)
{
    Controls *controls = &session->controls;
    const uint8_t cell = question_cell_at(&session->question, input);
    const uint8_t answer = question_answer_at(&session->question, input);
    controls->answer = answer == NO_CELL ? NO_FOCUS : answer;
    controls->cursor_shown = cell != NO_CELL && !session->question.editing;
    controls->hovering = true;
    if (cell != NO_CELL)
        controls->cursor = cell;
}

// A chess piece can also be dragged: letting go on another square counts as a click there.
static void take_click(Session *session, const Input *input)
{
    Controls *controls = &session->controls;
    const Question *question = &session->question;
    const uint8_t cell = question_cell_at(question, input);
    const uint8_t answer = question_answer_at(question, input);
    const uint8_t pressed = controls->pressed;
    controls->pressed = NO_CELL;

    if (input->released) {
        if (pressed != NO_CELL && pressed == question->lifted && cell != NO_CELL && cell != pressed)
            controls_queue(controls, EVENT_CELL + cell);
    } else if (cell != NO_CELL && (question->wants_move || question->editing)) {
        controls->cursor = controls->pressed = cell;
        controls_queue(controls, EVENT_CELL + cell);
    } else if (answer != NO_CELL || question->any_key) {
        controls_answer(session, answer != NO_CELL ? answer : 0);
    }
}

static void take_hover(Session *session, Action action)
{
    if (in_menu(session))
        menus_focus(session, action);
    else if (action >= ACTION_ANSWER && action < ACTION_ANSWER + session->question.answer_count)
        session->controls.answer = (uint8_t)(action - ACTION_ANSWER);
}

static void look_away(Session *session)
{
    session->controls.held = session->controls.tapped = 0;
    session->unwatched = true;
    if (session->stage == STAGE_REPLAY)
        session->replay.paused = true;
    else if (session->question.timed && session->menus.depth == 0)
        menus_open(session, PAGE_MENU);
}

void controls_take(Session *session, const Input *input)
{
    const bool on_screen = session->stage == STAGE_PLAY && session->menus.depth == 0;
    session->unwatched = false;
    switch (input->kind) {
    case INPUT_KEY:
        if (input->released)
            steer(&session->controls, input->code, true, true);
        else
            take_key(session, input->code, session_host_has(session, HOST_KEY_RELEASES));
        break;
    case INPUT_PAD:
        take_pad(session, input->code, input->released);
        break;
    case INPUT_POINT:
        if (on_screen)
            take_point(session, input);
        break;
    case INPUT_CLICK:
        if (on_screen)
            take_click(session, input);
        break;
    case INPUT_HOVER:
        take_hover(session, input->code);
        break;
    case INPUT_CHOICE:
        action_perform(session, input->code);
        break;
    case INPUT_OPEN:
        play_open(session, input->text, input->length);
        break;
    case INPUT_FOCUS_LOST:
        look_away(session);
        break;
    case INPUT_RESIZE:
        session->fingerprint = 0;
        if (session->game == GAME_SARGON && session->tall != session_host_has(session, HOST_TALL))
            play_redraw(session);
        break;
    case INPUT_QUIT:
        session_leave(session, ERRAND_QUIT, session->game);
        break;
    }
}
