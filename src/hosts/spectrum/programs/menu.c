// The menu of the 128K tape. It returns the number of a game, from 1.
#include <stddef.h>

#include "hosts/z80/session.h"
#include "machine/machine.h"
#include "machine/spectrum.h"

#define GAMES       4
#define GAME_COLUMN 4
#define GAME_ROW(i) ((uint8_t)(8 + 3 * (i)))
#define BRIGHT(ink) ((ink) | ATTRIBUTE_BRIGHT)

static uint8_t chosen;

static void game_area(uint8_t game, ScreenArea *area)
{
    area->column = GAME_COLUMN - 1;
    area->row = GAME_ROW(game);
    area->width = SPECTRUM_COLUMNS - 2 * (GAME_COLUMN - 1);
    area->height = 1;
}

void game_ask(void)
{
    question.is_first = true;
    question.cells = GAMES;
    question.first_event = '1';
    question.cell_area = game_area;
}

const char *game_undo(void)
{
    return NULL;
}

void game_run(void)
{
    static const char *const names[GAMES] = {"1  SARGON chess", "2  Tic-tac-toe",
                                             "3  3D noughts & crosses", "4  Invaders"};
    static const uint8_t inks[GAMES] = {INK_WHITE, INK_CYAN, INK_YELLOW, INK_GREEN};
    spectrum_clear(INK_WHITE);
    spectrum_print(2, 9, BRIGHT(INK_YELLOW), "Z E D C A D E");
    spectrum_print(4, 2, INK_WHITE, "Four games of the Z80 years");
    for (uint8_t i = 0; i < GAMES; i++)
        spectrum_print(GAME_ROW(i), GAME_COLUMN, BRIGHT(inks[i]), names[i]);
    do
        chosen = (uint8_t)(machine_wait_event(WAIT_FOREVER) - '0');
    while (chosen < 1 || chosen > GAMES);
    spectrum_clear(INK_WHITE);
}

int main(void)
{
    session_run();
    return chosen;
}
