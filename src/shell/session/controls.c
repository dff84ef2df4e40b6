// The cursor shows once the player points or steers, and hides when they type. Enter and Space act
// on it only while it is being steered; at all other times they are the game's own keys.
#include "shell/session/controls.h"

#define HELD_SIDEWAYS (HELD_LEFT | HELD_RIGHT)

void controls_reset(Controls *controls, bool keep_view)
{
    *controls = (Controls){.cursor_shown = controls->cursor_shown && keep_view,
                           .hovering = controls->hovering,
                           .cursor = keep_view ? controls->cursor : NO_CELL,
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
    controls->answered &= controls->queued > 0;
    return event;
}

void controls_forget_keys(Controls *controls)
{
    if (!controls->answered)
        controls->queued = 0;
}

// A tap counts even if it is over before the turn comes.
uint8_t controls_held_keys(Controls *controls)
{
    const uint8_t keys = controls->held | controls->tapped;
    controls->tapped &= controls->nudging ? HELD_SIDEWAYS : 0;
    controls->nudging = false;
    return keys;
}

uint8_t controls_cursor(const Controls *controls, const Question *question)
{
    const uint8_t cursor = controls->cursor;
    return question->has_cursor || cursor >= question->board.count ? question->board.home : cursor;
}

Action controls_answer(Controls *controls, const Question *question, int index)
{
    if (index >= question->answer_count)
        return ACTION_NONE;
    const Answer *answer = &question->answers[index];
    if (answer->action != ACTION_NONE)
        return answer->action;

    if (question->steering) {
        controls->tapped |= HELD_FIRE;
        return ACTION_NONE;
    }
    if (question->any_key)
        controls->queued = 0; // or a stray key, or a second click, would answer the next question
    for (const char *key = answer->keys; *key; key++)
        controls_queue(controls, (uint8_t)*key);
    if (answer->event != EVENT_NONE)
        controls_queue(controls, answer->event);
    controls->answered = controls->queued > 0;
    if (question->editing)
        controls->answer = NO_FOCUS;
    return ACTION_NONE;
}

// Where releases are not reported, each press of an arrow steers for two turns, which bridges the
// gaps of a key that repeats, and each press of fire is one shot. Only the last key to go down
// repeats, so Up holds fire down, and Down lets go of everything.
void controls_steer(Controls *controls, uint16_t key, bool released, bool releases_come)
{
    const uint8_t bit = key == KEY_LEFT    ? HELD_LEFT
                        : key == KEY_RIGHT ? HELD_RIGHT
                        : key == ' '       ? HELD_FIRE
                                           : 0;
    controls->aiming &= released || !(bit & HELD_SIDEWAYS);
    if (released) {
        controls->held &= (uint8_t)~bit;
    } else if (releases_come) {
        controls->held |= bit;
        controls->tapped |= bit;
    } else if (bit == HELD_FIRE) {
        controls->tapped |= bit;
    } else if (key == KEY_UP) {
        controls->held |= HELD_FIRE;
    } else if (bit || key == KEY_DOWN) {
        controls->held = bit ? controls->held : 0;
        controls->nudging = bit;
        controls->tapped = (uint8_t)((controls->tapped & ~HELD_SIDEWAYS) | bit);
    }
}

static void move_on_board(Controls *controls, const Question *question, int across, int down)
{
    const Event pending = controls->queued > 0 ? controls->queue[controls->queued - 1] : EVENT_NONE;
    const bool lagging = question->has_cursor && EVENT_IS_CELL(pending);
    const uint8_t from = lagging ? EVENT_CELL_OF(pending) : controls_cursor(controls, question);
    const uint8_t to = board_neighbour(&question->board, from, across, down);
    if (question->has_cursor)
        controls_queue(controls, EVENT_CELL + to);
    else
        controls->cursor = controls->cursor_shown ? to : from;
    controls->cursor_shown = !question->has_cursor;
    controls->hovering = controls->typing = false;
}

static void move_among_answers(Controls *controls, const Question *question, int step)
{
    const int count = question->answer_count;
    controls->hovering = false;
    controls->answer =
        controls->answer >= count ? 0 : (uint8_t)((controls->answer + count + step) % count);
}

static void take_arrow(Controls *controls, const Question *question, uint16_t key, bool on_board)
{
    const int across = (key == KEY_RIGHT) - (key == KEY_LEFT);
    const int down = (key == KEY_DOWN) - (key == KEY_UP);
    if (question->editing && down != 0)
        controls->answer = NO_FOCUS;

    on_board |= question->editing ? controls->answer == NO_FOCUS : question->answer_count == 0;
    if (!on_board)
        move_among_answers(controls, question, across + down);
    else if (question->board.count > 0)
        move_on_board(controls, question, across, down);
}

static bool singles_out(const Controls *controls, const Question *question)
{
    return controls->answer < question->answer_count ||
           (controls->cursor_shown && !controls->hovering &&
            (question->wants_move || question->editing || question->cell_action));
}

Action controls_take_cell(Controls *controls, const Question *question, uint8_t cell)
{
    controls->cursor = cell < question->board.count ? cell : controls->cursor;
    controls->typing = false;
    if (question->cell_action)
        return ACTION_WITH(question->cell_action, cell);
    if (question->wants_move || question->editing)
        controls_queue(controls, EVENT_CELL + cell);
    return ACTION_NONE;
}

static Action confirm(Controls *controls, const Question *question)
{
    if (controls->answer < question->answer_count)
        return ACTION_WITH(ACTION_ANSWER, controls->answer);
    return controls_take_cell(controls, question, controls_cursor(controls, question));
}

static bool is_games_key(uint16_t key)
{
    return (key >= ' ' && key <= '~') || key == KEY_ENTER || key == KEY_BACKSPACE ||
           key == KEY_ESCAPE || key == KEY_CONTROL('E');
}

// Where the host has its focus on the cursor's cell, the player knows of the cursor already.
Action controls_take_key(Controls *controls, const Question *question, uint16_t key, bool on_board)
{
    const bool is_arrow = key >= KEY_UP && key <= KEY_RIGHT,
               chooses = key == KEY_ENTER || key == ' ';
    if (on_board && (is_arrow || (chooses && !controls->typing))) {
        controls->cursor_shown = true;
        controls->hovering = false;
    }
    if (chooses && singles_out(controls, question))
        return confirm(controls, question);
    if (key == KEY_ENTER && question->has_default && controls->queued == 0)
        return ACTION_WITH(ACTION_ANSWER, 0);
    if (is_arrow) {
        take_arrow(controls, question, key, on_board && !question->modal);
    } else if (is_games_key(key)) {
        controls->cursor_shown &=
            question->editing || (key == KEY_ESCAPE && question->lifted != NO_CELL);
        controls->typing = key != KEY_ENTER && key != KEY_ESCAPE && question->board.count > 0;
        controls->answer = NO_FOCUS;
        controls_queue(controls, key);
    }
    return ACTION_NONE;
}

// With nothing singled out, the first press shows what the next would choose.
Action controls_take_confirm(Controls *controls, const Question *question)
{
    controls->hovering = false;
    if (singles_out(controls, question))
        return confirm(controls, question);
    if (question->any_key)
        return ACTION_WITH(ACTION_ANSWER, 0);
    if (question->answer_count > 0)
        controls->answer = 0;
    else
        controls->cursor_shown = true;
    return ACTION_NONE;
}

void controls_take_point(Controls *controls, const Question *question, const Input *input)
{
    const uint8_t cell = question_cell_at(question, input);
    const uint8_t answer = question_answer_at(question, input);
    controls->answer = answer == NO_CELL ? NO_FOCUS : answer;
    controls->cursor_shown = cell != NO_CELL && !question->has_cursor;
    controls->hovering = true;
    if (cell != NO_CELL)
        controls->cursor = cell;
}

bool controls_admit_press(Controls *controls, const Input *input)
{
    return controls->pressed_board = !input->repeated || controls->pressed_board;
}

// A piece can also be dragged: letting go on another square counts as a click there.
Action controls_take_click(Controls *controls, const Question *question, const Input *input)
{
    const uint8_t cell = question_cell_at(question, input);
    const uint8_t answer = question_answer_at(question, input);
    const uint8_t pressed = controls->pressed;
    controls->pressed = NO_CELL;
    if (input->released) {
        const bool dragged =
            pressed != NO_CELL && pressed == question->lifted && cell != NO_CELL && cell != pressed;
        return dragged ? controls_take_cell(controls, question, cell) : ACTION_NONE;
    }
    if (cell != NO_CELL && (question->wants_move || question->editing)) {
        if (!controls_admit_press(controls, input))
            return ACTION_NONE;
        controls->pressed = cell;
        return controls_take_cell(controls, question, cell);
    }
    controls->pressed_board = false;
    if (answer != NO_CELL || question->any_key)
        return ACTION_WITH(ACTION_ANSWER, answer != NO_CELL ? answer : 0);
    return ACTION_NONE;
}
