// SARGON: today's ways of writing a move, and answers that spare the typing of set-up codes.
#include "games/sargon/flow.h"
#include "games/sargon/rules.h"
#include "machine/blocks.h"
#include "notation/fen.h"
#include "notation/move_text.h"
#include "shell/draw/phrase.h"
#include "shell/games/sargon/opponent.h"
#include "shell/games/sargon/rulebook.h"
#include "shell/session/exports.h"

#define IMPROVED_EVENT CHESS_LEVEL_EVENT(CHESS_LEVEL_IMPROVED)

enum { LOOK_INVERSE, LOOK_TURN_BOARD, LOOK_COUNT };
enum { ACTION_SET_UP_COLOUR = ACTION_OWN, ACTION_CLEAR_BOARD };
enum { SETS_UP_BLACK }; // in the stage's scratch

static const OptionRow looks[LOOK_COUNT + 1] = {
    [LOOK_INVERSE] = {"inverse", 0, 1, words_no_yes, .flag = "inverse",
                      .help = "draw white on black"},
    [LOOK_TURN_BOARD] = {"turn-board", 0, 1, words_no_yes, .flag = "turn-board",
                         .help = "play Black from below"},
};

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

static const ChessView *view_for(const Stage *stage)
{
    return stage_uses_cells(stage) ? &chess_cells_view : &chess_blocks_view;
}

static void prepare(Stage *stage)
{
    chess_game_init(CHESS_OF(&stage->state));
}

static Screen draw(Stage *stage)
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

