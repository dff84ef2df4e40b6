#include "shell/archive/ratings.h"

typedef struct {
    const Summary *summary;
} RatedGame;

static int opponent_in(const Summary *game)
{
    return game->type->rules->rating_of_table(game->score_table);
}

// The latest first. The catalogue has them nearly so, and few have far to sink.
static void list_rated(Catalogue *catalogue, const GameType *type, Block *list)
{
    const Entry *entry;
    for (int place = 0; (entry = catalogue_at(catalogue, place)); place++) {
        const RatedGame game = {&entry->summary};
        if (game.summary->type != type || !entry->counts || !game.summary->facts.rated ||
            !opponent_in(game.summary) || !block_add(list, &game, sizeof game))
            continue;
        RatedGame *games = BLOCK_ITEMS(list, RatedGame);
        int i = BLOCK_COUNT(list, RatedGame) - 1;
        for (; i > 0 && games[i - 1].summary->facts.scored_at < game.summary->facts.scored_at; i--)
            games[i] = games[i - 1];
        games[i] = game;
    }
}

void ratings_count(Catalogue *catalogue, const GameType *type, RatingHistory *history)
{
    static const RatedResult results[] = {
        [SCORE_WIN] = RATED_WIN, [SCORE_DRAW] = RATED_DRAW, [SCORE_LOSS] = RATED_LOSS};
    Block list = {.services = catalogue->entries.services};
    *history = (RatingHistory){player_rating_of_newcomer(), .before = player_rating_of_newcomer()};
    if (type->rules->rating_of_table)
        list_rated(catalogue, type, &list);
    if (BLOCK_COUNT(&list, RatedGame) < RATINGS_KEPT)
        history->ratings[history->count++] = (int16_t)history->now.rating;
    for (int i = BLOCK_COUNT(&list, RatedGame) - 1; i >= 0; i--) {
        const Summary *game = BLOCK_ITEMS(&list, RatedGame)[i].summary;
        history->before = history->now;
        history->latest = game->facts.id;
        history->latest_opponent = opponent_in(game);
        player_rating_add(&history->now, opponent_in(game), results[game->facts.score]);
        if (i < RATINGS_KEPT)
            history->ratings[history->count++] = (int16_t)history->now.rating;
    }
    block_free(&list);
}
