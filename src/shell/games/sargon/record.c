#include "shell/games/sargon/record.h"

#include "notation/say.h"

_Static_assert(sizeof(Diagram) <= RECORD_START_SIZE, "a record holds a diagram");

static const char *const styles[] = {"1978", "improved"};
static const char *const colours[] = {[WHITE] = "white", [BLACK] = "black"};

const OptionRow sargon_options[SARGON_OPTIONS + 1] = {
    [SARGON_LEVEL] = {LEVEL_OPTION(SARGON_TOP_LEVEL)},
    [SARGON_IMPROVED] = {"style", 0, 1, styles, .flag = "style", .afresh = true,
                         .help = "play as the book does, or with a modern search"},
    [SARGON_PLAYER] = {"player", 0, 1, colours, .flag = "first", .deals_sides = true,
                       .afresh = true},
};

Diagram sargon_start(const Record *record)
{
    Diagram start;
    __builtin_memcpy(&start, record->start, sizeof start);
    return start;
}

void sargon_set_up(Record *record, const Diagram *start)
{
    record->set_up = true;
    __builtin_memcpy(record->start, start, sizeof *start);
}

void sargon_begin_at(Record *record, const Position *position)
{
    Position usual;
    Diagram start;
    position_start(&usual);
    position_to_diagram(position, &start);
    if (position_key(position) != position_key(&usual) ||
        position->move_number != usual.move_number || position->quiet_plies > 0)
        sargon_set_up(record, &start);
}

void sargon_name_side(const Options *options, int side, Buffer *out)
{
    if (side == options->values[SARGON_PLAYER])
        say(out, "Player");
    else
        say(out, "SARGON %s, level %d", options->values[SARGON_IMPROVED] ? "Improved" : "1978",
            options->values[SARGON_LEVEL]);
}

void sargon_give_move_to(Record *record, Turn turn)
{
    const int mover = (record->played + (record->set_up ? sargon_start(record).side : WHITE)) % 2;
    record->options.values[SARGON_PLAYER] = (uint16_t)(turn == TURN_PLAYER ? mover : !mover);
}
