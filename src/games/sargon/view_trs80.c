// A square is six columns by two rows. Its piece takes the middle four, and its corners are for the
// coordinates above and the marks below. Only squares that have changed are drawn again.
#include "games/sargon/view_trs80.h"

#include <stddef.h>

#include "art/trs80_pieces.h"
#include "games/sargon/wording.h"
#include "machine/trs80.h"

#define PIECE_COLUMNS  (TRS80_PIECES_WIDTH / 2)
#define SQUARE_COLUMNS (PIECE_COLUMNS + 2)
#define SQUARE_ROWS    (TRS80_PIECES_HEIGHT / 3)

#define PANEL        CHESS_TRS80_PANEL_COLUMN
#define PANEL_WIDTH  CHESS_TRS80_PANEL_WIDTH
#define WHITE_COLUMN (PANEL + 3)
#define BLACK_COLUMN (PANEL + 9)
#define LIST_LINES   7
#define RULE_ROW     (LIST_LINES + 1)
#define NOTICE_ROW   (RULE_ROW + 1)
#define ENTRY_ROW    (CHESS_TRS80_BAR_ROW - 1)

// A square's look is its piece's kind and side, and these.
enum { LOOK_MOVED = 0x08, LOOK_CHOSEN = 0x10, LOOK_TURNED = 0x20, LOOK_UNKNOWN = 0xFF };

static const ChessGame *game;
static uint8_t looks[SQUARE_COUNT]; // by place on the screen
static uint8_t chosen, moved_from, moved_to;
static uint8_t subject; // of the panel's upper half

enum { SUBJECT_UNKNOWN, SUBJECT_CREDIT, SUBJECT_SET_UP, SUBJECT_MOVES };

// ---- The board ----

static void find_place(uint8_t place, ScreenArea *area)
{
    area->column = (uint8_t)(FILE_OF(place) * SQUARE_COLUMNS);
    area->row = (uint8_t)(RANK_OF(place) * SQUARE_ROWS);
    area->width = SQUARE_COLUMNS;
    area->height = SQUARE_ROWS;
}

void chess_trs80_square(const ChessGame *of, uint8_t square, ScreenArea *area)
{
    find_place(chess_place_on_screen(of, square), area);
}

static void draw_piece(uint8_t look, uint8_t *codes)
{
    static const uint8_t pieces[][SQUARE_ROWS * PIECE_COLUMNS] = TRS80_PIECES_BLOCKS;
    const uint8_t *piece =
        pieces[(uint8_t)((look & PIECE_KIND) - PAWN + (look & PIECE_BLACK ? KING : 0))];
    __builtin_memcpy(codes + 1, piece, PIECE_COLUMNS);
    __builtin_memcpy(codes + 1 + SQUARE_COLUMNS, piece + PIECE_COLUMNS, PIECE_COLUMNS);
}

static void draw_square(uint8_t square, uint8_t place, uint8_t look)
{
    enum { TOP_RIGHT = SQUARE_COLUMNS - 1, BOTTOM_LEFT, BOTTOM_RIGHT = BOTTOM_LEFT + TOP_RIGHT };
    enum { LEFT_BAR = 0x95, RIGHT_BAR = 0xAA };
    static uint8_t codes[SQUARE_ROWS * SQUARE_COLUMNS];
    static ScreenArea area;

    __builtin_memset(codes, (square ^ RANK_OF(square)) & 1 ? TRS80_SHADE : ' ', sizeof codes);
    if (RANK_OF(place) == 0)
        codes[0] = ' '; // or it would crowd the letter of the file before
    if (look & PIECE_KIND)
        draw_piece(look, codes);
    if (look & LOOK_CHOSEN) {
        codes[0] = codes[BOTTOM_LEFT] = LEFT_BAR;
        codes[TOP_RIGHT] = codes[BOTTOM_RIGHT] = RIGHT_BAR;
    } else if (look & LOOK_MOVED) {
        codes[BOTTOM_LEFT] = '>';
        codes[BOTTOM_RIGHT] = '<';
    }
    if (FILE_OF(place) == 0)
        codes[0] = '1' + RANK_OF(square);
    if (RANK_OF(place) == 0)
        codes[TOP_RIGHT] = 'A' + FILE_OF(square);
    find_place(place, &area);
    trs80_picture(&area, codes);
}

