// SARGON: today's ways of writing a move, and answers that spare the typing of set-up codes.
#include "games/sargon/flow.h"
#include "games/sargon/rules.h"
#include "machine/blocks.h"
#include "notation/fen.h"
#include "notation/move_text.h"
#include "shell/session/actions.h"
#include "shell/session/cabinet.h"
#include "shell/session/compose.h"
#include "shell/session/phrase.h"
#include "shell/session/play.h"

#define IMPROVED_EVENT CHESS_LEVEL_EVENT(CHESS_LEVEL_IMPROVED)

// The book's e2-e4 moves at once. Anything else is read on Enter; a promotion that names no piece
// is left for the flow to ask about.
static bool read_any_notation(const Diagram *diagram, const char *typed, bool entered, Move *move)
{
    *move = chess_book_entry(typed);
    if (*move != NO_MOVE || !entered)
        return *move != NO_MOVE;

    Position position;
    position_from_diagram(&position, diagram);
    if (san_read(&position, typed, move) == NULL)
        return true;

    char promoting[CHESS_TYPED_MAX + sizeof "=Q"];
    PHRASE(promoting, "%s=Q", typed);
    const bool promotes = san_read(&position, promoting, move) == NULL;
    *move = promotes ? MOVE(MOVE_FROM(*move), MOVE_TO(*move), NO_PIECE) : NO_MOVE;
    return true;
}

static const ChessView *view_for(const Session *session)
{
    return session->tall ? &chess_blocks_view : &chess_cells_view;
}

static void prepare(Session *session)
{
    chess_game_init(&session->state.chess);
}

static Screen draw(const Session *session, GameState *state)
{
    const Settings *settings = &session->keeper->settings;
    state->chess.looks =
        (ChessLooks){settings->inverse, settings->turn_board, session->stage == STAGE_REPLAY};
    view_for(session)->show(&state->chess, CHESS_SHOW_ALL);
    if (!session->tall)
        return CELL_SCREEN;
    return (Screen){
        .kind = SCREEN_JUPITER, .video = jupiter_video, .black_on_white = !settings->inverse};
}

static void run(Session *session)
{
    static const ChessReader reader = {read_any_notation};
    ChessOpponent opponent;
    opponent_for_chess(&session->opponent, &opponent);
    chess_run(&session->state.chess, &(ChessParts){&opponent, view_for(session), &reader});
}

static void lay_out_board(const Session *session, Board *board)
{
    const ChessGame *game = &session->state.chess;
    const bool turned = chess_board_is_turned(game);
    board->count = SQUARE_COUNT;
    board->columns = 8;
    board->rightward = turned ? -1 : 1;
    board->downward = turned ? 1 : -1;
    board->home = game->options.player == WHITE ? SQUARE(4, 1) : SQUARE(4, 6);
    for (uint8_t square = 0; square < SQUARE_COUNT; square++) {
        ScreenArea area;
        (session->tall ? chess_blocks_square : chess_cells_square)(game, square, &area);
        board->areas[square] = (Area){area.column, area.row, area.width, area.height};
    }
}

static void ask_either(Question *question, const char *prompt, const char *one, const char *other)
{
    question->prompt = prompt;
    question_add(question, one, (char[]){one[0], '\0'});
    question_add(question, other, (char[]){other[0], '\0'});
}

static void offer_levels(Question *question, int first, int last)
{
    static const char *const names[] = {"0", "1", "2", "3",  "4",  "5", "6",
                                        "7", "8", "9", "10", "11", "12"};
    for (int level = first; level <= last; level++)
        question_add(question, names[level], "")->event = (Event)CHESS_LEVEL_EVENT(level);
}

// A piece counts as unmoved on a square where its like begins the game.
static void ask_square(const Session *session, Question *question)
{
    static const char *const names[] = {"", "Pawn", "Knight", "Bishop", "Rook", "Queen", "King"};
    const uint8_t square = session->state.chess.dialogue.cursor;
    const bool black = session->setting_up_black;
    Diagram initial;
    chess_initial_diagram(&initial);

    question->prompt = "Choose a square, and then what stands on it.";
    question->editing = true;
    question->board.home = square;
    question_add(question, black ? "Black:" : "White:", "")->action = ACTION_SET_UP_COLOUR;
    for (uint8_t kind = KING; kind >= PAWN; kind--) {
        const bool at_home = initial.squares[square] == (black ? kind | PIECE_BLACK : kind);
        Answer *answer = question_add(question, names[kind], "");
        PHRASE(answer->keys, "%c,%c,%d", fen_piece_letter(kind), black ? 'b' : 'w', !at_home);
    }
    question_add(question, "Empty", "0");
    question_add(question, "Clear", "")->action = ACTION_CLEAR_BOARD;
    question_add(question, "Done", "")->event = KEY_ESCAPE;
}

