#include "shell/session/demo.h"

#include "shell/session/host.h"

#define TICKS_AT_THE_END 25
#define HEAD_START       7 // moves, so that no board is empty at first

static void start_again(Demo *demo)
{
    static Record record; // too large for a stack
    record_start(&record, demo->stage.type, NULL, (uint16_t)demo->step);
    record_rebuild(&record, &demo->stage.state);
    demo->step = 0;
}

static void step(Demo *demo)
{
    Stage *stage = &demo->stage;
    const Rulebook *rules = stage->type->rules;
    const Screens *screens = stage->type->screens;
    if (rules->turn(&stage->state) == TURN_NOBODY)
        start_again(demo);
    else
        rules->play(&stage->state, screens->demo_move(&stage->state, demo->step++));
    demo->rest = rules->turn(&stage->state) == TURN_NOBODY ? TICKS_AT_THE_END : screens->demo_ticks;

    stage_draw(stage);
    __builtin_memcpy(demo->video, stage->screen.video, screen_video_size(stage->screen.kind));
    stage->screen.video = demo->video;
}

void demo_begin(Demo *demo, const GameType *type, Archive *archive)
{
    demo->stage = (Stage){.type = type,
                          .archive = archive,
                          .features = ORIGINAL_VIEW,
                          .motion.age = UINT32_MAX,
                          .cursor = NO_CELL,
                          .pointed = NO_CELL};
    start_again(demo);
    for (int i = 0; i < HEAD_START; i++)
        step(demo);
}

void demo_tick(Demo *demo)
{
    if (--demo->rest == 0)
        step(demo);
}
