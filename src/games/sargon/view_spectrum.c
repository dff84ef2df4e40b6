// A board made for the Spectrum: squares of 2x2 cells with their coordinates, the move list beside
// them and the dialogue below. All ink on the board is black, since a cell has only two colours.
// The last row is left for the host.
#include "games/sargon/view.h"

#include <stddef.h>

#include "art/spectrum_pieces.h"
#include "games/sargon/wording.h"
#include "machine/spectrum.h"

#define BOARD_ROW    1
#define BOARD_COLUMN 1
#define FILES_ROW    (BOARD_ROW + 16)

#define SIDE_COLUMN  18
#define WHITE_COLUMN 21
#define BLACK_COLUMN 27
#define LIST_ROW     4
#define LIST_LINES   13

#define NOTICE_ROW   19
#define QUESTION_ROW 21
#define LAST_ROW     22

#define PLAIN  ATTRIBUTE(INK_WHITE, INK_BLACK)
#define STRONG (ATTRIBUTE(INK_WHITE, INK_BLACK) | ATTRIBUTE_BRIGHT)
#define FAINT  ATTRIBUTE(INK_CYAN, INK_BLACK)
#define ALERT  (ATTRIBUTE(INK_YELLOW, INK_BLACK) | ATTRIBUTE_BRIGHT)

#define LIGHT_SQUARE (ATTRIBUTE(INK_BLACK, INK_WHITE) | ATTRIBUTE_BRIGHT)
#define DARK_SQUARE  ATTRIBUTE(INK_BLACK, INK_CYAN)
#define TRAIL        ATTRIBUTE(INK_BLACK, INK_YELLOW)
#define CHOSEN       (ATTRIBUTE(INK_BLACK, INK_GREEN) | ATTRIBUTE_BRIGHT)
#define IN_CHECK     (ATTRIBUTE(INK_BLACK, INK_RED) | ATTRIBUTE_BRIGHT)

// Each picture is two planes, solid and hollow, of two bytes a line.
#define PLANE_BYTES (SPECTRUM_PIECES_BYTES / 2)
static const uint8_t pictures[SPECTRUM_PIECES_COUNT][SPECTRUM_PIECES_BYTES] = SPECTRUM_PIECES_DOTS;

// What each place shows, so that only what differs is drawn. No square has the colour 0.
static uint8_t pieces_shown[SQUARE_COUNT], colours_shown[SQUARE_COUNT];

// SDCC reaches statics much faster than arguments.
static const ChessGame *game;
static const ChessDialogue *dialogue;
static uint8_t pen_row, pen_column;

void chess_spectrum_square(const ChessGame *of, uint8_t square, ScreenArea *area)
{
    uint8_t place = chess_place_on_screen(of, square);
    area->column = (uint8_t)(BOARD_COLUMN + 2 * FILE_OF(place));
    area->row = (uint8_t)(BOARD_ROW + 2 * RANK_OF(place));
    area->width = area->height = 2;
}

static void draw_place(uint8_t place, uint8_t piece, uint8_t colour)
{
    static uint8_t lines[8];
    uint8_t kind = piece & PIECE_KIND;
    for (uint8_t part = 0; part < 4; part++) {
        uint8_t byte =
            (uint8_t)((piece & PIECE_BLACK ? 0 : PLANE_BYTES) + 8 * (part & 2) + part % 2);
        for (uint8_t line = 0; line < 8; line++, byte += 2)
            lines[line] = kind == NO_PIECE ? 0 : pictures[kind - PAWN][byte];
        spectrum_put((uint8_t)(BOARD_ROW + 2 * RANK_OF(place) + part / 2),
                     (uint8_t)(BOARD_COLUMN + 2 * FILE_OF(place) + part % 2), colour, lines);
    }
    pieces_shown[place] = piece;
    colours_shown[place] = colour;
}

