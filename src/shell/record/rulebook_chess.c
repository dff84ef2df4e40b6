// Chess in a record and in words. A record's move may carry CHESS_SAW_MATE.
#include "engines/board/position.h"
#include "games/sargon/rules.h"
#include "notation/move_text.h"
#include "shell/record/chess_refusal.h"
#include "shell/record/rulebook.h"
#include "shell/record/say.h"

enum { HINT_LEVEL = 2 };

static const char *const side_names[] = {"White", "Black"};
static const char *const piece_names[] = {"", "pawn", "knight", "bishop", "rook", "queen", "king"};

static void begin(GameState *state, const Record *record)
{
    ChessOptions options = {.player = record->options.computer_first ? BLACK : WHITE,
                            .depth = record->options.level,
                            .style =
                                record->options.improved ? CHESS_STYLE_IMPROVED : CHESS_STYLE_1978};
    state->game = GAME_SARGON;
    state->onlooker = false;
    chess_game_init(&state->chess);
    chess_game_begin(&state->chess, &options, record->seed, record->set_up ? &record->start : NULL);
}

static void start_record(const GameState *state, Record *record)
{
    const ChessGame *game = &state->chess;
    GameOptions options = {.level = game->options.depth,
                           .computer_first = game->options.player == BLACK,
                           .improved = game->options.style == CHESS_STYLE_IMPROVED};
    record_start(record, GAME_SARGON, &options, game->seed);
    record->set_up = game->set_up;
    if (game->set_up)
        record->start = game->start;
}

static bool play(GameState *state, uint16_t move)
{
    return chess_game_play(&state->chess, move);
}

static Turn turn(const GameState *state)
{
    const ChessGame *game = &state->chess;
    if (game->outcome != CHESS_UNDECIDED)
        return TURN_NOBODY;
    return game->position.side == game->options.player ? TURN_PLAYER : TURN_COMPUTER;
}

static Outcome outcome(const GameState *state)
{
    const ChessGame *game = &state->chess;
    if (game->outcome == CHESS_CHECKMATE)
        return game->position.side == game->options.player ? OUTCOME_LOSS : OUTCOME_WIN;
    return game->outcome == CHESS_UNDECIDED ? OUTCOME_NONE : OUTCOME_DRAW;
}

static Position position_of(const GameState *state)
{
    Position position;
    position_from_diagram(&position, &state->chess.position);
    return position;
}

static const char *read_move(const GameState *state, const char *text, uint16_t *move)
{
    Position position = position_of(state);
    const char *fault = san_read(&position, text, move);
    const char *plainer = fault ? chess_refusal(&position, text) : NULL;
    return plainer ? plainer : fault;
}

static void spell_move(const GameState *state, uint16_t move, Buffer *out)
{
    Position position = position_of(state);
    char text[MOVE_TEXT_SIZE];
    san_write(&position, CHESS_PLAIN(move), text);
    buffer_add(out, text);
}

static int legal_moves(const GameState *state, uint16_t moves[RULEBOOK_MAX_MOVES])
{
    if (turn(state) == TURN_NOBODY)
        return 0;
    return chess_legal_moves(&state->chess.position, moves, RULEBOOK_MAX_MOVES);
}

static void say_square(Buffer *out, int square)
{
    say(out, "%c%c", 'a' + FILE_OF(square), '1' + RANK_OF(square));
}

static const char *piece_on(const Diagram *diagram, int square)
{
    return piece_names[diagram->squares[square] & PIECE_KIND];
}

static void say_deed(Buffer *out, const Diagram *diagram, Move move)
{
    ChessSpecial special = chess_special(diagram, move);
    if (special == CHESS_SHORT_CASTLE || special == CHESS_LONG_CASTLE) {
        say(out, "castles %s side", special == CHESS_SHORT_CASTLE ? "king" : "queen");
        return;
    }
    say(out, "%s from ", piece_on(diagram, MOVE_FROM(move)));
    say_square(out, MOVE_FROM(move));
    if (*piece_on(diagram, MOVE_TO(move)))
        say(out, " takes the %s on ", piece_on(diagram, MOVE_TO(move)));
    else
        say(out, " to ");
    say_square(out, MOVE_TO(move));
    if (special == CHESS_EN_PASSANT)
        say(out, ", and takes a pawn en passant");
    if (MOVE_PROMOTION(move))
        say(out, ", and becomes a %s", piece_names[MOVE_PROMOTION(move)]);
}

