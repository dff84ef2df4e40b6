// Tic-tac-toe's record.
#include "hosts/cpm/files/format.h"

#include <string.h>

#include "hosts/cpm/files/record.h"
#include "hosts/cpm/files/text.h"
#include "hosts/z80/games/tictactoe.h"
#include "hosts/z80/session.h"

#define UTF8_LEAD 0xC0

const char format_usual_name[] = "TICTACTO.TXT";

const char *format_refusal(void)
{
    if (tictactoe_game.asking < TICTACTOE_AT_MOVE)
        return FORMAT_NO_GAME;
    return tictactoe_game.moves > TICTACTOE_MOST_MOVES ? TOO_LONG : NULL;
}

void format_write(void)
{
    const TictactoeOptions *options = &tictactoe_game.options;
    record_write_heading("tictactoe");
    record_write_option("level", options->level);
    record_write_option("players", options->players);
    record_write_option("points", options->points);
    record_write_option("seconds", options->seconds);
    record_write_option("draws", options->draw_limit);
    for (uint8_t side = 0; side < options->players; side++) {
        text_write(side == TICTACTOE_X ? "name1 \"" : "name2 \"");
        text_write(options->names[side]);
        text_write("\"\n");
    }
    record_write_seed(tictactoe_game.seed);
    for (uint16_t i = 0; i < tictactoe_game.moves; i++) {
        uint8_t move = tictactoe_moves[i];
        record_write_move(move == TICTACTOE_LOST_TURN ? "pass" : text_of_number(move + 1U));
    }
    record_write_end();
}

// Each character that is not ASCII becomes a question mark.
static void read_name(char *name)
{
    uint8_t length = 0;
    for (const char *next = text_word; *next != '\0' && length < TICTACTOE_NAME_LENGTH; next++) {
        if (*next >= ' ' && *next <= '~')
            name[length++] = *next;
        else if ((uint8_t)*next >= UTF8_LEAD)
            name[length++] = '?';
    }
    if (length != 0)
        name[length] = '\0';
}

static void read_options(TictactoeOptions *options)
{
    enum { LEVEL = 1, PLAYERS, POINTS, SECONDS, DRAWS, FIRST_NAME };
    uint8_t key;
    while ((key = record_next_option("level players points seconds draws name1 name2 ")) != 0) {
        if (key == LEVEL)
            options->level = (uint8_t)text_number(1, TICTACTOE_PERFECT_LEVEL);
        else if (key == PLAYERS)
            options->players = (uint8_t)text_number(1, 2);
        else if (key == POINTS)
            options->points = (uint8_t)text_number(1, 5);
        else if (key == SECONDS)
            options->seconds = (uint8_t)text_number(5, 30);
        else if (key == DRAWS)
            options->draw_limit = (uint8_t)text_number(1, 9);
        else
            read_name(options->names[key - FIRST_NAME]);
    }
    if (record_computer_is_first && options->players == 1)
        text_fail("this program cannot play first computer");
}

const char *format_read(void)
{
    static Tictactoe game;
    static uint8_t moves[TICTACTOE_MOST_MOVES];
    tictactoe_init(&game);
    game.options.one_shape = tictactoe_game.options.one_shape;
    record_read_heading("tictactoe ");
    read_options(&game.options);
    tictactoe_begin(&game, record_seed);
    while (record_next_move()) {
        uint8_t move = (uint8_t)(text_find("1 2 3 4 5 6 7 8 9 pass ") - 1);
        if (game.moves == TICTACTOE_MOST_MOVES)
            text_fail("the match is too long");
        else if (tictactoe_apply(&game, move))
            moves[game.moves - 1] = move;
        else
            text_fail("% is not a legal move");
    }
    if (text_fault == NULL) {
        tictactoe_game = game;
        memcpy(tictactoe_moves, moves, sizeof moves);
    }
    return FORMAT_LOADED;
}
