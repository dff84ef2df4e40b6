// Elo's rule, with a K that starts large and shrinks, so that a few games find a player's level.
#include "analysis/rating.h"

#include "analysis/chances.h"
#include "engines/improved/score.h"
#include "games/sargon/opponent.h"

enum {
    FIRST_K = 400,
    GAMES_TO_HALVE_K = 4,
    LEAST_K = 32,
    PROVISIONAL_GAMES = 10,
    FLOOR = 100,
};

int rating_of_1978_level(int level)
{
    // Round figures within what bench/strength/ladder.js measures.
    static const int16_t ratings[CHESS_BOOK_LEVELS] = {900, 1150, 1350, 1600, 1800, 1950};
    return level >= 1 && level <= CHESS_BOOK_LEVELS ? ratings[level - 1] : 0;
}

PlayerRating player_rating_of_newcomer(void)
{
    return (PlayerRating){.rating = RATING_LEAST};
}

void player_rating_add(PlayerRating *player, int opponent, RatedResult result)
{
    int k = greater(FIRST_K * GAMES_TO_HALVE_K / (GAMES_TO_HALVE_K + player->games), LEAST_K);
    int surprise = (int)result * CHANCES_EVEN - chances_of_rating_lead(player->rating - opponent);
    int change = (k * surprise + (surprise < 0 ? -CHANCES_EVEN : CHANCES_EVEN)) / CHANCES_CERTAIN;
    player->rating = greater(player->rating + change, FLOOR);
    player->games++;
}

bool player_rating_is_provisional(const PlayerRating *player)
{
    return player->games < PROVISIONAL_GAMES;
}

int player_rating_next_opponent(const PlayerRating *player)
{
    int nearest = (player->rating + RATING_STEP / 2) / RATING_STEP * RATING_STEP;
    return lesser(greater(nearest, RATING_LEAST), RATING_MOST);
}