static void ask_promotion(Question *question)
{
    question->prompt = "What does the pawn become?";
    question_add(question, "Queen", "q");
    question_add(question, "Rook", "r");
    question_add(question, "Bishop", "b");
    question_add(question, "Knight", "n");
    question_add(question, "Take back", "")->event = KEY_BACKSPACE;
}

static void ask(const Session *session, Question *question)
{
    const ChessGame *game = &session->state.chess;
    const ChessAsking asking = game->dialogue.asking;
    question->topic = (uint8_t)asking;
    question->in_game = asking >= CHESS_ASK_MOVE;
    if (chess_board_is_shown(game))
        lay_out_board(session, &question->board);

    switch (asking) {
    case CHESS_ASK_GAME:
        ask_either(question, "Welcome to chess. Care for a game?", "Yes", "No");
        break;
    case CHESS_ASK_ANOTHER:
        ask_either(question, "Care for another game?", "Yes", "No");
        break;
    case CHESS_ASK_ANALYSIS:
        ask_either(question, "Would you like to analyse a position?", "Yes", "No");
        break;
    case CHESS_ASK_COLOUR:
        ask_either(question, "Would you like to play White or Black?", "White", "Black");
        break;
    case CHESS_ASK_DEPTH:
        question->prompt = "Select the look-ahead.";
        offer_levels(question, 1, CHESS_BOOK_LEVELS);
        question_add(question, "Deeper", "")->event = CHESS_KEY_EXTRA;
        question_add(question, "Improved", "")->event = IMPROVED_EVENT;
        break;
    case CHESS_ASK_EXTRA_LEVEL:
        question->prompt = "Select a deeper look-ahead, or the Improved style.";
        offer_levels(question, CHESS_BOOK_LEVELS + 1, 12);
        question_add(question, "Improved", "")->event = IMPROVED_EVENT;
        question_add(question, "Back", "")->event = KEY_ESCAPE;
        break;
    case CHESS_ASK_SQUARE:
        ask_square(session, question);
        break;
    case CHESS_ASK_IS_RIGHT:
        ask_either(question, "Is this right?", "Yes", "No");
        break;
    case CHESS_ASK_WHOSE_MOVE:
        ask_either(question, "Whose move is it?", "White", "Black");
        break;
    case CHESS_ASK_MOVE:
        question->wants_move = true;
        if (game->dialogue.selected != NO_SQUARE)
            question->lifted = game->dialogue.selected;
        break;
    case CHESS_ASK_PROMOTION:
        ask_promotion(question);
        break;
    case CHESS_ASK_NOTHING:
        question->thinking = true;
        break;
    case CHESS_ASK_ANY_KEY:
        question_add(question, "Continue", " ");
        break;
    }
}

static void mark_move(Session *session, MarkKind kind, Move move)
{
    compose_mark(session, kind, MOVE_FROM(move));
    compose_mark(session, kind, MOVE_TO(move));
}

static void mark_targets(Session *session, uint8_t from)
{
    Position position;
    MoveList list;
    position_from_diagram(&position, &session->state.chess.position);
    position_legal_moves(&position, &list);
    for (int i = 0; i < list.count; i++) {
        const Move move = list.moves[i];
        const bool repeats = MOVE_PROMOTION(move) != NO_PIECE && MOVE_PROMOTION(move) != QUEEN;
        if (MOVE_FROM(move) == from && !repeats)
            compose_mark(session, MARK_TARGET, MOVE_TO(move));
    }
    compose_mark(session, MARK_SELECTED, from);
}

static Legend legend_of(const Session *session)
{
    const bool turned = chess_board_is_turned(&session->state.chess);
    const Area corner = session->question.board.areas[turned ? SQUARE(7, 0) : SQUARE(0, 7)];
    const Area board = {corner.column, corner.row, (uint8_t)(8 * corner.width),
                        (uint8_t)(8 * corner.height)};
    return turned ? (Legend){board, "hgfedcba", "12345678"}
                  : (Legend){board, "abcdefgh", "87654321"};
}

