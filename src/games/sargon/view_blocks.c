// The Jupiter III's screen as the book lays it out: a column of 15 characters for the move list, a
// border, and a board of 96x96 dots. The questions before a game have the whole screen.
#include "games/sargon/view.h"

#include "art/pieces.h"
#include "games/sargon/wording.h"
#include "machine/blocks.h"

#define PANEL_COLUMNS  15
#define BOARD_COLUMN   16
#define SQUARE_COLUMNS 6
#define SQUARE_ROWS    4

#define TITLE_ROWS   2
#define WHITE_COLUMN 3
#define BLACK_COLUMN 9

#define BORDER_BLOCK    (BLOCK_EMPTY | 0x2A)
#define UNDERLINE_BLOCK (BLOCK_EMPTY | 0x03)

// Each picture is two planes, solid and outline, of two bytes a row.
#define PLANE_BYTES (PIECES_BYTES / 2)
static const uint8_t pictures[PIECES_COUNT][PIECES_BYTES] = PIECES_DOTS;

void chess_blocks_square(const ChessGame *game, uint8_t square, ScreenArea *area)
{
    uint8_t place = chess_place_on_screen(game, square);
    area->column = (uint8_t)(BOARD_COLUMN + FILE_OF(place) * SQUARE_COLUMNS);
    area->row = (uint8_t)(RANK_OF(place) * SQUARE_ROWS);
    area->width = SQUARE_COLUMNS;
    area->height = SQUARE_ROWS;
}

// CONVRT.
static uint8_t *corner_of(const ChessGame *game, uint8_t square)
{
    ScreenArea area;
    chess_blocks_square(game, square, &area);
    return &jupiter_video[BLOCK_AT(area.row, area.column)];
}

// Changes every block of a square: clears the bits that are not in `keep`, then flips `flip`.
static void paint_square(uint8_t *block, uint8_t keep, uint8_t flip)
{
    for (uint8_t row = 0; row < SQUARE_ROWS; row++, block += BLOCK_COLUMNS - SQUARE_COLUMNS)
        for (uint8_t column = 0; column < SQUARE_COLUMNS; column++, block++)
            *block = (*block & keep) ^ flip;
}

// Flips the dots of a square that are set in a plane.
static void stamp(uint8_t *blocks, const uint8_t *plane)
{
    for (uint8_t row = 0; row < SQUARE_ROWS; row++, blocks += BLOCK_COLUMNS) {
        for (uint8_t left_dot = 1; left_dot <= 0x10; left_dot <<= 2, plane += 2) {
            uint16_t dots = (uint16_t)(plane[0] << 8 | plane[1]);
            for (uint8_t *block = blocks; dots != 0; block++, dots <<= 2) {
                if (dots & 0x8000)
                    *block ^= left_dot;
                if (dots & 0x4000)
                    *block ^= (uint8_t)(left_dot << 1);
            }
        }
    }
}

// MATED. As in the book, only SARGON's king lies down.
static bool is_toppled(const ChessGame *game, uint8_t piece)
{
    return (piece & PIECE_KIND) == KING && game->dialogue.asking == CHESS_ASK_ANY_KEY &&
           game->outcome == CHESS_CHECKMATE && !game->dialogue.king_stands &&
           CHESS_SIDE_OF(piece) == game->position.side &&
           game->position.side != game->options.player;
}

// INSPCE.
static void draw_square(const ChessGame *game, uint8_t square)
{
    uint8_t *corner = corner_of(game, square);
    bool dark = CHESS_IS_DARK(square);
    paint_square(corner, 0, dark != game->looks.inverse ? BLOCK_EMPTY | BLOCK_DOTS : BLOCK_EMPTY);

    uint8_t piece = game->position.squares[square];
    if (piece != NO_PIECE) {
        uint8_t picture = is_toppled(game, piece)
                              ? PIECES_TOPPLED
                              : (uint8_t)(PIECES_PAWN + (piece & PIECE_KIND) - PAWN);
        const uint8_t *plane = pictures[picture];
        if (dark == (CHESS_SIDE_OF(piece) == BLACK))
            plane += PLANE_BYTES;
        stamp(corner, plane);
    }
}

