// What Today asks, and its part of the frame.
#ifndef SHELL_SESSION_TODAY_FRAME_H
#define SHELL_SESSION_TODAY_FRAME_H

#include "shell/session/state.h"

// Brings the stage's question up to date, and all else that the game's view reads there.
void today_ask(Session *session);

// Into the session's drawing, which has been begun. The frame has its answers, and any status of
// the shell's own.
void today_compose(Session *session, Frame *frame);

// A game that plays itself.
void today_draw_demo(Drawing *drawing, const Stage *stage, Bounds bounds);

#endif
