#include "samples.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engines/improved/draws.h"
#include "engines/improved/endgames.h"
#include "engines/improved/evaluation.h"
#include "engines/improved/terms.inc.h"
#include "notation/fen.h"

// `items` with room for `needed`, or NULL.
static void *grown(void *items, size_t *room, size_t needed, size_t item_size)
{
    if (needed <= *room)
        return items;
    items = realloc(items, 2 * needed * item_size);
    if (items)
        *room = 2 * needed;
    return items;
}

static bool make_room(Samples *all)
{
    Sample *samples = grown(all->samples, &all->room, all->count + 1, sizeof *samples);
    if (samples)
        all->samples = samples;
    Use *uses = grown(all->uses, &all->use_room, all->use_count + WEIGHT_COUNT, sizeof *uses);
    if (uses)
        all->uses = uses;
    return samples && uses;
}

static void add_sample(Samples *all, const Position *position, int score, int half_points)
{
    int counts[WEIGHT_COUNT] = {0};
    sum_of_terms(position, counts);
    Sample *sample = &all->samples[all->count++];
    *sample = (Sample){
        .first_use = all->use_count,
        .middlegame = (float)phase_of(position) / MAX_PHASE,
        .score = score,
        .points = (float)half_points / 2,
    };
    float left = (float)evaluation_faded(position, MAX_EVALUATION) / MAX_EVALUATION;
    for (int side = WHITE; side <= BLACK; side++)
        sample->scales[side] = left * (float)endgame_scale_factor(position, side) / FULL_SCALE;
    for (int weight = 0; weight < WEIGHT_COUNT; weight++)
        if (counts[weight])
            all->uses[all->use_count++] = (Use){(int16_t)weight, (int16_t)counts[weight]};
    sample->use_count = (int)(all->use_count - sample->first_use);
}

// Reads ";NUMBER", and moves `*text` past it.
static bool read_field(char **text, long least, long most, int *number)
{
    char *start = *text + 1;
    if (**text != ';')
        return false;
    long value = strtol(start, text, 10);
    *number = (int)value;
    return *text > start && value >= least && value <= most;
}

// NULL, or what is wrong.
static const char *read_line(Samples *all, char *line)
{
    char *fields = line + strcspn(line, ";"), *rest = fields;
    int score, half_points;
    if (!read_field(&rest, -MATE, MATE, &score) || !read_field(&rest, 0, 2, &half_points) ||
        rest[strspn(rest, "\r\n")])
        return "expected FEN;SCORE;POINTS, with 0, 1 or 2 for the points";
    *fields = '\0';
    Position position;
    const char *fault = fen_read(line, &position);
    if (fault)
        return fault;
    if (!make_room(all))
        return "out of memory";
    // A mop-up has a score of its own, which uses no weights.
    if (!endgame_is_mop_up(&position, WHITE) && !endgame_is_mop_up(&position, BLACK))
        add_sample(all, &position, score, half_points);
    return NULL;
}

bool samples_read(Samples *samples, const char *path)
{
    FILE *file = fopen(path, "r");
    if (!file) {
        perror(path);
        return false;
    }
    const char *fault = NULL;
    size_t number = 0;
    for (char line[2 * FEN_SIZE]; !fault && fgets(line, sizeof line, file); number++)
        fault = read_line(samples, line);
    bool failed = ferror(file);
    if (fault)
        fprintf(stderr, "%s:%zu: %s\n", path, number, fault);
    else if (failed)
        perror(path);
    fclose(file);
    return !fault && !failed;
}

void samples_free(Samples *samples)
{
    free(samples->samples);
    free(samples->uses);
}
