#include "shell/games/sargon/rulebook.h"

#include "notation/fen.h"
#include "notation/move_text.h"
#include "shell/games/sargon/commands.h"
#include "shell/games/sargon/ladder.h"
#include "shell/games/sargon/opponent.h"
#include "shell/games/sargon/pgn.h"
#include "shell/games/sargon/refusal.h"
#include "shell/games/sargon/words.h"

enum { HINT_LEVEL = 2 };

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

static const char *read_typed(const GameState *state, const char *text, Language language,
                              uint16_t *move)
{
    Position position = sargon_position(state);
    const char *fault = san_read_typed(&position, text, language, move);
    if (fault == san_not_a_move && san_shape(text) == SAN_FOREIGN)
        return "not a move with the piece letters that are set";
    const char *plainer = fault ? chess_refusal(&position, text, language) : NULL;
    return plainer ? plainer : fault;
}

static const char *read_move(const GameState *state, const char *text, uint16_t *move)
{
    return read_typed(state, text, LANGUAGE_ENGLISH, move);
}

static int legal_moves(const GameState *state, uint16_t moves[MAX_LEGAL_MOVES])
{
    if (sargon_turn(state) == TURN_NOBODY)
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
    return IS_FOR_TWO(state) ? side_to_move(state) : NO_SIDE;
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
    return CHESS_OF(state)->options.depth > CHESS_BOOK_LEVELS && !CHESS_OF(state)->options.rating &&
                   !IS_FOR_TWO(state)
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
    .begin = sargon_begin,
    .start_record = start_record,
    .play = sargon_play,
    .turn = sargon_turn,
    .outcome = sargon_outcome,
    .score_tables = SARGON_SCORE_TABLES,
    .score_table = sargon_score_table,
    .name_score_table = sargon_name_score_table,
    .read_move = read_move,
    .spell_move = sargon_spell_move,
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
    .read_typed = read_typed,
    .tell_cell = sargon_tell_cell,
    .name_side = sargon_name_side,
    .players_side = players_side,
    .mover = mover,
    .slow_thinker = slow_thinker,
    .give_move_to = sargon_give_move_to,
    .read_position = read_position,
    .write_position = sargon_write_fen,
    .position_flag = "fen",
    .position_kind = "FEN",
    .clocks = &clocks,
    .tidy_options = sargon_tidy_options,
    .rating_of_table = sargon_rating_of_table,
    .answer_draw = sargon_answer_draw,
    .today_only = today_only,
};
