// The command line as a table. The games' flags and the settings' are made from their rows.
#include "apps/zedcade/program.h"

#include <limits.h>
#include <string.h>

#include "notation/say.h"
#include "shell/archive/settings.h"
#include "shell/record/filter.h"
#include "shell/registry.h"

#define MOST_SEED (LONG_MAX > UINT32_MAX ? (long)UINT32_MAX : LONG_MAX)

enum { HELP_SIZE = 240, MOST_CHOICES = 32, MOST_PAIRS = 30000, MOST_RANDOM = 26 };
enum {
    FOR_PLAY = 1 << COMMAND_PLAY,
    FOR_MOVE = 1 << COMMAND_MOVE,
    FOR_REPLAY = 1 << COMMAND_REPLAY,
    FOR_GAMES = 1 << COMMAND_GAMES,
    FOR_MATCH = 1 << COMMAND_MATCH
};

static const Alternative games_of_cells[] = {{"tictactoe", NULL}, {"cube", NULL}, {0}};
static const Alternative solved_games[] = {{"cube", NULL}, {0}};

static const Alternative looks[] = {{"today", NULL}, {"original", NULL}, {0}};
static Alternative games[MAX_GAMES + 1];
static Alternative archive_words[GAMES_VERBS + MAX_GAMES + 1] = {
    [GAMES_SHOW] = {"show", "print the record of each ID"},
    [GAMES_ADD] = {"add", "add every game of each FILE, or merge a backup"},
    [GAMES_REMOVE] = {"remove", "take each ID off the list"},
    [GAMES_RESTORE] = {"restore", "put each ID back"},
    [GAMES_ERASE] = {"erase", "delete each removed ID for good"},
    [GAMES_BACKUP] = {"backup", "write all games, scores and settings to FILE, or print them"}};
static Option options[MAX_OPTIONS];
static char helps[MAX_OPTIONS][HELP_SIZE];
static Alternative choices[MAX_OPTIONS][MOST_CHOICES + 1];

static Command commands[COMMAND_COUNT] = {
    [COMMAND_PLAY] =
        {
            .help = "play a game, or open the launcher",
            .details =
                "It opens a window if there is a display, and otherwise uses the terminal. It "
                "plays by text when its input is a pipe or a file, or TERM is dumb. In play, F1 "
                "gives help, Tab the menu and F12 the other look.",
            .operands = {{{.kind = VALUE_CHOICE, .placeholder = "GAME", .choices = games},
                          .optional = true}},
        },
    [COMMAND_MOVE] =
        {
            .name = "move",
            .help = "give the computer's move for each board on standard input",
            .details =
                "A board is a line of 9 cells (tictactoe, O to move) or 27 (cube, X to move), "
                "each X, O or a full stop. The answer is a cell, such as 5 or B5. It needs "
                "--level.",
            .operands = {{.value = {.kind = VALUE_CHOICE, .choices = games_of_cells}}},
        },
    [COMMAND_SOLVE] =
        {
            .name = "solve",
            .help = "solve each cube on standard input exactly",
            .details =
                "A line is 27 cells, A1 to C9, each X, O or a full stop, and then the side to "
                "move. The answer is that side's final margin in lines with perfect play, a tab, "
                "and every best move.",
            .operands = {{.value = {.kind = VALUE_CHOICE, .choices = solved_games}}},
        },
    [COMMAND_MATCH] =
        {
            .name = "match",
            .help = "play two of the cube's opponents against each other",
            .details = "An OPPONENT is a level from 1 to 4, or random. Levels 2 and 3 may have an "
                       "order of the lines after a colon: "
                       "usual, centre-first, floors-first, reversed, or a file as for "
                       "--order-file. Each pair of games begins with the "
                       "same random moves, and each opponent goes first in one of them.",
            .operands = {{.value = {.kind = VALUE_CHOICE, .choices = solved_games}},
                         {{VALUE_TEXT, .placeholder = "OPPONENT"}, .repeats = true}},
        },
    [COMMAND_REPLAY] =
        {
            .name = "replay",
            .help = "show a saved record or a PGN game again",
            .operands = {{.value = {VALUE_FILE, .placeholder = "FILE"}}},
        },
    [COMMAND_GAMES] =
        {
            .name = "games",
            .help = "list your games, or act on them",
            .details =
                "The list is newest first, a line each: id, date, game, result (* if unfinished), "
                "players and number of moves, with tabs between. WHAT is a game to list alone, or "
                "something to do.",
            .operands = {{{.kind = VALUE_CHOICE, .placeholder = "WHAT", .choices = archive_words},
                          .optional = true},
                         {{VALUE_FILE, .placeholder = "ID|FILE"},
                          .optional = true,
                          .repeats = true}},
        },
};

