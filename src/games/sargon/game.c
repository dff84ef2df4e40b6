// The state of a game, and the one function that advances it. Nothing here touches the machine.
#include "games/sargon/game.h"

#include <stddef.h>

#define PAGE_LINES 27

static void clear(void *memory, size_t size)
{
    for (uint8_t *byte = memory; size != 0; size--)
        *byte++ = 0;
}

void chess_game_init(ChessGame *game)
{
    static const ChessOptions options = {WHITE, CHESS_DEFAULT_DEPTH, CHESS_STYLE_1978, 0};

    clear(game, sizeof *game);
    chess_game_begin(game, &options, 0, NULL);
    game->dialogue.asking = CHESS_ASK_GAME;
}

static void begin_turn(ChessGame *game)
{
    ChessDialogue *dialogue = &game->dialogue;
    game->in_check = chess_in_check(&game->position);
    game->outcome = (uint8_t)chess_outcome(&game->position);
    if (game->outcome == CHESS_UNDECIDED &&
        chess_history_occurrences(&game->history, &game->position) >= 3)
        game->outcome = CHESS_REPETITION;

    clear(dialogue, offsetof(ChessDialogue, max_depth));
    dialogue->selected = NO_SQUARE;
    if (game->outcome != CHESS_UNDECIDED)
        dialogue->asking = CHESS_ASK_ANY_KEY;
    else if (game->position.side == game->options.player)
        dialogue->asking = CHESS_ASK_MOVE;
    else
        dialogue->asking = CHESS_ASK_NOTHING;
}

void chess_game_begin(ChessGame *game, const ChessOptions *options, uint16_t seed,
                      const Diagram *start)
{
    if (options != &game->options)
        game->options = *options;
    game->seed = seed;
    game->set_up = start != NULL;
    if (start == NULL)
        chess_initial_diagram(&game->start);
    else if (start != &game->start)
        game->start = *start;

    game->position = game->start;
    game->plies = 0;
    game->depth = game->options.depth;
    chess_history_begin(&game->history, &game->start);
    clear(game->list, sizeof game->list);
    game->page_plies = 0;
    game->page_lines = 1;
    begin_turn(game);
}

// PGIFND. The page turns with a move of SARGON's, so that the player always sees that move.
static void count_lines(ChessGame *game, bool checks)
{
    if (++game->page_lines > PAGE_LINES) {
        game->page_lines = 1;
        game->page_plies = game->options.player == WHITE ? 1 : 0; // the whole of its line
    }
    if (checks)
        game->page_lines++;
}

// The book drops the depth for good, since it cannot be wrong about a mate. We let the player
// under-promote, which may spoil one: the chosen depth then returns.
static void adjust_depth(ChessGame *game, bool saw_mate)
{
    if (!saw_mate || game->options.style != CHESS_STYLE_1978)
        game->depth = game->options.depth;
    else
        game->depth = game->depth > 2 ? (uint8_t)(game->depth - 2) : 1;
}

static void advance(ChessGame *game, Move move)
{
    Diagram *position = &game->position;
    Move plain = CHESS_PLAIN(move);
    bool by_sargon = position->side != game->options.player;
    ChessListedMove *listed = CHESS_LISTED(game, game->plies);
    listed->move = plain;
    listed->special = (uint8_t)chess_special(position, plain);
    chess_play(position, plain);
    listed->checks = chess_in_check(position);
    chess_history_add(&game->history, plain, position, chess_play);

    if (by_sargon) {
        adjust_depth(game, move != plain);
        count_lines(game, listed->checks);
    }
    game->page_plies++;
    game->plies++;
}

bool chess_game_play(ChessGame *game, Move move)
{
    if (game->plies == UINT16_MAX || !chess_is_legal(&game->position, CHESS_PLAIN(move)))
        return false;
    advance(game, move);
    begin_turn(game);
    return true;
}

void chess_game_replay(ChessGame *game, const Move *moves, uint16_t count)
{
    chess_game_begin(game, &game->options, game->seed, game->set_up ? &game->start : NULL);
    while (game->plies < count)
        advance(game, moves[game->plies]);
    begin_turn(game);
}

Move chess_game_last_move(const ChessGame *game)
{
    return game->plies == 0 ? NO_MOVE : CHESS_LISTED(game, game->plies - 1)->move;
}

Move chess_game_book_move(const ChessGame *game)
{
    if (game->set_up || game->plies > 1 || game->options.rating != 0)
        return NO_MOVE;
    return game->plies == 0 ? chess_book_opening(game->seed)
                            : chess_book_reply(chess_game_last_move(game));
}

Move chess_game_choose(const ChessGame *game, const ChessOpponent *opponent,
                       ChessProgress *progress, ChessAnswer *answer)
{
    answer->move = chess_game_book_move(game);
    answer->score = SCORE_BOOK;
    answer->cut_short = false;
    if (answer->move != NO_MOVE)
        return answer->move;

    ChessRequest request;
    request.diagram = &game->position;
    request.depth = game->depth;
    request.style = game->options.style;
    request.rating = game->options.rating;
    request.seed = game->seed;
    request.history = &game->history;
    request.progress = progress;
    opponent->search(opponent->context, &request, answer);
    bool marked = CHESS_SEES_MATE(answer) && game->options.style == CHESS_STYLE_1978;
    return marked ? answer->move | CHESS_SAW_MATE : answer->move;
}

uint8_t chess_game_side_at(const ChessGame *game, uint16_t ply)
{
    return (uint8_t)((game->start.side + ply) & 1);
}

bool chess_game_offers_extra_levels(const ChessGame *game)
{
    return game->dialogue.max_depth > CHESS_BOOK_LEVELS || game->dialogue.has_improved;
}
