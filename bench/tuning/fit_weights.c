// fit_weights FILE...: fits the Improved style's weights to the positions that self_play printed,
// and prints them as src/engines/improved/weights.c. This is logistic regression by Adam: an
// evaluation should foretell both the game's result and the search's score. It starts from the
// book's piece values and not from the present weights, so the same files always give the same
// table.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "engines/board/hash.h"
#include "engines/improved/static_exchange.h"
#include "engines/improved/weights.h"
#include "samples.h"

enum { MIDDLEGAME, ENDGAME, STAGES };

enum {
    STEPS = 3000,
    BATCH = 8192,
    HELD_OUT =
        20, // the last twentieth is never learnt from, and shows whether the fit carries over
};

static const double CENTIPAWNS_PER_LOGIT = 125; // fixes the scale of the scores
static const double RESULT_SHARE = 0.4;         // of what is to be foretold; the rest is the score
static const double FIRST_STEP = 3, LAST_STEP = 0.02; // centipawns
static const double PULL = 4e-3; // towards the start, which keeps rare terms small

typedef struct {
    double of[WEIGHT_COUNT][STAGES];
} Table;

static double expected_points(double centipawns)
{
    return 1 / (1 + exp(-centipawns / CENTIPAWNS_PER_LOGIT));
}

// Returns the squared error, and adds its slope to `slopes`.
static double learn_from(const Samples *all, const Sample *sample, const Table *weights,
                         Table *slopes)
{
    const Use *uses = all->uses + sample->first_use;
    double sums[STAGES] = {0}, shares[STAGES] = {sample->middlegame, 1 - sample->middlegame};
    for (int i = 0; i < sample->use_count; i++)
        for (int stage = 0; stage < STAGES; stage++)
            sums[stage] += weights->of[uses[i].weight][stage] * uses[i].times;
    double sum = sums[MIDDLEGAME] * shares[MIDDLEGAME] + sums[ENDGAME] * shares[ENDGAME];
    double scale = sample->scales[sum > 0 ? WHITE : BLACK];

    double foretold = expected_points(sum * scale);
    double error = foretold - RESULT_SHARE * sample->points -
                   (1 - RESULT_SHARE) * expected_points(sample->score);
    double slope = 2 * error * foretold * (1 - foretold) * scale / CENTIPAWNS_PER_LOGIT;
    for (int i = 0; i < sample->use_count; i++)
        for (int stage = 0; stage < STAGES; stage++)
            slopes->of[uses[i].weight][stage] += slope * shares[stage] * uses[i].times;
    return error * error;
}

static double mean_error(const Samples *all, size_t first, size_t end, const Table *weights)
{
    Table unused = {0};
    double sum = 0;
    for (size_t i = first; i < end; i++)
        sum += learn_from(all, &all->samples[i], weights, &unused);
    return sum / (double)(end - first);
}

static Table fit(const Samples *all, size_t count)
{
    Table start = {0}, drift = {0}, spread = {0};
    for (int kind = PAWN; kind <= QUEEN; kind++)
        for (int stage = 0; stage < STAGES; stage++)
            start.of[TERM_MATERIAL + kind - PAWN][stage] = piece_value(kind);

    Table weights = start;
    uint64_t draws = 0;
    for (int step = 1; step <= STEPS; step++) {
        Table slopes = {0};
        for (int i = 0; i < BATCH; i++)
            learn_from(all, &all->samples[scramble(++draws, 0x9E3779B97F4A7C15) % count], &weights,
                       &slopes);

        double stride = FIRST_STEP * pow(LAST_STEP / FIRST_STEP, (double)step / STEPS);
        stride *= sqrt(1 - pow(0.999, step)) / (1 - pow(0.9, step));
        for (int i = 0; i < WEIGHT_COUNT; i++) {
            for (int stage = 0; stage < STAGES; stage++) {
                double strayed = i <= LAST_MATERIAL ? 0 : weights.of[i][stage];
                double slope = slopes.of[i][stage] / BATCH + PULL * strayed / (double)count;
                drift.of[i][stage] += 0.1 * (slope - drift.of[i][stage]);
                spread.of[i][stage] += 0.001 * (slope * slope - spread.of[i][stage]);
                weights.of[i][stage] -=
                    stride * drift.of[i][stage] / (sqrt(spread.of[i][stage]) + 1e-12);
            }
        }
    }
    return weights;
}

static void print_term(const Table *weights, const char *name, int first, int rows, int columns)
{
    enum { MOST_PER_LINE = 7 };
    printf("    [TERM_%s] =", name);
    for (int i = 0; i < rows * columns; i++) {
        const double *weight = weights->of[first + i];
        bool starts_line = (rows > 1 || columns > 4) && i % columns % MOST_PER_LINE == 0;
        printf("%s W(%4ld,%4ld),", starts_line ? "\n       " : "", lround(weight[MIDDLEGAME]),
               lround(weight[ENDGAME]));
    }
    putchar('\n');
}

static void print_table(const Table *weights)
{
    puts("// Written by bench/tuning/fit_weights.c, as docs/improved.md describes.\n"
         "#include \"engines/improved/weights.h\"\n\n"
         "// clang-format off\n"
         "const Weight WEIGHTS[WEIGHT_COUNT] = {");
#define PRINT_TERM(name, rows, columns) print_term(weights, #name, TERM_##name, rows, columns);
    EACH_TERM(PRINT_TERM)
    puts("};");
}

static bool fit_and_print(const Samples *all)
{
    if (all->count < HELD_OUT) {
        fprintf(stderr, "fit_weights: %zu positions are too few\n", all->count);
        return false;
    }
    size_t learnt = all->count - all->count / HELD_OUT;
    Table fitted = fit(all, learnt), present;
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        present.of[i][MIDDLEGAME] = middlegame_part(WEIGHTS[i]);
        present.of[i][ENDGAME] = endgame_part(WEIGHTS[i]);
    }
    fprintf(stderr,
            "%zu positions. Mean squared error: %.6f; on the %zu held out, %.6f (present weights: "
            "%.6f)\n",
            learnt, mean_error(all, 0, learnt, &fitted), all->count - learnt,
            mean_error(all, learnt, all->count, &fitted),
            mean_error(all, learnt, all->count, &present));
    print_table(&fitted);
    if (fflush(stdout))
        perror("fit_weights");
    return !ferror(stdout);
}

int main(int count, char **words)
{
    if (count < 2 || words[1][0] == '-') {
        fputs("usage: fit_weights FILE... > weights.c, with files from self_play\n", stderr);
        return 2;
    }
    Samples all = {0};
    bool succeeded = true;
    for (int i = 1; i < count && succeeded; i++)
        succeeded = samples_read(&all, words[i]);
    succeeded = succeeded && fit_and_print(&all);
    samples_free(&all);
    return !succeeded;
}
