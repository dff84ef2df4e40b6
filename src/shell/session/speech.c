#include "shell/session/speech.h"

#include "notation/ascii.h"
#include "shell/draw/phrase.h"
#include "shell/record/clocks.h"

enum { FIRST_WARNING = 10, LAST_WARNING = 3 }; // in seconds

static void tell_turn(const Session *session, Buffer *out)
{
    const Game *game = session_game(session);
    const Rulebook *rules = game->record.type->rules;
    const int mover = rules_mover(rules, &game->state);
    if (mover != NO_SIDE)
        rules->name_side(&game->record.options, mover, out);
    say(out, "%s", mover != NO_SIDE ? " to move." : "Your move.");
    if (session->stage.question.seconds_left > 0)
        say(out, " %d seconds.", session->stage.question.seconds_left);
    if (game->ticking) {
        say(out, " Clock: ");
        clock_tell(record_time_left(&game->record, game->record.played, true), out);
        say(out, ".");
    }
}

static void follow_clock(Session *session)
{
    const Game *game = session_game(session);
    const bool is_short = game->ticking && session->stage.question.wants_move &&
                          record_time_left(&game->record, game->record.played, true) < CLOCK_LOW;
    if (is_short && !session->stage.told.short_of_time) {
        messages_announce(&session->messages, "Less than ten seconds left.");
        session_sound(session, sound_of_warning);
    }
    if (session->stage.question.wants_move && game->ticking)
        session->stage.told.short_of_time = is_short;
}

void speech_follow(Session *session)
{
    const Question *question = &session->stage.question;
    Told *told = &session->stage.told;
    const int turn = session_game(session)->record.played + 1, seconds = question->seconds_left;
    char words[STATUS_SIZE];
    Buffer out = buffer_over(words, sizeof words);
    if (session->menus.depth > 0)
        return;
    follow_clock(session);
    if (question->remark[0] && !ascii_same(question->remark, told->remark))
        messages_announce(&session->messages, question->remark);
    if (question->wants_move && turn != told->turn && session->scene == SCENE_PLAY)
        tell_turn(session, &out);
    else if (seconds != told->seconds_left && (seconds == FIRST_WARNING || seconds == LAST_WARNING))
        say(&out, "%d seconds left.", seconds);
    if (words[0])
        messages_announce(&session->messages, words);
    PHRASE(told->remark, "%s", question->remark);
    told->turn = question->wants_move ? turn : question->in_game ? told->turn : 0;
    told->seconds_left = question->seconds_left;
}

void speech_name_cells(const Session *session, NamedCells *cells)
{
    const Stage *stage = &session->stage;
    const Board *board = &stage->question.board;
    if (!stage->type->rules->tell_cell || board->count == 0)
        return;
    const int rows = board->count / board->columns;
    cells->count = board->count;
    cells->columns = board->columns;
    cells->cursor = controls_cursor(&session->controls, &stage->question);
    cells->steered = session->controls.cursor_shown && !session->controls.hovering;
    for (int place = 0; place < board->count; place++) {
        const int column = place % board->columns, row = place / board->columns;
        const uint8_t cell =
            (uint8_t)((board->downward > 0 ? row : rows - 1 - row) * board->columns +
                      (board->rightward > 0 ? column : board->columns - 1 - column));
        Buffer name = buffer_over(cells->places[place].name, sizeof cells->places[place].name);
        cells->places[place].cell = cell;
        cells->places[place].area = board->areas[cell];
        stage->type->rules->tell_cell(&stage->state, cell, &name);
    }
}
