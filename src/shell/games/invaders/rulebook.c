#include "shell/games/invaders/rulebook.h"

#include "notation/ascii.h"
#include "notation/say.h"

enum { POINTS_FOR_A_KILL = 10 };

const OptionRow invaders_options[INVADERS_OPTIONS + 1] = {
    [INVADERS_WAVES] = {"waves", 0, 1, words_no_yes, .usual = 1, .flag = "no-waves",
                        .help = "one wave only, as in the original"},
};

_Static_assert(HELD_LEFT == 1 && HELD_RIGHT == 2 && HELD_FIRE == 4, "a letter for each bit");
static const char key_letters[] = "lrf";

static void begin(GameState *state, const Record *record)
{
    invaders_init(INVADERS_OF(state));
    INVADERS_OF(state)->options.waves = record->options.values[INVADERS_WAVES];
    invaders_begin(INVADERS_OF(state), record->seed);
}

static void start_record(const GameState *state, Record *record)
{
    record->options.values[INVADERS_WAVES] = INVADERS_OF(state)->options.waves;
    record->seed = INVADERS_OF(state)->seed;
}

// A record of format 1 may go on over an empty sky. Those turns change nothing.
static bool play(GameState *state, uint16_t move)
{
    Invaders *game = INVADERS_OF(state);
    for (int turns = RUN_TURNS(move); turns > 0 && game->living > 0; turns--) {
        if (!invaders_apply(game, RUN_KEYS(move)))
            return false;
        invaders_end_if_cleared(game);
    }
    return RUN_TURNS(move) > 0;
}

static Turn turn(const GameState *state)
{
    return INVADERS_OF(state)->asking == INVADERS_AT_END ? TURN_NOBODY : TURN_PLAYER;
}

static Outcome outcome(const GameState *state)
{
    if (turn(state) != TURN_NOBODY)
        return OUTCOME_NONE;
    return INVADERS_OF(state)->living == 0 ? OUTCOME_WIN : OUTCOME_LOSS;
}

// The score as it would be if it did not wrap.
static uint32_t points(const GameState *state)
{
    const Invaders *game = INVADERS_OF(state);
    return (uint32_t)((game->wave * INVADERS_COUNT - game->living) * POINTS_FOR_A_KILL);
}

static int score_table(const Options *options)
{
    return options->values[INVADERS_WAVES];
}

static void name_score_table(int waves, Buffer *stored, Buffer *shown)
{
    buffer_add(stored, waves ? "waves" : "one-wave");
    buffer_add(shown, waves ? "With waves" : "One wave");
}

static const char *read_move(const GameState *state, const char *text, uint16_t *move)
{
    (void)state;
    unsigned keys = 0;
    if (ascii_lower(*text) == 'n') {
        text++;
    } else {
        for (int key; (key = ascii_index(key_letters, ascii_lower(*text))) >= 0; text++)
            keys |= 1U << key;
        if (keys == 0)
            return "a run begins with its keys: L, R and F, or N for none";
    }
    uint32_t turns;
    if (!fields_parse_number(text, RUN_MAX_TURNS, &turns) || turns == 0)
        return "a run lasts 1 to 8191 turns";
    *move = RUN(keys, turns);
    return NULL;
}

static void spell_move(const GameState *state, uint16_t move, Buffer *out)
{
    (void)state;
    say(out, "%s%s%s%s%d", move & HELD_LEFT ? "L" : "", move & HELD_RIGHT ? "R" : "",
        move & HELD_FIRE ? "F" : "", RUN_KEYS(move) ? "" : "N", RUN_TURNS(move));
}

static void tell_board(const GameState *state, Buffer *out)
{
    const Invaders *game = INVADERS_OF(state);
    say(out, "Score %d, lives %d, wave %d.", game->score, game->lives, game->wave);
}

static void tell_result(const GameState *state, Buffer *out)
{
    if (outcome(state) == OUTCOME_WIN)
        say(out, "The sky is clear: you win.");
    else
        say(out, "Game over: %s.",
            INVADERS_OF(state)->lives > 0 ? "the invaders have landed" : "no life is left");
}

const Rulebook invaders_rulebook = {COMMON_RULES, .real_time = true, .points = points,
                                    .score_tables = 2};
