// The game as plain lines, for a console that can only print. Nothing is taken back but the end of
// the open line: what is being typed, or how far the search has come.
#include "games/sargon/view.h"

#include <stddef.h>

#include "games/sargon/wording.h"

static void (*put)(char character);

static bool line_is_open;
static char tail[16]; // the part of the open line that may still change

static void print(const char *text)
{
    for (; *text != '\0'; text++) {
        put(*text);
        line_is_open = *text != '\n';
    }
}

static void end_line(void)
{
    if (line_is_open)
        print("\n");
    tail[0] = '\0';
}

static void print_line(const char *text)
{
    print(text);
    end_line();
}

static void replace_tail(const char *text)
{
    uint8_t same = 0;
    while (tail[same] != '\0' && tail[same] == text[same])
        same++;
    for (uint8_t i = same; tail[i] != '\0'; i++)
        put('\b');
    print(text + same);
    while ((tail[same] = text[same]) != '\0')
        same++;
}

// DSPBRD.
static void print_board(const ChessGame *game)
{
    put('\n');
    for (uint8_t place = 0; place < SQUARE_COUNT; place++) {
        uint8_t square = chess_place_on_screen(game, place);
        uint8_t piece = game->position.squares[square];
        if (FILE_OF(place) == 0) {
            print("  ");
            print(chess_square_text(square) + 1);
            print(" |");
        }
        put(' ');
        if (piece != NO_PIECE)
            put(chess_piece_letter(piece));
        else
            put(CHESS_IS_DARK(square) ? ':' : '.');
        if (FILE_OF(place) == 7)
            end_line();
    }
    print("    +----------------\n");
    print(chess_board_is_turned(game) ? "      h g f e d c b a\n\n" : "      a b c d e f g h\n\n");
}

static void begin_ply(const ChessGame *game, uint16_t ply)
{
    print(chess_move_number_text(game, ply));
    print(" ");
    print(chess_name_text(game, chess_game_side_at(game, ply)));
    print(": ");
}

static void ask_for_move(const ChessGame *game)
{
    if (game->dialogue.refused[0] != '\0') {
        print_line(CHESS_TEXT_INVALID "\n" CHESS_TEXT_TRY_AGAIN);
    } else {
        print_board(game);
        if (game->in_check)
            print_line(CHESS_TEXT_CHECK);
        if (game->dialogue.mate_in != 0)
            print_line(chess_mate_in_text(game));
        if (game->plies < 2)
            print_line("CAPITALS ARE WHITE. TYPE A MOVE AS IN e2-e4. CONTROL-R RESIGNS.\n"
                       "WHILE SARGON THINKS, SPACE MAKES IT MOVE NOW.");
    }
    begin_ply(game, game->plies);
}

static void ask_for_square(const ChessGame *game)
{
    uint8_t cursor = game->dialogue.cursor;
    if (FILE_OF(cursor) == 0)
        print_board(game);
    if (cursor == 0) {
        print_line("TYPE A PIECE AS IN K,w,1: KQRBNP, THEN w OR b, THEN 1 IF MOVED.\n"
                   "0 EMPTIES, ENTER GOES ON, BACKSPACE GOES BACK, ESCAPE ENDS.");
        print_line(chess_fault_text((ChessFault)game->dialogue.fault));
    }
    print(chess_square_text(cursor));
    print(" (");
    print(chess_piece_text(game->position.squares[cursor]));
    print("): ");
}

static void ask(const ChessGame *game)
{
    uint8_t asking = game->dialogue.asking;
    end_line();
    if (asking == CHESS_ASK_MOVE) {
        ask_for_move(game);
    } else if (asking == CHESS_ASK_SQUARE) {
        ask_for_square(game);
    } else if (asking == CHESS_ASK_NOTHING) {
        begin_ply(game, game->plies);
    } else {
        if (asking == CHESS_ASK_IS_RIGHT || asking == CHESS_ASK_ANY_KEY)
            print_board(game);
        if (asking == CHESS_ASK_ANY_KEY) {
            print_line(chess_ending_text(game));
            print_line(chess_verdict_text(game));
        }
        print_line(chess_extra_keys_text(game));
        print(chess_question_text(game, asking));
        print(" ");
    }
}

static void show(const ChessGame *game, ChessChange change)
{
    if (change == CHESS_SHOW_PROGRESS) {
        replace_tail(chess_progress_text(game));
    } else if (change == CHESS_SHOW_MOVE) {
        replace_tail(chess_listed_text(game, game->plies - 1));
    } else {
        if (change != CHESS_SHOW_TYPING)
            ask(game);
        if (game->dialogue.asking != CHESS_ASK_PROMOTION)
            replace_tail(game->dialogue.typed);
    }
}

const ChessView *chess_lines_view(void (*put_character)(char character))
{
    static const ChessView view = {show, NULL};

    put = put_character;
    line_is_open = false;
    tail[0] = '\0';
    return &view;
}
