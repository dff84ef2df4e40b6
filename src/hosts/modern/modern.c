// Each function of the machine passes straight to the session.
#include "hosts/modern/modern.h"

#include "machine/blocks.h"
#include "shell/session/play.h"
#include "shell/session/session.h"
#include "shell/session/waits.h"

uint8_t spectrum_video[SPECTRUM_VIDEO_BYTES];
uint8_t trs80_video[TRS80_ROWS * BLOCK_COLUMNS];
uint8_t jupiter_video[JUPITER_ROWS * BLOCK_COLUMNS];

static Session session;

void modern_play(const Host *host, const Launch *launch)
{
    session_run(&session, host, launch);
}

const Frame *modern_last_frame(const Host *host, const Launch *launch)
{
    return session_last_frame(&session, host, launch);
}

void spectrum_border(uint8_t colour)
{
    session.stage.screen.border = colour;
}

Event machine_wait_event(uint16_t milliseconds)
{
    return waits_event(&session, milliseconds);
}

void machine_pause(uint16_t milliseconds)
{
    waits_pause(&session, milliseconds);
}

void machine_forget_keys(void)
{
    controls_forget_keys(&session.controls);
}

uint16_t machine_milliseconds(void)
{
    return (uint16_t)session_game_time(&session);
}

void machine_tone(uint8_t note, uint16_t milliseconds)
{
    waits_tone(&session, note, milliseconds);
}

uint16_t machine_entropy(void)
{
    return play_entropy(&session);
}

uint8_t machine_next_turn(void)
{
    return waits_next_turn(&session);
}

PollAnswer machine_poll(void)
{
    return waits_poll(&session);
}

void machine_report(Report report, uint16_t move)
{
    play_report(&session, report, move);
}
