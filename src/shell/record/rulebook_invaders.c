// Invaders in a record. A move is a run of turns, spelt as its keys and its length: LF12 is left
// and fire for twelve turns, and N40 is no key for forty.
#include "machine/machine.h"
#include "notation/ascii.h"
#include "shell/record/fields.h"
#include "shell/record/rulebook.h"
#include "shell/record/say.h"

_Static_assert(HELD_LEFT == 1 && HELD_RIGHT == 2 && HELD_FIRE == 4, "a letter for each bit");
static const char key_letters[] = "lrf";

static void begin(GameState *state, const Record *record)
{
    state->game = GAME_INVADERS;
    invaders_init(&state->invaders);
    state->invaders.options.waves = record->options.waves;
    invaders_begin(&state->invaders, record->seed);
}

static void start_record(const GameState *state, Record *record)
{
    GameOptions options = {.waves = state->invaders.options.waves};
    record_start(record, GAME_INVADERS, &options, state->invaders.seed);
}

static bool play(GameState *state, uint16_t move)
{
    for (int turns = RUN_TURNS(move); turns > 0; turns--) {
        if (!invaders_apply(&state->invaders, RUN_KEYS(move)))
            return false;
    }
    return RUN_TURNS(move) > 0;
}

static Turn turn(const GameState *state)
{
    return state->invaders.asking == INVADERS_AT_END ? TURN_NOBODY : TURN_PLAYER;
}

static Outcome outcome(const GameState *state)
{
    (void)state;
    return OUTCOME_NONE;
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
    const Invaders *game = &state->invaders;
    say(out, "Score %d, lives %d, wave %d.", game->score, game->lives, game->wave);
}

static void tell_result(const GameState *state, Buffer *out)
{
    say(out, "Game over: %s.",
        state->invaders.lives > 0 ? "the invaders have landed" : "no life is left");
}

const Rulebook invaders_rulebook = {.begin = begin,
                                    .start_record = start_record,
                                    .play = play,
                                    .turn = turn,
                                    .outcome = outcome,
                                    .read_move = read_move,
                                    .spell_move = spell_move,
                                    .tell_board = tell_board,
                                    .tell_result = tell_result};
