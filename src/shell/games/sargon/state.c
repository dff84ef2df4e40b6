#include "shell/games/sargon/state.h"

#include "notation/ascii.h"
#include "notation/fen.h"
#include "notation/fold.h"
#include "notation/move_text.h"
#include "notation/say.h"

enum { LONGEST_TYPED = 24 };

// The Original has room for the start of a surname, in capitals.
static void write_title(const char *name, char title[CHESS_NAME_LENGTH + 1])
{
    Buffer out = buffer_over(title, CHESS_NAME_LENGTH + 1);
    fold_to_ascii(name, "", &out);
    for (char *c = title; *c; c++)
        *c = (char)(*c == ',' ? '\0' : *c >= 'a' && *c <= 'z' ? *c - 'a' + 'A' : *c);
}

void sargon_clear(GameState *state)
{
    chess_game_init(CHESS_OF(state));
    IS_FOR_TWO(state) = false;
}

void sargon_begin(GameState *state, const Record *record)
{
    const uint16_t *values = record->options.values;
    const Diagram start = sargon_start(record);
    const bool for_two = sargon_is_for_two(&record->options);
    const uint16_t rating = (uint16_t)sargon_rating(&record->options);
    const ChessOptions options = {.player = (uint8_t)(!for_two         ? values[SARGON_PLAYER]
                                                      : record->set_up ? start.side
                                                                       : WHITE),
                                  .depth = (uint8_t)values[SARGON_LEVEL],
                                  .style = values[SARGON_IMPROVED] || rating ? CHESS_STYLE_IMPROVED
                                                                             : CHESS_STYLE_1978,
                                  .rating = rating};
    sargon_clear(state);
    IS_FOR_TWO(state) = for_two;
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

bool sargon_play(GameState *state, uint16_t move)
{
    ChessGame *game = CHESS_OF(state);
    game->options.player ^= IS_FOR_TWO(state);
    const bool played = chess_game_play(game, move);
    game->options.player ^= IS_FOR_TWO(state) && !played;
    return played;
}

Turn sargon_turn(const GameState *state)
{
    const ChessGame *game = CHESS_OF(state);
    if (game->outcome != CHESS_UNDECIDED)
        return TURN_NOBODY;
    return game->position.side == game->options.player ? TURN_PLAYER : TURN_COMPUTER;
}

Outcome sargon_outcome(const GameState *state)
{
    const ChessGame *game = CHESS_OF(state);
    if (game->outcome == CHESS_CHECKMATE)
        return game->position.side == (IS_FOR_TWO(state) ? WHITE : game->options.player)
                   ? OUTCOME_LOSS
                   : OUTCOME_WIN;
    return game->outcome == CHESS_UNDECIDED ? OUTCOME_NONE : OUTCOME_DRAW;
}

// A FEN's counters last only until it is changed.
Diagram sargon_diagram(const GameState *state)
{
    Diagram diagram = CHESS_OF(state)->position;
    if (sargon_is_being_set_up(state) &&
        !same_bytes(&diagram, &CHESS_OF(state)->start, sizeof diagram))
        chess_complete_set_up(&diagram, diagram.side);
    return diagram;
}

Position sargon_position(const GameState *state)
{
    const Diagram diagram = sargon_diagram(state);
    Position position;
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

void sargon_spell_move(const GameState *state, uint16_t move, Buffer *out)
{
    Position position = sargon_position(state);
    char text[MOVE_TEXT_SIZE];
    san_write(&position, CHESS_PLAIN(move), text);
    buffer_add(out, text);
}