static void invert(const ChessGame *game, uint8_t square)
{
    paint_square(corner_of(game, square), 0xFF, BLOCK_DOTS);
}

// DSPBRD.
static void draw_board(const ChessGame *game)
{
    for (uint8_t square = 0; square < SQUARE_COUNT; square++)
        draw_square(game, square);
    if (game->dialogue.asking == CHESS_ASK_SQUARE)
        stamp(corner_of(game, game->dialogue.cursor), pictures[PIECES_CURSOR]);
}

// Text goes where a pen is, as on the book's console.
static uint8_t *line;
static uint8_t *pen;

static void clear_columns(uint8_t columns)
{
    line = jupiter_video;
    for (uint8_t row = 0; row < JUPITER_ROWS; row++, line += BLOCK_COLUMNS) {
        for (uint8_t column = 0; column < columns; column++)
            line[column] = ' ';
        if (columns == PANEL_COLUMNS)
            line[PANEL_COLUMNS] = BORDER_BLOCK;
    }
    pen = line = jupiter_video;
}

static void print(const char *text)
{
    pen = blocks_print(pen, text);
}

// TBPLCL, TBCPCL and their kin.
static void tab_to(uint8_t side)
{
    pen = line + (side == WHITE ? WHITE_COLUMN : BLACK_COLUMN);
}

// Messages under a full page push it up.
static void scroll_list(void)
{
    for (uint8_t *row = &jupiter_video[BLOCK_AT(TITLE_ROWS, 0)]; row <= line; row += BLOCK_COLUMNS)
        for (uint8_t column = 0; column <= PANEL_COLUMNS; column++)
            if (row != line)
                row[column] = row[(uint8_t)(column + BLOCK_COLUMNS)];
            else
                row[column] = column < PANEL_COLUMNS ? ' ' : BORDER_BLOCK;
}

static void new_line(void)
{
    if (line == &jupiter_video[BLOCK_AT(JUPITER_ROWS - 1, 0)])
        scroll_list();
    else
        line += BLOCK_COLUMNS;
    pen = line;
}

// Starts a line, and breaks it between words where the column is too narrow.
static void print_in_column(const char *text)
{
    new_line();
    while (*text != '\0') {
        uint8_t length = 0;
        while (text[length] > ' ')
            length++;
        if (pen + length > line + PANEL_COLUMNS)
            new_line();
        for (; length != 0; length--)
            *pen++ = (uint8_t)*text++;
        if (*text == '\n')
            new_line();
        else
            pen++;
        if (*text != '\0')
            text++;
    }
}

// The cursor is left out where it would spoil the border.
static void print_typed(const char *typed)
{
    print(typed);
    if (pen < line + PANEL_COLUMNS)
        print("_");
}

static void print_titles(const ChessGame *game)
{
    for (uint8_t side = 0; side < 2; side++) {
        uint8_t *title = side == WHITE ? line + WHITE_COLUMN - 1 : line + BLACK_COLUMN;
        for (uint8_t *end = blocks_print(title, chess_name_text(game, side)); title != end; title++)
            title[BLOCK_COLUMNS] = UNDERLINE_BLOCK;
    }
    new_line();
}

// Takes the pen to where a ply goes. White's begins a numbered line, and so may Black's.
static void begin_ply(const ChessGame *game, uint16_t ply, bool on_new_line)
{
    uint8_t side = chess_game_side_at(game, ply);
    if (side == WHITE || on_new_line) {
        new_line();
        print(chess_move_number_text(game, ply));
    }
    tab_to(side);
}

static void print_page(const ChessGame *game)
{
    uint16_t first = (uint16_t)(game->plies - game->page_plies);
    for (uint16_t ply = first; ply != game->plies; ply++) {
        uint8_t side = chess_game_side_at(game, ply);
        bool mates = ply + 1 == game->plies && game->outcome == CHESS_CHECKMATE;
        begin_ply(game, ply, ply == first);
        print(chess_listed_text(game, ply));
        if (side != game->options.player && CHESS_LISTED(game, ply)->checks && !mates) {
            new_line();
            tab_to(side);
            print(CHESS_TEXT_CHECK);
        }
    }
}

