#include "shell/record/record.h"

#include "notation/ascii.h"

void record_start(Record *record, const GameType *type, const Options *options, uint16_t seed)
{
    if (!options)
        options_default(&record->options, type->options);
    else if (options != &record->options)
        record->options = *options;
    record->type = type;
    record->seed = seed;
    record->set_up = false;
    record->points = 0;
    __builtin_memset(record->start, 0, sizeof record->start);
    record->played = record->length = 0;
    record->turns = 0;
    record_make_practice(record);
    record->facts.score = SCORE_OPEN;
}

void record_make_practice(Record *record)
{
    record->facts = (GameFacts){.score = SCORE_NONE};
    record->fingerprint = record->notes = 0;
    record->players[0][0] = record->players[1][0] = record->title[0] = record->source[0] = '\0';
    record->source_length = 0;
    record->study[0] = '\0';
}

void record_copy(Record *to, const Record *from)
{
    if (to == from)
        return;
    __builtin_memcpy(to, from, offsetof(Record, moves) + (size_t)from->length * sizeof *to->moves);
    __builtin_memcpy(to->clocks, from->clocks, (size_t)from->length * sizeof *to->clocks);
    __builtin_memcpy(to->source, from->source, from->source_length + 1);
    record_set_study(to, from->study);
}

void record_set_study(Record *record, const char *study)
{
    __builtin_memmove(record->study, study, ascii_length(study) + 1);
}

size_t study_next_word(const char **study)
{
    size_t length = 0;
    for (*study = ascii_skip_spaces(*study); (*study)[length] && !ascii_is_space((*study)[length]);)
        length++;
    return length;
}

static bool has_word(const char *study, const char *word, size_t length)
{
    for (size_t found; (found = study_next_word(&study)) > 0; study += found)
        if (found == length && same_bytes(study, word, length))
            return true;
    return false;
}

bool record_merge_study(Record *record, const char *study)
{
    const size_t before = ascii_length(record->study);
    size_t end = before;
    for (size_t length; (length = study_next_word(&study)) > 0; study += length) {
        if (end + length + 2 > sizeof record->study || has_word(record->study, study, length))
            continue;
        if (end > 0)
            record->study[end++] = ' ';
        __builtin_memcpy(record->study + end, study, length);
        record->study[end += length] = '\0';
    }
    return end > before;
}

bool record_has_begun(const Record *record)
{
    return record->played > 0 || record->set_up || record->facts.result != RESULT_NONE;
}

int record_players_side(const Record *record)
{
    const Rulebook *rules = record->type->rules;
    return rules->players_side ? rules->players_side(&record->options) : 0;
}

GameState record_state_at(const Record *record, int moves)
{
    GameState state = {0};
    record->type->rules->begin(&state, record);
    for (int i = 0; i < moves; i++)
        record->type->rules->play(&state, record->moves[i]);
    return state;
}

bool record_is_for_two(const Record *record)
{
    const OptionRow *rows = record->type->options, *players = options_find(rows, PLAYERS_KEY);
    return players && record->options.values[players - rows] == 2;
}

int record_seat(const Record *record)
{
    return record_is_for_two(record) && !record->facts.opened ? record->facts.seat - 1 : NO_SIDE;
}

void record_conclude(Record *record, const GameState *state)
{
    const Rulebook *rules = record->type->rules;
    const Outcome outcome = rules->outcome(state);
    GameFacts *facts = &record->facts;
    record->points = rules->points ? rules->points(state) : 0;
    if (facts_ended_off_board(facts))
        return;
    const bool first_wins = (outcome == OUTCOME_WIN) == (record_players_side(record) != 1);
    facts->ending = outcome == OUTCOME_NONE ? ENDING_NONE : ENDING_BOARD;
    facts->result = outcome == OUTCOME_NONE   ? RESULT_NONE
                    : outcome == OUTCOME_DRAW ? RESULT_DRAW
                    : first_wins              ? RESULT_FIRST_WINS
                                              : RESULT_SECOND_WINS;
}

bool record_is_signed(const Record *record)
{
    const Rulebook *rules = record->type->rules;
    return rules->signed_tables >> rules->score_table(&record->options) & 1;
}

bool record_add(Record *record, uint16_t move)
{
    uint32_t turns = record->type->rules->real_time ? RUN_TURNS(move) : 0;
    if (record->played == RECORD_MAX_MOVES || record->turns + turns > RECORD_MAX_TURNS)
        return false;
    if (record->played == record->length || record->moves[record->played] != move)
        record->length = record->played + 1;
    record->clocks[record->played] = 0;
    record->moves[record->played++] = move;
    record->turns += turns;
    return true;
}

// A standard format has games that people played on after a draw by rule.
const char *record_take_move(Record *record, GameState *state, const char *text)
{
    const Rulebook *rules = record->type->rules;
    uint16_t move = 0;
    const char *fault = rules->turn(state) == TURN_NOBODY && !rules->real_time && !rules->format
                            ? "the game is over by then"
                            : rules->read_move(state, text, &move);
    return fault                       ? fault
           : !rules->play(state, move) ? "the game ends in the middle of it"
           : !record_add(record, move) ? "the game is too long"
                                       : NULL;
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
        if (rules->turn(state) == TURN_PLAYER && !rules->real_time &&
            (uint32_t)i >= record->facts.given)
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

const char *record_needs_today(const Record *record)
{
    const Rulebook *rules = record->type->rules;
    return record_seat(record) != NO_SIDE ? "The Original has no play by link."
           : rules->today_only            ? rules->today_only(&record->options)
                                          : NULL;
}

bool record_is_puzzle(const Record *record)
{
    const Rulebook *rules = record->type->rules;
    return rules->puzzle_tables >> rules->score_table(&record->options) & 1;
}
