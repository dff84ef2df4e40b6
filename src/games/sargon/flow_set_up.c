// ANALYS: a cursor goes over the squares from a1 to h8, and each takes a piece such as K,w,1.
#include "games/sargon/dialogue.h"

#define CURSOR_INVERSIONS 2

// Where the three codes stand in an entry. Any key parts them.
#define KIND_CODE   0
#define COLOUR_CODE 2
#define MOVED_CODE  4

// AN08.
static void go_to(uint8_t square)
{
    dialogue->cursor = square % SQUARE_COUNT;
    dialogue_ask(CHESS_ASK_SQUARE);
    dialogue_blink(dialogue->cursor, CURSOR_INVERSIONS);
}

// AN04.
void dialogue_begin_set_up(ChessFault fault)
{
    dialogue->setting_up = true;
    dialogue->reply_count = 0;
    dialogue->fault = (uint8_t)fault;
    go_to(0);
}

// AN18.
static void place(uint8_t piece)
{
    dialogue_game->position.squares[dialogue->cursor] = piece;
    dialogue->fault = CHESS_POSSIBLE;
    go_to(dialogue->cursor + 1);
}

static void read_entry(void)
{
    const char *typed = dialogue->typed;
    uint8_t piece = dialogue_kind_named((uint8_t)typed[KIND_CODE]);
    if (piece != NO_PIECE) {
        for (uint8_t i = 0; i <= MOVED_CODE; i++)
            if (typed[i] == '\0')
                return;
        if (dialogue_folded((uint8_t)typed[COLOUR_CODE]) == 'B')
            piece |= PIECE_BLACK;
        if (typed[MOVED_CODE] == '1')
            piece |= PIECE_MOVED;
    }
    place(piece);
}

void dialogue_answer_square(Event event)
{
    if (EVENT_IS_CELL(event)) {
        if (EVENT_CELL_OF(event) < SQUARE_COUNT)
            go_to(EVENT_CELL_OF(event));
    } else if (event == KEY_ESCAPE) {
        dialogue_ask(CHESS_ASK_IS_RIGHT);
    } else if (event == KEY_ENTER) {
        go_to(dialogue->cursor + 1);
    } else if (dialogue_edit(event)) {
        dialogue_show(CHESS_SHOW_TYPING);
        if (event != KEY_BACKSPACE)
            read_entry();
    } else if (event == KEY_BACKSPACE) {
        go_to((uint8_t)(dialogue->cursor - 1));
    }
}
