#include "hosts/z80/games/cube.h"

#include <stddef.h>

#include "games/cube/flow.h"
#include "hosts/z80/cursor.h"
#include "hosts/z80/session.h"
#include "machine/machine.h"

Cube cube_game;
uint8_t cube_moves[CUBE_CELLS];

static const CubeView *view;

void machine_report(Report report, uint16_t move)
{
    if (report == REPORT_MOVE)
        cube_moves[cube_game.filled - 1] = (uint8_t)move;
}

const char *game_undo(void)
{
    uint8_t count = cube_game.filled;
    do {
        if (count == 0)
            return NOTHING_TO_UNDO;
    } while (cube_game.cells[cube_moves[--count]] != CUBE_O);
    cube_begin(&cube_game, cube_game.seed);
    while (cube_game.filled < count)
        cube_apply(&cube_game, cube_moves[cube_game.filled]);
    return NULL;
}

static const char *hint(void)
{
    cursor_point_at(cube_choose_compact(cube_game.cells, CUBE_O, cube_game.seed));
    return NULL;
}

static void write_score(char *digits, uint8_t side)
{
    uint8_t score = cube_score(cube_game.cells, side);
    for (digits[0] = '0'; score >= 10; score -= 10)
        digits[0]++;
    digits[1] = (char)('0' + score);
    if (digits[0] == '0') {
        digits[0] = digits[1];
        digits[1] = ' ';
    }
}

static void level_area(uint8_t cell, ScreenArea *area)
{
    view->level_area(cell + 1, area);
}

void game_ask(void)
{
    static const Choice first[] = {{"Start", " ", NULL}, QUIT_CHOICE, {0}};
    static const Choice in_play[] = {UNDO_CHOICE, HINT_CHOICE, {0}};
    static const Choice yes_or_no[] = {{"Yes", "y", NULL}, {"No", "n", NULL}, {0}};
    static const Choice at_end[] = {{"Yes", "y", NULL}, {"No", "n", NULL}, UNDO_CHOICE, {0}};
    static char score[] = "YOU: 00 ME: 00";

    question.is_at_rest = true;
    switch (cube_game.asking) {
    case CUBE_AT_INSTRUCTIONS:
        question.is_first = true;
        question.choices = first;
        break;
    case CUBE_AT_LEVEL:
        question.cells = CUBE_PERFECT_LEVEL;
        question.first_event = '1';
        question.cell_area = level_area;
        break;
    case CUBE_AT_FIRST:
        question.choices = yes_or_no;
        break;
    case CUBE_AT_MOVE:
        question.cells = CUBE_CELLS;
        question.usual_cell = CUBE_CENTRE;
        question.first_event = EVENT_CELL;
        question.cell_area = view->cell_area;
        question.choices = in_play;
        write_score(score + sizeof "YOU:", CUBE_O);
        write_score(score + sizeof "YOU: 00 ME:", CUBE_X);
        question.note = score;
        break;
    default:
        question.choices = at_end;
    }
}

void game_run(void)
{
    cube_run(&cube_game, view, &cube_compact_opponent);
}

void cube_session(const CubeView *its_view)
{
    view = its_view;
    cube_init(&cube_game);
    session_run();
}
