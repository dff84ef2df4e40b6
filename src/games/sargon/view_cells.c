// The compact view, in 80x22 cells: the board, a scrolling move list beside it, and the
// dialogue below. A square is five columns by two rows. Its edges run through the middle of a row,
// so that its piece stands in its centre.
#include "games/sargon/view.h"

#include <stddef.h>

#include "games/sargon/wording.h"
#include "machine/cells.h"

#define COLUMNS 80
#define ROWS    22

#define BOARD_COLUMN   6
#define BOARD_ROW      0
#define SQUARE_COLUMNS 5
#define SQUARE_ROWS    2
#define FILES_ROW      (BOARD_ROW + 8 * SQUARE_ROWS + 1)

#define SIDE_COLUMN  52
#define WHITE_COLUMN (SIDE_COLUMN + 5)
#define BLACK_COLUMN (SIDE_COLUMN + 14)
#define TITLE_ROW    1
#define LIST_ROW     5
#define LIST_LINES   12

#define TEXT_COLUMN  3
#define NOTICE_ROW   19
#define QUESTION_ROW 20
#define KEYS_ROW     21

#define PLAIN  CELL_STYLE(CELL_TEXT, CELL_BACKDROP)
#define STRONG (CELL_STYLE(CELL_BRIGHT + CELL_WHITE, CELL_BACKDROP) | CELL_BOLD)
#define FAINT  CELL_STYLE(CELL_FAINT, CELL_BACKDROP)
#define ALERT  (CELL_STYLE(CELL_ALERT, CELL_BACKDROP) | CELL_BOLD)

#define GROUND(colour)     (CELL_STYLE(CELL_BLACK, colour) | CELL_TINTED)
#define SEAM(upper, lower) (CELL_STYLE(upper, lower) | CELL_TINTED | CELL_SEAM)

#define WHITE_TILE CELL_STYLE(CELL_BLACK, CELL_BRIGHT + CELL_WHITE)
#define BLACK_TILE (CELL_STYLE(CELL_BRIGHT + CELL_WHITE, CELL_BLACK) | CELL_BOLD)

#define UNKNOWN 0xFF // no piece

static uint8_t blinking = NO_SQUARE;
static uint8_t pen_row, pen_column;

// What each place of the board shows, so that only changes need be drawn.
static uint8_t drawn_pieces[SQUARE_COUNT], drawn_colours[SQUARE_COUNT];

static void go_to(uint8_t row, uint8_t column)
{
    pen_row = row;
    pen_column = column;
}

static void put(char letter, CellStyle style)
{
    pen_column = cells_put(pen_row, pen_column, style, (uint8_t)letter);
}

static void print(const char *text, CellStyle style)
{
    pen_column = cells_print(pen_row, pen_column, style, text);
}

// The row of the piece, and the seam above it.
void chess_cells_square(const ChessGame *game, uint8_t square, ScreenArea *area)
{
    uint8_t place = chess_place_on_screen(game, square);
    area->column = (uint8_t)(BOARD_COLUMN + FILE_OF(place) * SQUARE_COLUMNS);
    area->row = (uint8_t)(BOARD_ROW + RANK_OF(place) * SQUARE_ROWS);
    area->width = SQUARE_COLUMNS;
    area->height = SQUARE_ROWS;
}

static void find_colours(const ChessGame *game, uint8_t *colours)
{
    const ChessDialogue *dialogue = &game->dialogue;
    uint8_t chosen = dialogue->asking == CHESS_ASK_SQUARE ? dialogue->cursor : NO_SQUARE;
    for (uint8_t square = 0; square < SQUARE_COUNT; square++)
        colours[square] = (square ^ RANK_OF(square)) & 1 ? CELL_LIGHT_SQUARE : CELL_DARK_SQUARE;
    if (chess_is_playing(game)) {
        Move last = chess_game_last_move(game);
        if (last != NO_MOVE)
            colours[MOVE_FROM(last)] = colours[MOVE_TO(last)] = CELL_TRAIL;
        if (game->in_check)
            colours[chess_king_square(&game->position, game->position.side)] = CELL_RED;
        chosen = dialogue->selected;
    }
    if (chosen != blinking)
        colours[chosen] = colours[blinking] = CELL_CHOSEN;
}

static void put_five(uint8_t row, uint8_t column, CellStyle style, char code)
{
    static char codes[SQUARE_COLUMNS + 1];
    __builtin_memset(codes, code, SQUARE_COLUMNS);
    cells_print(row, column, style, codes);
}

