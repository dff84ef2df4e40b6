// SARGON's game as PGN, in the desktop's format 1.
#include "hosts/cpm/files/format.h"

#include <string.h>

#include "hosts/cpm/files/file.h"
#include "hosts/cpm/files/san.h"
#include "hosts/cpm/files/set_up.h"
#include "hosts/cpm/files/text.h"
#include "hosts/z80/games/sargon.h"
#include "hosts/z80/session.h"

#define LINE_WIDTH 79

const char format_usual_name[] = "SARGON.PGN";

static uint8_t column;

const char *format_refusal(void)
{
    if (sargon_game.dialogue.asking == CHESS_ASK_GAME)
        return FORMAT_NO_GAME;
    return sargon_game.plies > SARGON_MOST_PLIES ? TOO_LONG : NULL;
}

static const char *result(void)
{
    if (sargon_resigned || sargon_game.outcome == CHESS_CHECKMATE)
        return sargon_game.position.side == WHITE ? "0-1" : "1-0";
    return sargon_game.outcome == CHESS_UNDECIDED ? "*" : "1/2-1/2";
}

// Ends the tag before, and begins this one's value.
static void write_tag(const char *name, const char *value)
{
    text_write("\"]\n[");
    text_write(name);
    text_write(" \"");
    text_write(value);
}

static void write_player(const char *tag, uint8_t side)
{
    bool is_player = side == sargon_game.options.player;
    write_tag(tag, is_player ? "Player" : "SARGON 1978, level ");
    if (!is_player)
        text_write(text_of_number(sargon_game.options.depth));
}

static void write_tags(void)
{
    text_write("[Event \"Casual game");
    write_tag("Site", "Zedcade");
    write_tag("Date", "????.??.??");
    write_tag("Round", "-");
    write_player("White", WHITE);
    write_player("Black", BLACK);
    write_tag("Result", result());
    if (sargon_resigned)
        write_tag("Termination", "normal");
    write_tag("ZedcadeFormat", "1");
    write_tag("ZedcadeLevel", text_of_number(sargon_game.options.depth));
    write_tag("ZedcadeStyle", "1978");
    write_tag("ZedcadePlayer", sargon_game.options.player == WHITE ? "white" : "black");
    write_tag("ZedcadeSeed", text_of_number(sargon_game.seed));
    if (sargon_game.set_up) {
        write_tag("SetUp", "1");
        write_tag("FEN", "");
        set_up_write_fen();
        write_tag("ZedcadeUnmoved", "");
        set_up_write_squares(PIECE_MOVED, 0);
        write_tag("ZedcadeCastled", "");
        set_up_write_squares(PIECE_CASTLED, PIECE_CASTLED);
        write_tag("ZedcadeQueens", "");
        set_up_write_queens();
    }
    text_write("\"]\n");
}

static void write_word(const char *word, const char *ending)
{
    uint8_t length = (uint8_t)(strlen(word) + strlen(ending) + 1);
    column += length;
    file_put(column > LINE_WIDTH ? '\n' : ' ');
    if (column > LINE_WIDTH)
        column = length;
    text_write(word);
    text_write(ending);
}

void format_write(void)
{
    bool needs_number = true;
    san_position = sargon_game.start;
    write_tags();
    column = LINE_WIDTH;
    for (const Move *move = sargon_moves; move != sargon_moves + sargon_game.plies; move++) {
        if (needs_number || san_position.side == WHITE)
            write_word(text_of_number(san_position.move_number),
                       san_position.side == WHITE ? "." : "...");
        write_word(san_play(CHESS_PLAIN(*move)), "");
        needs_number = *move >= CHESS_SAW_MATE;
        if (needs_number)
            write_word("{[%sawmate]}", "");
    }
    write_word(result(), "");
    text_write("\n\n");
}
