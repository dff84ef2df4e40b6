#include "shell/record/summary.h"

#include "notation/ascii.h"
#include "notation/say.h"

static void name_side(const Record *record, int side, Buffer *out)
{
    const Rulebook *rules = record->type->rules;
    if (record->players[0][0]) {
        buffer_add(out, record->players[side]);
    } else if (rules->name_side) {
        rules->name_side(&record->options, side, out);
    } else if (side == 0) {
        say(out, "Player");
    } else if (!rules->real_time) {
        say(out, "Computer");
        rules->tell_opponent(&record->options, out);
    }
}

static void keep_to_one_line(char *text)
{
    for (; *text; text++)
        *text = (char)((uint8_t)*text < ' ' || *text == 0x7F ? ' ' : *text);
}

void summarise(const Record *record, Summary *summary)
{
    const Rulebook *rules = record->type->rules;
    *summary = (Summary){.type = record->type,
                         .facts = record->facts,
                         .moves = rules->real_time ? record->turns : (uint32_t)record->played,
                         .points = record->points,
                         .players_side = (uint8_t)record_players_side(record),
                         .score_table = (uint8_t)rules->score_table(&record->options),
                         .has_begun = record_has_begun(record),
                         .is_named = record->players[0][0]};
    for (int side = 0; side < 2; side++) {
        Buffer name = buffer_over(summary->players[side], PLAYER_NAME_SIZE);
        name_side(record, side, &name);
        keep_to_one_line(name.text);
    }
    __builtin_memcpy(summary->title, record->title, ascii_length(record->title));
    keep_to_one_line(summary->title);
}

void summary_tell_players(const Summary *summary, Buffer *out)
{
    say(out, "%s%s%s", summary->players[0], summary->players[1][0] ? " - " : "",
        summary->players[1]);
}

void summary_tell_result(const Summary *summary, Buffer *out)
{
    if (summary->type->rules->points && summary->facts.result != RESULT_NONE)
        say(out, "%u", summary->points);
    else
        buffer_add(out, result_text(summary->facts.result));
}

const char *ending_reason(Ending ending)
{
    static const char *const reasons[] = {[ENDING_NONE] = "",
                                          [ENDING_BOARD] = " on the board",
                                          [ENDING_RESIGNATION] = " by resignation",
                                          [ENDING_TIME] = " on time",
                                          [ENDING_AGREEMENT] = " by agreement",
                                          [ENDING_UNKNOWN] = ""};
    return reasons[ending];
}

void summary_tell_ending(const Summary *summary, Buffer *out)
{
    const Result result = summary->facts.result;
    const char *reason = ending_reason(summary->facts.ending);
    if (summary->type->rules->points)
        say(out, "%s, with %u points.",
            result == RESULT_NONE         ? "Unfinished"
            : result == RESULT_FIRST_WINS ? "Won"
                                          : "Over",
            summary->points);
    else if (result == RESULT_NONE)
        say(out, "Unfinished.");
    else if (result == RESULT_DRAW)
        say(out, "%s: a draw%s.", result_text(result), reason);
    else
        say(out, "%s: a win%s for %s.", result_text(result), reason,
            summary->players[result == RESULT_SECOND_WINS]);
}

bool summary_has_own_side(const Summary *summary)
{
    return !summary->facts.opened && summary->players_side != BOTH_SIDES;
}

bool summary_is_puzzle(const Summary *summary)
{
    return summary->type->rules->puzzle_tables >> summary->score_table & 1;
}

Outcome summary_outcome(const Summary *summary)
{
    const Result result = summary->facts.result;
    if (result == RESULT_DRAW)
        return OUTCOME_DRAW;
    if (result == RESULT_NONE || !summary_has_own_side(summary))
        return OUTCOME_NONE;
    return (result == RESULT_SECOND_WINS) == summary->players_side ? OUTCOME_WIN : OUTCOME_LOSS;
}

void summary_write_line(const Summary *summary, Buffer *out)
{
    game_id_write(summary->facts.id, out);
    say(out, "\t");
    date_write(summary->facts.date, '-', out);
    say(out, "\t%s\t", summary->type->name);
    summary_tell_result(summary, out);
    say(out, "\t");
    summary_tell_players(summary, out);
    say(out, "\t%u", summary->moves);
}
