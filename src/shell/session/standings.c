// Opponents that the player has never finished a game against are left out.
#include "shell/session/standings.h"

#include "shell/record/say.h"
#include "shell/session/frame.h"

static bool is_empty(const Tally *tally)
{
    return (tally->counts[OUTCOME_WIN] | tally->counts[OUTCOME_DRAW] |
            tally->counts[OUTCOME_LOSS]) == 0;
}

static void add_tally(const Tally *tally, Buffer *out)
{
    say(out, "%d won, %d drawn, %d lost", (int)tally->counts[OUTCOME_WIN],
        (int)tally->counts[OUTCOME_DRAW], (int)tally->counts[OUTCOME_LOSS]);
}

void standings_add_line(const Scores *scores, GameId game, const GameOptions *options, Buffer *out)
{
    if (game == GAME_INVADERS) {
        const uint32_t best = scores->high_scores[options->waves != 0][0];
        if (best > 0)
            say(out, "High score: %d", (int)best);
    } else if (!is_empty(scores_tally(scores, game, options))) {
        say(out, "So far: ");
        add_tally(scores_tally(scores, game, options), out);
    }
}

static void add_high_scores(const Scores *scores, Buffer *out)
{
    for (int waves = 1; waves >= 0; waves--) {
        const uint32_t *best = scores->high_scores[waves];
        for (int place = 0; place < HIGH_SCORES && best[place] > 0; place++) {
            const char *heading = waves ? "With waves" : "One wave";
            if (place % 2 == 0)
                say(out, "%s\t", place == 0 ? heading : "");
            const size_t start = out->length;
            say(out, "%s%d. %d", place < 9 ? " " : "", place + 1, (int)best[place]);
            const bool ends_row = place % 2 == 1 || best[place + 1] == 0;
            while (!ends_row && out->length < start + PANEL_TAB)
                say(out, " ");
            say(out, "%s", ends_row ? "\n" : "");
        }
    }
}

// If there are more opponents than rows, the weakest give way.
static void add_tallies(const Scores *scores, GameId game, Buffer *out)
{
    int rows = 0;
    for (int style = 1; style >= 0; style--) {
        for (int level = MAX_LEVEL; level >= 0 && rows < PANEL_ROWS - 2; level--) {
            const Tally *tally = &scores->tallies[game][style][level];
            if (is_empty(tally))
                continue;
            if (level == 0)
                say(out, "Player 1 of 2\t");
            else
                say(out, "%s %d\t", style ? "Improved" : "Level", level);
            add_tally(tally, out);
            say(out, "\n");
            rows++;
        }
    }
}

void standings_add_table(const Scores *scores, GameId game, Buffer *out)
{
    if (game == GAME_INVADERS)
        add_high_scores(scores, out);
    else
        add_tallies(scores, game, out);
    if (out->length == 0)
        say(out, "Finish a game, and it will be counted here.");
}