static uint8_t place_of_a1;

static void update_square(uint8_t square)
{
    if (square == NO_SQUARE)
        return;
    uint8_t place = square ^ place_of_a1;
    uint8_t look = game->position.squares[square] & (PIECE_KIND | PIECE_BLACK);
    if (FILE_OF(place_of_a1) != 0)
        look |= LOOK_TURNED;
    if (square == chosen)
        look |= LOOK_CHOSEN;
    if (square == moved_from || square == moved_to)
        look |= LOOK_MOVED;
    if (looks[place] != look) {
        looks[place] = look;
        draw_square(square, place, look);
    }
}

static void update_chosen(void)
{
    uint8_t before = chosen;
    chosen = game->dialogue.asking == CHESS_ASK_SQUARE ? game->dialogue.cursor
             : chess_is_playing(game)                  ? game->dialogue.selected
                                                       : NO_SQUARE;
    update_square(before);
    update_square(chosen);
}

static void update_board(void)
{
    Move last = chess_is_playing(game) ? chess_game_last_move(game) : NO_MOVE;
    moved_from = last == NO_MOVE ? NO_SQUARE : MOVE_FROM(last);
    moved_to = last == NO_MOVE ? NO_SQUARE : MOVE_TO(last);
    place_of_a1 = chess_place_on_screen(game, 0);
    update_chosen();
    for (uint8_t square = 0; square < SQUARE_COUNT; square++)
        update_square(square);
}

// ---- The panel ----

static void begin_line(uint8_t row)
{
    trs80_go(row, PANEL);
    __builtin_memset(trs80_pen, ' ', PANEL_WIDTH);
}

static void blank_lines(uint8_t first, uint8_t end)
{
    for (; first < end; first++)
        begin_line(first);
}

// Breaks it between words, or at a '\n'.
static void print_from(uint8_t row, const char *text)
{
    while (*text != '\0') {
        uint8_t length = 0;
        for (uint8_t i = 0; i <= PANEL_WIDTH; i++) {
            if (text[i] <= ' ')
                length = i;
            if (text[i] < ' ')
                break;
        }
        begin_line(row++);
        for (; length > 0; length--)
            trs80_put((uint8_t)*text++);
        if (*text != '\0')
            text++;
    }
}

// A promotion's letter takes the place of the sign for check.
static void print_ply(uint16_t ply, uint8_t row, uint8_t column)
{
    trs80_go(row, column + sizeof "e2-e4" - 1);
    if (CHESS_LISTED(game, ply)->checks)
        trs80_put(ply + 1 == game->plies && game->outcome == CHESS_CHECKMATE ? '#' : '+');
    trs80_go(row, column);
    trs80_print(chess_listed_text(game, ply));
}

static void print_move_list(void)
{
    trs80_go(0, WHITE_COLUMN - 1);
    trs80_print(chess_name_text(game, WHITE));
    trs80_go(0, BLACK_COLUMN);
    trs80_print(chess_name_text(game, BLACK));

    uint8_t room = (uint8_t)(2 * LIST_LINES - game->position.side), row = 0;
    uint16_t first = game->plies > room ? (uint16_t)(game->plies - room) : 0;
    for (uint16_t ply = first; ply != game->plies; ply++) {
        uint8_t side = chess_game_side_at(game, ply);
        if (side == WHITE || ply == first) {
            trs80_go(++row, PANEL);
            trs80_print(chess_move_number_text(game, ply));
        }
        print_ply(ply, row, side == WHITE ? WHITE_COLUMN : BLACK_COLUMN);
    }
}