static void draw_board(void)
{
    bool playing = chess_is_playing(game);
    Move last = playing ? chess_game_last_move(game) : NO_MOVE;
    uint8_t from = last != NO_MOVE ? MOVE_FROM(last) : NO_SQUARE;
    uint8_t to = last != NO_MOVE ? MOVE_TO(last) : NO_SQUARE;
    uint8_t chosen = dialogue->asking == CHESS_ASK_SQUARE ? dialogue->cursor : dialogue->selected;
    uint8_t checked = playing && game->in_check
                          ? chess_king_square(&game->position, game->position.side)
                          : NO_SQUARE;
    uint8_t turn = chess_place_on_screen(game, 0);
    for (uint8_t square = 0; square < SQUARE_COUNT; square++) {
        bool is_dark = !((square ^ RANK_OF(square)) & 1);
        uint8_t colour = is_dark ? DARK_SQUARE : LIGHT_SQUARE;
        if (square == from || square == to)
            colour = TRAIL | (colour & ATTRIBUTE_BRIGHT);
        if (square == checked)
            colour = IN_CHECK;
        if (square == chosen)
            colour = CHOSEN;
        uint8_t place = square ^ turn, piece = game->position.squares[square];
        if (pieces_shown[place] != piece || colours_shown[place] != colour)
            draw_place(place, piece, colour);
    }
}

static void draw_coordinates(void)
{
    for (uint8_t i = 0; i < 8; i++) {
        const char *name = chess_square_text(chess_place_on_screen(game, (uint8_t)SQUARE(i, i)));
        spectrum_letter(FILES_ROW, (uint8_t)(BOARD_COLUMN + 2 * i), FAINT, name[0]);
        spectrum_letter((uint8_t)(BOARD_ROW + 2 * i + 1), 0, FAINT, name[1]);
    }
}

static void print(const char *text, uint8_t colour)
{
    pen_column = spectrum_print(pen_row, pen_column, colour, text);
}

static void blank_to(uint8_t column)
{
    while (pen_column < column)
        pen_column = spectrum_letter(pen_row, pen_column, PLAIN, ' ');
}

// Blanks the rest of the row.
static void next_row(uint8_t column)
{
    blank_to(SPECTRUM_COLUMNS);
    pen_row++;
    pen_column = column;
}

static void blank_rows_to(uint8_t row, uint8_t column)
{
    while (pen_row < row)
        next_row(column);
}

// Goes on in the next row with a word that does not fit.
static void print_words(const char *text, uint8_t colour)
{
    for (; *text != '\0'; text++) {
        uint8_t end = pen_column;
        for (const char *letter = text; *letter > ' '; letter++)
            end++;
        if (end > SPECTRUM_COLUMNS)
            next_row(0);
        pen_column = spectrum_letter(pen_row, pen_column, colour, *text);
    }
}

// With no dash between its squares, there is room for a check or a promotion.
static void print_ply(uint16_t ply)
{
    uint8_t colour = ply + 1 == game->plies ? ALERT : PLAIN;
    const char *text = chess_listed_text(game, ply);
    uint8_t end = (uint8_t)(pen_column + 5);
    for (const char *letter = text; *letter != '\0'; letter++)
        if (*letter != '-' || *text == '0')
            pen_column = spectrum_letter(pen_row, pen_column, colour, *letter);
    if (CHESS_LISTED(game, ply)->checks && pen_column < end)
        print("+", colour);
}

static void print_move_list(void)
{
    print("LOOK AHEAD ", FAINT);
    print(chess_number_text(game->options.depth), FAINT);
    blank_rows_to(LIST_ROW - 1, SIDE_COLUMN);
    print(game->options.player == WHITE ? "   YOU   ME" : "   ME    YOU", STRONG);

    uint8_t room = (uint8_t)(2 * LIST_LINES - game->position.side);
    uint16_t first = game->plies > room ? (uint16_t)(game->plies - room) : 0;
    for (uint16_t ply = first; ply != game->plies; ply++) {
        uint8_t side = chess_game_side_at(game, ply);
        if (side == WHITE || ply == first) {
            next_row(SIDE_COLUMN);
            print(chess_move_number_text(game, ply), FAINT);
        }
        blank_to(side == WHITE ? WHITE_COLUMN : BLACK_COLUMN);
        print_ply(ply);
    }
}

