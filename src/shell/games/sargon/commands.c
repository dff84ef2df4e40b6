#include "shell/games/sargon/commands.h"
#include "shell/games/sargon/rulebook.h"
const Query sargon_commands[] = {{"fen", "give the position as FEN", .answer = sargon_write_fen},
                                 {"pgn", .help = "give the game as PGN"},
                                 {0}};
