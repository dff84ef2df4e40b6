// The Original's screen: today's ways of writing a move, and answers that spare the typing of
// codes.
#include "games/sargon/flow.h"
#include "games/sargon/wording.h"
#include "machine/blocks.h"
#include "notation/ascii.h"
#include "notation/move_text.h"
#include "shell/draw/phrase.h"
#include "shell/games/sargon/editor.h"
#include "shell/games/sargon/opponent.h"
#include "shell/games/sargon/rulebook.h"
#include "shell/games/sargon/screens.h"
#include "shell/session/host.h"

// In the book's move list.
enum { WHITE_COLUMN = 3, BLACK_COLUMN = 9 };

// There is room for only the start of " e.p.".
static void copy_move(char whole[CHESS_TYPED_MAX + sizeof "p."], const char *typed)
{
    const bool is_cut =
        ascii_length(typed) == CHESS_TYPED_MAX && ascii_same(typed + CHESS_TYPED_MAX - 2, "e.");
    const bool lacks_stop =
        ascii_length(typed) == CHESS_TYPED_MAX && ascii_same(typed + CHESS_TYPED_MAX - 3, "e.p");
    phrase_write(whole, CHESS_TYPED_MAX + sizeof "p.", "%s%s", typed,
                 is_cut       ? "p."
                 : lacks_stop ? "."
                              : "");
}

// The flow tells its reader nothing but the position and the text.
static const Stage *running;

// The book's e2-e4 moves at once. Anything else is read on Enter; a promotion that names no piece
// is left for the flow to ask about.
static bool read_any_notation(const Diagram *diagram, const char *typed, bool entered, Move *move)
{
    char whole[CHESS_TYPED_MAX + sizeof "p."];
    Position position;
    *move = chess_book_entry(typed);
    if (*move != NO_MOVE || !entered)
        return *move != NO_MOVE;
    copy_move(whole, typed);
    position_from_diagram(&position, diagram);
    if (san_read_typed(&position, whole, stage_language(running), move))
        *move = sargon_promotion_in(diagram, typed);
    return true;
}

static const ChessView *view_for(const Stage *stage)
{
    return stage_uses_cells(stage) ? &chess_cells_view : &chess_blocks_view;
}

Screen sargon_draw(Stage *stage)
{
    ChessLooks *shown = &CHESS_OF(&stage->state)->looks;
    shown->inverse = stage_look(stage, LOOK_INVERSE);
    shown->turn_for_black = stage_look(stage, LOOK_TURN_BOARD);
    shown->watched = stage->watched;
    view_for(stage)->show(CHESS_OF(&stage->state), CHESS_SHOW_ALL);
    if (stage_uses_cells(stage))
        return CELL_SCREEN;
    return (Screen){.kind = SCREEN_JUPITER,
                    .video = jupiter_video,
                    .black_on_white = !stage_look(stage, LOOK_INVERSE)};
}

void sargon_run(Stage *stage, const Opponent *opponent)
{
    static const ChessReader reader = {read_any_notation};
    const ChessOpponent table = sargon_opponent(opponent);
    running = stage;
    chess_run(CHESS_OF(&stage->state), &(ChessParts){&table, view_for(stage), &reader});
}

static void lay_out_board(const Stage *stage, Board *board)
{
    const ChessGame *game = CHESS_OF(&stage->state);
    const bool turned = chess_board_is_turned(game);
    board->count = SQUARE_COUNT;
    board->columns = 8;
    board->rightward = turned ? -1 : 1;
    board->downward = turned ? 1 : -1;
    board->home = game->options.player == WHITE ? SQUARE(4, 1) : SQUARE(4, 6);
    for (uint8_t square = 0; square < SQUARE_COUNT; square++)
        (stage_uses_cells(stage) ? chess_cells_square : chess_blocks_square)(game, square,
                                                                             &board->areas[square]);
}

static void ask_either(Question *question, const char *prompt, const char *one, const char *other)
{
    question->prompt = prompt;
    question_add(question, one, (char[]){one[0], '\0'});
    question_add(question, other, (char[]){other[0], '\0'});
}

static void offer_levels(Question *question, int first, int last, int style)
{
    for (int level = first; level <= last; level++) {
        char label[LABEL_SIZE];
        PHRASE(label, "%d", level);
        question_add(question, label, "")->event = (Event)CHESS_LEVEL_EVENT(style + level);
    }
}

static void ask_level(const Stage *stage, Question *question, bool deeper)
{
    if (stage->scratch[OFFERS_IMPROVED]) {
        question->topic = UINT8_MAX;
        question->prompt = "Select a level of the Improved style.";
        offer_levels(question, 1, SARGON_TOP_LEVEL, CHESS_LEVEL_IMPROVED);
        question_add(question, "Back", "")->action = ACTION_OFFER_IMPROVED;
        return;
    }
    question->prompt =
        deeper ? "Select a deeper look-ahead, or the Improved style." : "Select the look-ahead.";
    offer_levels(question, deeper ? CHESS_BOOK_LEVELS + 1 : 1,
                 deeper ? SARGON_TOP_LEVEL : CHESS_BOOK_LEVELS, 0);
    if (!deeper)
        question_add(question, "Deeper", "")->event = CHESS_KEY_EXTRA;
    question_add(question, "Improved", "")->action = ACTION_OFFER_IMPROVED;
    if (deeper)
        question_add(question, "Back", "")->event = KEY_ESCAPE;
}

