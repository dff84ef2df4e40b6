// The compact engine alone, as a CP/M program. The rig writes the question into these variables and
// reads the answer from them.
#include "games/sargon/compact.h"
#include "machine/machine.h"

Diagram asked_diagram;
uint8_t asked_depth;
Move answered_move;
uint8_t answered_score;

PollAnswer machine_poll(void)
{
    return THINK_ON;
}

int main(void)
{
    static ChessRequest request;
    static ChessAnswer answer;
    request.diagram = &asked_diagram;
    request.depth = asked_depth;
    compact_search(&request, &answer);
    answered_move = answer.move;
    answered_score = answer.score;
    return 0;
}
