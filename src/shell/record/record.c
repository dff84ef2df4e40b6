#include "shell/record/record.h"

#include "games/cube/rules.h"
#include "games/tictactoe/rules.h"
#include "shell/record/option_fields.h"

static const struct {
    const char *name;
    const char *title;
    int top_level;
    GameOptions defaults;
} games[GAME_COUNT] = {
    [GAME_SARGON] = {"sargon", "SARGON", MAX_LEVEL, {.level = 2}},
    [GAME_TICTACTOE] = {"tictactoe",
                        "Tic-tac-toe",
                        TICTACTOE_PERFECT_LEVEL,
                        {.level = 2, .players = 1, .points = 5, .seconds = 10, .draws = 5}},
    [GAME_CUBE] = {"cube", "3D noughts and crosses", CUBE_PERFECT_LEVEL, {.level = 2}},
    [GAME_INVADERS] = {"invaders", "Invaders", 0, {.waves = 1}},
};

const char *game_name(GameId game)
{
    return games[game].name;
}

const char *game_title(GameId game)
{
    return games[game].title;
}

int game_top_level(GameId game)
{
    return games[game].top_level;
}

void game_options_default(GameOptions *options, GameId game)
{
    *options = games[game].defaults;
}

void record_start(Record *record, GameId game, const GameOptions *options, uint16_t seed)
{
    // `options` may be the record's own.
    GameOptions taken = games[game].defaults;
    options_merge(&taken, game, &games[game].defaults, options);
    record->game = game;
    record->options = taken;
    record->seed = seed;
    record->counted = false;
    record->set_up = false;
    record->start = (Diagram){0};
    record->played = 0;
    record->length = 0;
    record->turns = 0;
}

void record_start_default(Record *record, GameId game)
{
    record_start(record, game, &games[game].defaults, 0);
}

void record_set_position(Record *record, const Position *position)
{
    Position usual;
    position_start(&usual);
    record->set_up = position_key(position) != position_key(&usual) ||
                     position->move_number != usual.move_number || position->quiet_plies > 0;
    if (record->set_up)
        position_to_diagram(position, &record->start);
}

bool record_add(Record *record, uint16_t move)
{
    uint32_t turns = record->game == GAME_INVADERS ? RUN_TURNS(move) : 0;
    if (record->played == RECORD_MAX_MOVES || record->turns + turns > RECORD_MAX_TURNS)
        return false;
    if (record->played == record->length || record->moves[record->played] != move)
        record->length = record->played + 1;
    record->moves[record->played++] = move;
    record->turns += turns;
    return true;
}

bool record_add_turn(Record *record, uint8_t keys)
{
    keys = RUN_KEYS(keys);
    uint16_t last = record->played > 0 ? record->moves[record->played - 1] : 0;
    if (last == 0 || RUN_KEYS(last) != keys || RUN_TURNS(last) == RUN_MAX_TURNS)
        return record_add(record, RUN(keys, 1));
    if (record->turns == RECORD_MAX_TURNS)
        return false;
    record->moves[record->played - 1] = RUN(keys, RUN_TURNS(last) + 1);
    record->turns++;
    return true;
}