static void run(Stage *stage, const Opponent *opponent)
{
    static const ChessReader reader = {read_any_notation};
    const ChessOpponent table = sargon_opponent(opponent);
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

static void offer_levels(Question *question, int first, int last)
{
    for (int level = first; level <= last; level++) {
        char label[LABEL_SIZE];
        PHRASE(label, "%d", level);
        question_add(question, label, "")->event = (Event)CHESS_LEVEL_EVENT(level);
    }
}

// A piece counts as unmoved on a square where its like begins the game.
static void ask_square(const Stage *stage, Question *question)
{
    static const char *const names[] = {"", "Pawn", "Knight", "Bishop", "Rook", "Queen", "King"};
    const uint8_t square = CHESS_OF(&stage->state)->dialogue.cursor;
    const bool black = stage->scratch[SETS_UP_BLACK];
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

static void ask(const Stage *stage, Question *question)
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
        ask_square(stage, question);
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

static void mark_move(const Stage *stage, Frame *frame, MarkKind kind, Move move)
{
    stage_mark(stage, frame, kind, MOVE_FROM(move));
    stage_mark(stage, frame, kind, MOVE_TO(move));
}

static void mark_targets(const Stage *stage, Frame *frame, uint8_t from)
{
    Position position;
    MoveList list;
    position_from_diagram(&position, &CHESS_OF(&stage->state)->position);
    position_legal_moves(&position, &list);
    for (int i = 0; i < list.count; i++) {
        const Move move = list.moves[i];
        const bool repeats = MOVE_PROMOTION(move) != NO_PIECE && MOVE_PROMOTION(move) != QUEEN;
        if (MOVE_FROM(move) == from && !repeats)
            stage_mark(stage, frame, MARK_TARGET, MOVE_TO(move));
    }
    stage_mark(stage, frame, MARK_SELECTED, from);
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
    const char *typed = game->dialogue.typed;
    const char *refused = game->dialogue.refused;
    Move move = NO_MOVE;
    const char *fault = sargon_rulebook.read_move(&stage->state, typed[0] ? typed : refused, &move);
    if (typed[0] && !fault)
        ADVISE(frame, "Press Enter to play %s.", typed);
    else if (!typed[0] && refused[0] && fault)
        ADVISE(frame, "%s: %s.", refused, fault);
    else if (game->plies < 2)
        ADVISE(frame, "Click a piece, or type %s", first_advice(stage));
    else
        ADVISE(frame, "Your move.");
}

static void annotate(const Stage *stage, Frame *frame)
{
    const ChessGame *game = CHESS_OF(&stage->state);
    const Question *question = &stage->question;
    // The compact view names the squares and shades the last move itself.
    if (question->board.count > 0 && !stage_uses_cells(stage))
        frame->legend = legend_of(stage);
    if (question->in_game && game->plies > 0 && !stage_uses_cells(stage))
        mark_move(stage, frame, MARK_LAST, chess_game_last_move(game));
    if (stage->hint.found)
        mark_move(stage, frame, MARK_HINT, stage->hint.move);
    if (question->lifted != NO_CELL)
        mark_targets(stage, frame, question->lifted);

    if (question->thinking)
        ADVISE(frame, "SARGON is thinking.");
    else if (question->wants_move)
        advise_on_move(stage, frame);
}

static void tell_options(const Options *options, Buffer *out)
{
    if (options->values[SARGON_IMPROVED])
        say(out, "Improved style");
    else
        say(out, "look-ahead %d", options->values[SARGON_LEVEL]);
    say(out, ", you play %s", options->values[SARGON_PLAYER] == BLACK ? "Black" : "White");
}

// Morphy against the Duke of Brunswick and Count Isouard, Paris 1858.
static uint16_t demo_move(const GameState *state, int step)
{
    static const char moves[][MOVE_TEXT_SIZE] = {
        "e4",    "e5",  "Nf3",  "d6",   "d4",  "Bg4", "dxe5", "Bxf3", "Qxf3", "dxe5", "Bc4",
        "Nf6",   "Qb3", "Qe7",  "Nc3",  "c6",  "Bg5", "b5",   "Nxb5", "cxb5", "Bxb5", "Nbd7",
        "O-O-O", "Rd8", "Rxd7", "Rxd7", "Rd1", "Qe6", "Bxd7", "Nxd7", "Qb8",  "Nxb8", "Rd8"};
    Move move = NO_MOVE;
    sargon_rulebook.read_move(state, moves[step], &move);
    return move;
}

static const HelpText help[] = {
    {.text = "Click a piece and then its square, or type the move. The look-ahead is how many "
             "half-moves SARGON sees: 1 is gentle. Improved is a stronger style of our own.\n"
             "\n"
             "e2-e4\tmoves at once; e1-g1 castles\n"
             "Nf3, e2e4\tmove on Enter; Backspace corrects"},
    {"Ctrl-R\tresigns", KEY_CONTROL('R')},
    {"Ctrl-E\tat the look-ahead: more levels", KEY_CONTROL('E')},
    {.text = "\n"
             "To set up a position, answer N to a game, then Y:\n"
             "K,w,0\tpiece, colour, and 1 if it has moved\n"
             "0\tempties the square\n"
             "Enter\tnext square; Backspace goes back\n"
             "Escape\tdone"},
    {0},
};

static void move_now(Session *session)
{
    session->stage.hurried = true;
}

// After a resignation the book asks for another game, and No leads to set-up with the board as it
// is.
static void answer_another_game(Session *session, int key)
{
    session->scene = SCENE_PLAY;
    session->stage.state = session_game(session)->state;
    CHESS_OF(&session->stage.state)->dialogue.asking = CHESS_ASK_ANOTHER;
    controls_queue(&session->controls, (Event)key);
}

#define ANOTHER_GAME(key)                                                                          \
    .plain_keys = {(key), (key) - 'a' + 'A'}, .applies = session_has_just_resigned,                \
    .perform_with = answer_another_game, .argument = (key), .leaves_screen = true

static void copy_fen(Session *session)
{
    char fen[FEN_SIZE];
    Buffer out = buffer_over(fen, sizeof fen);
    sargon_write_fen(&session->stage.state, &out);
    export_copy(session, fen, "The position", "FEN");
}

static void copy_pgn(Session *session)
{
    export_copy(session, archive_text_of(session->archive, session_record(session)).text,
                "The game", "PGN");
}

static bool is_editing(const Session *session)
{
    return session->stage.question.editing;
}

static void change_colour(Session *session)
{
    session->stage.scratch[SETS_UP_BLACK] ^= 1;
}

static void clear_board(Session *session)
{
    __builtin_memset(CHESS_OF(&session->stage.state)->position.squares, NO_PIECE, SQUARE_COUNT);
    session_redraw(session);
}

static bool plays_black(const Session *session)
{
    const Stage *stage = &session->stage;
    return stage->type->rules == &sargon_rulebook &&
           CHESS_OF(&stage->state)->options.player == BLACK;
}

#define TURN_BOARD                                                                                 \
    "Chess: play Black from below",                                                                \
        .keys = {KEY_F(5), KEY_CONTROL('B')}, .setting = &looks[LOOK_TURN_BOARD],                  \
        .said = {"White is always at the bottom.", "When you play Black, Black is at the bottom."}

// clang-format off
static const ActionRow actions[] = {
    {"Move now", .ranks = {[LIST_MENU] = 60, [BAR_OF_GAME] = 40},
     .keys = {KEY_F(6), KEY_CONTROL('N')}, .help = "chess: move now", .needs = THINKING,
     .perform = move_now, .closes_pages = true},
    {ANOTHER_GAME('y')},
    {"Set up from here", .ranks = {[LIST_MENU] = 70}, ANOTHER_GAME('n')},
    {"Copy the position (FEN)", .ranks = {[LIST_MENU] = 130}, .needs = CAN_COPY | IN_GAME,
     .perform = copy_fen, .closes_pages = true},
    {"Copy the game (PGN)", .ranks = {[LIST_MENU] = 140}, .keys = {0, KEY_CONTROL('C')},
     .needs = CAN_COPY | IN_GAME, .perform = copy_pgn, .closes_pages = true},
    {.id = ACTION_SET_UP_COLOUR, .applies = is_editing, .perform = change_colour},
    {.id = ACTION_CLEAR_BOARD, .applies = is_editing, .perform = clear_board},
    {TURN_BOARD, .ranks = {[LIST_SETTINGS] = 100}, .help = "chess: play Black from below"},
    {TURN_BOARD, .ranks = {[LIST_MENU] = 110}, .applies = plays_black},
    {"Chess: white on black", .ranks = {[LIST_SETTINGS] = 100}, .setting = &looks[LOOK_INVERSE]},
    {0},
};
// clang-format on

static const Screens screens = {
    .face = {.title = "SARGON chess",
             .credit = "Dan and Kathe Spracklen, 1978",
             .credit_utf8 = "Dan and Kathe Spracklen, 1978",
             .history =
                 "It won all five of its games in the first chess tournament for microcomputers, "
                 "and was then printed as a book. This plays the very same moves.",
             .accent = 0xFFC53D,
             .emblem = {"................", ".......#.#......", "......#####.....",
                        ".....#######....", "....##.######...", "...##########...",
                        "..############..", "..####..######..", "...#...#######..",
                        "......#######...", ".....########...", "....ssssssssss..",
                        "...ssssssssssss.", "................"}},
    COMMON_SCREENS,
    .actions = actions,
    .needs_height = true,
    .step_name = "Half-move",
    .demo_ticks = 9};

const GameType sargon_game = {.name = "sargon",
                              .title = "SARGON",
                              .gloss = "chess",
                              .summary = "SARGON, the chess program of 1978",
                              .options = sargon_options,
                              .looks = looks,
                              .rules = &sargon_rulebook,
                              .screens = &screens};
