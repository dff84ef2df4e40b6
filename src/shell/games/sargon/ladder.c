#include "shell/games/sargon/ladder.h"

#include "notation/say.h"

int sargon_score_table(const Options *options)
{
    const int rating = sargon_rating(options);
    if (rating == 0)
        return options->values[SARGON_IMPROVED] * SARGON_TOP_LEVEL + options->values[SARGON_LEVEL] -
               1;
    return rating > RATING_MOST
               ? FULL_STRENGTH_TABLE
               : FIRST_RATED_TABLE +
                     (rating - RATING_LEAST + POINTS_TO_A_TABLE / 2) / POINTS_TO_A_TABLE;
}

void sargon_name_score_table(int table, Buffer *stored, Buffer *shown)
{
    const bool improved = table >= SARGON_TOP_LEVEL;
    if (table == FULL_STRENGTH_TABLE) {
        say(stored, "full strength");
        say(shown, "Full strength");
    } else if (table >= FIRST_RATED_TABLE) {
        say(stored, "rated %d", sargon_rating_of_table(table));
        say(shown, "Rated %d", sargon_rating_of_table(table));
    } else {
        say(stored, "%slevel %d", improved ? "improved " : "", table % SARGON_TOP_LEVEL + 1);
        say(shown, "%s %d", improved ? "Improved" : "Level", table % SARGON_TOP_LEVEL + 1);
    }
}

// Only those that have been measured have one.
int sargon_rating_of_table(int table)
{
    return table < FIRST_RATED_TABLE ? rating_of_1978_level(table + 1)
           : table < FULL_STRENGTH_TABLE
               ? RATING_LEAST + (table - FIRST_RATED_TABLE) * POINTS_TO_A_TABLE
               : 0;
}
