// zedcade: its command line as a table.
#include <limits.h>

#include "apps/zedcade/program.h"
#include "shell/record/record.h"

#define FLAG                                                                                       \
    {                                                                                              \
        .kind = VALUE_NONE                                                                         \
    }
#define NUMBER(low, high)                                                                          \
    {                                                                                              \
        .kind = VALUE_NUMBER, .placeholder = "N", .least = (low), .most = (high)                   \
    }
#define ONE_OF(list)                                                                               \
    {                                                                                              \
        .kind = VALUE_CHOICE, .choices = (list)                                                    \
    }
#define FILE_NAMED(name)                                                                           \
    {                                                                                              \
        .kind = VALUE_FILE, .placeholder = (name)                                                  \
    }

#define MOST_SEED (LONG_MAX > UINT32_MAX ? (long)UINT32_MAX : LONG_MAX)

static const Alternative games[] = {
    [GAME_SARGON] = {"sargon", "SARGON, the chess program of 1978"},
    [GAME_TICTACTOE] = {"tictactoe", "tic-tac-toe, from the ZX Spectrum"},
    [GAME_CUBE] = {"cube", "3D noughts and crosses, from the ZX Spectrum"},
    [GAME_INVADERS] = {"invaders", "Invaders, from the TRS-80"},
    {0}};
static const Alternative games_of_cells[] = {{"tictactoe", NULL}, {"cube", NULL}, {0}};
static const Alternative solved_games[] = {{"cube", NULL}, {0}};
static const Alternative starters[] = {
    [FIRST_HUMAN] = {"human", NULL}, [FIRST_COMPUTER] = {"computer", NULL}, {0}};
static const Alternative styles[] = {{"1978", NULL}, {"improved", NULL}, {0}};
static const Alternative glyphs[] = {
    {"auto", NULL}, {"sextants", NULL}, {"quadrants", NULL}, {"ascii", NULL}, {0}};

static const Option options[OPTION_COUNT] = {
    [OPTION_WINDOW] = {"window", "play in a window", FLAG},
    [OPTION_TERMINAL] = {"terminal", "play in this terminal", FLAG},
    [OPTION_TEXT] = {"text", "play a board game as plain lines, for screen readers and pipes",
                     FLAG},
    [OPTION_LEVEL] =
        {"level", "the computer's strength: 1 to 20 in sargon, 1 to 3 in tictactoe, 1 to 4 in cube",
         NUMBER(1, MAX_LEVEL)},
    [OPTION_FIRST] = {"first", "who makes the first move", ONE_OF(starters)},
    [OPTION_SEED] = {"seed", "fix chance, so that the same moves get the same replies",
                     NUMBER(0, MOST_SEED)},
    [OPTION_RESUME] = {"resume", "go on with the latest unfinished game", FLAG},
    [OPTION_LOAD] = {"load", "go on with a saved record, a PGN game or a FEN", FILE_NAMED("FILE")},
    [OPTION_GAME] = {"game", "which game of a PGN file, counting from 1", NUMBER(1, INT_MAX)},
    [OPTION_FEN] = {"fen",
                    "sargon: start from this position",
                    {.kind = VALUE_TEXT, .placeholder = "FEN"}},
    [OPTION_STYLE] = {"style", "sargon: play as the book does, or with a modern search",
                      ONE_OF(styles)},
    [OPTION_INVERSE] = {"inverse", "sargon: draw white on black", FLAG},
    [OPTION_TURN_BOARD] = {"turn-board", "sargon: play Black from below", FLAG},
    [OPTION_PLAYERS] = {"players", "tictactoe: 1 or 2", NUMBER(1, 2)},
    [OPTION_POINTS] = {"points", "tictactoe: the points that win the match, 1 to 5", NUMBER(1, 5)},
    [OPTION_ONE_SHAPE] = {"one-shape", "tictactoe: crosses for both, told apart by colour", FLAG},
    [OPTION_NO_WAVES] = {"no-waves", "invaders: one wave only, as in the original", FLAG},
    [OPTION_MUTE] = {"mute", "start without sound", FLAG},
    [OPTION_FULLSCREEN] = {"fullscreen", "start the window in full screen", FLAG},
    [OPTION_GLYPHS] = {"glyphs", "the characters that a terminal draws blocks with",
                       ONE_OF(glyphs)},
    [OPTION_SCREENSHOT] = {"screenshot", "write the last screen as a picture, and open nothing",
                           FILE_NAMED("OUT.png")},
};