static void print_beside(const char *lines)
{
    for (; *lines != '\0'; lines++) {
        if (*lines == '\n')
            next_row(SIDE_COLUMN);
        else
            pen_column = spectrum_letter(pen_row, pen_column, PLAIN, *lines);
    }
}

static void print_side(void)
{
    pen_row = 0;
    pen_column = SIDE_COLUMN;
    print("S A R G O N", STRONG);
    next_row(SIDE_COLUMN);
    if (chess_is_playing(game))
        print_move_list();
    else if (chess_is_setting_up(game))
        print_beside("\nChoose a piece\nbelow, or type\none, as K,w,1\n\nPiece KQRBNP\nColor w b\n"
                     "Moved 0 1\n\n0      empty\nENTER  next\nDELETE back\nBREAK  done");
    else
        print_beside("\nThe chess\nprogram of\nDan and Kathe\nSpracklen,\n1978");
    blank_rows_to(FILES_ROW, SIDE_COLUMN);
}

static void print_alert(const char *text)
{
    print_words(text, ALERT);
    print("  ", PLAIN);
}

static void print_notices(void)
{
    if (dialogue->asking == CHESS_ASK_SQUARE) {
        print_alert(chess_fault_text((ChessFault)dialogue->fault));
    } else if (dialogue->asking == CHESS_ASK_ANY_KEY) {
        print_alert(chess_ending_text(game));
        print_alert(chess_verdict_text(game));
    } else if (dialogue->refused[0] != '\0' && dialogue->asking == CHESS_ASK_MOVE) {
        print_alert(dialogue->refused);
        print_alert(CHESS_TEXT_INVALID);
    } else if (dialogue->asking == CHESS_ASK_MOVE) {
        if (game->in_check)
            print_alert(CHESS_TEXT_CHECK);
        if (dialogue->mate_in != 0)
            print_alert(chess_mate_in_text(game));
    }
}

static void print_question(void)
{
    if (dialogue->asking == CHESS_ASK_NOTHING) {
        print("THINKING... ", STRONG);
        if (dialogue->root_move != 0)
            print(chess_progress_text(game), FAINT);
        next_row(0);
        print("SPACE or fire: move now  U: undo", FAINT);
        return;
    }
    if (dialogue->asking == CHESS_ASK_MOVE)
        print("YOUR MOVE:", STRONG);
    else if (dialogue->asking == CHESS_ASK_SQUARE)
        print(chess_square_text(dialogue->cursor), STRONG);
    else
        print_words(chess_question_text(game, dialogue->asking), STRONG);
    print(" ", PLAIN);
    if (dialogue->asking != CHESS_ASK_PROMOTION)
        print(dialogue->typed, PLAIN);
    print("_", FAINT);
}

static void show(const ChessGame *of, ChessChange change)
{
    static bool was_turned;
    game = of;
    dialogue = &game->dialogue;
    if (change == CHESS_SHOW_ALL) {
        spectrum_clear(PLAIN);
        __builtin_memset(colours_shown, 0, sizeof colours_shown);
    }
    if (change == CHESS_SHOW_ALL || was_turned != chess_board_is_turned(game))
        draw_coordinates();
    was_turned = chess_board_is_turned(game);
    if (change != CHESS_SHOW_PROGRESS)
        draw_board();
    if (change == CHESS_SHOW_ALL || change == CHESS_SHOW_MOVE ||
        (change == CHESS_SHOW_QUESTION && !chess_is_playing(game)))
        print_side();

    pen_column = 0;
    pen_row =
        change == CHESS_SHOW_PROGRESS || change == CHESS_SHOW_TYPING ? QUESTION_ROW : NOTICE_ROW;
    if (pen_row == NOTICE_ROW)
        print_notices();
    blank_rows_to(QUESTION_ROW, 0);
    print_question();
    blank_rows_to(LAST_ROW + 1, 0);
}

const ChessView chess_spectrum_view = {show, NULL};
