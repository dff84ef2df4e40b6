#include "shell/session/replay.h"

#include "shell/draw/phrase.h"

enum { MOVE_MILLISECONDS = 1000, SLOWEST = -2, FASTEST = 3 };

static void play_step(Replay *replay, Stage *stage)
{
    const Rulebook *rules = stage->type->rules;
    const uint16_t move = replay->record->moves[replay->move];
    rules->play(&stage->state, rules->real_time ? RUN(RUN_KEYS(move), 1) : move);
    replay->step++;
    if (!rules->real_time || ++replay->turn == RUN_TURNS(move)) {
        replay->move++;
        replay->turn = 0;
    }
}

void replay_seek(Replay *replay, Stage *stage, int32_t step)
{
    if (step < replay->step || step == 0) {
        stage->type->rules->begin(&stage->state, replay->record);
        replay->step = replay->move = replay->turn = 0;
    }
    while (replay->step < step && replay->step < replay->steps)
        play_step(replay, stage);
    stage_forget(stage);
    stage_draw(stage);
}

void replay_begin(Replay *replay, Stage *stage, const Record *record)
{
    const bool by_turns = record->type->rules->real_time;
    *replay = (Replay){record, .steps = by_turns ? (int32_t)record->turns : record->played};
    stage->type = record->type;
    stage->watched = true;
    replay_seek(replay, stage, 0);
}

void replay_step_on(Replay *replay, Stage *stage, Messages *messages)
{
    const Rulebook *rules = stage->type->rules;
    if (!rules->real_time && replay->step < replay->steps) {
        char words[sizeof messages->announcement];
        Buffer out = buffer_over(words, sizeof words);
        rules->tell_move(&stage->state, replay->record->moves[replay->move], &out);
        messages_announce(messages, words);
    }
    replay_seek(replay, stage, replay->step + 1);
}

void replay_change_speed(Replay *replay, int doublings)
{
    if (replay->speed + doublings >= SLOWEST && replay->speed + doublings <= FASTEST)
        replay->speed += doublings;
}

uint32_t replay_step_milliseconds(const Replay *replay)
{
    const bool by_turns = replay->record->type->rules->real_time;
    const uint32_t usual = by_turns ? TURN_MILLISECONDS : MOVE_MILLISECONDS;
    return usual << -SLOWEST >> (replay->speed - SLOWEST);
}

void replay_write_status(const Replay *replay, Frame *frame)
{
    PHRASE(frame->status, "%s %d of %d, speed %s%d.  Space %s; arrows step.",
           replay->record->type->screens->step_name, replay->step, replay->steps,
           replay->speed < 0 ? "1/" : "", 1 << (replay->speed < 0 ? -replay->speed : replay->speed),
           replay->paused ? "plays" : "pauses");
}
