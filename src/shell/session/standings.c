// Opponents that the player has never finished a game against are left out.
#include "shell/session/standings.h"

#include "notation/say.h"
#include "shell/archive/high_scores.h"
#include "shell/draw/frame.h"

static void add_counts(const ScoreTable *table, Buffer *out)
{
    say(out, "%u won, %u drawn, %u lost", table->counts[OUTCOME_WIN], table->counts[OUTCOME_DRAW],
        table->counts[OUTCOME_LOSS]);
}

void standings_add_line(const ScoreTable *table, Buffer *out)
{
    if (table->best[0] > 0) {
        say(out, "High score: %u", table->best[0]);
    } else if (!score_table_is_empty(table)) {
        say(out, "So far: ");
        add_counts(table, out);
    }
}

static void add_best(const ScoreTable *table, Buffer *out)
{
    for (int place = 0; place < HIGH_SCORES && table->best[place] > 0; place++)
        say(out, "%s%u",
            place == 0                 ? ""
            : place == HIGH_SCORES / 2 ? ",\n\t"
                                       : ", ",
            table->best[place]);
}

static void add_signed(Archive *archive, const GameType *type, int table, Buffer *out)
{
    const Summary *best[HIGH_SCORES];
    high_scores_list(archive, type, table, best);
    for (int place = 0; place < HIGH_SCORES && best[place]; place++)
        say(out, "%s%u, %s", place > 0 ? "\n\t" : "", best[place]->points, best[place]->players[0]);
}

// If there are more opponents than rows, the weakest give way.
void standings_add_table(Archive *archive, const GameType *type, Buffer *out)
{
    const Scores *scores = archive_scores(archive);
    const ScoreTable *tables = scores_tables(scores, type);
    int rows = 0;
    for (int i = type->rules->score_tables - 1;
         i >= 0 && rows < PANEL_ROWS - (type->rules->rating_of_table ? 9 : 6); i--) {
        if (score_table_is_empty(&tables[i]))
            continue;
        score_table_name(type, i, out);
        say(out, "\t");
        if (type->rules->signed_tables >> i & 1)
            add_signed(archive, type, i, out);
        else
            (type->rules->points ? add_best : add_counts)(&tables[i], out);
        say(out, "\n");
        rows++;
    }
    if (rows == 0)
        say(out, "Finish a game, and it will be counted here.");
}

void standings_add_rating(Archive *archive, const GameType *type, Buffer *out)
{
    const PlayerRating *player = &archive_track_record(archive, type)->now;
    if (!type->rules->rating_of_table)
        return;
    if (player->games == 0) {
        say(out, "Games without undo or hints will give you a rating.\n");
        return;
    }
    say(out, "Your rating is %d%s, after ", player->rating,
        player_rating_is_provisional(player) ? " for now" : "");
    say_count(out, player->games, "game");
    say(out, ". Try %d next.\n", player_rating_next_opponent(player));
}

void standings_add_bars(const TrackRecord *history, Buffer *out)
{
    enum { HEIGHTS = 8 };
    int least = INT16_MAX, most = 0;
    if (!history->latest)
        return;
    for (int i = 0; i < history->count; i++) {
        least = history->ratings[i] < least ? history->ratings[i] : least;
        most = history->ratings[i] > most ? history->ratings[i] : most;
    }
    for (int i = 0; i < history->count; i++)
        buffer_add_character(out, (int32_t)U'▁' +
                                      (history->ratings[i] - least) * HEIGHTS / (most - least + 1));
    say(out, " %d-%d\n", least, most);
}
