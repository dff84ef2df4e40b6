#include "shell/games/sargon/words.h"

#include "notation/say.h"

static bool names_sides(const GameState *state)
{
    return state->onlooker || IS_FOR_TWO(state);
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

void sargon_tell_move(const GameState *state, uint16_t move, Buffer *out)
{
    const ChessGame *game = CHESS_OF(state);
    if (names_sides(state))
        say(out, "%s plays ", chess_side_names[game->position.side]);
    else
        say(out, "%s ", game->position.side == game->options.player ? "You play" : "SARGON plays");
    sargon_spell_move(state, move, out);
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

void sargon_tell_board(const GameState *state, Buffer *out)
{
    const Diagram *diagram = &CHESS_OF(state)->position;
    tell_pieces(out, diagram, WHITE);
    say(out, "\n");
    tell_pieces(out, diagram, BLACK);
    if (sargon_turn(state) != TURN_NOBODY)
        say(out, "\nMove %d, %s to play%s.", diagram->move_number, chess_side_names[diagram->side],
            chess_in_check(diagram) ? ", in check" : "");
}

void sargon_tell_cell(const GameState *state, uint8_t square, Buffer *out)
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

void sargon_tell_result(const GameState *state, Buffer *out)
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
    if (names_sides(state) && game->outcome == CHESS_CHECKMATE)
        say(out, " %s wins.", chess_side_names[!game->position.side]);
    else
        buffer_add(out, verdicts[sargon_outcome(state)]);
}

void sargon_tell_rules(const GameState *state, Buffer *out)
{
    if (IS_FOR_TWO(state))
        say(out, "Take turns.");
    else
        say(out, "You are %s.", chess_side_names[CHESS_OF(state)->options.player]);
    say(out, "\nA move is written like e4, Nf3, O-O or e8=Q, or as two squares: e2e4.");
}

void sargon_tell_opponent(const Options *options, Buffer *out)
{
    if (sargon_is_for_two(options)) {
        say(out, ", for two players");
    } else if (sargon_rating(options)) {
        say(out, ", ");
        sargon_name_opponent(options, out);
    } else {
        say(out, "%s, level %d", options->values[SARGON_IMPROVED] ? ", Improved style" : "",
            options->values[SARGON_LEVEL]);
    }
    sargon_tell_clock(options, out);
}
