// The small steps of the dialogue.
#include "games/sargon/dialogue.h"

#include <stddef.h>

#include "games/sargon/wording.h"

// BLNKER's delay loop is 157,000 T-states: this long at 3.5 MHz.
#define BLINK_MILLISECONDS 45

ChessGame *dialogue_game;
ChessDialogue *dialogue;
const ChessParts *dialogue_parts;

void dialogue_show(ChessChange change)
{
    dialogue_parts->view->show(dialogue_game, change);
}

void dialogue_ask(ChessAsking asking)
{
    dialogue->asking = (uint8_t)asking;
    dialogue->typed[0] = '\0';
    dialogue->selected = NO_SQUARE;
    dialogue_show(CHESS_SHOW_QUESTION);
}

Event dialogue_folded(Event event)
{
    return event >= 'a' && event <= 'z' ? (Event)(event - 'a' + 'A') : event;
}

uint8_t dialogue_kind_named(Event key)
{
    uint8_t kind = KING;
    while (kind != NO_PIECE && dialogue_folded(key) != (uint8_t)chess_piece_letter(kind))
        kind--;
    return kind;
}

void dialogue_copy(char *to, const char *from)
{
    while ((*to++ = *from++) != '\0')
        continue;
}

bool dialogue_edit(Event event)
{
    char *end = dialogue->typed;
    while (*end != '\0')
        end++;
    if (event == KEY_BACKSPACE && end != dialogue->typed) {
        end[-1] = '\0';
        return true;
    }
    if (event < ' ' || event > '~' || end == &dialogue->typed[CHESS_TYPED_MAX])
        return false;
    end[0] = (char)event;
    end[1] = '\0';
    return true;
}

void dialogue_blink(uint8_t square, uint8_t inversions)
{
    if (dialogue_parts->view->invert == NULL)
        return;
    for (; inversions != 0; inversions--) {
        dialogue_parts->view->invert(dialogue_game, square);
        machine_pause(BLINK_MILLISECONDS);
    }
}
