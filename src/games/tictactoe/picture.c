// The loading picture, for hosts that have no tape to bring it.
#include "art/loading.h"
#include "games/tictactoe/flow.h"
#include "games/tictactoe/view.h"
#include "machine/machine.h"
#include "machine/spectrum.h"

#define SHOWN_MILLISECONDS 2000

static const uint8_t pictures[LOADING_COUNT][LOADING_BYTES] = LOADING_DOTS;

void tictactoe_draw_picture(void)
{
    spectrum_border(INK_BLACK);
    __builtin_memcpy(spectrum_video, pictures[LOADING_PICTURE], SPECTRUM_VIDEO_BYTES);
}

void tictactoe_show_picture(void)
{
    tictactoe_draw_picture();
    machine_wait_event(SHOWN_MILLISECONDS);
}
