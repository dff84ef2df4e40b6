#include "shell/games/sargon/probe.h"

#include "notation/buffer.h"
#include "notation/fen.h"
#include "notation/move_text.h"
#include "shell/games/sargon/opponent.h"

const char *probe_search(void *engine_memory, const char *fen, uint8_t depth)
{
    Position position;
    const char *fault = fen_read(fen, &position);
    if (fault != NULL)
        return fault;
    Diagram diagram;
    position_to_diagram(&position, &diagram);

    const Opponent opponent = {.memory = engine_memory};
    const ChessOpponent sargon = sargon_opponent(&opponent);
    ChessAnswer answer;
    sargon.search(sargon.context, &(ChessRequest){.diagram = &diagram, .depth = depth}, &answer);

    static char text[MOVE_TEXT_SIZE + sizeof " 255"];
    char move[MOVE_TEXT_SIZE];
    uci_move_write(answer.move, move);
    Buffer out = buffer_over(text, sizeof text);
    buffer_add(&out, move);
    buffer_add(&out, " ");
    buffer_add_number(&out, answer.score);
    return text;
}
