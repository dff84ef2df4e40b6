// SARGON on a Spectrum.
#include "hosts/z80/games/sargon.h"

#include "hosts/spectrum/keyboard.h"
#include "machine/machine.h"

int main(void)
{
    keyboard_symbol_r = KEY_CONTROL_R;
    sargon_session(&chess_spectrum_view, chess_spectrum_square);
    return 0;
}