static const ManualSection sections[] = {
    {"Files",
     "$XDG_CONFIG_HOME/zedcade/settings.txt\tSettings. The folder defaults to ~/.config.\n"
     "$XDG_DATA_HOME/zedcade/\tEvery game, a file each in games/, and the last of each kind. The "
     "folder defaults to ~/.local/share."},
    {"Environment", "DISPLAY, WAYLAND_DISPLAY\tWhere a window can be opened.\n"
                    "TERM\tThe kind of terminal; dumb means play by text.\n"
                    "NO_COLOR\tIf set, the terminal gets no colours."},
    {"Examples", "zedcade sargon --level 4 --first computer\tPlay Black, with no questions asked.\n"
                 "zedcade --load games.pgn --game 3\tGo on with the third game of a file.\n"
                 "zedcade games sargon --result won\tList the games of chess that you won.\n"
                 "echo X...O...X | zedcade move tictactoe --level 3\tAsk for a perfect move."},
    {"See also", "sargon(6)"},
    {0}};

static Program program = {.name = "zedcade",
                          .summary = "four games of the Z80 years",
                          .manual_volume = 6,
                          .commands = commands,
                          .command_count = COMMAND_COUNT,
                          .options = options,
                          .sections = sections};

int option_index(const char *name)
{
    int index = 0;
    while (index < program.option_count && strcmp(options[index].name, name) != 0)
        index++;
    return index;
}

static void allow(const char *name, unsigned takers)
{
    for (int command = 0; command < COMMAND_COUNT; command++)
        if (takers >> command & 1)
            commands[command].options |= OPTION_BIT(option_index(name));
}

// Returns its help, to add to.
static Buffer add(const char *name, ValueType value, unsigned takers, const char *help)
{
    const int index = program.option_count++;
    Buffer text = buffer_over(helps[index], HELP_SIZE);
    options[index] = (Option){name, helps[index], value};
    buffer_add(&text, help);
    allow(name, takers);
    return text;
}

static ValueType number(long least, long most)
{
    return (ValueType){VALUE_NUMBER, "N", least, most, NULL};
}

bool row_is_switch(const OptionRow *row)
{
    return row->words == words_no_yes;
}

bool row_is_answer(const OptionRow *row)
{
    return !row_is_switch(row) || row->fixed;
}

static ValueType value_of(const OptionRow *row)
{
    if (row_is_switch(row))
        return (ValueType){0};
    if (row->read_file)
        return (ValueType){VALUE_FILE, .placeholder = "FILE"};
    if (row->syntax)
        return (ValueType){VALUE_TEXT, .placeholder = row->syntax->placeholder};
    if (!row->words)
        return number(row->least, row->most);
    for (int value = 0; value <= row->most && value < MOST_CHOICES; value++)
        choices[program.option_count][value].name = row->words[value];
    return (ValueType){VALUE_CHOICE, row->placeholder, .choices = choices[program.option_count]};
}

const OptionRow *row_with_flag(const GameType *type, const char *flag)
{
    for (const OptionRow *row = type->options; row->key; row++)
        if (row->flag && strcmp(row->flag, flag) == 0)
            return row;
    return NULL;
}

int games_with_flag(const char *flag)
{
    int count = 0;
    for (int i = 0; i < all_games.count; i++)
        count += row_with_flag(all_games.types[i], flag) != NULL;
    return count;
}

static bool lacks_flag(const OptionRow *row)
{
    return row->flag && row->help && option_index(row->flag) == program.option_count;
}

// A number may go as far as any of the games allows, and its help gives the range of each.
static void add_shared_flag(const OptionRow *row)
{
    Buffer help = add(row->flag, value_of(row), FOR_PLAY, row->help);
    ValueType *value = &options[program.option_count - 1].value;
    for (int i = 0, listed = 0; i < all_games.count && !row->words; i++) {
        const OptionRow *own = row_with_flag(all_games.types[i], row->flag);
        if (!own)
            continue;
        say(&help, "%s %d to %d in %s", listed++ ? "," : ":", own->least, own->most,
            all_games.types[i]->name);
        value->least = own->least < value->least ? own->least : value->least;
        value->most = own->most > value->most ? own->most : value->most;
    }
}