static void ask_square(const Stage *stage, Question *question)
{
    static const char *const names[] = {"Empty", "Pawn",  "Knight", "Bishop",
                                        "Rook",  "Queen", "King"};
    const ChessGame *game = CHESS_OF(&stage->state);
    Buffer remark = buffer_over(question->remark, sizeof question->remark);
    question->prompt = "Choose a square and what stands on it, in either order.";
    question->editing = question->has_cursor = true;
    question->cell_action = ACTION_SET_UP_SQUARE;
    question->board.home = game->dialogue.cursor;
    question_add(question, stage->scratch[SETS_UP_BLACK] ? "Black:" : "White:", "")->action =
        ACTION_SET_UP_COLOUR;
    for (int kind = KING; kind >= NO_PIECE; kind--)
        question_add(question, names[kind], "")->action = ACTION_WITH(ACTION_SET_UP_PIECE, kind);
    question_add(question, "Clear", "")->action = ACTION_CLEAR_BOARD;
    question_add(question, "Done", "")->action = ACTION_SET_UP_DONE;
    editor_find_fault(&stage->state, false, question);
    if (game->dialogue.fault != CHESS_POSSIBLE)
        say(&remark, "%s. ", chess_fault_text((ChessFault)game->dialogue.fault));
    sargon_rulebook.tell_cell(&stage->state, game->dialogue.cursor, &remark);
}

// NULL if the text is a legal move.
static const char *fault_of(const Stage *stage, const char *text)
{
    Move move;
    return stage_read_typed(stage, text, &move);
}

static void ask_move(const Stage *stage, Question *question)
{
    const ChessDialogue *dialogue = &CHESS_OF(&stage->state)->dialogue;
    question->wants_move = true;
    if (dialogue->selected != NO_SQUARE) {
        question->lifted = dialogue->selected;
        sargon_remark_on_lifting(stage, question);
    } else if (!dialogue->typed[0] && dialogue->refused[0] && fault_of(stage, dialogue->refused)) {
        PHRASE(question->remark, "%s: %s.", dialogue->refused, fault_of(stage, dialogue->refused));
    }
}

void sargon_ask(const Stage *stage, Question *question)
{
    const ChessGame *game = CHESS_OF(&stage->state);
    const ChessAsking asking = game->dialogue.asking;
    question->topic = (uint8_t)asking;
    question->in_game = chess_is_playing(game);
    if (chess_board_is_shown(game))
        lay_out_board(stage, &question->board);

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
    case CHESS_ASK_EXTRA_LEVEL:
        ask_level(stage, question, asking == CHESS_ASK_EXTRA_LEVEL);
        break;
    case CHESS_ASK_SQUARE:
        ask_square(stage, question);
        break;
    case CHESS_ASK_IS_RIGHT:
        ask_either(question, "Is this right?", "Yes", "No");
        break;
    case CHESS_ASK_WHOSE_MOVE:
        ask_either(question, "Whose move is it?", "White", "Black");
        break;
    case CHESS_ASK_MOVE:
        ask_move(stage, question);
        break;
    case CHESS_ASK_PROMOTION:
        sargon_ask_promotion(question);
        break;
    case CHESS_ASK_NOTHING:
        question->thinking = true;
        break;
    case CHESS_ASK_ANY_KEY:

        question_add(question, "Continue", " ");
        break;
    }
}

static void mark_move(const Stage *stage, Frame *frame, MarkKind kind, Move move)
{
    stage_mark(stage, frame, kind, MOVE_FROM(move));
    stage_mark(stage, frame, kind, MOVE_TO(move));
}

static void mark_targets(const Stage *stage, Frame *frame, uint8_t from)
{
    for (Bitboard targets = sargon_targets(&stage->state); targets;)
        stage_mark(stage, frame, MARK_TARGET, (uint8_t)pop_square(&targets));
    stage_mark(stage, frame, MARK_SELECTED, from);
}

static void mark_letters(Frame *frame, MarkKind kind, int column, int row, int width)
{
    if (frame->mark_count < MAX_MARKS - 1)
        frame->marks[frame->mark_count++] =
            (Mark){kind, {(uint8_t)column, (uint8_t)row, (uint8_t)width, 1}};
}

// The book's list leaves no gap after a third digit, or after the piece that a pawn has become.
static void mark_crowded_letters(Frame *frame)
{
    for (int row = 0; row < JUPITER_ROWS; row++) {
        const uint8_t *line = &jupiter_video[BLOCK_AT(row, 0)];
        if (ascii_is_digit(line[0]) && ascii_is_digit(line[WHITE_COLUMN - 1]))
            mark_letters(frame, MARK_APART, 0, row, WHITE_COLUMN);
        if (line[WHITE_COLUMN + 2] == '-' && ascii_is_among(line[BLACK_COLUMN - 1], "RBN"))
            mark_letters(frame, MARK_APART, BLACK_COLUMN - 1, row, 1);
    }
}

