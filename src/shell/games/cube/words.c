#include "shell/games/cube/words.h"

#include "notation/say.h"
#include "shell/games/cube/order_text.h"

// "You win", "The computer wins", "Ada wins".
static void say_deed(Buffer *out, const GameState *state, uint8_t side, const char *verb,
                     const char *verbs)
{
    if (cube_is_for_two(OPTIONS_OF(state)))
        cube_name_side(OPTIONS_OF(state), side == CUBE_X, out);
    else
        buffer_add(out, side == CUBE_O ? "You" : "The computer");
    say(out, " %s", side == CUBE_O && !cube_is_for_two(OPTIONS_OF(state)) ? verb : verbs);
}

// The side's lines on `cells`, but not those already on `known`, which may be NULL.
static void say_lines(Buffer *out, const uint8_t *cells, const uint8_t *known, uint8_t side)
{
    int count = cube_score(cells, side) - (known ? cube_score(known, side) : 0);
    int index = 0;
    for (int line = 0; line < CUBE_LINES; line++) {
        if (cube_line_owner(cells, (uint8_t)line) != side ||
            (known && cube_line_owner(known, (uint8_t)line) == side))
            continue;
        say_between(out, index++, count, "and");
        cube_say_cells(cube_lines[line], 3, out);
    }
}

void cube_tell_move(const GameState *state, uint16_t move, Buffer *out)
{
    const Cube *before = CUBE_OF(state);
    Cube after = *before;
    cube_apply(&after, move);
    say_deed(out, state, before->side, "play ", "plays ");
    cube_say_cells(&after.last, 1, out);
    int made = cube_score(after.cells, before->side) - cube_score(before->cells, before->side);
    if (made > 0) {
        say(out, ", which makes ");
        say_count(out, made, "line");
        say(out, ": ");
        say_lines(out, after.cells, before->cells, before->side);
        say(out,
            cube_is_for_two(OPTIONS_OF(state)) ? ". O has %d, X %d"
                                               : ". You have %d, the computer %d",
            cube_score(after.cells, CUBE_O), cube_score(after.cells, CUBE_X));
    }
    say(out, ".");
}

static void tell_score(Buffer *out, const GameState *state, uint8_t side)
{
    const uint8_t *cells = CUBE_OF(state)->cells;
    int score = cube_score(cells, side);
    say_deed(out, state, side, "have ", "has ");
    say_count(out, score, "line");
    say(out, "%s", score > 0 ? ": " : "");
    say_lines(out, cells, NULL, side);
    say(out, ".");
}

void cube_tell_board(const GameState *state, Buffer *out)
{
    const uint8_t *cells = CUBE_OF(state)->cells;
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        say(out, "Level %c:", 'A' + layer);
        for (int i = 0; i < CELLS_IN_LAYER; i++) {
            uint8_t mark = cells[layer * CELLS_IN_LAYER + i];
            say(out, " %c%s",
                mark == CUBE_EMPTY ? '1' + i
                : mark == CUBE_O   ? 'O'
                                   : 'X',
                i == CELLS_IN_LAYER - 1 ? ".\n"
                : i % 3 == 2            ? ","
                                        : "");
        }
    }
    tell_score(out, state, CUBE_O);
    say(out, "\n");
    tell_score(out, state, CUBE_X);
}

void cube_tell_result(const GameState *state, Buffer *out)
{
    const uint8_t answer = (uint8_t)(OPTIONS_OF(state)->values[CUBE_ANSWER] - 1);
    int own = cube_score(CUBE_OF(state)->cells, CUBE_O);
    int other = cube_score(CUBE_OF(state)->cells, CUBE_X);
    if (cube_is_puzzle(OPTIONS_OF(state))) {
        say(out, CUBE_OF(state)->last == answer ? "Solved: no other move keeps the win."
                                                : "That lets the win go.");
        return;
    }
    say(out, "The cube is full. ");
    if (own == other)
        say(out, "It is a draw");
    else
        say_deed(out, state, own > other ? CUBE_O : CUBE_X, "win", "wins");
    say(out, ", ");
    say_count(out, own > other ? own : other, "line");
    say(out, " to %d.", own > other ? other : own);
}

void cube_tell_cell(const GameState *state, uint8_t cell, Buffer *out)
{
    const uint8_t mark = CUBE_OF(state)->cells[cell];
    cube_say_cells(&cell, 1, out);
    say(out, mark == CUBE_EMPTY ? ", empty" : mark == CUBE_O ? ", O" : ", X");
    if (mark != CUBE_EMPTY && !cube_is_for_two(OPTIONS_OF(state)))
        say(out, mark == CUBE_O ? ", yours" : ", the computer's");
}

void cube_tell_rules(const GameState *state, Buffer *out)
{
    if (cube_is_for_two(OPTIONS_OF(state))) {
        say_deed(out, state, CUBE_O, "", "is O and ");
        say_deed(out, state, CUBE_X, "",
                 "is X. Make more lines of three than the other before the cube is full.");
    } else if (cube_is_puzzle(OPTIONS_OF(state))) {
        say(out, "You are O, and one move alone keeps the win: more lines of three than X when the "
                 "cube is full.");
    } else {
        say(out, "You are O. Make more lines of three than the computer before the cube is full.");
    }
    say(out, "\nA move is a level, A to C from the top, and a cell, 1 to 9 in reading order: B5 is "
             "the centre.");
}
