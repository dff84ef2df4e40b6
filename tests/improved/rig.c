#include "improved/rig.h"

#include <stdio.h>
#include <string.h>

#include "notation/fen.h"
#include "notation/move_text.h"

void rig_play(Game *game, Move move)
{
    assert_true(game->plies < RIG_MAX_PLIES);
    game->history[game->plies++] = position_key(&game->position);
    position_play(&game->position, move);
}

Game rig_game(const char *fen, const char *moves)
{
    Game game = {.position = position_of(fen)};
    char word[MOVE_TEXT_SIZE];
    for (int used; sscanf(moves, "%7s%n", word, &used) == 1; moves += used)
        rig_play(&game, move_of(&game.position, word));
    return game;
}

Improved *rig_new_engine(void)
{
    static Improved *engine;
    if (!engine)
        engine = improved_create(calloc(1, improved_size(RIG_TABLE_BYTES, 1)), RIG_TABLE_BYTES, 1);
    improved_forget(engine);
    return engine;
}

int rig_count_moves(const Position *position)
{
    MoveList list;
    position_legal_moves(position, &list);
    return list.count;
}

bool rig_is_checkmate(const Position *position)
{
    return position_in_check(position) && rig_count_moves(position) == 0;
}

ImprovedResult rig_search(Improved *engine, const Game *game, ImprovedRequest request)
{
    request.history = game->history;
    request.history_length = game->plies;
    ImprovedResult result;
    bool finished = improved_search(engine, &game->position, &request, &result);

    assert_true(result.line.length > 0);
    assert_int_equal(result.line.moves[0], result.move);
    Position end = game->position;
    for (int i = 0; i < result.line.length; i++) {
        assert_true(position_is_legal(&end, result.line.moves[i]));
        position_play(&end, result.line.moves[i]);
    }
    if (finished && result.mate != 0) {
        assert_true(rig_is_checkmate(&end));
        assert_int_equal(result.line.length,
                         result.mate > 0 ? 2 * result.mate - 1 : -2 * result.mate);
    }
    return result;
}

ImprovedResult rig_answer(const char *fen, const char *moves, int depth)
{
    Game game = rig_game(fen, moves);
    return rig_search(rig_new_engine(), &game, (ImprovedRequest){.depth = depth});
}

const char *rig_text(Move move)
{
    static char text[MOVE_TEXT_SIZE];
    uci_move_write(move, text);
    return text;
}

Position rig_scatter(const char *pieces, uint64_t *seed)
{
    static const char LETTERS[] = " PNBRQK pnbrqk";
    Position position;
    do {
        Diagram diagram = {.en_passant = NO_SQUARE, .royal_queen = {NO_SQUARE, NO_SQUARE}};
        diagram.move_number = 40;
        for (const char *letter = pieces; *letter;) {
            int square = draw_below(seed, SQUARE_COUNT);
            if (diagram.squares[square])
                continue;
            int index = (int)(strchr(LETTERS, *letter++) - LETTERS);
            diagram.squares[square] = (uint8_t)(index % 7 | (index > 7 ? PIECE_BLACK : 0));
        }
        position_from_diagram(&position, &diagram);
    } while (position_fault(&position) || rig_count_moves(&position) == 0);

    // By way of a FEN, which works out what has moved.
    char fen[FEN_SIZE];
    position.unmoved = 0;
    fen_write(&position, fen);
    return position_of(fen);
}
