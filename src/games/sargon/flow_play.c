// The two sides' turns: PLYRMV, CPTRMV and what they call.
#include "games/sargon/talk.h"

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
        talk_blink((uint8_t)SQUARE(FILE_OF(to), RANK_OF(from)), MOVE_INVERSIONS);
    else if (special != CHESS_ORDINARY)
        talk_blink((uint8_t)(from + to) / 2, MOVE_INVERSIONS);
}

// MATED.
static void topple_king(void)
{
    uint8_t king = chess_king_square(&talk_game->position, talk_game->position.side);
    talk_blink(king, MOVE_INVERSIONS);
    talk->king_stands = false;
    talk_show(CHESS_SHOW_MOVE);
    talk_blink(king, MOVE_INVERSIONS);
}

// EXECMV and MAKEMV, then FCDMAT.
static void execute(Move move, uint8_t mate_in)
{
    ChessGame *game = talk_game;
    uint8_t special = (uint8_t)chess_special(&game->position, CHESS_PLAIN(move));
    talk_blink(MOVE_FROM(move), MOVE_INVERSIONS);
    chess_game_play(game, move);
    machine_report(REPORT_MOVE, move);
    if (game->outcome != CHESS_UNDECIDED)
        machine_report(REPORT_END, NO_MOVE);

    talk->mate_in = mate_in;
    talk->king_stands =
        game->outcome == CHESS_CHECKMATE && game->position.side != game->options.player;
    talk_show(CHESS_SHOW_MOVE);
    talk_blink(MOVE_TO(move), MOVE_INVERSIONS);
    blink_second_half(move, special);
    if (talk->king_stands)
        topple_king();
    if (game->outcome != CHESS_UNDECIDED)
        machine_forget_keys(); // or a stray one would wipe the result away
    talk_show(CHESS_SHOW_QUESTION);
}

static bool is_own_piece(uint8_t square)
{
    if (square >= SQUARE_COUNT)
        return false;
    uint8_t piece = talk_game->position.squares[square];
    return piece != NO_PIECE && CHESS_SIDE_OF(piece) == talk_game->position.side;
}

static void show_typed(void)
{
    uint8_t square = chess_square_named(talk->typed);
    talk->selected = is_own_piece(square) ? square : NO_SQUARE;
    talk_show(CHESS_SHOW_TYPING);
}

// VALMOV, and PL08.
static void try_move(Move move)
{
    const Diagram *position = &talk_game->position;
    if (chess_is_legal(position, move)) {
        execute(move, 0);
    } else if (MOVE_PROMOTION(move) == NO_PIECE &&
               chess_is_legal(position, move | MOVE(0, 0, QUEEN))) {
        talk_copy(talk->typed, chess_entry_text(move));
        talk->selected = MOVE_FROM(move);
        talk->asking = CHESS_ASK_PROMOTION;
        talk_show(CHESS_SHOW_QUESTION);
    } else {
        talk_copy(talk->refused, talk->typed);
        talk_ask(CHESS_ASK_MOVE);
    }
}

// Pointing types the move, so that keys and pointer can be mixed.
static void point_at(uint8_t square)
{
    if (square == talk->selected) {
        talk->typed[0] = '\0';
        show_typed();
    } else if (is_own_piece(square)) {
        talk_copy(talk->typed, chess_square_text(square));
        talk_edit('-');
        show_typed();
    } else if (talk->selected != NO_SQUARE) {
        Move move = MOVE(talk->selected, square, NO_PIECE);
        talk_copy(talk->typed, chess_entry_text(move));
        show_typed();
        try_move(move);
    }
}

static void read_typed(bool entered)
{
    Move move = NO_MOVE;
    if (talk->typed[0] != '\0' &&
        talk_parts->reader->read(&talk_game->position, talk->typed, entered, &move))
        try_move(move);
}

static void resign(void)
{
    machine_report(REPORT_END, NO_MOVE);
    talk_ask(CHESS_ASK_ANOTHER);
}

void talk_answer_move(Event event)
{
    if (EVENT_IS_CELL(event)) {
        if (EVENT_CELL_OF(event) < SQUARE_COUNT)
            point_at(EVENT_CELL_OF(event));
    } else if (event == KEY_CONTROL_R) {
        resign();
    } else if (event == KEY_ENTER) {
        read_typed(true);
    } else if (event == KEY_ESCAPE) {
        talk->typed[0] = '\0';
        show_typed();
    } else if (talk_edit(event)) {
        show_typed();
        if (event != KEY_BACKSPACE)
            read_typed(false);
    }
}

void talk_answer_promotion(Event event)
{
    Move move = chess_book_entry(talk->typed);
    uint8_t kind = talk_kind_named(event);
    if (event == KEY_ENTER || event == EVENT_CELL + MOVE_TO(move))
        kind = QUEEN;

    if (kind >= KNIGHT && kind <= QUEEN) {
        execute(move | MOVE(0, 0, kind), 0);
    } else if (event == KEY_CONTROL_R) {
        resign();
    } else if (event == KEY_BACKSPACE || event == KEY_ESCAPE) {
        talk->refused[0] = '\0';
        talk_ask(CHESS_ASK_MOVE);
    }
}

static void show_progress(uint16_t move, uint16_t count)
{
    talk->root_move = move;
    talk->root_moves = count;
    talk_show(CHESS_SHOW_PROGRESS);
    machine_pause(0);
}

// FM0C. The book's PMATE is the last mate that its search happened to meet, so this asks afresh.
static uint8_t moves_to_mate_after(Move move)
{
    uint8_t limit = (uint8_t)(talk_game->depth - 1) / 2;
    if (limit > LONGEST_ANNOUNCED_MATE)
        limit = LONGEST_ANNOUNCED_MATE;
    Diagram after;
    after = talk_game->position;
    chess_play(&after, move);
    if (chess_outcome(&after) != CHESS_UNDECIDED)
        return 0;
    return chess_mated_in(talk_parts->opponent, &after, limit);
}

static void search(ChessAnswer *answer)
{
    ChessRequest request;
    request.diagram = &talk_game->position;
    request.depth = talk_game->depth;
    request.style = talk_game->options.style;
    request.history = &talk_game->history;
    request.progress = show_progress;
    talk_parts->opponent->search(talk_parts->opponent->context, &request, answer);
    talk->root_move = talk->root_moves = 0;
}

bool talk_think(void)
{
    ChessAnswer answer = {NO_MOVE, SCORE_BOOK, false};
    machine_pause(0); // shows that SARGON is thinking
    answer.move = chess_game_book_move(talk_game);
    if (answer.move == NO_MOVE)
        search(&answer);
    bool saw_mate = answer.score == SCORE_MATE && !answer.cut_short;
    uint8_t mate_in = saw_mate ? moves_to_mate_after(answer.move) : 0;
    if (machine_poll() == THINK_LEAVE)
        return false;

    if (saw_mate && talk_game->options.style == CHESS_STYLE_1978)
        answer.move |= CHESS_SAW_MATE;
    execute(answer.move, mate_in);
    return true;
}