static const char *first_advice(const Session *session)
{
    const ChessGame *game = &session->state.chess;
    if (game->set_up)
        return "its square, a hyphen and where it goes.";
    if (game->options.player == WHITE)
        return "a move: e2-e4, or Nf3 and Enter.";
    return chess_board_is_turned(game) ? "a move: e7-e5, or Nf6 and Enter."
                                       : "e7-e5. Settings can turn the board.";
}

// The book says only that a move is invalid, and never has to wait for Enter.
static void advise_on_move(const Session *session, Frame *frame)
{
    const ChessGame *game = &session->state.chess;
    const char *typed = game->dialogue.typed;
    const char *refused = game->dialogue.refused;
    Move move = NO_MOVE;
    const char *fault =
        chess_rulebook.read_move(&session->state, typed[0] ? typed : refused, &move);
    if (typed[0] && !fault)
        PHRASE(frame->status, "Press Enter to play %s.", typed);
    else if (!typed[0] && refused[0] && fault)
        PHRASE(frame->status, "%s: %s.", refused, fault);
    else if (game->plies < 2)
        PHRASE(frame->status, "Click a piece, or type %s", first_advice(session));
    else
        PHRASE(frame->status, "Your move.");
}

static void annotate(Session *session, Frame *frame)
{
    const ChessGame *game = &session->state.chess;
    const Question *question = &session->question;
    // The compact view names the squares and shades the last move itself.
    if (question->board.count > 0 && session->tall)
        frame->legend = legend_of(session);
    if (question->in_game && game->plies > 0 && session->tall)
        mark_move(session, MARK_LAST, chess_game_last_move(game));
    if (session->has_hint)
        mark_move(session, MARK_HINT, session->hint);
    if (question->lifted != NO_CELL)
        mark_targets(session, question->lifted);

    if (question->thinking)
        PHRASE(frame->status, "SARGON is thinking.");
    else if (question->wants_move)
        advise_on_move(session, frame);
    else if (play_has_just_resigned(session))
        PHRASE(frame->status, "You resigned; Undo takes that back. Another game?");
}

static void tell_options(const GameOptions *options, Buffer *out)
{
    if (options->improved)
        say(out, "Improved style");
    else
        say(out, "look-ahead %d", options->level);
    say(out, ", you play %s", options->computer_first ? "Black" : "White");
}

// Morphy against the Duke of Brunswick and Count Isouard, Paris 1858.
static uint16_t demo_move(const GameState *state, int step)
{
    static const char moves[][MOVE_TEXT_SIZE] = {
        "e4",    "e5",  "Nf3",  "d6",   "d4",  "Bg4", "dxe5", "Bxf3", "Qxf3", "dxe5", "Bc4",
        "Nf6",   "Qb3", "Qe7",  "Nc3",  "c6",  "Bg5", "b5",   "Nxb5", "cxb5", "Bxb5", "Nbd7",
        "O-O-O", "Rd8", "Rxd7", "Rxd7", "Rd1", "Qe6", "Bxd7", "Nxd7", "Qb8",  "Nxb8", "Rd8"};
    Move move = NO_MOVE;
    chess_rulebook.read_move(state, moves[step], &move);
    return move;
}

const Cabinet chess_cabinet = {
    .title = "SARGON chess",
    .credit = "Dan and Kathe Spracklen, 1978",
    .history = "It won all five of its games in the first chess tournament for microcomputers, "
               "and was then printed as a book. This plays the very same moves.",
    .help = "Click a piece and then its square, or type the move. The look-ahead is how many "
            "half-moves SARGON sees: 1 is gentle. Improved is a stronger style of our own.\n"
            "\n"
            "e2-e4\tmoves at once; e1-g1 castles\n"
            "Nf3, e2e4\tmove on Enter; Backspace corrects\n"
            "Ctrl-R\tresigns\n"
            "Ctrl-E\tat the look-ahead: more levels\n"
            "\n"
            "To set up a position, answer N to a game, then Y:\n"
            "K,w,0\tpiece, colour, and 1 if it has moved\n"
            "0\tempties the square\n"
            "Enter\tnext square; Backspace goes back\n"
            "Escape\tdone",
    .prepare = prepare,
    .draw = draw,
    .run = run,
    .ask = ask,
    .annotate = annotate,
    .tell_options = tell_options,
    .demo_move = demo_move,
    .demo_ticks = 9,
};
