// The small steps of the dialogue.
#include "games/sargon/talk.h"

#include <stddef.h>

#include "games/sargon/wording.h"

// BLNKER's delay loop is 157,000 T-states: this long at 3.5 MHz.
#define BLINK_MILLISECONDS 45

ChessGame *talk_game;
ChessDialogue *talk;
const ChessParts *talk_parts;

void talk_show(ChessChange change)
{
    talk_parts->view->show(talk_game, change);
}

void talk_ask(ChessAsking asking)
{
    talk->asking = (uint8_t)asking;
    talk->typed[0] = '\0';
    talk->selected = NO_SQUARE;
    talk_show(CHESS_SHOW_QUESTION);
}

Event talk_folded(Event event)
{
    return event >= 'a' && event <= 'z' ? (Event)(event - 'a' + 'A') : event;
}

uint8_t talk_kind_named(Event key)
{
    uint8_t kind = KING;
    while (kind != NO_PIECE && talk_folded(key) != (uint8_t)chess_piece_letter(kind))
        kind--;
    return kind;
}

void talk_copy(char *to, const char *from)
{
    while ((*to++ = *from++) != '\0')
        continue;
}

bool talk_edit(Event event)
{
    char *end = talk->typed;
    while (*end != '\0')
        end++;
    if (event == KEY_BACKSPACE && end != talk->typed) {
        end[-1] = '\0';
        return true;
    }
    if (event < ' ' || event > '~' || end == &talk->typed[CHESS_TYPED_MAX])
        return false;
    end[0] = (char)event;
    end[1] = '\0';
    return true;
}

void talk_blink(uint8_t square, uint8_t inversions)
{
    if (talk_parts->view->invert == NULL)
        return;
    for (; inversions != 0; inversions--) {
        talk_parts->view->invert(talk_game, square);
        machine_pause(BLINK_MILLISECONDS);
    }
}
