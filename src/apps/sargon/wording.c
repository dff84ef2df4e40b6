#include "apps/sargon/wording.h"

#include <stdio.h>
#include <stdlib.h>

#include "notation/move_text.h"

void word_score(ChessScore score, int sign, char text[SCORE_TEXT_SIZE])
{
    int centipawns = sign * score.centipawns;
    if (score.mate)
        snprintf(text, SCORE_TEXT_SIZE, "#%d", sign * score.mate);
    else
        snprintf(text, SCORE_TEXT_SIZE, "%s%d.%02d", centipawns < 0 ? "-" : "",
                 abs(centipawns) / 100, abs(centipawns) % 100);
}

void word_moves(const Position *start, const Move *moves, int count, Buffer *out)
{
    Position position = *start;
    for (int i = 0; i < count; i++) {
        char san[MOVE_TEXT_SIZE];
        san_write(&position, moves[i], san);
        buffer_add(out, i ? " " : "");
        buffer_add(out, san);
        position_play(&position, moves[i]);
    }
}