static void tell_move(const GameState *state, uint16_t move, Buffer *out)
{
    const ChessGame *game = &state->chess;
    if (state->onlooker)
        say(out, "%s plays ", side_names[game->position.side]);
    else
        say(out, "%s ", game->position.side == game->options.player ? "You play" : "SARGON plays");
    spell_move(state, move, out);
    say(out, ": ");
    say_deed(out, &game->position, CHESS_PLAIN(move));
    say(out, ".");

    Diagram after = game->position;
    chess_play(&after, CHESS_PLAIN(move));
    if (chess_outcome(&after) == CHESS_CHECKMATE)
        return;
    if (chess_in_check(&after))
        say(out, " Check.");
    if (move & CHESS_SAW_MATE)
        say(out, " It sees a forced mate.");
}

static void tell_pieces(Buffer *out, const Diagram *diagram, int side)
{
    say(out, "%s", side_names[side]);
    const char *separator = ":";
    for (int kind = KING; kind >= PAWN; kind--) {
        int squares[SQUARE_COUNT];
        int count = 0;
        for (int i = 0; i < SQUARE_COUNT; i++) {
            int square = SQUARE(i / 8, i % 8); // file by file, as players list them
            uint8_t piece = diagram->squares[square];
            if ((piece & PIECE_KIND) == kind && CHESS_SIDE_OF(piece) == side)
                squares[count++] = square;
        }
        if (count == 0)
            continue;
        say(out, "%s %s%s ", separator, piece_names[kind], count > 1 ? "s" : "");
        separator = ";";
        for (int i = 0; i < count; i++) {
            say_between(out, i, count, "and");
            say_square(out, squares[i]);
        }
    }
    say(out, ".");
}

static void tell_board(const GameState *state, Buffer *out)
{
    const Diagram *diagram = &state->chess.position;
    tell_pieces(out, diagram, WHITE);
    say(out, "\n");
    tell_pieces(out, diagram, BLACK);
    if (turn(state) != TURN_NOBODY)
        say(out, "\nMove %d, %s to play%s.", diagram->move_number, side_names[diagram->side],
            chess_in_check(diagram) ? ", in check" : "");
}

static void tell_result(const GameState *state, Buffer *out)
{
    static const char *const causes[] = {
        [CHESS_UNDECIDED] = "",
        [CHESS_CHECKMATE] = "Checkmate.",
        [CHESS_STALEMATE] = "Stalemate.",
        [CHESS_REPETITION] = "The same position has come three times.",
        [CHESS_FIFTY_MOVES] = "Fifty moves have passed with no capture or pawn move.",
        [CHESS_DEAD_MATERIAL] = "Neither side has the pieces to mate."};
    static const char *const verdicts[] = {[OUTCOME_WIN] = " You win.",
                                           [OUTCOME_DRAW] = " It is a draw.",
                                           [OUTCOME_LOSS] = " SARGON wins.",
                                           [OUTCOME_NONE] = ""};
    const ChessGame *game = &state->chess;
    buffer_add(out, causes[game->outcome]);
    if (state->onlooker && game->outcome == CHESS_CHECKMATE)
        say(out, " %s wins.", side_names[!game->position.side]);
    else
        buffer_add(out, verdicts[outcome(state)]);
}

static void tell_rules(const GameState *state, Buffer *out)
{
    say(out, "You are %s.\nA move is written like e4, Nf3, O-O or e8=Q, or as two squares: e2e4.",
        side_names[state->chess.options.player]);
}

static ChessAnswer search(const ChessGame *game, const Opponent *opponent, uint8_t depth,
                          uint8_t style)
{
    ChessOpponent table;
    opponent_for_chess(opponent, &table);
    ChessRequest request = {
        .diagram = &game->position, .depth = depth, .style = style, .history = &game->history};
    ChessAnswer answer;
    table.search(table.context, &request, &answer);
    return answer;
}

static uint16_t choose(const GameState *state, const Opponent *opponent)
{
    ChessOpponent table;
    ChessAnswer answer;
    opponent_for_chess(opponent, &table);
    return chess_game_choose(&state->chess, &table, NULL, &answer);
}

static uint16_t hint(const GameState *state, const Opponent *opponent)
{
    return search(&state->chess, opponent, HINT_LEVEL, CHESS_STYLE_IMPROVED).move;
}

const Rulebook chess_rulebook = {.begin = begin,
                                 .start_record = start_record,
                                 .play = play,
                                 .turn = turn,
                                 .outcome = outcome,
                                 .read_move = read_move,
                                 .spell_move = spell_move,
                                 .legal_moves = legal_moves,
                                 .tell_move = tell_move,
                                 .tell_board = tell_board,
                                 .tell_result = tell_result,
                                 .tell_rules = tell_rules,
                                 .choose = choose,
                                 .hint = hint};
