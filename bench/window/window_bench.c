// What a frame costs in a real window of 1920x1080: all the processor time from the end of one wait
// to the start of the next, if a frame was shown in between. A script stands in for the player.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "hosts/files/services.h"
#include "hosts/files/storage.h"
#include "hosts/modern/modern.h"
#include "hosts/window/window.h"
#include "shell/registry.h"

#define BUDGET_MILLISECONDS 8.0

enum { SCENE_MILLISECONDS = 4000, SETTLING_MILLISECONDS = 1500, MOST_FRAMES = 4096 };

typedef struct {
    const char *name, *game;
    Look look;
    const char *opening, *keys; // the second over and over; a space in an opening waits a moment
    uint32_t gap;               // between two of those, or two moves of the pointer
    HitKind dragged;            // or HIT_NOTHING
} Script;

static const Script scripts[] = {
    {"chess: moves slide", "sargon", LOOK_TODAY, "\re2-e4 d2-d4 g1-f3 ", "[[[[]]]]", 250,
     HIT_NOTHING},
    {"chess: a piece is dragged", "sargon", LOOK_TODAY, "\r", "", 16, HIT_CELL},
    {"chess: the menu opens and closes", "sargon", LOOK_TODAY, "\re2-e4 ", "\t", 100, HIT_NOTHING},
    {"the cube is turned", "cube", LOOK_TODAY, "\rb5 a1 c9 c1 a3 b1 c3 b9 ", "", 16, HIT_TURN},
    {"tic-tac-toe", "tictactoe", LOOK_TODAY, "\r", "123456789", 150, HIT_NOTHING},
    {"Invaders", "invaders", LOOK_TODAY, "\r", " ", 100, HIT_NOTHING},
    {"the Original's Invaders", "invaders", LOOK_ORIGINAL, "", " ", 100, HIT_NOTHING},
    {"the launcher", NULL, LOOK_TODAY, "", "", 100, HIT_NOTHING},
    {"an idle board", "sargon", LOOK_TODAY, "\re2-e4 ", "", SCENE_MILLISECONDS, HIT_NOTHING},
};

static Host window;
static struct {
    const Script *script;
    const Frame *frame;
    const char *opening;
    uint32_t due, began, step; // `began` is 0 until the opening is over
    double woke, spent;
    bool shown;
    int count;
    double costs[MOST_FRAMES];
} run;

static double processor_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void present(void *context, const Frame *frame)
{
    window.present(context, frame);
    run.frame = frame;
    run.shown = true;
}

// It takes hold of the first such area, and goes round in circles.
static Input next_drag(void)
{
    const Drawing *drawing = run.frame->drawing;
    const HitArea *area = drawing->areas;
    while (area->kind != run.script->dragged)
        area++;
    const Vector from = vector_blend((Vector){0}, bounds_centre(area->bounds), drawing->zoom);
    const double turns = run.step / 90.0;
    return (Input){
        run.step++ == 0 ? INPUT_CLICK : INPUT_POINT,
        .at = {from.x + 200 - 200 * cosine(turns), from.y - 90 + 90 * cosine(2 * turns)}};
}

static Input next_input(uint32_t now)
{
    const Script *script = run.script;
    if (*run.opening) {
        run.due = now + (*run.opening == ' ' ? SETTLING_MILLISECONDS / 2 : 0);
        return (Input){INPUT_KEY, .code = *run.opening++ == ' ' ? 0 : (uint8_t)run.opening[-1]};
    }
    if (!run.began) {
        run.began = now;
        run.spent = processor_milliseconds();
    }
    run.due = now + script->gap;
    if (now - run.began >= SCENE_MILLISECONDS)
        return (Input){.kind = INPUT_QUIT};
    if (script->dragged != HIT_NOTHING)
        return next_drag();
    run.step = script->keys[run.step] ? run.step : 0;
    return (Input){INPUT_KEY, .code = script->keys[0] ? (uint8_t)script->keys[run.step++] : 0};
}

static bool wait_for_input(void *context, uint32_t milliseconds, Input *input)
{
    if (run.shown && run.began && run.count < MOST_FRAMES)
        run.costs[run.count++] = processor_milliseconds() - run.woke;
    const uint32_t now = window.milliseconds(context), left = run.due > now ? run.due - now : 0;
    window.wait(context, left < milliseconds ? left : milliseconds, input);
    const bool is_due = window.milliseconds(context) >= run.due;
    if (is_due)
        *input = next_input(window.milliseconds(context));
    run.shown = false;
    run.woke = processor_milliseconds();
    return is_due;
}

static int compare(const void *one, const void *other)
{
    return (*(const double *)one > *(const double *)other) -
           (*(const double *)one < *(const double *)other);
}

static void report(void)
{
    qsort(run.costs, (size_t)run.count, sizeof *run.costs, compare);
    const double median = run.costs[run.count / 2], high = run.costs[run.count * 95 / 100];
    printf("%-34s %6d %8.2f %8.2f %8.2f %9.2f %8.2f%%\n", run.script->name, run.count, median, high,
           run.costs[run.count > 0 ? run.count - 1 : 0], high / BUDGET_MILLISECONDS,
           100 * (processor_milliseconds() - run.spent) / SCENE_MILLISECONDS);
}

int main(void)
{
    static Archive archive;
    char why[256];
    void *memory = calloc(1, registry_engine_size(&all_games));
    if (!memory || !window_open(&window, (Vector){1920, 1080}, why, sizeof why)) {
        fprintf(stderr, "window_bench: %s\n", memory ? why : "out of memory");
        free(memory);
        return 1;
    }
    Host host = window;
    host.present = present;
    host.wait = wait_for_input;
    host.sound = NULL;
    printf("%-34s %6s %8s %8s %8s %9s %9s\n", "milliseconds", "frames", "median", "95%", "worst",
           "95% of 8", "of a core");
    for (size_t i = 0; i < sizeof scripts / sizeof *scripts; i++) {
        const Script *script = &scripts[i];
        __builtin_memset(&run, 0, sizeof run);
        run.script = script;
        run.opening = script->opening;
        run.due = window.milliseconds(window.context) + SETTLING_MILLISECONDS / 3;
        archive_open(&archive, &all_games, NULL, &desktop_services);
        modern_play(&host, &(Launch){script->game ? LAUNCH_GAME : LAUNCH_LAUNCHER,
                                     script->game ? registry_find(&all_games, script->game) : NULL,
                                     .seeded = true, .archive = &archive, .engine_memory = memory,
                                     .look = script->look});
        report();
    }
    window_close(&window);
    free(memory);
    return 0;
}
