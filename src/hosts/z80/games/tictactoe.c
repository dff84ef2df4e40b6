#include "hosts/z80/games/tictactoe.h"

#include <stddef.h>

#include "games/tictactoe/flow.h"
#include "hosts/z80/cursor.h"
#include "hosts/z80/session.h"
#include "machine/machine.h"

#define CENTRE 4

Tictactoe tictactoe_game;
uint8_t tictactoe_moves[TICTACTOE_MOST_MOVES];

static const TictactoeView *view;

void machine_report(Report report, uint16_t move)
{
    if (report == REPORT_MOVE && tictactoe_game.moves <= TICTACTOE_MOST_MOVES)
        tictactoe_moves[tictactoe_game.moves - 1] = (uint8_t)move;
}

const char *game_undo(void)
{
    uint16_t count = tictactoe_game.moves;
    if (count == 0)
        return NOTHING_TO_UNDO;
    if (count > TICTACTOE_MOST_MOVES)
        return TOO_LONG;
    // X makes the even moves, since the sides alternate even from one point to the next.
    if (--count % 2 != 0 && tictactoe_game.options.players == 1)
        count--;
    tictactoe_begin(&tictactoe_game, tictactoe_game.seed);
    while (tictactoe_game.moves < count)
        tictactoe_apply(&tictactoe_game, tictactoe_moves[tictactoe_game.moves]);
    return NULL;
}

static const char *hint(void)
{
    cursor_point_at(tictactoe_best_move(tictactoe_game.cells, tictactoe_game.side,
                                        tictactoe_game.seed, tictactoe_game.moves));
    return NULL;
}

static const char *change_marks(void)
{
    tictactoe_game.options.one_shape = !tictactoe_game.options.one_shape;
    return tictactoe_game.options.one_shape ? "Two crosses" : "X and O";
}

static void ask_name(void)
{
    static const Choice unnamed[2][2] = {{{"Player 1", "Player 1\r", NULL}},
                                         {{"Player 2", "Player 2\r", NULL}}};
    static const Choice named[] = {{"Done", "\r", NULL}, {0}};
    question.is_typing = true;
    question.choices =
        tictactoe_game.options.names[tictactoe_game.side][0] ? named : unnamed[tictactoe_game.side];
}

void game_ask(void)
{
    static const Choice first[] = {{"Marks", NULL, change_marks}, QUIT_CHOICE, {0}};
    static const Choice in_play[] = {UNDO_CHOICE, HINT_CHOICE, {0}};
    static const Choice at_end[] = {{"Go on", " ", NULL}, UNDO_CHOICE, {0}};

    question.is_at_rest = tictactoe_game.asking != TICTACTOE_AT_NAME;
    switch (tictactoe_game.asking) {
    case TICTACTOE_AT_MENU:
        question.is_first = true;
        question.cells = TICTACTOE_MENU_ENTRIES;
        question.first_event = '0';
        question.cell_area = view->entry_area;
        question.choices = first;
        break;
    case TICTACTOE_AT_NAME:
        ask_name();
        break;
    case TICTACTOE_AT_MOVE:
        question.cells = TICTACTOE_CELLS;
        question.usual_cell = CENTRE;
        question.first_event = EVENT_CELL;
        question.cell_area = view->cell_area;
        question.choices = in_play;
        break;
    default:
        question.choices = at_end;
    }
}

void game_run(void)
{
    tictactoe_next_point(&tictactoe_game);
    tictactoe_run(&tictactoe_game, view, &tictactoe_full_opponent);
}

void tictactoe_session(const TictactoeView *its_view)
{
    view = its_view;
    tictactoe_init(&tictactoe_game);
    session_run();
}
