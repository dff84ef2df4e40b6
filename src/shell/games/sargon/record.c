#include "shell/games/sargon/record.h"

#include "analysis/openings.h"
#include "analysis/rating.h"
#include "games/sargon/game.h"
#include "notation/ascii.h"
#include "notation/say.h"
#include "shell/record/clocks.h"

_Static_assert(sizeof(Diagram) <= RECORD_START_SIZE, "a record holds a diagram");

static const char *const styles[] = {"1978", "improved"};
static const char *const colours[] = {[WHITE] = "white", [BLACK] = "black"};

const OptionRow sargon_options[SARGON_OPTIONS + 1] = {
    [SARGON_LEVEL] = {LEVEL_OPTION(SARGON_TOP_LEVEL)},
    [SARGON_IMPROVED] = {"style", 0, 1, styles, .flag = "style", .afresh = true,
                         .help = "play as the book does, or with a modern search"},
    [SARGON_PLAYER] = {"player", 0, 1, colours, .flag = "first", .deals_sides = true,
                       .afresh = true},
    [SARGON_ELO] = {"elo", RATING_LEAST, RATING_FULL_STRENGTH, .flag = "elo", .afresh = true,
                    .rare = true,
                    .help = "a rated opponent, 600 to 2400; above that, full strength"},
    [SARGON_PLAYERS] = {PLAYERS_KEY, 1, 2, .usual = 1, .flag = "players", .afresh = true,
                        .rare = true, .borrowed = true},
    [SARGON_CLOCK] = {CLOCK_OPTION},
    [SARGON_WHITE] = {"name1", .text = 1},
    [SARGON_BLACK] = {"name2", .text = 2},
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

bool sargon_is_for_two(const Options *options)
{
    return options->values[SARGON_PLAYERS] == 2;
}

int sargon_rating(const Options *options)
{
    const int elo = sargon_is_for_two(options) ? 0 : options->values[SARGON_ELO];
    return elo > RATING_MOST ? RATING_FULL_STRENGTH : elo;
}

void sargon_tidy_options(Options *options)
{
    options->values[SARGON_ELO] = (uint16_t)sargon_rating(options);
    if (sargon_is_for_two(options))
        options->values[SARGON_PLAYER] = WHITE;
    for (int side = WHITE; side <= BLACK; side++) {
        const char *name = ascii_skip_spaces(options->texts[side]);
        option_set_text(options, side,
                        !sargon_is_for_two(options) || ascii_same(name, colours[side]) ? "" : name);
    }
}

void sargon_name_opponent(const Options *options, Buffer *out)
{
    if (sargon_rating(options) == RATING_FULL_STRENGTH)
        say(out, "full strength");
    else if (sargon_rating(options))
        say(out, "rated %d", sargon_rating(options));
    else
        say(out, "%s, level %d", options->values[SARGON_IMPROVED] ? "Improved" : "1978",
            options->values[SARGON_LEVEL]);
}

void sargon_tell_clock(const Options *options, Buffer *out)
{
    if (options->values[SARGON_CLOCK]) {
        say(out, ", clock ");
        clock_syntax.spell(options->values[SARGON_CLOCK], out);
    }
}

void sargon_name_side(const Options *options, int side, Buffer *out)
{
    if (sargon_is_for_two(options)) {
        buffer_add(out, options->texts[side][0] ? options->texts[side]
                        : side == WHITE         ? "White"
                                                : "Black");
    } else if (side == options->values[SARGON_PLAYER]) {
        say(out, "Player");
    } else {
        say(out, "SARGON%s ", sargon_rating(options) ? "," : "");
        sargon_name_opponent(options, out);
    }
}

int sargon_side_at(const Record *record, int ply)
{
    return (ply + (record->set_up ? sargon_start(record).side : WHITE)) % 2;
}

int sargon_own_side(const Record *record)
{
    return record->players[0][0] ? BOTH_SIDES : record_players_side(record);
}

void sargon_give_move_to(Record *record, Turn turn)
{
    const int mover = sargon_side_at(record, record->played);
    record->options.values[SARGON_PLAYER] = (uint16_t)(turn == TURN_PLAYER ? mover : !mover);
}

Position sargon_first_position(const Record *record)
{
    Position position;
    position_start(&position);
    if (record->set_up) {
        const Diagram start = sargon_start(record);
        position_from_diagram(&position, &start);
    }
    return position;
}

int sargon_opening(const Record *record, int moves)
{
    const Position start = sargon_first_position(record);
    Move plain[2 * OPENING_MAX_PLIES];
    int count = 0;
    for (; count < moves && count < 2 * OPENING_MAX_PLIES; count++)
        plain[count] = CHESS_PLAIN(record->moves[count]);
    return opening_of_game(&start, plain, count);
}

void sargon_begin_with(Record *record, int opening)
{
    Opening line;
    opening_get(opening, &line);
    record->played = record->length = 0;
    for (int i = 0; i < line.length; i++)
        record_add(record, line.moves[i]);
    record->facts.given = (uint32_t)line.length;
}
