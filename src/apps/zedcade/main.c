// zedcade: reads the command line, and runs the command.
#include "apps/zedcade/program.h"

int main(int argc, char **argv)
{
    static Status (*const runners[COMMAND_COUNT])(const Arguments *) = {
        [COMMAND_PLAY] = run_play,   [COMMAND_MOVE] = run_move,     [COMMAND_SOLVE] = run_solve,
        [COMMAND_MATCH] = run_match, [COMMAND_REPLAY] = run_replay, [COMMAND_GAMES] = run_games,
    };
    Arguments arguments;
    if (!command_line_parse(zedcade_program(), argc, argv, &arguments))
        return (int)arguments.status;
    return output_finish(runners[arguments.command](&arguments));
}
