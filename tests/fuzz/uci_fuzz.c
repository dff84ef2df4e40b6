// Any line gives a command that is safe to obey, and a remark that is safe to print. Any position
// that it sets has wins, draws and losses that add up.
#include "analysis/wdl.h"
#include "apps/sargon/uci_parse.h"
#include "fuzz/fuzz.h"
#include "notation/fen.h"

static void check_wdl(const Position *position, int centipawns)
{
    for (ChessStyle style = CHESS_STYLE_1978; style <= CHESS_STYLE_IMPROVED; style++) {
        Wdl wdl = wdl_of(style, position, (ChessScore){.centipawns = centipawns});
        assert(wdl.wins >= 0 && wdl.draws >= 0 && wdl.losses >= 0);
        assert(wdl.wins + wdl.draws + wdl.losses == WDL_GAMES);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *line = fuzz_string(data, size);
    Position start; // with castling and promotion for `searchmoves` to name
    fen_read("r3k2r/1P4pp/8/8/8/8/3PP1PP/R3K1NR w KQkq - 0 1", &start);
    UciCommand command;
    uci_parse(line, &start, &command);
    free(line);

    for (const char *c = command.remark; *c; c++)
        assert(*c >= ' ' && *c <= '~' && (*c != ' ' || c[1]));
    if (command.verb == UCI_POSITION) {
        assert(!position_fault(&command.game.position));
        check_wdl(&command.game.position, (int16_t)position_key(&command.game.position) / 8);
    }
    if (command.verb == UCI_BAD_POSITION)
        assert(command.remark[0]);
    for (int i = 0; command.verb == UCI_GO && i < command.go.only.count; i++)
        assert(position_is_legal(&start, command.go.only.moves[i]));
    if (command.verb == UCI_SET_OPTION) {
        const UciOption *option = &UCI_OPTIONS[command.option.id];
        assert(command.option.value >= option->least);
        assert(command.option.value <= (option->type == UCI_SPIN ? option->most : 1));
    }
    return 0;
}
