#include "shell/archive/scores.h"

#include "notation/ascii.h"
#include "notation/say.h"

enum { SCORES_FORMAT = 1, MOST = 999999999 };

static const char kind[] = "scores";
static const char *const outcome_keys[OUTCOME_NONE] = {
    [OUTCOME_WIN] = "won", [OUTCOME_DRAW] = "drawn", [OUTCOME_LOSS] = "lost"};

static void add(uint32_t *count, uint32_t more)
{
    *count = *count + more < MOST ? *count + more : MOST;
}

static void add_best(ScoreTable *table, uint32_t points)
{
    points = points < MOST ? points : MOST;
    for (int place = 0; place < HIGH_SCORES; place++) {
        const uint32_t held = table->best[place];
        if (points > held) {
            table->best[place] = points;
            points = held;
        }
    }
}

ScoreTable *scores_tables(const Scores *scores, const GameType *type)
{
    return (ScoreTable *)scores->tables[registry_index(scores->registry, type)];
}

ScoreTable *scores_table(const Scores *scores, const GameType *type, const Options *options)
{
    return &scores_tables(scores, type)[type->rules->score_table(options)];
}

bool score_table_is_empty(const ScoreTable *table)
{
    return same_bytes(table, &(ScoreTable){0}, sizeof *table);
}

void scores_count(Scores *scores, const Summary *game)
{
    static const Outcome outcomes[] = {
        [SCORE_WIN] = OUTCOME_WIN, [SCORE_DRAW] = OUTCOME_DRAW, [SCORE_LOSS] = OUTCOME_LOSS};
    ScoreTable *table = &scores_tables(scores, game->type)[game->score_table];
    if (game->type->rules->points)
        add_best(table, game->points);
    else
        add(&table->counts[outcomes[game->facts.score]], 1);
}

static void raise_each(uint32_t *figures, const uint32_t *others, int count)
{
    for (int i = 0; i < count; i++)
        figures[i] = others[i] > figures[i] ? others[i] : figures[i];
}

void scores_update(Scores *scores, const Scores *other)
{
    for (int game = 0; game < MAX_GAMES; game++) {
        for (int i = 0; i < MAX_SCORE_TABLES; i++) {
            raise_each(scores->tables[game][i].counts, other->tables[game][i].counts, OUTCOME_NONE);
            raise_each(scores->tables[game][i].best, other->tables[game][i].best, HIGH_SCORES);
        }
    }
}

void score_table_name(const GameType *type, int table, Buffer *out)
{
    char unused[1];
    Buffer stored = buffer_over(unused, sizeof unused);
    type->rules->name_score_table(table, &stored, out);
}

static void add_stored_name(const GameType *type, int table, Buffer *out)
{
    char unused[1];
    Buffer shown = buffer_over(unused, sizeof unused);
    type->rules->name_score_table(table, out, &shown);
}

static void write_table(const GameType *type, int number, const ScoreTable *table, Buffer *out)
{
    say(out, "%s ", type->name);
    add_stored_name(type, number, out);
    for (Outcome outcome = 0; outcome < OUTCOME_NONE && !type->rules->points; outcome++)
        say(out, " %s %u", outcome_keys[outcome], table->counts[outcome]);
    for (int place = 0; place < HIGH_SCORES && table->best[place] > 0; place++)
        say(out, " %u", table->best[place]);
    say(out, "\n");
}

void scores_write(const Scores *scores, Buffer *out)
{
    fields_write_heading(out, kind, SCORES_FORMAT);
    for (int game = 0; game < scores->registry->count; game++)
        for (int i = 0; i < MAX_SCORE_TABLES; i++)
            if (!score_table_is_empty(&scores->tables[game][i]))
                write_table(scores->registry->types[game], i, &scores->tables[game][i], out);
    fields_write_end(out);
}

// Takes words until they make a table's name. Returns -1 if they never do.
static int read_table_name(const GameType *type, Fields *fields)
{
    char read[FIELDS_WORD_SIZE], known[FIELDS_WORD_SIZE];
    for (Buffer words = buffer_over(read, sizeof read); fields_next_word(fields);) {
        say(&words, "%s%s", words.length > 0 ? " " : "", fields->word);
        for (int table = 0; table < type->rules->score_tables; table++) {
            Buffer name = buffer_over(known, sizeof known);
            add_stored_name(type, table, &name);
            if (ascii_same(read, known))
                return table;
        }
    }
    fields_fail(fields, "%s has no such opponent as in '%s'", type->name, read);
    return -1;
}

static void read_figures(ScoreTable *table, bool of_points, Fields *fields)
{
    uint32_t figure;
    while (of_points && fields_next_word(fields)) {
        if (!fields_parse_number(fields->word, MOST, &figure))
            fields_fail(fields, "'%s' is not a score", fields->word);
        add_best(table, figure);
    }
    for (Outcome outcome = 0; outcome < OUTCOME_NONE && !of_points; outcome++) {
        if (!fields_next_word(fields) || !fields_word_is(fields, outcome_keys[outcome]))
            fields_fail(fields, "'%s' is missing", outcome_keys[outcome]);
        if (fields_number(fields, "a count", 0, MOST, &figure))
            add(&table->counts[outcome], figure);
    }
}

bool scores_read(Scores *scores, Decoder *text, ReadError *error)
{
    Scores read = *scores;
    Fields fields;
    fields_open(&fields, text, kind, SCORES_FORMAT, error);
    while (fields_next_key(&fields)) {
        const GameType *type = registry_find(scores->registry, fields.word);
        const int table = type ? read_table_name(type, &fields) : -1;
        if (table < 0)
            return fields_fail(&fields, "expected a game and its scores");
        read_figures(&scores_tables(&read, type)[table], type->rules->points, &fields);
    }
    if (!fields.failed)
        *scores = read;
    return !fields.failed;
}
