// The two sides' turns: PLYRMV, CPTRMV and what they call.
#include "games/sargon/dialogue.h"

#include <stddef.h>

#include "games/sargon/wording.h"

#define MOVE_INVERSIONS 10

// A longer mate goes unannounced: proving it could take longer than finding it did.
#define LONGEST_ANNOUNCED_MATE 4

// EX04 to EX10: the rook's part in castling, or the pawn that is taken en passant.
static void blink_second_half(Move move, uint8_t special)
{
    uint8_t from = MOVE_FROM(move);
    uint8_t to = MOVE_TO(move);
    if (special == CHESS_EN_PASSANT)
        dialogue_blink((uint8_t)SQUARE(FILE_OF(to), RANK_OF(from)), MOVE_INVERSIONS);
    else if (special != CHESS_ORDINARY)
        dialogue_blink((uint8_t)(from + to) / 2, MOVE_INVERSIONS);
}

// MATED.
static void topple_king(void)
{
    uint8_t king = chess_king_square(&dialogue_game->position, dialogue_game->position.side);
    dialogue_blink(king, MOVE_INVERSIONS);
    dialogue->king_stands = false;
    dialogue_show(CHESS_SHOW_MOVE);
    dialogue_blink(king, MOVE_INVERSIONS);
}

// EXECMV and MAKEMV, then FCDMAT.
static void execute(Move move, uint8_t mate_in)
{
    ChessGame *game = dialogue_game;
    uint8_t special = (uint8_t)chess_special(&game->position, CHESS_PLAIN(move));
    chess_game_play(game, move);
    machine_report(REPORT_MOVE, move);
    if (game->outcome != CHESS_UNDECIDED)
        machine_report(REPORT_END, NO_MOVE);

    // Only now, since the program may be ended meanwhile. The screen still shows the old position.
    dialogue_blink(MOVE_FROM(move), MOVE_INVERSIONS);
    dialogue->mate_in = mate_in;
    dialogue->king_stands =
        game->outcome == CHESS_CHECKMATE && game->position.side != game->options.player;
    dialogue_show(CHESS_SHOW_MOVE);
    dialogue_blink(MOVE_TO(move), MOVE_INVERSIONS);
    blink_second_half(move, special);
    if (dialogue->king_stands)
        topple_king();
    if (game->outcome != CHESS_UNDECIDED)
        machine_forget_keys(); // or a stray one would wipe the result away
    dialogue_show(CHESS_SHOW_QUESTION);
}

static bool is_own_piece(uint8_t square)
{
    if (square >= SQUARE_COUNT)
        return false;
    uint8_t piece = dialogue_game->position.squares[square];
    return piece != NO_PIECE && CHESS_SIDE_OF(piece) == dialogue_game->position.side;
}

static void show_typed(void)
{
    uint8_t square = chess_square_named(dialogue->typed);
    dialogue->selected = is_own_piece(square) ? square : NO_SQUARE;
    dialogue_show(CHESS_SHOW_TYPING);
}

// VALMOV, and PL08.
static void try_move(Move move)
{
    const Diagram *position = &dialogue_game->position;
    if (chess_is_legal(position, move)) {
        execute(move, 0);
    } else if (MOVE_PROMOTION(move) == NO_PIECE &&
               chess_is_legal(position, move | MOVE(0, 0, QUEEN))) {
        dialogue_copy(dialogue->typed, chess_entry_text(move));
        dialogue->selected = MOVE_FROM(move);
        dialogue->asking = CHESS_ASK_PROMOTION;
        dialogue_show(CHESS_SHOW_QUESTION);
    } else {
        dialogue_copy(dialogue->refused, dialogue->typed);
        dialogue_ask(CHESS_ASK_MOVE);
    }
}

// Pointing types the move, so that keys and pointer can be mixed.
static void point_at(uint8_t square)
{
    if (square == dialogue->selected) {
        dialogue->typed[0] = '\0';
        show_typed();
    } else if (is_own_piece(square)) {
        dialogue_copy(dialogue->typed, chess_square_text(square));
        dialogue_edit('-');
        show_typed();
    } else if (dialogue->selected != NO_SQUARE) {
        Move move = MOVE(dialogue->selected, square, NO_PIECE);
        dialogue_copy(dialogue->typed, chess_entry_text(move));
        show_typed();
        try_move(move);
    }
}

static void read_typed(bool entered)
{
    Move move = NO_MOVE;
    if (dialogue->typed[0] != '\0' &&
        dialogue_parts->reader->read(&dialogue_game->position, dialogue->typed, entered, &move))
        try_move(move);
}

static void resign(void)
{
    machine_report(REPORT_END, NO_MOVE);
    dialogue_ask(CHESS_ASK_ANOTHER);
}

void dialogue_answer_move(Event event)
{
    if (EVENT_IS_CELL(event)) {
        if (EVENT_CELL_OF(event) < SQUARE_COUNT)
            point_at(EVENT_CELL_OF(event));
    } else if (event == KEY_CONTROL_R) {
        resign();
    } else if (event == KEY_ENTER) {
        read_typed(true);
    } else if (event == KEY_ESCAPE) {
        dialogue->typed[0] = '\0';
        show_typed();
    } else if (dialogue_edit(event)) {
        show_typed();
        if (event != KEY_BACKSPACE)
            read_typed(false);
    }
}

void dialogue_answer_promotion(Event event)
{
    Move move = chess_book_entry(dialogue->typed);
    uint8_t kind = dialogue_kind_named(event);
    if (event == KEY_ENTER || event == EVENT_CELL + MOVE_TO(move))
        kind = QUEEN;

    if (kind >= KNIGHT && kind <= QUEEN) {
        execute(move | MOVE(0, 0, kind), 0);
    } else if (event == KEY_CONTROL_R) {
        resign();
    } else if (event == KEY_BACKSPACE || event == KEY_ESCAPE) {
        dialogue->refused[0] = '\0';
        dialogue_ask(CHESS_ASK_MOVE);
    }
}

static void show_progress(uint16_t move, uint16_t count)
{
    dialogue->root_move = move;
    dialogue->root_moves = count;
    dialogue_show(CHESS_SHOW_PROGRESS);
    machine_pause(0);
}

// FM0C. The book's PMATE is the last mate that its search happened to meet, so this asks afresh.
static uint8_t moves_to_mate_after(Move move)
{
    uint8_t limit = (uint8_t)(dialogue_game->depth - 1) / 2;
    if (limit > LONGEST_ANNOUNCED_MATE)
        limit = LONGEST_ANNOUNCED_MATE;
    Diagram after;
    after = dialogue_game->position;
    chess_play(&after, move);
    if (chess_outcome(&after) != CHESS_UNDECIDED)
        return 0;
    return chess_mated_in(dialogue_parts->opponent, &after, limit);
}

bool dialogue_think(void)
{
    ChessAnswer answer;
    machine_pause(0); // shows that SARGON is thinking
    Move move = chess_game_choose(dialogue_game, dialogue_parts->opponent, show_progress, &answer);
    dialogue->root_move = dialogue->root_moves = 0;
    uint8_t mate_in = CHESS_SEES_MATE(&answer) ? moves_to_mate_after(answer.move) : 0;
    if (machine_poll() == THINK_LEAVE)
        return false;
    execute(move, mate_in);
    return true;
}
