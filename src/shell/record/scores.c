#include "shell/record/scores.h"

#include "shell/record/say.h"

enum { MOST = 999999999, STYLES = 2, TWO_PLAYERS = 0 };

static const char kind[] = "scores";
static const char *const outcome_keys[OUTCOME_NONE] = {"won", "drawn", "lost"};
static const char *const wave_keys[2] = {"one-wave", "waves"};

static int level_of(GameId game, const GameOptions *options)
{
    bool two_players = game == GAME_TICTACTOE && options->players == 2;
    return two_players || options->level > MAX_LEVEL ? TWO_PLAYERS : options->level;
}

static int style_of(GameId game, const GameOptions *options)
{
    return game == GAME_SARGON && options->improved;
}

static void add(uint32_t *count, uint32_t more)
{
    *count = *count + more < MOST ? *count + more : MOST;
}

const Tally *scores_tally(const Scores *scores, GameId game, const GameOptions *options)
{
    return &scores->tallies[game][style_of(game, options)][level_of(game, options)];
}

void scores_count(Scores *scores, GameId game, const GameOptions *options, Outcome outcome)
{
    add(&scores->tallies[game][style_of(game, options)][level_of(game, options)].counts[outcome],
        1);
}

void scores_add_high(Scores *scores, bool waves, uint32_t score)
{
    score = score < MOST ? score : MOST;
    for (int place = 0; place < HIGH_SCORES; place++) {
        uint32_t held = scores->high_scores[waves][place];
        if (score > held) {
            scores->high_scores[waves][place] = score;
            score = held;
        }
    }
}

static void add_tally(Tally *tally, const Tally *more)
{
    for (Outcome outcome = 0; outcome < OUTCOME_NONE; outcome++)
        add(&tally->counts[outcome], more->counts[outcome]);
}

void scores_merge(Scores *scores, const Scores *more)
{
    for (GameId game = 0; game < GAME_INVADERS; game++) {
        for (int style = 0; style < STYLES; style++) {
            for (int level = 0; level <= MAX_LEVEL; level++)
                add_tally(&scores->tallies[game][style][level], &more->tallies[game][style][level]);
        }
    }
    for (int waves = 0; waves < 2; waves++) {
        for (int place = 0; place < HIGH_SCORES; place++)
            scores_add_high(scores, waves, more->high_scores[waves][place]);
    }
}

static void write_tally(const Scores *scores, GameId game, int style, int level, Buffer *out)
{
    const uint32_t *counts = scores->tallies[game][style][level].counts;
    if (counts[OUTCOME_WIN] + counts[OUTCOME_DRAW] + counts[OUTCOME_LOSS] == 0)
        return;
    say(out, "%s %s", game_name(game), style ? "improved " : "");
    if (level == TWO_PLAYERS)
        say(out, "two-players");
    else
        say(out, "level %d", level);
    for (Outcome outcome = 0; outcome < OUTCOME_NONE; outcome++)
        say(out, " %s %d", outcome_keys[outcome], (int)counts[outcome]);
    say(out, "\n");
}

void scores_write(const Scores *scores, Buffer *out)
{
    fields_write_heading(out, kind);
    for (GameId game = 0; game < GAME_INVADERS; game++) {
        for (int style = 0; style < STYLES; style++) {
            for (int level = 0; level <= MAX_LEVEL; level++)
                write_tally(scores, game, style, level, out);
        }
    }
    for (int waves = 0; waves < 2; waves++) {
        const uint32_t *best = scores->high_scores[waves];
        if (best[0] == 0)
            continue;
        say(out, "%s %s", game_name(GAME_INVADERS), wave_keys[waves]);
        for (int place = 0; place < HIGH_SCORES && best[place] > 0; place++)
            say(out, " %d", (int)best[place]);
        say(out, "\n");
    }
    fields_write_end(out);
}

static bool read_tally(Scores *scores, GameId game, Fields *fields)
{
    bool improved = game == GAME_SARGON && fields_word_is(fields, "improved");
    if (improved)
        fields_next_word(fields);
    uint32_t level = TWO_PLAYERS;
    if (fields_word_is(fields, "level"))
        fields_number(fields, "the level", 1, (uint32_t)game_top_level(game), &level);
    else if (!fields_word_is(fields, "two-players"))
        return fields_fail_unknown(fields);

    Tally tally;
    for (Outcome outcome = 0; outcome < OUTCOME_NONE; outcome++) {
        if (!fields_next_word(fields) || !fields_word_is(fields, outcome_keys[outcome]))
            return fields_fail(fields, "'%s' is missing", outcome_keys[outcome]);
        if (!fields_number(fields, "a count", 0, MOST, &tally.counts[outcome]))
            return false;
    }
    add_tally(&scores->tallies[game][improved][level], &tally);
    return true;
}

static bool read_high_scores(Scores *scores, Fields *fields)
{
    bool waves = fields_word_is(fields, wave_keys[true]);
    if (!waves && !fields_word_is(fields, wave_keys[false]))
        return fields_fail_unknown(fields);
    while (fields_next_word(fields)) {
        uint32_t score;
        if (!fields_parse_number(fields->word, MOST, &score))
            return fields_fail(fields, "'%s' is not a score", fields->word);
        scores_add_high(scores, waves, score);
    }
    return true;
}

bool scores_read(Scores *scores, Decoder *text, ReadError *error)
{
    Scores read = {0};
    Fields fields;
    fields_open(&fields, text, kind, error);
    while (fields_next_key(&fields)) {
        GameId game;
        if (!fields_word_is_game(&fields, &game) || !fields_next_word(&fields))
            fields_fail(&fields, "expected a game and its scores");
        else if (game == GAME_INVADERS)
            read_high_scores(&read, &fields);
        else
            read_tally(&read, game, &fields);
    }
    if (!fields.failed)
        *scores = read;
    return !fields.failed;
}
