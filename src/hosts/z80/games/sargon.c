#include "hosts/z80/games/sargon.h"

#include <stddef.h>
#include <string.h>

#include "games/sargon/compact.h"
#include "games/sargon/flow.h"
#include "games/sargon/wording.h"
#include "hosts/z80/cursor.h"
#include "hosts/z80/session.h"

#define HINT_DEPTH 2

ChessGame sargon_game;
Move sargon_moves[SARGON_MOST_PLIES];
bool sargon_resigned;

static ChessParts parts = {.opponent = &compact_opponent, .reader = &chess_book_reader};
static SquareArea *square_area;

void machine_report(Report report, uint16_t move)
{
    sargon_resigned = report == REPORT_END && sargon_game.outcome == CHESS_UNDECIDED;
    if (report == REPORT_MOVE && sargon_game.plies <= SARGON_MOST_PLIES)
        sargon_moves[sargon_game.plies - 1] = move;
}

const char *game_undo(void)
{
    uint16_t count = sargon_game.plies;
    if (count > SARGON_MOST_PLIES)
        return TOO_LONG;
    if (!sargon_resigned) {
        do {
            if (count == 0)
                return NOTHING_TO_UNDO;
        } while (chess_game_side_at(&sargon_game, --count) != sargon_game.options.player);
    }
    sargon_resigned = false;
    chess_game_replay(&sargon_game, sargon_moves, count);
    return NULL;
}

static const char *hint(void)
{
    static char words[sizeof "e2-e4"];
    static ChessRequest request = {.diagram = &sargon_game.position, .depth = HINT_DEPTH};
    ChessAnswer answer;
    answer.move = chess_game_book_move(&sargon_game);
    if (answer.move == NO_MOVE)
        compact_search(&request, &answer);
    sargon_game.dialogue.typed[0] = '\0';
    sargon_game.dialogue.selected = NO_SQUARE;
    if (cursor_is_shown)
        cursor_point_at(MOVE_FROM(answer.move));
    return memcpy(words, chess_entry_text(answer.move), sizeof words);
}

static const char *turn_board(void)
{
    sargon_game.looks.turn_for_black = !sargon_game.looks.turn_for_black;
    return NULL;
}

static void cell_area(uint8_t square, ScreenArea *area)
{
    square_area(&sargon_game, square, area);
}

static void offer_squares(void)
{
    question.cells = SQUARE_COUNT;
    question.usual_cell = sargon_game.options.player == WHITE ? SQUARE(4, 1) : SQUARE(4, 6);
    question.first_event = EVENT_CELL;
    question.cell_area = cell_area;
}

// A piece counts as moved unless it stands where it starts.
static const Choice *offer_pieces(void)
{
    static const char home_rank[] = "RNBQKBNRPPPPPPPP";
    static char entries[2 * KING][sizeof "K,w,1"], labels[2 * KING][2];
    static Choice choices[2 * KING + 3] = {[2 * KING] = {"-", "0", NULL}, {"Done", "\x1B", NULL}};
    for (uint8_t i = 0; i != 2 * KING; i++) {
        uint8_t piece = i < KING ? (uint8_t)(KING - i) : (uint8_t)(PIECE_BLACK | (2 * KING - i));
        uint8_t square = sargon_game.dialogue.cursor ^ (piece & PIECE_BLACK ? SQUARE(0, 7) : 0);
        labels[i][0] = chess_piece_letter(piece);
        if (square >= SQUARE(0, 2) || home_rank[square] != chess_piece_letter(piece & PIECE_KIND))
            piece |= PIECE_MOVED;
        choices[i].label = labels[i];
        choices[i].keys = memcpy(entries[i], chess_piece_text(piece), sizeof entries[i]);
    }
    return choices;
}

// clang-format off
static const Choice yes_or_no[] = {{"Yes", "y", NULL}, {"No", "n", NULL}, {0}};
static const Choice after_resigning[] = {{"Yes", "y", NULL}, {"No", "n", NULL}, UNDO_CHOICE, {0}};
static const Choice colours[] = {{"White", "w", NULL}, {"Black", "b", NULL}, {0}};
static const Choice depths[] = {{"1", "1", NULL}, {"2", "2", NULL}, {"3", "3", NULL},
                                {"4", "4", NULL}, {"5", "5", NULL}, {"6", "6", NULL}, {0}};
static const Choice as_white[] = {UNDO_CHOICE, HINT_CHOICE, {"Resign", "\x12", NULL}, {0}};
static const Choice as_black[] = {UNDO_CHOICE, HINT_CHOICE, {"Turn", NULL, turn_board},
                                  {"Resign", "\x12", NULL}, {0}};
static const Choice promotions[] = {{"Queen", "q", NULL}, {"Rook", "r", NULL},
                                    {"Bishop", "b", NULL}, {"Knight", "n", NULL},
                                    {"Back", "\x1B", NULL}, {0}};
static const Choice at_end[] = {{"Go on", " ", NULL}, UNDO_CHOICE, {0}};
// clang-format on

static const Choice *const usual_choices[] = {
    [CHESS_ASK_GAME] = yes_or_no,     [CHESS_ASK_ANOTHER] = yes_or_no,
    [CHESS_ASK_ANALYSIS] = yes_or_no, [CHESS_ASK_COLOUR] = colours,
    [CHESS_ASK_DEPTH] = depths,       [CHESS_ASK_IS_RIGHT] = yes_or_no,
    [CHESS_ASK_WHOSE_MOVE] = colours, [CHESS_ASK_PROMOTION] = promotions,
    [CHESS_ASK_ANY_KEY] = at_end};

void game_ask(void)
{
    const ChessDialogue *dialogue = &sargon_game.dialogue;
    uint8_t asking = dialogue->asking;
    question.choices = usual_choices[asking];
    question.is_typing = dialogue->typed[0] != '\0';
    question.is_first = asking <= CHESS_ASK_ANOTHER && !sargon_resigned;
    question.is_at_rest =
        asking <= CHESS_ASK_ANOTHER || asking == CHESS_ASK_MOVE || asking == CHESS_ASK_ANY_KEY;
    if (asking == CHESS_ASK_ANOTHER && sargon_resigned) {
        question.choices = after_resigning;
    } else if (asking == CHESS_ASK_MOVE) {
        offer_squares();
        question.choices = sargon_game.options.player == WHITE ? as_white : as_black;
    } else if (asking == CHESS_ASK_SQUARE) {
        offer_squares();
        question.choices = offer_pieces();
    }
}

void game_run(void)
{
    chess_run(&sargon_game, &parts);
}

void sargon_session(const ChessView *view, SquareArea *its_square_area)
{
    parts.view = view;
    square_area = its_square_area;
    chess_game_init(&sargon_game);
    sargon_game.looks.turn_for_black = square_area != NULL;
    session_run();
}
