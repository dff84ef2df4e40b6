#include "shell/games/sargon/rulebook.h"

#include "notation/ascii.h"
#include "notation/fen.h"
#include "notation/fold.h"
#include "notation/move_text.h"
#include "notation/say.h"
#include "shell/games/sargon/opponent.h"
#include "shell/games/sargon/pgn.h"
#include "shell/games/sargon/refusal.h"

enum { HINT_LEVEL = 2, LONGEST_TYPED = 24 };

const char *const chess_side_names[2] = {"White", "Black"};
const char *const chess_piece_names[KING + 1] = {"",     "pawn",  "knight", "bishop",
                                                 "rook", "queen", "king"};

// The Original has room for the start of a surname, in capitals.
static void write_title(const char *name, char title[CHESS_NAME_LENGTH + 1])
{
    Buffer out = buffer_over(title, CHESS_NAME_LENGTH + 1);
    fold_to_ascii(name, "", &out);
    for (char *c = title; *c; c++)
        *c = (char)(*c == ',' ? '\0' : *c >= 'a' && *c <= 'z' ? *c - 'a' + 'A' : *c);
}

static void begin(GameState *state, const Record *record)
{
    const uint16_t *values = record->options.values;
    const ChessOptions options = {.player = (uint8_t)values[SARGON_PLAYER],
                                  .depth = (uint8_t)values[SARGON_LEVEL],
                                  .style = values[SARGON_IMPROVED] ? CHESS_STYLE_IMPROVED
                                                                   : CHESS_STYLE_1978};
    const Diagram start = sargon_start(record);
    chess_game_init(CHESS_OF(state));
    for (int side = WHITE; side <= BLACK; side++)
        write_title(record->players[side], CHESS_OF(state)->looks.names[side]);
    chess_game_begin(CHESS_OF(state), &options, record->seed, record->set_up ? &start : NULL);
}

bool sargon_is_being_set_up(const GameState *state)
{
    const ChessGame *game = CHESS_OF(state);
    return game->dialogue.setting_up && game->dialogue.asking > CHESS_ASK_ANALYSIS &&
           game->dialogue.asking < CHESS_ASK_MOVE;
}

static void start_record(const GameState *state, Record *record)
{
    const ChessGame *game = CHESS_OF(state);
    record->options =
        (Options){.values = {[SARGON_LEVEL] = game->options.depth,
                             [SARGON_IMPROVED] = game->options.style == CHESS_STYLE_IMPROVED,
                             [SARGON_PLAYER] = game->options.player}};
    record->seed = game->seed;
    if (sargon_is_being_set_up(state)) {
        const Position position = sargon_position(state);
        sargon_begin_at(record, &position);
    } else if (game->set_up) {
        sargon_set_up(record, &game->start);
    }
}

static const char *read_position(Record *record, const char *text)
{
    Position position;
    const char *fault = fen_read(text, &position);
    if (fault)
        return fault;
    sargon_begin_at(record, &position);
    sargon_give_move_to(record, TURN_PLAYER);
    return NULL;
}

static bool play(GameState *state, uint16_t move)
{
    return chess_game_play(CHESS_OF(state), move);
}

static Turn turn(const GameState *state)
{
    const ChessGame *game = CHESS_OF(state);
    if (game->outcome != CHESS_UNDECIDED)
        return TURN_NOBODY;
    return game->position.side == game->options.player ? TURN_PLAYER : TURN_COMPUTER;
}

static Outcome outcome(const GameState *state)
{
    const ChessGame *game = CHESS_OF(state);
    if (game->outcome == CHESS_CHECKMATE)
        return game->position.side == game->options.player ? OUTCOME_LOSS : OUTCOME_WIN;
    return game->outcome == CHESS_UNDECIDED ? OUTCOME_NONE : OUTCOME_DRAW;
}

Position sargon_position(const GameState *state)
{
    Position position;
    Diagram diagram = CHESS_OF(state)->position;
    if (sargon_is_being_set_up(state) &&
        !same_bytes(&diagram, &CHESS_OF(state)->start, sizeof diagram))
        chess_complete_set_up(&diagram,
                              diagram.side); // a FEN's counters last only until it is changed
    position_from_diagram(&position, &diagram);
    return position;
}

Bitboard sargon_targets(const GameState *state)
{
    const ChessDialogue *dialogue = &CHESS_OF(state)->dialogue;
    Bitboard targets = 0;
    MoveList list;
    if (dialogue->selected == NO_SQUARE || dialogue->asking != CHESS_ASK_MOVE)
        return 0;
    const Position position = sargon_position(state);
    position_legal_moves(&position, &list);
    for (int i = 0; i < list.count; i++)
        targets |=
            MOVE_FROM(list.moves[i]) == dialogue->selected ? square_set(MOVE_TO(list.moves[i])) : 0;
    return targets;
}

uint8_t sargon_checked_king(const GameState *state)
{
    const ChessGame *game = CHESS_OF(state);
    return game->in_check && !sargon_is_being_set_up(state)
               ? chess_king_square(&game->position, game->position.side)
               : NO_SQUARE;
}

Move sargon_promotion_in(const Diagram *diagram, const char *text)
{
    char promoting[LONGEST_TYPED];
    Buffer out = buffer_over(promoting, sizeof promoting);
    Position position;
    Move move;
    position_from_diagram(&position, diagram);
    say(&out, "%s=Q", text);
    return san_read(&position, promoting, &move) ? NO_MOVE
                                                 : MOVE(MOVE_FROM(move), MOVE_TO(move), NO_PIECE);
}

void sargon_write_fen(const GameState *state, Buffer *out)
{
    const Position position = sargon_position(state);
    char fen[FEN_SIZE];
    fen_write(&position, fen);
    buffer_add(out, fen);
}

