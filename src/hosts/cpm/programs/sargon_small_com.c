// SARGON for a CP/M of 40K: lines of text, and no more than the book's program has.
#include "games/sargon/compact.h"
#include "games/sargon/flow.h"
#include "hosts/cpm/bdos.h"
#include "hosts/cpm/console.h"
#include "hosts/cpm/keyboard.h"

static ChessParts parts = {.opponent = &compact_opponent, .reader = &chess_book_reader};
static ChessGame game;

uint8_t system_wait_key(uint16_t milliseconds)
{
    return keyboard_wait(milliseconds);
}

void machine_pause(uint16_t milliseconds)
{
    keyboard_pause(milliseconds);
}

int main(void)
{
    if (bdos_buffer[0] != 0)
        console_print("There is memory only for plain lines.\n");
    parts.view = chess_lines_view(console_put);
    chess_game_init(&game);
    chess_run(&game, &parts);
    console_put('\n');
    return 0;
}