#define HOST_OPTIONS                                                                               \
    (OPTION_BIT(OPTION_WINDOW) | OPTION_BIT(OPTION_TERMINAL) | OPTION_BIT(OPTION_TEXT) |           \
     OPTION_BIT(OPTION_MUTE) | OPTION_BIT(OPTION_FULLSCREEN) | OPTION_BIT(OPTION_GLYPHS))
#define LOOK_OPTIONS                                                                               \
    (OPTION_BIT(OPTION_INVERSE) | OPTION_BIT(OPTION_TURN_BOARD) | OPTION_BIT(OPTION_ONE_SHAPE))

static const Command commands[COMMAND_COUNT] = {
    [COMMAND_PLAY] =
        {
            .help = "play a game, or open the launcher",
            .details =
                "It opens a window if there is a display, and otherwise uses the terminal. It "
                "plays by text when its input is a pipe or a file, or TERM is dumb. In play, F1 "
                "gives help and Tab the menu.",
            .options = ~OPTION_BIT(OPTION_SCREENSHOT),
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
            .options = OPTION_BIT(OPTION_LEVEL) | OPTION_BIT(OPTION_SEED),
            .operands = {{.value = ONE_OF(games_of_cells)}},
        },
    [COMMAND_SOLVE] =
        {
            .name = "solve",
            .help = "solve each cube on standard input exactly",
            .details =
                "A line is 27 cells, A1 to C9, each X, O or a full stop, and then the side to "
                "move. The answer is that side's final margin in lines with perfect play, a tab, "
                "and every best move.",
            .operands = {{.value = ONE_OF(solved_games)}},
        },
    [COMMAND_REPLAY] =
        {
            .name = "replay",
            .help = "show a saved record or a PGN game again",
            .options = HOST_OPTIONS | LOOK_OPTIONS | OPTION_BIT(OPTION_GAME) |
                       OPTION_BIT(OPTION_SCREENSHOT),
            .operands = {{.value = FILE_NAMED("FILE")}},
        },
};

static const ManualSection sections[] = {
    {"Files",
     "$XDG_CONFIG_HOME/zedcade/settings.txt\tSettings. The folder defaults to ~/.config.\n"
     "$XDG_DATA_HOME/zedcade/\tScores, unfinished games, and the last game of each kind. The "
     "folder defaults to ~/.local/share."},
    {"Environment", "DISPLAY, WAYLAND_DISPLAY\tWhere a window can be opened.\n"
                    "TERM\tThe kind of terminal; dumb means play by text.\n"
                    "NO_COLOR\tIf set, the terminal gets no colours."},
    {"Examples", "zedcade sargon --level 4 --first computer\tPlay Black, with no questions asked.\n"
                 "zedcade --load games.pgn --game 3\tGo on with the third game of a file.\n"
                 "echo X...O...X | zedcade move tictactoe --level 3\tAsk for a perfect move."},
    {"See also", "sargon(6)"},
    {0}};

const Program zedcade_program = {.name = "zedcade",
                                 .summary = "four games of the Z80 years",
                                 .manual_volume = 6,
                                 .commands = commands,
                                 .command_count = COMMAND_COUNT,
                                 .options = options,
                                 .option_count = OPTION_COUNT,
                                 .sections = sections};

bool option_given(const Arguments *arguments, int option)
{
    return arguments->options[option].text != NULL;
}

uint16_t option_seed(const Arguments *arguments)
{
    long seed = arguments_number(arguments, OPTION_SEED, 0);
    return (uint16_t)(seed ^ seed >> 16);
}

Status option_check_level(const Arguments *arguments, GameId game)
{
    long level = arguments_number(arguments, OPTION_LEVEL, 0);
    if (level <= game_top_level(game))
        return STATUS_OK;
    return command_line_mistake(&zedcade_program, "%s has levels 1 to %d, not %ld", game_name(game),
                                game_top_level(game), level);
}

int main(int argc, char **argv)
{
    static Status (*const runners[COMMAND_COUNT])(const Arguments *) = {[COMMAND_PLAY] = run_play,
                                                                        [COMMAND_MOVE] = run_move,
                                                                        [COMMAND_SOLVE] = run_solve,
                                                                        [COMMAND_REPLAY] =
                                                                            run_replay};
    Arguments arguments;
    if (!command_line_parse(&zedcade_program, argc, argv, &arguments))
        return (int)arguments.status;
    return output_finish(runners[arguments.command](&arguments));
}
