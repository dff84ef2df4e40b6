#include "shell/archive/track_record.h"

typedef struct {
    const Summary *summary;
} ListedGame;

static int opponent_in(const Summary *game)
{
    const Rulebook *rules = game->type->rules;
    return rules->rating_of_table ? rules->rating_of_table(game->score_table) : 0;
}

static bool is_rated(const Entry *entry)
{
    return entry->counts && entry->summary.facts.rated && opponent_in(&entry->summary) > 0;
}

// Help ends a streak at once, or leaving the puzzle unfinished would save it.
static bool bears_on_streak(const Entry *entry)
{
    const GameFacts *facts = &entry->summary.facts;
    const bool is_helped =
        facts->score == SCORE_OPEN && !facts->rated && !facts->opened && !facts->removed;
    return summary_is_puzzle(&entry->summary) && (entry->counts || is_helped);
}

static Moment moment_of(ListedGame game)
{
    const GameFacts *facts = &game.summary->facts;
    return facts->score == SCORE_OPEN ? facts->saved : facts->scored_at;
}

// The latest first. The catalogue has them nearly so, and few have far to sink.
static Block list_games(Catalogue *catalogue, const GameType *type,
                        bool (*is_wanted)(const Entry *entry))
{
    Block list = {.services = catalogue->entries.services};
    const Entry *entry;
    for (int place = 0; (entry = catalogue_at(catalogue, place)); place++) {
        const ListedGame game = {&entry->summary};
        if (game.summary->type != type || !is_wanted(entry) ||
            !block_add(&list, &game, sizeof game))
            continue;
        ListedGame *games = BLOCK_ITEMS(&list, ListedGame);
        int i = BLOCK_COUNT(&list, ListedGame) - 1;
        for (; i > 0 && moment_of(games[i - 1]) < moment_of(game); i--)
            games[i] = games[i - 1];
        games[i] = game;
    }
    return list;
}

static void count_rating(Catalogue *catalogue, const GameType *type, TrackRecord *track)
{
    static const RatedResult results[] = {
        [SCORE_WIN] = RATED_WIN, [SCORE_DRAW] = RATED_DRAW, [SCORE_LOSS] = RATED_LOSS};
    Block list = list_games(catalogue, type, is_rated);
    if (BLOCK_COUNT(&list, ListedGame) < RATINGS_KEPT)
        track->ratings[track->count++] = (int16_t)track->now.rating;
    for (int i = BLOCK_COUNT(&list, ListedGame) - 1; i >= 0; i--) {
        const Summary *game = BLOCK_ITEMS(&list, ListedGame)[i].summary;
        track->before = track->now;
        track->latest = game->facts.id;
        track->latest_opponent = opponent_in(game);
        player_rating_add(&track->now, opponent_in(game), results[game->facts.score]);
        if (i < RATINGS_KEPT)
            track->ratings[track->count++] = (int16_t)track->now.rating;
    }
    block_free(&list);
}

static void count_streak(Catalogue *catalogue, const GameType *type, TrackRecord *track)
{
    Block list = list_games(catalogue, type, bears_on_streak);
    for (int i = BLOCK_COUNT(&list, ListedGame) - 1; i >= 0; i--) {
        const GameFacts *facts = &BLOCK_ITEMS(&list, ListedGame)[i].summary->facts;
        track->streak = facts->score == SCORE_WIN && facts->rated ? track->streak + 1 : 0;
        track->best_streak =
            track->streak > track->best_streak ? track->streak : track->best_streak;
    }
    block_free(&list);
}

void track_record_count(Catalogue *catalogue, const GameType *type, TrackRecord *track)
{
    *track = (TrackRecord){player_rating_of_newcomer(), .before = player_rating_of_newcomer()};
    if (type->rules->rating_of_table)
        count_rating(catalogue, type, track);
    if (type->rules->puzzle_tables)
        count_streak(catalogue, type, track);
}
