// ANALYS: a cursor goes over the squares from a1 to h8, and each takes a piece such as K,w,1.
#include "games/sargon/talk.h"

#define CURSOR_INVERSIONS 2

// Where the three codes stand in an entry. Any key parts them.
#define KIND_CODE   0
#define COLOUR_CODE 2
#define MOVED_CODE  4

// AN08.
static void go_to(uint8_t square)
{
    talk->cursor = square % SQUARE_COUNT;
    talk_ask(CHESS_ASK_SQUARE);
    talk_blink(talk->cursor, CURSOR_INVERSIONS);
}

// AN04.
void talk_begin_set_up(ChessFault fault)
{
    talk->setting_up = true;
    talk->reply_count = 0;
    talk->fault = (uint8_t)fault;
    go_to(0);
}

// AN18.
static void place(uint8_t piece)
{
    talk_game->position.squares[talk->cursor] = piece;
    talk->fault = CHESS_POSSIBLE;
    go_to(talk->cursor + 1);
}

static void read_entry(void)
{
    const char *typed = talk->typed;
    uint8_t piece = talk_kind_named((uint8_t)typed[KIND_CODE]);
    if (piece != NO_PIECE) {
        for (uint8_t i = 0; i <= MOVED_CODE; i++)
            if (typed[i] == '\0')
                return;
        if (talk_folded((uint8_t)typed[COLOUR_CODE]) == 'B')
            piece |= PIECE_BLACK;
        if (typed[MOVED_CODE] == '1')
            piece |= PIECE_MOVED;
    }
    place(piece);
}

void talk_answer_square(Event event)
{
    if (EVENT_IS_CELL(event)) {
        if (EVENT_CELL_OF(event) < SQUARE_COUNT)
            go_to(EVENT_CELL_OF(event));
    } else if (event == KEY_ESCAPE) {
        talk_ask(CHESS_ASK_IS_RIGHT);
    } else if (event == KEY_ENTER) {
        go_to(talk->cursor + 1);
    } else if (talk_edit(event)) {
        talk_show(CHESS_SHOW_TYPING);
        if (event != KEY_BACKSPACE)
            read_entry();
    } else if (event == KEY_BACKSPACE) {
        go_to((uint8_t)(talk->cursor - 1));
    }
}
