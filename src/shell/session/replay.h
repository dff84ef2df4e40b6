// Watching a record on a stage, step by step. No flow runs and no engine thinks: the rulebook plays
// each move and the view draws the result. Going back is starting again and playing fewer.
#ifndef SHELL_SESSION_REPLAY_H
#define SHELL_SESSION_REPLAY_H

#include "shell/session/messages.h"
#include "shell/session/stage.h"

typedef struct {
    const Record *record;
    int32_t step, steps; // a step is a move, or in real time a turn
    int move, turn;      // where the next step is in the record
    int speed;           // as a power of two
    bool paused;
} Replay;

void replay_begin(Replay *replay, Stage *stage, const Record *record);
void replay_seek(Replay *replay, Stage *stage, int32_t step);
void replay_step_on(Replay *replay, Stage *stage, Messages *messages);
void replay_change_speed(Replay *replay, int doublings);
uint32_t replay_step_milliseconds(const Replay *replay);
void replay_write_status(const Replay *replay, RecordWorkspace *workspace, bool names_keys,
                         Frame *frame);

// What the record says of the step that has been reached.
enum { NOTES_SIZE = 32 << 10 };
void replay_write_notes(const Replay *replay, RecordWorkspace *workspace, char notes[NOTES_SIZE]);

#endif
