#include "shell/games/cube/options.h"

#include "notation/say.h"
#include "shell/games/cube/order_text.h"

enum { OWN_ORDER_TEXT = 2 };

static const char *const cube_order_names[ORDER_OWN + 1] = {"usual", "centre-first", "floors-first",
                                                            "reversed", "own"};

static bool read_own_order(Options *options, const void *bytes, size_t size, ReadError *error)
{
    ScanOrder order;
    char letters[CUBE_LINES + 1];
    if (!order_read_file(bytes, size, &order, error))
        return false;
    order_spell(&order, letters);
    option_set_text(options, OWN_ORDER_TEXT, letters);
    options->values[CUBE_ORDER] = ORDER_OWN;
    return true;
}

const OptionRow cube_options[CUBE_OPTIONS + 1] = {
    [CUBE_LEVEL] = {LEVEL_OPTION(CUBE_PERFECT_LEVEL)},
    [CUBE_COMPUTER_FIRST] = {FIRST_OPTION},
    [CUBE_PLAYERS] = {PLAYERS_KEY, 1, 2, .usual = 1, .flag = "players", .fixed = true,
                      .afresh = true, .rare = true, .borrowed = true},
    [CUBE_NAME_1] = {"name1", .text = 1},
    [CUBE_NAME_2] = {"name2", .text = 2},
    [CUBE_ORDER] = {"order", 0, ORDER_OWN, cube_order_names, .flag = "order",
                    .help = "the order in which levels 2 and 3 scan the lines", .afresh = true,
                    .rare = true},
    [CUBE_OWN_ORDER] = {"own-order", .text = OWN_ORDER_TEXT + 1, .flag = "order-file",
                        .help = "your own order: a line of the cube on each line, as A1 B5 C9",
                        .read_file = read_own_order},
    [CUBE_PUZZLE] = {"puzzle", 1, CUBE_PUZZLE_GRADES, .flag = "puzzle",
                     .help = "a puzzle of that grade, 1 to 3", .fixed = true, .afresh = true,
                     .rare = true},
    [CUBE_ANSWER] = {"answer", 1, CUBE_CELLS, .fixed = true, .rare = true},
};

bool cube_is_puzzle(const Options *options)
{
    return options->values[CUBE_PUZZLE] > 0;
}

bool cube_is_for_two(const Options *options)
{
    return options->values[CUBE_PLAYERS] == 2 && !cube_is_puzzle(options);
}

bool cube_scans_lines(const Options *options)
{
    const int level = options->values[CUBE_LEVEL];
    return level > 1 && level < CUBE_PERFECT_LEVEL && !cube_is_puzzle(options) &&
           !cube_is_for_two(options);
}

bool cube_has_own_order(const Options *options)
{
    ScanOrder unused;
    return order_parse(options->texts[OWN_ORDER_TEXT], &unused);
}

ScanOrder cube_order_in(const Options *options)
{
    ScanOrder own;
    const int order = options->values[CUBE_ORDER];
    return order == ORDER_OWN && order_parse(options->texts[OWN_ORDER_TEXT], &own)
               ? own
               : cube_named_order((NamedOrder)(order % ORDER_OWN));
}

void cube_tidy_options(Options *options)
{
    uint16_t *values = options->values;
    if (!cube_scans_lines(options) || cube_fault_in(options))
        values[CUBE_ORDER] = ORDER_USUAL;
    if (values[CUBE_ORDER] != ORDER_OWN)
        option_set_text(options, OWN_ORDER_TEXT, "");
    for (int side = 0; side < 2 && !cube_is_for_two(options); side++)
        option_set_text(options, side, "");
    values[CUBE_PLAYERS] = cube_is_for_two(options) ? 2 : 1;
}

const char *cube_fault_in(const Options *options)
{
    return options->values[CUBE_ORDER] == ORDER_OWN && !cube_has_own_order(options)
               ? "an order of your own needs its 49 lines, which --order-file reads"
               : NULL;
}

int cube_score_table(const Options *options)
{
    const uint16_t *values = options->values;
    if (cube_is_puzzle(options))
        return FIRST_PUZZLE_TABLE + values[CUBE_PUZZLE] - 1;
    if (cube_scans_lines(options) && values[CUBE_ORDER] != ORDER_USUAL)
        return FIRST_ORDER_TABLE + 2 * (values[CUBE_ORDER] - 1) + values[CUBE_LEVEL] - 2;
    return values[CUBE_LEVEL] - 1;
}

void cube_name_score_table(int table, Buffer *stored, Buffer *shown)
{
    const int ordered = table - FIRST_ORDER_TABLE;
    if (table >= FIRST_PUZZLE_TABLE) {
        say(stored, "puzzle %d", table - FIRST_PUZZLE_TABLE + 1);
        say(shown, "Puzzles %d", table - FIRST_PUZZLE_TABLE + 1);
    } else if (ordered >= 0) {
        say(stored, "%s level %d", cube_order_names[ordered / 2 + 1], ordered % 2 + 2);
        say(shown, "%d, %s", ordered % 2 + 2, cube_order_names[ordered / 2 + 1]);
    } else {
        say(stored, "level %d", table + 1);
        say(shown, "Level %d", table + 1);
    }
}

void cube_tell_opponent(const Options *options, Buffer *out)
{
    if (cube_is_puzzle(options))
        say(out, ", a puzzle of grade %d", options->values[CUBE_PUZZLE]);
    else if (cube_is_for_two(options))
        say(out, ", for two players");
    else
        say(out, ", level %d", options->values[CUBE_LEVEL]);
    if (cube_scans_lines(options) && options->values[CUBE_ORDER] != ORDER_USUAL)
        say(out, ", %s order", cube_order_names[options->values[CUBE_ORDER]]);
}

void cube_name_side(const Options *options, int side, Buffer *out)
{
    if (cube_is_for_two(options)) {
        buffer_add(out, options->texts[side][0] ? options->texts[side]
                        : side == 0             ? "Player 1"
                                                : "Player 2");
    } else if (side == 0) {
        say(out, "Player");
    } else if (cube_is_puzzle(options)) {
        say(out, "Puzzle, grade %d", options->values[CUBE_PUZZLE]);
    } else {
        say(out, "Computer");
        cube_tell_opponent(options, out);
    }
}