// PLYRMV's part of the list.
static void print_entry(const ChessGame *game)
{
    const ChessDialogue *dialogue = &game->dialogue;
    if (dialogue->mate_in != 0)
        print_in_column(chess_mate_in_text(game));
    begin_ply(game, game->plies, game->plies == 0 || dialogue->mate_in != 0);
    if (dialogue->refused[0] != '\0') {
        print(dialogue->refused);
        print_in_column(CHESS_TEXT_INVALID "\n" CHESS_TEXT_TRY_AGAIN);
        begin_ply(game, game->plies, true);
    }
    if (dialogue->asking == CHESS_ASK_MOVE) {
        print_typed(dialogue->typed);
    } else {
        print(dialogue->typed);
        print_in_column(chess_question_text(game, dialogue->asking));
    }
}

static void print_move_list(const ChessGame *game)
{
    print_titles(game);
    print_page(game);
    if (game->dialogue.asking == CHESS_ASK_ANY_KEY) {
        print_in_column(chess_ending_text(game));
        print_in_column(chess_verdict_text(game));
    }
    if (game->looks.watched)
        return;
    if (game->dialogue.asking == CHESS_ASK_ANY_KEY) {
        new_line();
        print_in_column(chess_question_text(game, CHESS_ASK_ANY_KEY));
    } else if (game->dialogue.asking == CHESS_ASK_NOTHING) {
        begin_ply(game, game->plies, game->plies == 0);
        print("...");
        if (game->dialogue.root_move != 0) {
            print_in_column(chess_progress_text(game));
            print_in_column(CHESS_TEXT_HURRY);
        }
    } else {
        print_entry(game);
    }
}

static void print_set_up(const ChessGame *game)
{
    const ChessDialogue *dialogue = &game->dialogue;
    if (dialogue->asking == CHESS_ASK_IS_RIGHT) {
        print(chess_question_text(game, dialogue->asking));
        new_line();
        print_typed(dialogue->typed);
        return;
    }
    print(chess_square_text(dialogue->cursor));
    print(": ");
    print(chess_piece_text(game->position.squares[dialogue->cursor]));
    new_line();
    print("    ");
    print_typed(dialogue->typed);
    new_line();
    print_in_column("TYPE A PIECE AS IN K,w,1\n\n"
                    "PIECE  KQRBNP\nCOLOR  w b\nMOVED  0 1\n\n"
                    "0      EMPTY\nENTER  NEXT\nBKSP   BACK\nESC    DONE\n");
    print_in_column(chess_fault_text((ChessFault)dialogue->fault));
}

static void print_questions(const ChessGame *game)
{
    const ChessDialogue *dialogue = &game->dialogue;
    for (uint8_t i = 0; i < dialogue->reply_count; i++) {
        print(chess_question_text(game, dialogue->replies[i].asking));
        new_line();
        print(dialogue->replies[i].keys);
        new_line();
    }
    print(chess_question_text(game, dialogue->asking));
    new_line();
    print_typed(dialogue->typed);
    new_line();
    new_line();
    print(chess_extra_keys_text(game));
}

static bool board_may_differ(const ChessGame *game, ChessChange change)
{
    if (change == CHESS_SHOW_QUESTION)
        return chess_is_setting_up(game) || game->dialogue.asking == CHESS_ASK_ANY_KEY;
    return change == CHESS_SHOW_ALL || change == CHESS_SHOW_MOVE;
}

static void show(const ChessGame *game, ChessChange change)
{
    if (!chess_board_is_shown(game)) {
        clear_columns(BLOCK_COLUMNS);
        print_questions(game);
        return;
    }
    if (board_may_differ(game, change))
        draw_board(game);
    clear_columns(PANEL_COLUMNS);
    if (chess_is_playing(game))
        print_move_list(game);
    else
        print_set_up(game);
}

const ChessView chess_blocks_view = {show, invert};