static void add_own_flags(const OptionRow *rows, const GameType *owner, unsigned takers)
{
    for (const OptionRow *row = rows; row && row->key; row++) {
        if (!lacks_flag(row))
            continue;
        Buffer help = add(row->flag, value_of(row), takers, owner ? owner->name : "");
        say(&help, "%s%s", owner ? ": " : "", row->help);
    }
}

static void add_game(const GameType *type)
{
    const Rulebook *rules = type->rules;
    if (rules->position_flag && option_index(rules->position_flag) == program.option_count) {
        Buffer help =
            add(rules->position_flag, (ValueType){VALUE_TEXT, .placeholder = rules->position_kind},
                FOR_PLAY, type->name);
        say(&help, ": start from this position");
    }
    add_own_flags(type->options, type, FOR_PLAY);
    add_own_flags(type->looks, type, FOR_PLAY | FOR_REPLAY);
}

static void put_together(void)
{
    const ValueType none = {0};
    add(OPTION_WINDOW, none, FOR_PLAY | FOR_REPLAY, "play in a window");
    add(OPTION_TERMINAL, none, FOR_PLAY | FOR_REPLAY, "play in this terminal");
    add(OPTION_TEXT, none, FOR_PLAY | FOR_REPLAY,
        "play a board game as plain lines, for screen readers and pipes");
    add(OPTION_LOOK, (ValueType){VALUE_CHOICE, .choices = looks}, FOR_PLAY | FOR_REPLAY,
        "the look, in place of the one last used");
    add(OPTION_SIZE, (ValueType){VALUE_TEXT, .placeholder = "WxH"}, FOR_PLAY | FOR_REPLAY,
        "the size of the window, or of a screenshot");
    for (int i = 0; i < all_games.count; i++) {
        games[i] = (Alternative){all_games.types[i]->name, all_games.types[i]->summary};
        archive_words[GAMES_VERBS + i] = (Alternative){games[i].name, "list only its games"};
        for (const OptionRow *row = all_games.types[i]->options; row->key; row++)
            if (lacks_flag(row) && games_with_flag(row->flag) > 1)
                add_shared_flag(row);
    }
    add(OPTION_SEED, number(0, MOST_SEED), FOR_PLAY | FOR_MOVE | FOR_MATCH,
        "fix chance, so that the same moves get the same replies");
    add(OPTION_RESUME, none, FOR_PLAY, "go on with the latest unfinished game");
    add(OPTION_ID, (ValueType){VALUE_TEXT, .placeholder = "ID"}, FOR_PLAY,
        "go on with one of your games, or replay it if it is over");
    add(OPTION_LOAD, (ValueType){VALUE_FILE, .placeholder = "FILE"}, FOR_PLAY,
        "open a saved record, PGN, a FEN or a backup");
    add(OPTION_GAME, number(1, INT_MAX), FOR_PLAY | FOR_REPLAY,
        "which game of a PGN file, counting from 1");
    for (int i = 0; i < all_games.count; i++)
        add_game(all_games.types[i]);
    add_own_flags(general_settings, NULL, FOR_PLAY | FOR_REPLAY);
    add(OPTION_SCREENSHOT, (ValueType){VALUE_FILE, .placeholder = "OUT.png"}, FOR_REPLAY,
        "write the last screen as a picture, and open nothing");
    add(OPTION_RESULT, value_of(&(OptionRow){.most = SHOW_COUNT - 1, .words = result_filter_words}),
        FOR_GAMES, "list only these");
    options[program.option_count - 1].value.placeholder = "RESULT";
    add(OPTION_NAME, (ValueType){VALUE_TEXT, .placeholder = "TEXT"}, FOR_GAMES,
        "list only those with this in a player's name");
    add(OPTION_PAIRS, number(1, MOST_PAIRS), FOR_MATCH, "how many pairs of games; 50 unless given");
    add(OPTION_RANDOM, number(0, MOST_RANDOM), FOR_MATCH,
        "the random moves that each pair begins with; 2 unless given");
    allow(OPTION_LEVEL, FOR_MOVE);
    allow(LETTERS_OPTION, FOR_GAMES);
    allow(ENCODING_OPTION, FOR_GAMES);
}

const Program *zedcade_program(void)
{
    if (program.option_count == 0)
        put_together();
    return &program;
}
