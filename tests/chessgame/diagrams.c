#include "chessgame/diagrams.h"

#include <string.h>

#include "games/sargon/reader.h"
#include "games/sargon/rules.h"
#include "notation/fen.h"
#include "support/test.h"

Diagram diagram_of(const char *fen)
{
    Position position;
    const char *fault = fen_read(fen, &position);
    if (fault != NULL)
        fail_msg("%s: %s", fen, fault);
    Diagram diagram;
    position_to_diagram(&position, &diagram);
    return diagram;
}

Move move_of(const char *text)
{
    static const char promotions[] = "nbrq";

    uint8_t from = chess_square_named(text);
    uint8_t to = chess_square_named(text + 2);
    assert_true(from != NO_SQUARE && to != NO_SQUARE);
    const char *letter = text[4] == '\0' ? NULL : strchr(promotions, text[4]);
    return MOVE(from, to, letter == NULL ? NO_PIECE : KNIGHT + (int)(letter - promotions));
}

Move next_move_in(const char **text)
{
    *text += strspn(*text, " ");
    if (**text == '\0')
        return NO_MOVE;
    Move move = move_of(*text);
    *text += strcspn(*text, " ");
    return move;
}

Diagram diagram_after(const char *moves)
{
    Diagram diagram;
    chess_initial_diagram(&diagram);
    for (Move move; (move = next_move_in(&moves)) != NO_MOVE;)
        chess_play(&diagram, move);
    return diagram;
}
