// self_play SEED GAMES NODES: the Improved style plays itself, and prints each quiet position as
//
//     FEN;SCORE;POINTS
//
// with the search's centipawns and the game's half points, both for White. fit_weights reads these.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "engines/board/hash.h"
#include "engines/improved/draws.h"
#include "engines/improved/improved.h"
#include "engines/improved/static_exchange.h"
#include "notation/fen.h"

enum {
    TABLE_BYTES = 1 << 20,
    MOST_PLIES = 400,
    RANDOM_PLIES = 8, // or one more, so that either side may be first to think
    MOST_OPENING_LEAD = 400,

    // A game ends when the scores have said the same for so many plies.
    WON_SCORE = 1000,
    WON_PLIES = 4,
    DRAWN_SCORE = 6,
    DRAWN_PLIES = 12,
    FIRST_DRAWN_PLY = 70,

    GOES_ON = -1,
    BLACK_WON,
    DRAWN,
    WHITE_WON,
};

typedef struct {
    Position positions[MOST_PLIES + 1];
    uint64_t keys[MOST_PLIES + 1];
    int scores[MOST_PLIES]; // for White
    bool is_sample[MOST_PLIES];
    int plies;
} Game;

static uint64_t draw(uint64_t *seed)
{
    return scramble(++*seed, 0x9E3779B97F4A7C15);
}

static Position random_opening(uint64_t *seed)
{
    Position position;
    position_start(&position);
    for (uint64_t plies = RANDOM_PLIES + draw(seed) % 2; plies > 0; plies--) {
        MoveList list;
        position_legal_moves(&position, &list);
        if (list.count > 0)
            position_play(&position, list.moves[draw(seed) % (uint64_t)list.count]);
    }
    return position;
}

static bool wants_more(void *nodes, const ImprovedResult *result)
{
    return result->nodes < *(uint64_t *)nodes;
}

static bool lately_within(const Game *game, int plies, int least, int most)
{
    for (int ply = game->plies - plies; ply < game->plies; ply++)
        if (ply < 0 || game->scores[ply] < least || game->scores[ply] > most)
            return false;
    return true;
}

static bool has_repeated(const Game *game)
{
    for (int ply = 0; ply < game->plies; ply++)
        if (game->keys[ply] == game->keys[game->plies])
            return true;
    return false;
}

static int outcome(const Game *game)
{
    const Position *position = &game->positions[game->plies];
    MoveList list;
    position_legal_moves(position, &list);
    if (list.count == 0)
        return !position_in_check(position) ? DRAWN
               : position->side == WHITE    ? BLACK_WON
                                            : WHITE_WON;
    if (lately_within(game, WON_PLIES, WON_SCORE, MATE))
        return WHITE_WON;
    if (lately_within(game, WON_PLIES, -MATE, -WON_SCORE))
        return BLACK_WON;
    bool is_level = game->plies >= FIRST_DRAWN_PLY &&
                    lately_within(game, DRAWN_PLIES, -DRAWN_SCORE, DRAWN_SCORE);
    bool is_drawn = is_level || game->plies == MOST_PLIES || position->quiet_plies >= FIFTY_MOVES ||
                    position_is_dead(position) || has_repeated(game);
    return is_drawn ? DRAWN : GOES_ON;
}

static void play_move(Improved *engine, uint64_t nodes, Game *game)
{
    int ply = game->plies++;
    const Position *position = &game->positions[ply];
    ImprovedRequest request = {
        .depth = MAX_DEPTH,
        .nodes = 10 * nodes,
        .history = game->keys,
        .history_length = ply,
        .hooks.context = &nodes,
        .report = wants_more,
    };
    ImprovedResult result;
    improved_search(engine, position, &request, &result);
    game->scores[ply] = position->side == WHITE ? result.score : -result.score;
    game->is_sample[ply] = !position_in_check(position) && is_quiet(position, result.move) &&
                           magnitude(result.score) < WON_SCORE;

    Position *next = &game->positions[ply + 1];
    *next = *position;
    position_play(next, result.move);
    game->keys[ply + 1] = position_key(next);
}

// False if the opening was too lopsided to learn from.
static bool play_game(Improved *engine, uint64_t nodes, uint64_t *seed)
{
    Game game = {.positions = {random_opening(seed)}};
    game.keys[0] = position_key(game.positions);
    improved_forget(engine);
    while (outcome(&game) == GOES_ON) {
        play_move(engine, nodes, &game);
        if (magnitude(game.scores[0]) > MOST_OPENING_LEAD)
            return false;
    }
    int points = outcome(&game);
    for (int ply = 0; ply < game.plies; ply++) {
        char fen[FEN_SIZE];
        fen_write(&game.positions[ply], fen);
        if (game.is_sample[ply])
            printf("%s;%d;%d\n", fen, game.scores[ply], points);
    }
    return true;
}

static bool read_count(const char *text, uint64_t *count)
{
    char *end;
    errno = 0;
    *count = strtoull(text, &end, 10);
    return *text >= '1' && *text <= '9' && !*end && !errno && *count <= UINT32_MAX;
}

int main(int count, char **words)
{
    uint64_t seed, games, nodes;
    if (count != 4 || !read_count(words[1], &seed) || !read_count(words[2], &games) ||
        !read_count(words[3], &nodes)) {
        fputs("usage: self_play SEED GAMES NODES, each a whole number from 1\n", stderr);
        return 2;
    }
    void *memory = calloc(1, improved_size(TABLE_BYTES, 1));
    if (!memory) {
        fputs("self_play: out of memory\n", stderr);
        return 1;
    }
    Improved *engine = improved_create(memory, TABLE_BYTES, 1);
    seed <<= 32;
    while (games > 0 && !fflush(stdout))
        games -= play_game(engine, nodes, &seed);
    free(memory);
    if (games == 0 && !fflush(stdout))
        return 0;
    perror("self_play");
    return 1;
}
