// The machine, on a TRS-80 Model I or III, as far as an action game needs it. BREAK leaves.
#include "machine/machine.h"

#include "hosts/trs80/hardware.h"

#define MODEL_I_TURN   STEPS(1774080UL * TURN_MILLISECONDS / 1000)
#define MODEL_III_TURN STEPS(2027520UL * TURN_MILLISECONDS / 1000)

static uint16_t turns;
static uint8_t were_down;

static uint8_t as_held(uint8_t keys)
{
    return (uint8_t)((keys & TRS80_KEY_LEFT ? HELD_LEFT : 0) |
                     (keys & TRS80_KEY_RIGHT ? HELD_RIGHT : 0) |
                     (keys & TRS80_KEY_SPACE ? HELD_FIRE : 0) |
                     (keys & TRS80_KEY_BREAK ? HELD_LEAVE : 0));
}

// A key counts if it is down when the turn is due, or was tapped too briefly for that.
uint8_t machine_next_turn(void)
{
    uint16_t turn = trs80_rom_mark == MODEL_III_MARK ? MODEL_III_TURN : MODEL_I_TURN;
    uint8_t tapped = trs80_watch_keys(turn - trs80_steps_worked()) & (uint8_t)~were_down;
    were_down = trs80_keys;
    turns++;
    return as_held(were_down | tapped);
}

// How long the player has taken so far.
uint16_t machine_entropy(void)
{
    return turns;
}

void machine_report(Report report, uint16_t move)
{
    (void)report;
    (void)move;
}
