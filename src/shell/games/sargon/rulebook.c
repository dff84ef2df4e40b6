#include "shell/games/sargon/rulebook.h"

#include "notation/ascii.h"
#include "notation/fen.h"
#include "notation/fold.h"
#include "notation/move_text.h"
#include "notation/say.h"
#include "shell/games/sargon/commands.h"
#include "shell/games/sargon/ladder.h"
#include "shell/games/sargon/opponent.h"
#include "shell/games/sargon/pgn.h"
#include "shell/games/sargon/refusal.h"
#include "shell/games/sargon/words.h"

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

void sargon_clear(GameState *state)
{
    chess_game_init(CHESS_OF(state));
    IS_FOR_TWO(state) = false;
}

static void begin(GameState *state, const Record *record)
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

static void start_record(const GameState *state, Record *record)
{
    const ChessGame *game = CHESS_OF(state);
    record->options =
        (Options){.values = {[SARGON_LEVEL] = game->options.depth,
                             [SARGON_IMPROVED] = game->options.style == CHESS_STYLE_IMPROVED,
                             [SARGON_PLAYER] = game->options.player,
                             [SARGON_ELO] = game->options.rating,
                             [SARGON_PLAYERS] = 1}};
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
    ChessGame *game = CHESS_OF(state);
    game->options.player ^= IS_FOR_TWO(state);
    const bool played = chess_game_play(game, move);
    game->options.player ^= IS_FOR_TWO(state) && !played;
    return played;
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
        return game->position.side == (IS_FOR_TWO(state) ? WHITE : game->options.player)
                   ? OUTCOME_LOSS
                   : OUTCOME_WIN;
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

static int players_side(const Options *options)
{
    return sargon_is_for_two(options) ? BOTH_SIDES : options->values[SARGON_PLAYER];
}

static int side_to_move(const GameState *state)
{
    return CHESS_OF(state)->position.side;
}

static int mover(const GameState *state)
{
    return IS_FOR_TWO(state) ? side_to_move(state) : -1;
}

// A lone knight, or bishops on one colour, mate only a king that its own men can hem in.
static bool could_win(const GameState *state, int side)
{
    const Bitboard dark = 0xAA55AA55AA55AA55U;
    const Position position = sargon_position(state);
    const Bitboard *kinds = position.kinds;
    const Bitboard own = position.sides[side] & ~kinds[KING],
                   other = position.sides[!side] & ~kinds[KING];
    if (own == (own & kinds[KNIGHT]) && count_squares(own) == 1)
        return other & ~kinds[QUEEN];
    if (own && own == (own & kinds[BISHOP]))
        return (other & (kinds[PAWN] | kinds[KNIGHT])) ||
               ((kinds[BISHOP] & dark) && (kinds[BISHOP] & ~dark));
    return own;
}

static const char *today_only(const Options *options)
{
    return sargon_is_for_two(options)      ? "The Original has no chess for two."
           : options->values[SARGON_CLOCK] ? "The Original has no clocks."
                                           : NULL;
}

static const char *slow_thinker(const GameState *state)
{
    return CHESS_OF(state)->options.depth > CHESS_BOOK_LEVELS && !CHESS_OF(state)->options.rating
               ? "SARGON"
               : NULL;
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

static const ClockRules clocks = {SARGON_CLOCK, side_to_move, could_win};

const Rulebook sargon_rulebook = {
    .begin = begin,
    .start_record = start_record,
    .play = play,
    .turn = turn,
    .outcome = outcome,
    .score_tables = SARGON_SCORE_TABLES,
    .score_table = sargon_score_table,
    .name_score_table = sargon_name_score_table,
    .read_move = read_move,
    .spell_move = spell_move,
    .tell_board = sargon_tell_board,
    .tell_result = sargon_tell_result,
    .legal_moves = legal_moves,
    .tell_move = sargon_tell_move,
    .tell_rules = sargon_tell_rules,
    .tell_opponent = sargon_tell_opponent,
    .choose = choose,
    .hint = hint,
    .engine_size = sargon_engine_size,
    .format = &sargon_pgn_format,
    .queries = sargon_commands,
    .tell_cell = sargon_tell_cell,
    .name_side = sargon_name_side,
    .players_side = players_side,
    .mover = mover,
    .slow_thinker = slow_thinker,
    .give_move_to = sargon_give_move_to,
    .read_position = read_position,
    .position_flag = "fen",
    .position_kind = "FEN",
    .clocks = &clocks,
    .tidy_options = sargon_tidy_options,
    .rating_of_table = sargon_rating_of_table,
    .answer_draw = sargon_answer_draw,
    .today_only = today_only,
};
