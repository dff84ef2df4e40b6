#include "shell/session/replay.h"

#include "notation/utf8.h"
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
    if (step < replay->step || step <= 0) {
        stage->type->rules->begin(&stage->state, replay->record);
        stage->state.onlooker = replay->record->players[0][0];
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

void replay_write_notes(const Replay *replay, RecordWorkspace *workspace, char notes[NOTES_SIZE])
{
    char text[NOTES_SIZE];
    Buffer told = buffer_over(text, sizeof text), out = buffer_over(notes, NOTES_SIZE);
    record_tell_notes(replay->record, replay->move, workspace, &told);
    utf8_add_printable(&out, text, "\n");
}

// What the board does not show: who played, what was noted, and how it ended.
static void write_remark(const Replay *replay, RecordWorkspace *workspace, char remark[NOTES_SIZE])
{
    Summary game;
    summarise(replay->record, &game);
    const bool at_end = replay->step == replay->steps && game.facts.result != RESULT_NONE;
    Buffer out = buffer_over(remark, NOTES_SIZE);
    if (at_end && (game.is_named || facts_ended_off_board(&game.facts)))
        summary_tell_ending(&game, &out);
    else if (replay->step > 0)
        replay_write_notes(replay, workspace, remark);
    else if (game.is_named)
        summary_tell_players(&game, &out);
}

void replay_write_status(const Replay *replay, RecordWorkspace *workspace, bool names_keys,
                         Frame *frame)
{
    char remark[NOTES_SIZE];
    write_remark(replay, workspace, remark);
    if (!remark[0])
        PHRASE(frame->status, "%s %d of %d, speed %s%d.%s",
               replay->record->type->screens->step_name, replay->step, replay->steps,
               replay->speed < 0 ? "1/" : "",
               1 << (replay->speed < 0 ? -replay->speed : replay->speed),
               !names_keys      ? ""
               : replay->paused ? "  Space plays; arrows step."
                                : "  Space pauses; arrows step.");
    else if (replay->record->source_length == 0 && replay->step == replay->steps)
        PHRASE(frame->status, "%s", remark);
    else
        PHRASE(frame->status, "%d of %d. %s", replay->step, replay->steps, remark);
    phrase_shorten(frame->status, STATUS_COLUMNS);
}
