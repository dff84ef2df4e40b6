// A game that plays itself in the launcher. Its own view draws it, into the video memory that no
// flow is using just now, and it is copied from there.
#ifndef SHELL_SESSION_DEMO_H
#define SHELL_SESSION_DEMO_H

#include "machine/spectrum.h"
#include "shell/session/stage.h"

#define DEMO_TICK_MILLISECONDS (2 * TURN_MILLISECONDS)

typedef struct {
    Stage stage;
    int step;
    int rest; // ticks until the next step
    uint8_t video[SPECTRUM_VIDEO_BYTES];
} Demo;

void demo_begin(Demo *demo, const GameType *type, Archive *archive);
void demo_tick(Demo *demo);

#endif
