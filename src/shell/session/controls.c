// The cursor shows once the player points or steers, and hides when they type. Enter and Space act
// on it only while it is being steered; at all other times they are the game's own keys.
#include "shell/session/controls.h"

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

uint8_t controls_cursor(const Controls *controls, const Question *question)
{
    const uint8_t cursor = controls->cursor;
    return question->editing || cursor >= question->board.count ? question->board.home : cursor;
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
    for (const char *key = answer->keys; *key; key++)
        controls_queue(controls, (uint8_t)*key);
    if (answer->event != EVENT_NONE)
        controls_queue(controls, answer->event);
    if (question->editing)
        controls->answer = NO_FOCUS;
    return ACTION_NONE;
}

// Where releases are not reported, a direction holds until another key changes or stops it, and
// each press of fire is one shot.
void controls_steer(Controls *controls, uint16_t key, bool released, bool releases_come)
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

static void move_on_board(Controls *controls, const Question *question, int across, int down)
{
    const Event pending = controls->queued > 0 ? controls->queue[controls->queued - 1] : EVENT_NONE;
    const bool lagging = question->editing && EVENT_IS_CELL(pending);
    const uint8_t from = lagging ? EVENT_CELL_OF(pending) : controls_cursor(controls, question);
    const uint8_t to = board_neighbour(&question->board, from, across, down);
    if (question->editing)
        controls_queue(controls, EVENT_CELL + to);
    else
        controls->cursor = controls->cursor_shown ? to : from;
    controls->cursor_shown = !question->editing;
    controls->hovering = false;
}

static void move_among_answers(Controls *controls, const Question *question, int step)
{
    const int count = question->answer_count;
    controls->answer =
        controls->answer >= count ? 0 : (uint8_t)((controls->answer + count + step) % count);
}

static void take_arrow(Controls *controls, const Question *question, uint16_t key)
{
    const int across = (key == KEY_RIGHT) - (key == KEY_LEFT);
    const int down = (key == KEY_DOWN) - (key == KEY_UP);
    if (question->editing && down != 0)
        controls->answer = NO_FOCUS;

    const bool on_board =
        question->editing ? controls->answer == NO_FOCUS : question->answer_count == 0;
    if (!on_board)
        move_among_answers(controls, question, across + down);
    else if (question->board.count > 0)
        move_on_board(controls, question, across, down);
}

static bool singles_out(const Controls *controls, const Question *question)
{
    return controls->answer < question->answer_count ||
           (controls->cursor_shown && !controls->hovering && question->wants_move);
}

static Action confirm(Controls *controls, const Question *question)
{
    if (controls->answer < question->answer_count)
        return ACTION_WITH(ACTION_ANSWER, controls->answer);
    controls_queue(controls, EVENT_CELL + controls_cursor(controls, question));
    return ACTION_NONE;
}

static bool is_games_key(uint16_t key)
{
    return (key >= ' ' && key <= '~') || key == KEY_ENTER || key == KEY_BACKSPACE ||
           key == KEY_ESCAPE || key == KEY_CONTROL('E');
}

Action controls_take_key(Controls *controls, const Question *question, uint16_t key)
{
    if (key == KEY_ENTER && question->wants_text && controls->queued == 0)
        return ACTION_WITH(ACTION_ANSWER, 0); // the name on offer, unless one has been typed
    if ((key == KEY_ENTER || key == ' ') && singles_out(controls, question))
        return confirm(controls, question);
    if (key == KEY_UP || key == KEY_DOWN || key == KEY_LEFT || key == KEY_RIGHT) {
        take_arrow(controls, question, key);
    } else if (is_games_key(key)) {
        controls->cursor_shown = false;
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
    controls->cursor_shown = cell != NO_CELL && !question->editing;
    controls->hovering = true;
    if (cell != NO_CELL)
        controls->cursor = cell;
}

// A piece can also be dragged: letting go on another square counts as a click there.
Action controls_take_click(Controls *controls, const Question *question, const Input *input)
{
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
        return ACTION_WITH(ACTION_ANSWER, answer != NO_CELL ? answer : 0);
    }
    return ACTION_NONE;
}
