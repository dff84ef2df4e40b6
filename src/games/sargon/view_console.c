// The compact view, for a terminal of 80x24: the board, a scrolling move list beside it, and the
// dialogue below. A square is five columns by two rows. Its edges run through the middle of a row,
// so that its piece stands in its centre.
#include "games/sargon/view.h"

#include <stddef.h>

#include "games/sargon/wording.h"
#include "machine/console.h"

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

#define CELL_AT(row, column) (&console_screen[(row)*CONSOLE_COLUMNS + (column)])

static uint8_t blinking = NO_SQUARE;
static ConsoleCell *pen;

static void go_to(uint8_t row, uint8_t column)
{
    pen = CELL_AT(row, column);
}

static void put(char code, uint8_t style)
{
    pen->code = code;
    pen->style = style;
    pen++;
}

static void print(const char *text, uint8_t tone)
{
    while (*text != '\0')
        put(*text++, CONSOLE_TEXT | tone);
}

// The row of the piece, and the seam above it.
void chess_console_square(const ChessGame *game, uint8_t square, ChessArea *area)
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

static uint8_t shade_of(const ChessGame *game, uint8_t square, bool in_check)
{
    uint8_t piece = game->position.squares[square];
    Move last = chess_is_playing(game) ? chess_game_last_move(game) : NO_MOVE;
    if (is_chosen(game, square))
        return CONSOLE_CHOSEN;
    if (in_check && (piece & PIECE_KIND) == KING && CHESS_SIDE_OF(piece) == game->position.side)
        return CONSOLE_DANGER;
    if (last != NO_MOVE && (square == MOVE_FROM(last) || square == MOVE_TO(last)))
        return CHESS_IS_DARK(square) ? CONSOLE_DARK_TRAIL : CONSOLE_LIGHT_TRAIL;
    return CHESS_IS_DARK(square) ? CONSOLE_DARK : CONSOLE_LIGHT;
}

// Squares are drawn from the top down, so the seam above already has its upper shade.
static void draw_square(const ChessGame *game, uint8_t square, uint8_t shade)
{
    ChessArea area;
    chess_console_square(game, square, &area);
    char fill = CHESS_IS_DARK(square) ? CONSOLE_FILL : ' ';
    uint8_t solid = (uint8_t)(shade << 3 | shade);
    for (uint8_t i = 0; i < SQUARE_COLUMNS; i++) {
        go_to(area.row, (uint8_t)(area.column + i));
        put(fill, (uint8_t)(CONSOLE_BOARD | CONSOLE_UPPER(pen->style) << 3 | shade));
        go_to(area.row + 1, (uint8_t)(area.column + i));
        put(fill, CONSOLE_BOARD | solid);
        go_to(area.row + 2, (uint8_t)(area.column + i));
        put(' ', (uint8_t)(CONSOLE_BOARD | shade << 3 | CONSOLE_OFF_BOARD));
    }

    ConsoleCell *middle = CELL_AT(area.row + 1, area.column + SQUARE_COLUMNS / 2);
    uint8_t piece = game->position.squares[square];
    if (piece != NO_PIECE) {
        middle->code = chess_piece_letter(piece);
        middle->style = CONSOLE_PIECE | solid;
        middle[-1].code = middle[1].code = ' ';
    }
    if (shade == CONSOLE_CHOSEN) {
        middle[-2].code = '[';
        middle[2].code = ']';
    }
}

static void draw_board(const ChessGame *game)
{
    bool in_check = chess_is_playing(game) && game->in_check;
    for (uint8_t place = 0; place < SQUARE_COUNT; place++) {
        uint8_t square = chess_place_on_screen(game, place);
        draw_square(game, square, shade_of(game, square, in_check));
    }
    for (uint8_t i = 0; i < 8; i++) {
        const char *name = chess_square_text(chess_place_on_screen(game, (uint8_t)SQUARE(i, i)));
        go_to(FILES_ROW, (uint8_t)(BOARD_COLUMN + i * SQUARE_COLUMNS + SQUARE_COLUMNS / 2));
        put(name[0], CONSOLE_FAINT);
        go_to((uint8_t)(BOARD_ROW + i * SQUARE_ROWS + 1), TEXT_COLUMN);
        put(name[1], CONSOLE_FAINT);
    }
}

