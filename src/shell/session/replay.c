// No flow runs and no engine thinks: the rulebook plays each move and the view draws the result.
// Going back is starting again and playing fewer.
#include "shell/session/replay.h"

#include "shell/session/actions.h"
#include "shell/session/cabinet.h"
#include "shell/session/phrase.h"
#include "shell/session/waits.h"

#define MOVE_MILLISECONDS 1000

// Each speed is twice the one before.
static const char *const speed_names[] = {"1/4", "1/2", "1", "2", "4", "8"};
enum { NORMAL_SPEED = 2, TOP_SPEED = 5 };

static void rewind_record(Session *session)
{
    Replay *replay = &session->replay;
    rulebook_of(session->game)->begin(&session->state, &session->visitor);
    replay->step = replay->move = replay->turn = 0;
}

static void play_step(Session *session)
{
    Replay *replay = &session->replay;
    const bool invaders = session->game == GAME_INVADERS;
    const uint16_t move = session->visitor.moves[replay->move];
    rulebook_of(session->game)->play(&session->state, invaders ? RUN(RUN_KEYS(move), 1) : move);
    replay->step++;
    if (!invaders || ++replay->turn == RUN_TURNS(move)) {
        replay->move++;
        replay->turn = 0;
    }
}

void replay_seek(Session *session, int32_t step)
{
    Replay *replay = &session->replay;
    if (step < replay->step)
        rewind_record(session);
    while (replay->step < step && replay->step < replay->steps)
        play_step(session);
    session->line_shown = 0;
    session->screen = cabinet_of(session->game)->draw(session, &session->state);
}

void replay_begin(Session *session)
{
    const Record *record = &session->visitor;
    session->stage = STAGE_REPLAY;
    session->replay =
        (Replay){.steps = record->game == GAME_INVADERS ? (int32_t)record->turns : record->played,
                 .speed = NORMAL_SPEED};
    rewind_record(session);
    replay_seek(session, 0);
}

static void step_on(Session *session)
{
    const Rulebook *rules = rulebook_of(session->game);
    const Replay *replay = &session->replay;
    if (rules->tell_move && replay->step < replay->steps) {
        char words[sizeof session->announcement];
        Buffer out = buffer_over(words, sizeof words);
        rules->tell_move(&session->state, session->visitor.moves[replay->move], &out);
        session_announce(session, words);
    }
    replay_seek(session, replay->step + 1);
}

static uint32_t step_milliseconds(const Session *session)
{
    const uint32_t normal = session->game == GAME_INVADERS ? TURN_MILLISECONDS : MOVE_MILLISECONDS;
    return normal << NORMAL_SPEED >> session->replay.speed;
}

void replay_run(Session *session)
{
    Replay *replay = &session->replay;
    replay_begin(session);
    uint32_t last_step = session_game_time(session);
    for (;;) {
        replay->paused |= replay->step == replay->steps;
        const bool stood = replay->paused;
        const uint32_t due = last_step + step_milliseconds(session);
        waits_attend(session, stood ? HOST_FOREVER : waits_until(session, due));
        if (session->errand != ERRAND_NONE)
            return;
        if (stood || replay->paused) {
            last_step = session_game_time(session);
        } else if (waits_until(session, due) == 0) {
            step_on(session);
            last_step = session_game_time(session);
        }
    }
}

// The rest of the record stays, to be redone. In chess the player takes the side that is to move.
// A game with such help is practice, and does not count.
static void take_over(Session *session)
{
    Record *record = &session->visitor;
    record->played = session->replay.move;
    record->counted = true;
    if (record->game == GAME_SARGON)
        record_give_move_to(record, TURN_PLAYER);
    session_leave(session, ERRAND_LOAD, record->game);
}

void replay_control(Session *session, Action action)
{
    Replay *replay = &session->replay;
    if (action == ACTION_REPLAY_TAKE_OVER) {
        take_over(session);
        return;
    }
    if (action == ACTION_REPLAY_SLOWER || action == ACTION_REPLAY_FASTER) {
        const int speed = replay->speed + (action == ACTION_REPLAY_FASTER ? 1 : -1);
        if (speed >= 0 && speed <= TOP_SPEED)
            replay->speed = (uint8_t)speed;
        return;
    }

    replay->paused = action != ACTION_REPLAY_PAUSE || !replay->paused;
    if (action == ACTION_REPLAY_STEP)
        step_on(session);
    else if (action == ACTION_REPLAY_BACK)
        replay_seek(session, replay->step - 1);
    else if (action == ACTION_REPLAY_END)
        replay_seek(session, replay->steps);
    else if (action == ACTION_REPLAY_START || (!replay->paused && replay->step == replay->steps))
        replay_seek(session, 0);
}

Action replay_action_of_key(uint16_t key)
{
    switch (key) {
    case ' ':
    case KEY_ENTER:
        return ACTION_REPLAY_PAUSE;
    case KEY_LEFT:
        return ACTION_REPLAY_BACK;
    case KEY_RIGHT:
        return ACTION_REPLAY_STEP;
    case KEY_UP:
    case '+':
        return ACTION_REPLAY_FASTER;
    case KEY_DOWN:
    case '-':
        return ACTION_REPLAY_SLOWER;
    case '<':
        return ACTION_REPLAY_START;
    case '>':
        return ACTION_REPLAY_END;
    case KEY_ESCAPE:
        return ACTION_LAUNCHER;
    case 'q':
        return ACTION_QUIT;
    default:
        return ACTION_NONE;
    }
}

void replay_ask(const Session *session, Question *question)
{
    const char *const labels[] = {"Start", "Back", session->replay.paused ? "Play" : "Pause",
                                  "Step",  "End",  "Slower",
                                  "Faster"};
    *question =
        (Question){.prompt = "", .board = question->board, .lifted = NO_CELL, .in_game = true};
    for (size_t i = 0; i < sizeof labels / sizeof *labels; i++)
        question_add(question, labels[i], "")->action = (Action)(ACTION_REPLAY_START + i);
    if (session->game != GAME_INVADERS)
        question_add(question, "Take over", "")->action = ACTION_REPLAY_TAKE_OVER;
}

void replay_write_status(const Session *session, Frame *frame)
{
    const Replay *replay = &session->replay;
    PHRASE(frame->status, "%s %d of %d, speed %s.  Space %s; arrows step.",
           session->game == GAME_INVADERS ? "Turn"
           : session->game == GAME_SARGON ? "Half-move"
                                          : "Move",
           replay->step, replay->steps, speed_names[replay->speed],
           replay->paused ? "plays" : "pauses");
}