// A piece is a tile three columns wide, which shows its side at a glance.
static void draw_square(uint8_t place)
{
    static char tile[] = " K ";
    uint8_t piece = drawn_pieces[place], colour = drawn_colours[place];
    uint8_t row = (uint8_t)(BOARD_ROW + RANK_OF(place) * SQUARE_ROWS + 1);
    uint8_t column = (uint8_t)(BOARD_COLUMN + FILE_OF(place) * SQUARE_COLUMNS);
    uint8_t above = place < 8 ? (uint8_t)CELL_BACKDROP : drawn_colours[(uint8_t)(place - 8)];
    char fill = (place ^ RANK_OF(place)) & 1 ? (char)SHAPE_SHADE : ' ';
    put_five(row - 1, column, SEAM(above, colour), fill);
    if (RANK_OF(place) == 7)
        put_five(row + 1, column, SEAM(colour, CELL_BACKDROP), ' ');

    CellStyle ground = GROUND(colour), style = ground;
    tile[0] = tile[1] = tile[2] = piece == NO_PIECE ? fill : ' ';
    if (piece != NO_PIECE) {
        tile[1] = chess_piece_letter(piece);
        style = CHESS_SIDE_OF(piece) == WHITE ? WHITE_TILE : BLACK_TILE;
    }
    go_to(row, column);
    put(colour == CELL_CHOSEN ? '[' : fill, ground);
    print(tile, style);
    put(colour == CELL_CHOSEN ? ']' : fill, ground);
}

static void draw_changed_squares(const ChessGame *game)
{
    static uint8_t colours[NO_SQUARE + 1];
    uint8_t turn = chess_place_on_screen(game, 0);
    find_colours(game, colours);
    for (uint8_t place = 0; place < SQUARE_COUNT; place++) {
        uint8_t piece = game->position.squares[place ^ turn], colour = colours[place ^ turn];
        if (piece == drawn_pieces[place] && colour == drawn_colours[place])
            continue;
        if (colour != drawn_colours[place] && RANK_OF(place) < 7)
            drawn_pieces[(uint8_t)(place + 8)] = UNKNOWN; // its seam has this colour too
        drawn_pieces[place] = piece;
        drawn_colours[place] = colour;
        draw_square(place);
    }
}

static void print_coordinates(const ChessGame *game)
{
    for (uint8_t i = 0; i < 8; i++) {
        const char *name = chess_square_text(chess_place_on_screen(game, (uint8_t)SQUARE(i, i)));
        go_to(FILES_ROW, (uint8_t)(BOARD_COLUMN + i * SQUARE_COLUMNS + SQUARE_COLUMNS / 2));
        put(name[0], FAINT);
        go_to((uint8_t)(BOARD_ROW + i * SQUARE_ROWS + 1), TEXT_COLUMN);
        put(name[1], FAINT);
    }
}

static void print_beside(const char *const *lines)
{
    for (uint8_t row = LIST_ROW - 1; *lines != NULL; row++) {
        go_to(row, SIDE_COLUMN);
        print(*lines++, PLAIN);
    }
}

static void print_level(const ChessGame *game)
{
    if (game->looks.watched && game->looks.names[WHITE][0] != '\0')
        return;
    go_to(TITLE_ROW + 1, SIDE_COLUMN);
    if (game->options.style == CHESS_STYLE_IMPROVED) {
        print("Improved style", FAINT);
    } else {
        print("Look ahead ", FAINT);
        print(chess_number_text(game->options.depth), FAINT);
    }
}

static void print_move_list(const ChessGame *game)
{
    go_to(LIST_ROW - 1, WHITE_COLUMN);
    print(chess_name_text(game, WHITE), STRONG);
    go_to(LIST_ROW - 1, BLACK_COLUMN);
    print(chess_name_text(game, BLACK), STRONG);

    uint8_t room = (uint8_t)(2 * LIST_LINES - game->position.side);
    uint16_t first = game->plies > room ? (uint16_t)(game->plies - room) : 0;
    uint8_t row = LIST_ROW - 1;
    for (uint16_t ply = first; ply != game->plies; ply++) {
        uint8_t side = chess_game_side_at(game, ply);
        bool latest = ply + 1 == game->plies;
        if (side == WHITE || ply == first) {
            go_to(++row, SIDE_COLUMN);
            print(chess_move_number_text(game, ply), FAINT);
        }
        go_to(row, side == WHITE ? WHITE_COLUMN : BLACK_COLUMN);
        print(chess_listed_text(game, ply), latest ? STRONG : PLAIN);
        if (CHESS_LISTED(game, ply)->checks)
            print(latest && game->outcome == CHESS_CHECKMATE ? "#" : "+", PLAIN);
    }
}

static void print_side(const ChessGame *game)
{
    static const char *const credit[] = {"A computer chess program", "by Dan and Kathe",
                                         "Spracklen, 1978", NULL};
    static const char *const set_up_keys[] = {"Type a piece as in K,w,1",
                                              "",
                                              "Piece      K Q R B N P",
                                              "Color      w b",
                                              "Moved      0 1",
                                              "",
                                              "0          empty",
                                              "Enter      next square",
                                              "Backspace  square before",
                                              "Escape     done",
                                              NULL};

    go_to(TITLE_ROW, SIDE_COLUMN);
    print("S A R G O N", STRONG);
    if (chess_is_playing(game)) {
        print_level(game);
        print_move_list(game);
    } else {
        print_beside(chess_is_setting_up(game) ? set_up_keys : credit);
    }
}