static void print_beside(const char *const *lines)
{
    for (uint8_t row = LIST_ROW - 1; *lines != NULL; row++) {
        go_to(row, SIDE_COLUMN);
        print(*lines++, CONSOLE_PLAIN);
    }
}

static void print_level(const ChessGame *game)
{
    go_to(TITLE_ROW + 1, SIDE_COLUMN);
    if (game->options.style == CHESS_STYLE_IMPROVED) {
        print("Improved style", CONSOLE_FAINT);
    } else {
        print("Look ahead ", CONSOLE_FAINT);
        print(chess_number_text(game->options.depth), CONSOLE_FAINT);
    }
}

static void print_move_list(const ChessGame *game)
{
    go_to(LIST_ROW - 1, WHITE_COLUMN);
    print(chess_name_text(game, WHITE), CONSOLE_STRONG);
    go_to(LIST_ROW - 1, BLACK_COLUMN);
    print(chess_name_text(game, BLACK), CONSOLE_STRONG);

    uint8_t room = (uint8_t)(2 * LIST_LINES - game->position.side);
    uint16_t first = game->plies > room ? (uint16_t)(game->plies - room) : 0;
    uint8_t row = LIST_ROW - 1;
    for (uint16_t ply = first; ply != game->plies; ply++) {
        uint8_t side = chess_game_side_at(game, ply);
        bool latest = ply + 1 == game->plies;
        if (side == WHITE || ply == first) {
            go_to(++row, SIDE_COLUMN);
            print(chess_move_number_text(game, ply), CONSOLE_FAINT);
        }
        go_to(row, side == WHITE ? WHITE_COLUMN : BLACK_COLUMN);
        print(chess_listed_text(game, ply), latest ? CONSOLE_STRONG : CONSOLE_PLAIN);
        if (CHESS_LISTED(game, ply)->checks)
            print(latest && game->outcome == CHESS_CHECKMATE ? "#" : "+", CONSOLE_PLAIN);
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
    print("S A R G O N", CONSOLE_STRONG);
    if (chess_is_playing(game)) {
        print_level(game);
        print_move_list(game);
    } else {
        print_beside(chess_is_setting_up(game) ? set_up_keys : credit);
    }
}

static void print_alert(const char *text)
{
    print(text, CONSOLE_ALERT);
    print("   ", CONSOLE_PLAIN);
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
            print(dialogue->refused, CONSOLE_PLAIN);
            print_alert(": " CHESS_TEXT_INVALID ", " CHESS_TEXT_TRY_AGAIN);
        }
    }
}

static void print_question(const ChessGame *game)
{
    const ChessDialogue *dialogue = &game->dialogue;
    go_to(QUESTION_ROW, TEXT_COLUMN);
    if (dialogue->asking == CHESS_ASK_NOTHING) {
        print("SARGON IS THINKING...   ", CONSOLE_PLAIN);
        if (dialogue->root_move != 0)
            print(chess_progress_text(game), CONSOLE_FAINT);
        return;
    }
    if (dialogue->asking == CHESS_ASK_MOVE) {
        print("YOUR MOVE:", CONSOLE_STRONG);
    } else if (dialogue->asking == CHESS_ASK_SQUARE) {
        print(chess_square_text(dialogue->cursor), CONSOLE_STRONG);
        print(" (", CONSOLE_PLAIN);
        print(chess_piece_text(game->position.squares[dialogue->cursor]), CONSOLE_PLAIN);
        print("):", CONSOLE_PLAIN);
    } else {
        print(chess_question_text(game, dialogue->asking), CONSOLE_STRONG);
    }
    print(" ", CONSOLE_PLAIN);
    if (dialogue->asking != CHESS_ASK_PROMOTION)
        print(dialogue->typed, CONSOLE_PLAIN);
    print("_", CONSOLE_FAINT);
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
    for (go_to(0, 0); pen != CELL_AT(CONSOLE_ROWS, 0);)
        put(' ', CONSOLE_TEXT);
    draw_board(game);
    print_side(game);
    print_notices(game);
    if (game->looks.watched)
        return;
    print_question(game);
    go_to(KEYS_ROW, TEXT_COLUMN);
    print(keys_text(game), CONSOLE_FAINT);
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

const ChessView chess_console_view = {show, invert};