static void hide_missing_keys(const Stage *stage, Frame *frame)
{
    const char *words = chess_extra_keys_text(CHESS_OF(&stage->state));
    const bool is_missing = CHESS_OF(&stage->state)->dialogue.asking == CHESS_ASK_DEPTH
                                ? !(stage->features & HOST_CONTROL_KEYS)
                                : stage->features & HOST_TOUCH;
    for (int row = 0; row < JUPITER_ROWS && words[0] && is_missing; row++)
        if (same_bytes(&jupiter_video[BLOCK_AT(row, 0)], words, ascii_length(words)))
            mark_letters(frame, MARK_HIDDEN, 0, row, (int)ascii_length(words));
}

static Legend legend_of(const Stage *stage)
{
    const bool turned = chess_board_is_turned(CHESS_OF(&stage->state));
    const Area corner = stage->question.board.areas[turned ? SQUARE(7, 0) : SQUARE(0, 7)];
    const Area board = {corner.column, corner.row, (uint8_t)(8 * corner.width),
                        (uint8_t)(8 * corner.height)};
    return turned ? (Legend){board, "hgfedcba", "12345678"}
                  : (Legend){board, "abcdefgh", "87654321"};
}

static const char *first_advice(const Stage *stage)
{
    const ChessGame *game = CHESS_OF(&stage->state);
    if (game->set_up)
        return "its square, a hyphen and where it goes.";
    if (game->options.player == WHITE)
        return "a move: e2-e4, or Nf3 and Enter.";
    return chess_board_is_turned(game) ? "a move: e7-e5, or Nf6 and Enter."
                                       : "e7-e5. Settings can turn the board.";
}

// The book says only that a move is invalid, and never has to wait for Enter.
static void advise_on_move(const Stage *stage, Frame *frame)
{
    const ChessGame *game = CHESS_OF(&stage->state);
    char typed[CHESS_TYPED_MAX + sizeof "p."];
    copy_move(typed, game->dialogue.typed);
    const char last = typed[typed[0] ? ascii_length(typed) - 1 : 0];
    if (typed[0] && last != '-' && !fault_of(stage, typed))
        ADVISE(frame, "Press Enter to play %s%s", typed, last == '.' ? "" : ".");
    else if (!typed[0] && stage->question.remark[0])
        ADVISE(frame, "%s", stage->question.remark);
    else if (game->in_check)
        ADVISE(frame, "Check. Your move.");
    else if (game->plies < 2 && (stage->features & HOST_TOUCH))
        ADVISE(frame, "Touch a piece, and then its square.");
    else if (game->plies < 2)
        ADVISE(frame, "Click a piece, or type %s", first_advice(stage));
    else
        ADVISE(frame, "Your move.");
}

static void advise_on_set_up(const Stage *stage, Frame *frame)
{
    const int held = stage->scratch[HELD_PIECE] - 1;
    Question counted = {0};
    editor_find_fault(&stage->state, false, &counted);
    if (held >= 0)
        ADVISE(frame, "Now choose the square %s%s.", held ? "for the " : "to be emptied",
               chess_piece_names[held]);
    else if (counted.fault[0])
        ADVISE(frame, "%s", counted.fault);
    else if (stage->question.editing)
        ADVISE(frame, "%s", stage->question.prompt);
}

// The compact view names the squares and shades the last move itself.
static void annotate_blocks(const Stage *stage, Frame *frame)
{
    const ChessGame *game = CHESS_OF(&stage->state);
    if (stage->question.board.count > 0)
        frame->legend = legend_of(stage);
    if (stage->question.in_game && game->plies > 0)
        mark_move(stage, frame, MARK_LAST, chess_game_last_move(game));
    if (stage->question.in_game)
        mark_crowded_letters(frame);
    hide_missing_keys(stage, frame);
}

void sargon_annotate(const Stage *stage, Frame *frame)
{
    const Question *question = &stage->question;
    if (question->in_game)
        stage_mark(stage, frame, MARK_CHECK, sargon_checked_king(&stage->state));
    if (stage->hint.found)
        mark_move(stage, frame, MARK_HINT, stage->hint.move);
    if (question->lifted != NO_CELL)
        mark_targets(stage, frame, question->lifted);
    if (!stage_uses_cells(stage))
        annotate_blocks(stage, frame);

    if (question->thinking)
        stage_advise_thinking(stage, "SARGON", frame);
    else if (question->wants_move)
        advise_on_move(stage, frame);
    else if (chess_is_setting_up(CHESS_OF(&stage->state)))
        advise_on_set_up(stage, frame);
    else if (stage->scratch[OFFERS_IMPROVED])
        ADVISE(frame, "The Improved style thinks longer at a higher level.");
}
