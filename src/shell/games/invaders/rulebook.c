#include "shell/games/invaders/rulebook.h"

#include "notation/ascii.h"
#include "notation/say.h"

enum { ONE_WAVE_TABLE, WAVES_TABLE, ARCADE_TABLE, TABLES };

const OptionRow invaders_options[INVADERS_OPTIONS + 1] = {
    [INVADERS_WAVES] = {"waves", 0, 1, words_no_yes, .usual = 1, .flag = "no-waves",
                        .help = "one wave only, as in the original"},
    [INVADERS_ARCADE] = {"arcade", 0, 1, words_no_yes, .flag = "arcade",
                         .help = "play Arcade, with shields, a saucer and sound", .fixed = true,
                         .rare = true},
    [INVADERS_NAME] = {"name", .text = 1},
};

_Static_assert(HELD_LEFT == 1 && HELD_RIGHT == 2 && HELD_FIRE == 4, "a letter for each bit");
static const char key_letters[] = "lrf";

static void begin(GameState *state, const Record *record)
{
    *BOTH_MODES_OF(state) = (InvadersState){.is_arcade = record->options.values[INVADERS_ARCADE]};
    arcade_begin(ARCADE_OF(state), record->seed);
    invaders_init(INVADERS_OF(state));
    INVADERS_OF(state)->options.waves = record->options.values[INVADERS_WAVES];
    invaders_begin(INVADERS_OF(state), record->seed);
}

static void start_record(const GameState *state, Record *record)
{
    record->options.values[INVADERS_WAVES] = INVADERS_OF(state)->options.waves;
    record->options.values[INVADERS_ARCADE] = IS_ARCADE(state);
    record->seed = INVADERS_OF(state)->seed;
}

// A record of format 1 may go on over an empty sky. Those turns change nothing.
static bool play(GameState *state, uint16_t move)
{
    Invaders *game = INVADERS_OF(state);
    for (int turns = RUN_TURNS(move); turns > 0 && game->living > 0; turns--) {
        if (IS_ARCADE(state)
                ? !arcade_turn(ARCADE_OF(state), RUN_KEYS(move))
                : !invaders_apply_and_read(game, RUN_KEYS(move), BOTH_MODES_OF(state)->readings))
            return false;
        invaders_end_if_cleared(game);
    }
    return RUN_TURNS(move) > 0;
}

static Turn turn(const GameState *state)
{
    const bool over = IS_ARCADE(state) ? ARCADE_OF(state)->phase == ARCADE_OVER
                                       : INVADERS_OF(state)->asking == INVADERS_AT_END;
    return over ? TURN_NOBODY : TURN_PLAYER;
}

static Outcome outcome(const GameState *state)
{
    if (turn(state) != TURN_NOBODY)
        return OUTCOME_NONE;
    return INVADERS_OF(state)->living == 0 ? OUTCOME_WIN : OUTCOME_LOSS;
}

uint32_t invaders_points(const GameState *state)
{
    const Invaders *game = INVADERS_OF(state);
    if (IS_ARCADE(state))
        return ARCADE_OF(state)->score;
    return (uint32_t)((game->wave * INVADERS_COUNT - game->living) * INVADERS_KILL_POINTS);
}

static int score_table(const Options *options)
{
    return options->values[INVADERS_ARCADE] ? ARCADE_TABLE : options->values[INVADERS_WAVES];
}

static void name_score_table(int table, Buffer *stored, Buffer *shown)
{
    static const char *const names[TABLES][2] = {[ONE_WAVE_TABLE] = {"one-wave", "One wave"},
                                                 [WAVES_TABLE] = {"waves", "With waves"},
                                                 [ARCADE_TABLE] = {"arcade", "Arcade"}};
    buffer_add(stored, names[table][0]);
    buffer_add(shown, names[table][1]);
}

static void name_side(const Options *options, int side, Buffer *out)
{
    if (side == 0)
        buffer_add(out, options->texts[0][0] ? options->texts[0] : "Player");
    else if (options->values[INVADERS_ARCADE])
        buffer_add(out, "Arcade");
}

static const char *today_only(const Options *options)
{
    return options->values[INVADERS_ARCADE] ? "Arcade is ours: the Original has no screen for it."
                                            : NULL;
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
    say(out, "Score %d, lives %d, wave %d.", IN_EITHER_MODE(state, score),
        IN_EITHER_MODE(state, lives), IN_EITHER_MODE(state, wave));
}

static void tell_result(const GameState *state, Buffer *out)
{
    if (outcome(state) == OUTCOME_WIN)
        say(out, "The sky is clear: you win.");
    else
        say(out, "Game over: %s.",
            IN_EITHER_MODE(state, lives) > 0 ? "the invaders have landed" : "no life is left");
}

const Rulebook invaders_rulebook = {COMMON_RULES,
                                    .real_time = true,
                                    .points = invaders_points,
                                    .score_tables = TABLES,
                                    .signed_tables = 1U << ARCADE_TABLE,
                                    .name_side = name_side,
                                    .today_only = today_only};
