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

static uint8_t blinking = NO_SQUARE;
static uint8_t pen_row, pen_column;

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

static bool is_chosen(const ChessGame *game, uint8_t square)
{
    const ChessDialogue *dialogue = &game->dialogue;
    bool steady = dialogue->asking == CHESS_ASK_SQUARE
                      ? square == dialogue->cursor
                      : chess_is_playing(game) && square == dialogue->selected;
    return steady != (square == blinking);
}

static uint8_t colour_of(const ChessGame *game, uint8_t square, bool in_check)
{
    uint8_t piece = game->position.squares[square];
    Move last = chess_is_playing(game) ? chess_game_last_move(game) : NO_MOVE;
    if (is_chosen(game, square))
        return CELL_CHOSEN;
    if (in_check && (piece & PIECE_KIND) == KING && CHESS_SIDE_OF(piece) == game->position.side)
        return CELL_RED;
    if (last != NO_MOVE && (square == MOVE_FROM(last) || square == MOVE_TO(last)))
        return CELL_TRAIL;
    return CHESS_IS_DARK(square) ? CELL_DARK_SQUARE : CELL_LIGHT_SQUARE;
}

// A piece is a tile three columns wide, which shows its side at a glance.
static void draw_piece(uint8_t row, uint8_t middle, uint8_t piece)
{
    CellStyle tile = CHESS_SIDE_OF(piece) == WHITE ? WHITE_TILE : BLACK_TILE;
    cells_blank(row, middle - 1, tile, 3);
    cells_put(row, middle, tile, (uint8_t)chess_piece_letter(piece));
}

// Squares are drawn from the top down, so the seam above already has its upper colour.
static void draw_square(const ChessGame *game, uint8_t square, uint8_t colour)
{
    ScreenArea area;
    chess_cells_square(game, square, &area);
    CellStyle seam = cell_screen.styles[CELLS_AT(&cell_screen, area.row, area.column)];
    uint8_t above = seam & CELL_SEAM ? CELL_INK(seam) : (uint8_t)CELL_BACKDROP;
    uint8_t fill = CHESS_IS_DARK(square) ? (uint8_t)SHAPE_SHADE : ' ';
    uint8_t row = area.row + 1;
    for (uint8_t column = area.column; column < area.column + SQUARE_COLUMNS; column++) {
        cells_put(row - 1, column, SEAM(above, colour), fill);
        cells_put(row, column, GROUND(colour), fill);
        cells_put(row + 1, column, SEAM(colour, CELL_BACKDROP), ' ');
    }

    uint8_t middle = area.column + SQUARE_COLUMNS / 2;
    if (game->position.squares[square] != NO_PIECE)
        draw_piece(row, middle, game->position.squares[square]);
    if (colour == CELL_CHOSEN) {
        cells_put(row, middle - 2, GROUND(colour), '[');
        cells_put(row, middle + 2, GROUND(colour), ']');
    }
}

static void draw_board(const ChessGame *game)
{
    bool in_check = chess_is_playing(game) && game->in_check;
    for (uint8_t place = 0; place < SQUARE_COUNT; place++) {
        uint8_t square = chess_place_on_screen(game, place);
        draw_square(game, square, colour_of(game, square, in_check));
    }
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

static void draw(const ChessGame *game)
{
    cells_clear(COLUMNS, ROWS, PLAIN);
    draw_board(game);
    print_side(game);
    print_notices(game);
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
    draw(game);
}

static void invert(const ChessGame *game, uint8_t square)
{
    blinking = blinking == square ? NO_SQUARE : square;
    draw(game);
}

const ChessView chess_cells_view = {show, invert};