static int score_table(const Options *options)
{
    return options->values[SARGON_IMPROVED] * SARGON_TOP_LEVEL + options->values[SARGON_LEVEL] - 1;
}

static void name_score_table(int table, Buffer *stored, Buffer *shown)
{
    const bool improved = table >= SARGON_TOP_LEVEL;
    say(stored, "%slevel %d", improved ? "improved " : "", table % SARGON_TOP_LEVEL + 1);
    say(shown, "%s %d", improved ? "Improved" : "Level", table % SARGON_TOP_LEVEL + 1);
}

static const char *read_move(const GameState *state, const char *text, uint16_t *move)
{
    Position position = sargon_position(state);
    const char *fault = san_read(&position, text, move);
    const char *plainer = fault ? chess_refusal(&position, text) : NULL;
    return plainer ? plainer : fault;
}

static void spell_move(const GameState *state, uint16_t move, Buffer *out)
{
    Position position = sargon_position(state);
    char text[MOVE_TEXT_SIZE];
    san_write(&position, CHESS_PLAIN(move), text);
    buffer_add(out, text);
}

static int legal_moves(const GameState *state, uint16_t moves[MAX_LEGAL_MOVES])
{
    if (turn(state) == TURN_NOBODY)
        return 0;
    return chess_legal_moves(&CHESS_OF(state)->position, moves, MAX_LEGAL_MOVES);
}

static void say_square(Buffer *out, int square)
{
    say(out, "%c%c", 'a' + FILE_OF(square), '1' + RANK_OF(square));
}

static const char *piece_on(const Diagram *diagram, int square)
{
    return chess_piece_names[diagram->squares[square] & PIECE_KIND];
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
        say(out, ", and becomes a %s", chess_piece_names[MOVE_PROMOTION(move)]);
}

static void tell_move(const GameState *state, uint16_t move, Buffer *out)
{
    const ChessGame *game = CHESS_OF(state);
    if (state->onlooker)
        say(out, "%s plays ", chess_side_names[game->position.side]);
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
    say(out, "%s", chess_side_names[side]);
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
        say(out, "%s %s%s ", separator, chess_piece_names[kind], count > 1 ? "s" : "");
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
    const Diagram *diagram = &CHESS_OF(state)->position;
    tell_pieces(out, diagram, WHITE);
    say(out, "\n");
    tell_pieces(out, diagram, BLACK);
    if (turn(state) != TURN_NOBODY)
        say(out, "\nMove %d, %s to play%s.", diagram->move_number, chess_side_names[diagram->side],
            chess_in_check(diagram) ? ", in check" : "");
}

static void tell_cell(const GameState *state, uint8_t square, Buffer *out)
{
    const ChessGame *game = CHESS_OF(state);
    const uint8_t piece = game->position.squares[square], lifted = game->dialogue.selected;
    say_square(out, square);
    if (piece == NO_PIECE)
        say(out, ", empty");
    else
        say(out, ", %s %s", piece & PIECE_BLACK ? "black" : "white",
            piece_on(&game->position, square));
    if (square == lifted)
        say(out, ", picked up");
    else if (sargon_targets(state) & square_set(square))
        say(out, ", can be moved to");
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
    const ChessGame *game = CHESS_OF(state);
    buffer_add(out, causes[game->outcome]);
    if (state->onlooker && game->outcome == CHESS_CHECKMATE)
        say(out, " %s wins.", chess_side_names[!game->position.side]);
    else
        buffer_add(out, verdicts[outcome(state)]);
}

static void tell_rules(const GameState *state, Buffer *out)
{
    say(out, "You are %s.\nA move is written like e4, Nf3, O-O or e8=Q, or as two squares: e2e4.",
        chess_side_names[CHESS_OF(state)->options.player]);
}

static void tell_opponent(const Options *options, Buffer *out)
{
    say(out, "%s, level %d", options->values[SARGON_IMPROVED] ? ", Improved style" : "",
        options->values[SARGON_LEVEL]);
}

static int players_side(const Options *options)
{
    return options->values[SARGON_PLAYER];
}

static const char *slow_thinker(const GameState *state)
{
    return CHESS_OF(state)->options.depth > CHESS_BOOK_LEVELS ? "SARGON" : NULL;
}

static uint16_t choose(const GameState *state, const Opponent *opponent)
{
    const ChessOpponent table = sargon_opponent(opponent);
    ChessAnswer answer;
    return chess_game_choose(CHESS_OF(state), &table, NULL, &answer);
}

static uint16_t hint(const GameState *state, const Opponent *opponent)
{
    const ChessOpponent table = sargon_opponent(opponent);
    const ChessRequest request = {.diagram = &CHESS_OF(state)->position,
                                  .depth = HINT_LEVEL,
                                  .style = CHESS_STYLE_IMPROVED,
                                  .history = &CHESS_OF(state)->history};
    ChessAnswer answer;
    table.search(table.context, &request, &answer);
    return answer.move;
}

static const Query queries[] = {{"fen", "give the position as FEN", sargon_write_fen},
                                {"pgn", "give the game as PGN", NULL},
                                {0}};

const Rulebook sargon_rulebook = {
    BOARD_GAME_RULES,
    .score_tables = 2 * SARGON_TOP_LEVEL,
    .engine_size = sargon_engine_size,
    .format = &sargon_pgn_format,
    .queries = queries,
    .tell_cell = tell_cell,
    .name_side = sargon_name_side,
    .players_side = players_side,
    .slow_thinker = slow_thinker,
    .give_move_to = sargon_give_move_to,
    .read_position = read_position,
    .position_flag = "fen",
    .position_kind = "FEN",
};
