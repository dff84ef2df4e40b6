#include "shell/record/record.h"

void record_start(Record *record, const GameType *type, const Options *options, uint16_t seed)
{
    if (!options)
        options_default(&record->options, type->options);
    else if (options != &record->options)
        record->options = *options;
    record->type = type;
    record->seed = seed;
    record->counted = record->set_up = false;
    __builtin_memset(record->start, 0, sizeof record->start);
    record->played = record->length = 0;
    record->turns = 0;
}

bool record_add(Record *record, uint16_t move)
{
    uint32_t turns = record->type->rules->real_time ? RUN_TURNS(move) : 0;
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

// Returns the number of moves before the last one that can be undone, or -1.
static int play_through(const Record *record, GameState *state)
{
    const Rulebook *rules = record->type->rules;
    int before_players_move = -1;
    state->onlooker = false;
    rules->begin(state, record);
    for (int i = 0; i < record->played; i++) {
        if (rules->turn(state) == TURN_PLAYER && !rules->real_time)
            before_players_move = i;
        rules->play(state, record->moves[i]);
    }
    return before_players_move;
}

bool record_rebuild(const Record *record, GameState *state)
{
    return play_through(record, state) >= 0;
}

bool record_undo(Record *record, GameState *state)
{
    int played = play_through(record, state);
    if (played < 0)
        return false;
    record->played = played;
    record_rebuild(record, state);
    return true;
}

bool record_redo(Record *record, GameState *state)
{
    const Rulebook *rules = record->type->rules;
    record_rebuild(record, state);
    if (record->played == record->length)
        return false;
    do {
        rules->play(state, record->moves[record->played++]);
    } while (record->played < record->length && rules->turn(state) != TURN_PLAYER);
    return true;
}
