// machine.h for tests: it plays a script, and logs what it is told.
#include "hosts/headless/headless.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "machine/blocks.h"
#include "machine/spectrum.h"

enum { SCRIPT_LENGTH = 16384 };

typedef enum { STEP_EVENT, STEP_IDLE, STEP_HOLD } StepKind;

typedef struct {
    StepKind kind;
    uint16_t value;  // the event, or the keys held
    uint32_t length; // what is left of it: milliseconds of idling, or turns of holding
} Step;

Headless headless;

// A ring, so that a hook can go on adding steps for ever.
static Step script[SCRIPT_LENGTH];
static size_t steps_added;
static size_t steps_taken;

static _Noreturn void misuse(const char *cause)
{
    fprintf(stderr, "headless: %s\n", cause);
    abort();
}

void headless_reset(void)
{
    memset(&headless, 0, sizeof headless);
    memset(spectrum_video, 0, sizeof spectrum_video);
    memset(trs80_video, 0, sizeof trs80_video);
    memset(jupiter_video, 0, sizeof jupiter_video);
    steps_added = steps_taken = 0;
}

size_t headless_steps_left(void)
{
    return steps_added - steps_taken;
}

static void add_step(StepKind kind, uint16_t value, uint32_t length)
{
    if (headless_steps_left() == SCRIPT_LENGTH)
        misuse("the script is too long");
    if (length > 0)
        script[steps_added++ % SCRIPT_LENGTH] = (Step){kind, value, length};
}

void headless_send(Event event)
{
    add_step(STEP_EVENT, event, 1);
}

void headless_type(const char *keys)
{
    for (; *keys; keys++)
        headless_send((uint8_t)*keys);
}

void headless_idle(uint32_t milliseconds)
{
    add_step(STEP_IDLE, EVENT_NONE, milliseconds);
}

void headless_hold(uint8_t keys, uint32_t turns)
{
    add_step(STEP_HOLD, keys, turns);
}

// NULL once the flow is to leave.
static Step *current_step(void)
{
    if (headless_steps_left() == 0)
        headless.leaving = true;
    return headless.leaving ? NULL : &script[steps_taken % SCRIPT_LENGTH];
}

static void use_step(Step *step, uint32_t amount)
{
    step->length -= amount;
    if (step->length == 0)
        steps_taken++;
}

static void call(HeadlessHook *hook)
{
    if (hook && !headless.leaving)
        hook(headless.context);
}

Event machine_wait_event(uint16_t milliseconds)
{
    uint32_t left = milliseconds == WAIT_FOREVER ? UINT32_MAX : milliseconds;
    call(headless.on_wait);
    for (Step *step; (step = current_step());) {
        if (step->kind == STEP_HOLD)
            misuse("the game wants an event, but the script holds keys");
        if (step->kind == STEP_EVENT) {
            use_step(step, 1);
            headless.leaving = step->value == EVENT_LEAVE;
            return step->value;
        }
        uint32_t spent = step->length < left ? step->length : left;
        use_step(step, spent);
        headless.now += spent;
        left -= spent;
        if (left == 0)
            return EVENT_NONE;
    }
    return EVENT_LEAVE;
}

uint8_t machine_next_turn(void)
{
    call(headless.on_wait);
    Step *step = current_step();
    if (!step)
        return HELD_LEAVE;
    if (step->kind != STEP_HOLD)
        misuse("the game wants held keys, but the script has none next");
    use_step(step, 1);
    headless.now += TURN_MILLISECONDS;
    headless.leaving = (step->value & HELD_LEAVE) != 0;
    return (uint8_t)step->value;
}

void machine_pause(uint16_t milliseconds)
{
    call(headless.on_delay);
    if (!headless.leaving)
        headless.now += milliseconds;
}

void machine_tone(uint8_t note, uint16_t milliseconds)
{
    if (headless.leaving)
        return;
    if (headless.tone_count < HEADLESS_LOG_LENGTH)
        headless.tones[headless.tone_count] = (HeadlessTone){note, milliseconds, headless.now};
    headless.tone_count++;
    machine_pause(milliseconds);
}

void machine_forget_keys(void)
{
    headless.forgets++;
}

uint16_t machine_milliseconds(void)
{
    return (uint16_t)headless.now;
}

uint16_t machine_entropy(void)
{
    return headless.entropy;
}

PollAnswer machine_poll(void)
{
    headless.polls++;
    if (headless.poll_answer == THINK_LEAVE)
        headless.leaving = true;
    return headless.leaving ? THINK_LEAVE : headless.poll_answer;
}

void machine_report(Report report, uint16_t move)
{
    if (headless.report_count < HEADLESS_LOG_LENGTH)
        headless.reports[headless.report_count] = (HeadlessReport){report, move};
    headless.report_count++;
    call(headless.on_report);
}