static void update_subject(ChessChange change)
{
    uint8_t before = subject;
    subject = chess_is_playing(game)      ? SUBJECT_MOVES
              : chess_is_setting_up(game) ? SUBJECT_SET_UP
                                          : SUBJECT_CREDIT;
    if (subject == before && change != CHESS_SHOW_MOVE)
        return;
    blank_lines(0, RULE_ROW);
    if (subject == SUBJECT_MOVES)
        print_move_list();
    else if (subject == SUBJECT_SET_UP)
        print_from(0, "Type as K,w,1:\nKQRBNP, w or b,\n1 if it moved\n\n"
                      "0      empty\nEnter  next\nClear  done");
    else
        print_from(1, "  S A R G O N\n\nby Dan and\nKathe Spracklen\n1978");
}

static void print_notices(void)
{
    const ChessDialogue *dialogue = &game->dialogue;
    blank_lines(NOTICE_ROW, TRS80_ROWS);
    switch (dialogue->asking) {
    case CHESS_ASK_SQUARE:
        print_from(NOTICE_ROW, chess_fault_text((ChessFault)dialogue->fault));
        print_from(CHESS_TRS80_BAR_ROW, "W\nB");
        break;
    case CHESS_ASK_MOVE:
        if (dialogue->mate_in != 0)
            print_from(NOTICE_ROW, chess_mate_in_text(game));
        if (game->in_check)
            print_from(NOTICE_ROW + 1, CHESS_TEXT_CHECK);
        if (dialogue->refused[0] != '\0') {
            print_from(NOTICE_ROW + 2, "INVALID");
            trs80_put(' ');
            trs80_print(dialogue->refused);
        }
        break;
    case CHESS_ASK_NOTHING:
        print_from(ENTRY_ROW - 1, "THINKING...");
        print_from(TRS80_ROWS - 1, CHESS_TEXT_HURRY);
        break;
    case CHESS_ASK_ANY_KEY:
        print_from(NOTICE_ROW, chess_ending_text(game));
        print_from(NOTICE_ROW + 1, chess_verdict_text(game));
        print_from(ENTRY_ROW, chess_question_text(game, CHESS_ASK_ANY_KEY));
        break;
    default:
        print_from(NOTICE_ROW, chess_question_text(game, dialogue->asking));
    }
}

// Either prompt leaves room for the five keys of an entry.
static void print_entry(void)
{
    const ChessDialogue *dialogue = &game->dialogue;
    if (dialogue->asking == CHESS_ASK_MOVE) {
        begin_line(ENTRY_ROW);
        trs80_print("YOUR MOVE ");
    } else if (dialogue->asking == CHESS_ASK_SQUARE) {
        print_from(ENTRY_ROW, chess_square_text(dialogue->cursor));
        trs80_put(' ');
        trs80_print(chess_piece_text(game->position.squares[dialogue->cursor]));
        trs80_print(": ");
    } else {
        return;
    }
    const char *typed = dialogue->typed;
    for (uint8_t room = sizeof "e2-e4" - 1; room > 0; room--) {
        trs80_put(*typed != '\0' ? (uint8_t)*typed : '_');
        if (*typed++ == '\0')
            break;
    }
}

static void forget_screen(void)
{
    enum { RULE = 0x8C };
    trs80_clear();
    trs80_go(RULE_ROW, PANEL);
    trs80_repeat(RULE, PANEL_WIDTH);
    __builtin_memset(looks, LOOK_UNKNOWN, sizeof looks);
    chosen = NO_SQUARE;
    subject = SUBJECT_UNKNOWN;
}

static void show(const ChessGame *shown, ChessChange change)
{
    game = shown;
    if (change == CHESS_SHOW_PROGRESS) {
        begin_line(ENTRY_ROW);
        trs80_print(chess_progress_text(game));
        return;
    }
    if (change == CHESS_SHOW_ALL)
        forget_screen();
    if (change == CHESS_SHOW_TYPING) {
        update_chosen();
    } else {
        update_board();
        update_subject(change);
        print_notices();
    }
    print_entry();
}

static void invert(const ChessGame *shown, uint8_t square)
{
    ScreenArea area;
    chess_trs80_square(shown, square, &area);
    trs80_invert(&area);
}

const ChessView chess_trs80_view = {show, invert};
