// The cube's record.
#include "hosts/cpm/files/format.h"

#include <ctype.h>
#include <string.h>

#include "hosts/cpm/files/record.h"
#include "hosts/cpm/files/text.h"
#include "hosts/z80/games/cube.h"

#define USUAL_LEVEL 2

const char format_usual_name[] = "CUBE.TXT";

const char *format_refusal(void)
{
    return cube_game.asking < CUBE_AT_MOVE ? FORMAT_NO_GAME : NULL;
}

void format_write(void)
{
    static char name[sizeof "A1"];
    record_write_heading("cube");
    record_write_option("level", cube_game.options.level);
    text_write(cube_game.options.human_first ? "first human\n" : "first computer\n");
    record_write_seed(cube_game.seed);
    for (uint8_t i = 0; i < cube_game.filled; i++) {
        name[0] = CUBE_LETTER(cube_moves[i]);
        name[1] = CUBE_DIGIT(cube_moves[i]);
        record_write_move(name);
    }
    record_write_end();
}

static uint8_t cell_named(void)
{
    uint8_t layer = (uint8_t)(toupper((uint8_t)text_word[0]) - 'A');
    uint8_t digit = (uint8_t)(text_word[1] - '1');
    return layer < 3 && digit < 9 && text_word[2] == '\0' ? (uint8_t)(9 * layer + digit)
                                                          : CUBE_NO_CELL;
}

const char *format_read(void)
{
    enum { LEVEL = 1, PLAYERS, ORDER };
    static Cube game;
    static uint8_t moves[CUBE_CELLS];
    game.options.level = USUAL_LEVEL;
    record_read_heading("cube ");
    for (uint8_t key; (key = record_next_option("level players order name1 name2 ")) != 0;) {
        if (key == LEVEL)
            game.options.level = (uint8_t)text_number(1, CUBE_PERFECT_LEVEL);
        else if (key == PLAYERS)
            text_number(1, 1);
        else if (key == ORDER && text_find("usual ") == 0)
            text_refuse();
    }
    game.options.human_first = !record_computer_is_first;
    cube_begin(&game, record_seed);
    while (record_next_move()) {
        if (cube_apply(&game, cell_named()))
            moves[game.filled - 1] = game.last;
        else
            text_fail("% is not a legal move");
    }
    if (text_fault == NULL) {
        cube_game = game;
        memcpy(cube_moves, moves, sizeof moves);
    }
    return FORMAT_LOADED;
}