static void print_alert(const char *text)
{
    print(text, ALERT);
    print("   ", PLAIN);
}

static void print_notices(const ChessGame *game)
{
    const ChessDialogue *dialogue = &game->dialogue;
    go_to(NOTICE_ROW, TEXT_COLUMN);
    if (dialogue->asking == CHESS_ASK_SQUARE) {
        print_alert(chess_fault_text((ChessFault)dialogue->fault));
    } else if (dialogue->asking == CHESS_ASK_ANY_KEY) {
        print_alert(chess_ending_text(game));
        print_alert(chess_verdict_text(game));
    } else if (dialogue->asking == CHESS_ASK_MOVE) {
        if (game->in_check)
            print_alert(CHESS_TEXT_CHECK);
        if (dialogue->mate_in != 0)
            print_alert(chess_mate_in_text(game));
        if (dialogue->refused[0] != '\0') {
            print(dialogue->refused, PLAIN);
            print_alert(": " CHESS_TEXT_INVALID ", " CHESS_TEXT_TRY_AGAIN);
        }
    }
}

static void print_question(const ChessGame *game)
{
    const ChessDialogue *dialogue = &game->dialogue;
    go_to(QUESTION_ROW, TEXT_COLUMN);
    if (dialogue->asking == CHESS_ASK_NOTHING) {
        print("SARGON IS THINKING...   ", PLAIN);
        if (dialogue->root_move != 0)
            print(chess_progress_text(game), FAINT);
        return;
    }
    if (dialogue->asking == CHESS_ASK_MOVE) {
        print("YOUR MOVE:", STRONG);
    } else if (dialogue->asking == CHESS_ASK_SQUARE) {
        print(chess_square_text(dialogue->cursor), STRONG);
        print(" (", PLAIN);
        print(chess_piece_text(game->position.squares[dialogue->cursor]), PLAIN);
        print("):", PLAIN);
    } else {
        print(chess_question_text(game, dialogue->asking), STRONG);
    }
    print(" ", PLAIN);
    if (dialogue->asking != CHESS_ASK_PROMOTION)
        print(dialogue->typed, PLAIN);
    print("_", FAINT);
}

static const char *keys_text(const ChessGame *game)
{
    switch (game->dialogue.asking) {
    case CHESS_ASK_GAME:
    case CHESS_ASK_ANOTHER:
        return "Y TO PLAY, N TO SET UP A POSITION OR LEAVE";
    case CHESS_ASK_ANALYSIS:
        return "Y TO SET ONE UP, N TO LEAVE";
    case CHESS_ASK_IS_RIGHT:
        return "Y TO PLAY FROM HERE, N TO CHANGE IT";
    case CHESS_ASK_WHOSE_MOVE:
        return "W FOR WHITE, B FOR BLACK";
    case CHESS_ASK_MOVE:
        return game->plies < 2 ? "TYPE IT AS IN e2-e4. CONTROL-R RESIGNS" : "";
    default:
        return chess_extra_keys_text(game);
    }
}

static void blank_rows(uint8_t row, uint8_t last, uint8_t column)
{
    for (; row <= last; row++)
        cells_blank(row, column, PLAIN, COLUMNS - column);
}

static void draw(const ChessGame *game, ChessChange change)
{
    bool is_whole = change != CHESS_SHOW_TYPING && change != CHESS_SHOW_PROGRESS;
    if (change == CHESS_SHOW_ALL) {
        cells_clear(COLUMNS, ROWS, PLAIN);
        __builtin_memset(drawn_pieces, UNKNOWN, sizeof drawn_pieces);
    } else if (is_whole) {
        blank_rows(TITLE_ROW, LIST_ROW + LIST_LINES, SIDE_COLUMN);
        blank_rows(NOTICE_ROW, KEYS_ROW, 0);
    } else {
        blank_rows(QUESTION_ROW, QUESTION_ROW, 0);
    }
    if (change != CHESS_SHOW_PROGRESS)
        draw_changed_squares(game);
    if (is_whole) {
        print_coordinates(game);
        print_side(game);
        print_notices(game);
    }
    if (game->looks.watched)
        return;
    print_question(game);
    go_to(KEYS_ROW, TEXT_COLUMN);
    print(keys_text(game), FAINT);
}

static void show(const ChessGame *game, ChessChange change)
{
    (void)change;
    blinking = NO_SQUARE;
    draw(game, CHESS_SHOW_ALL);
}

static void invert(const ChessGame *game, uint8_t square)
{
    blinking = blinking == square ? NO_SQUARE : square;
    draw(game, CHESS_SHOW_ALL);
}

const ChessView chess_cells_view = {show, invert};
const ChessView chess_quick_cells_view = {draw, NULL};
