// `move` and `solve`: a board a line in, an answer a line out. A bad line is reported and the rest
// are still answered. Each answer is flushed, so that another program can hold a conversation.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "apps/zedcade/lines.h"
#include "apps/zedcade/program.h"
#include "engines/cube/perfect.h"
#include "games/tictactoe/opponent.h"
#include "games/tictactoe/rules.h"
#include "notation/ascii.h"
#include "shell/registry.h"

typedef struct {
    Lines lines;
    uint8_t level;
    uint16_t seed;
    CubeSolver *solver;
} Work;

typedef bool LineAnswerer(Work *work, const char *board, const char *rest);

// What a game's cells hold for X, O and nothing.
typedef struct {
    int cells;
    uint8_t x, o, empty;
} Marks;

static const Marks tictactoe_marks = {TICTACTOE_CELLS, TICTACTOE_X, TICTACTOE_O, TICTACTOE_EMPTY};
static const Marks cube_marks = {CUBE_CELLS, CUBE_X, CUBE_O, CUBE_EMPTY};

typedef struct {
    uint8_t cells[CUBE_CELLS];
    int crosses, noughts;
} ReadBoard;

static const char blanks[] = " \t";

static bool read_board(Work *work, const char *text, const Marks *marks, ReadBoard *board)
{
    *board = (ReadBoard){0};
    size_t length = strspn(text, "XOxo.");
    if (text[length])
        return lines_reject(&work->lines, "cell %zu is not X, O or a full stop", length + 1);
    if (length != (size_t)marks->cells)
        return lines_reject(&work->lines, "a board has %d cells, not %zu", marks->cells, length);
    for (size_t cell = 0; cell < length; cell++) {
        int mark = toupper((unsigned char)text[cell]);
        board->cells[cell] = mark == 'X' ? marks->x : mark == 'O' ? marks->o : marks->empty;
        board->crosses += mark == 'X';
        board->noughts += mark == 'O';
    }
    return true;
}

static bool reject_counts(Work *work, const ReadBoard *board, char mover)
{
    return lines_reject(&work->lines, "impossible board: %c cannot be to move with %d X and %d O",
                        mover, board->crosses, board->noughts);
}

// Either side may have started.
static bool check_cube_turn(Work *work, const ReadBoard *board, uint8_t side)
{
    int behind = (board->noughts - board->crosses) * (side == CUBE_X ? 1 : -1);
    return behind == 0 || behind == 1 || reject_counts(work, board, side == CUBE_X ? 'X' : 'O');
}

static bool can_move(Work *work, const ReadBoard *board, const Marks *marks, const char *rest)
{
    if (*rest)
        return lines_reject(&work->lines, "'%.20s' follows the board", rest);
    return board->crosses + board->noughts < marks->cells ||
           lines_reject(&work->lines, "the board is full");
}

static bool move_in_tictactoe(Work *work, const char *text, const char *rest)
{
    ReadBoard board;
    if (!read_board(work, text, &tictactoe_marks, &board) ||
        !can_move(work, &board, &tictactoe_marks, rest))
        return false;
    // O may be any number ahead, since X can lose turns.
    if (board.crosses > board.noughts + 1)
        return reject_counts(work, &board, 'O');
    if (tictactoe_won_line(board.cells, TICTACTOE_X) != TICTACTOE_NO_LINE ||
        tictactoe_won_line(board.cells, TICTACTOE_O) != TICTACTOE_NO_LINE)
        return lines_reject(&work->lines, "the game is over: the board has three in a row");
    uint16_t marks = (uint16_t)(board.crosses + board.noughts);
    printf("%d\n", tictactoe_choose(board.cells, work->level, work->seed, marks) + 1);
    return true;
}

static bool move_in_cube(Work *work, const char *text, const char *rest)
{
    ReadBoard board;
    if (!read_board(work, text, &cube_marks, &board) ||
        !can_move(work, &board, &cube_marks, rest) || !check_cube_turn(work, &board, CUBE_X))
        return false;
    uint8_t cell = cube_move_at_level(work->solver, board.cells, work->level, work->seed);
    printf("%c%c\n", CUBE_LETTER(cell), CUBE_DIGIT(cell));
    return true;
}

static bool solve_cube(Work *work, const char *text, const char *rest)
{
    ReadBoard board;
    if (!read_board(work, text, &cube_marks, &board))
        return false;
    if (!ascii_same(rest, "X") && !ascii_same(rest, "O"))
        return lines_reject(&work->lines, "the side to move, X or O, must follow the board, alone");
    uint8_t side = ascii_same(rest, "X") ? CUBE_X : CUBE_O;
    if (!check_cube_turn(work, &board, side))
        return false;
    CubeSolution solution;
    cube_solve(work->solver, board.cells, side, &solution);
    printf("%d\t", solution.margin);
    const char *separator = "";
    for (int cell = 0; cell < CUBE_CELLS; cell++) {
        if (solution.best >> cell & 1) {
            printf("%s%c%c", separator, CUBE_LETTER(cell), CUBE_DIGIT(cell));
            separator = ",";
        }
    }
    putchar('\n');
    return true;
}

static void answer_line(Work *work, char *line, LineAnswerer *answer)
{
    size_t length = strlen(line);
    while (length > 0 && strchr(blanks, line[length - 1]))
        line[--length] = '\0';
    char *board = line + strspn(line, blanks);
    if (*board == '\0' || *board == '#')
        return;
    char *rest = board + strcspn(board, blanks);
    if (*rest)
        *rest++ = '\0';
    answer(work, board, rest + strspn(rest, blanks));
}

static Status answer_lines(const Arguments *arguments, LineAnswerer *answer)
{
    // A solver makes do with less memory, and is slower for it; level 4 may then choose another
    // move.
    size_t bytes = CUBE_SOLVER_BYTES;
    void *memory;
    while (!(memory = malloc(bytes)) && bytes / 2 >= CUBE_SOLVER_LEAST_BYTES)
        bytes /= 2;
    if (!memory) {
        complain("out of memory");
        return STATUS_FAILED;
    }
    Work work = {.level = (uint8_t)option_value(arguments, OPTION_LEVEL)->number,
                 .seed = option_seed(arguments),
                 .solver = cube_solver_create(memory, bytes, NULL, NULL)};
    lines_open(&work.lines);
    for (char *line; output_flush() && (line = lines_next(&work.lines));)
        answer_line(&work, line, answer);
    free(memory);
    return work.lines.status;
}

Status run_move(const Arguments *arguments)
{
    bool is_cube = ascii_same(arguments->operands[0].text, "cube");
    if (!option_given(arguments, OPTION_LEVEL))
        return command_line_mistake(zedcade_program(), "move needs --level N");
    Status status =
        option_check_ranges(arguments, registry_find(&all_games, arguments->operands[0].text));
    if (status != STATUS_OK)
        return status;
    return answer_lines(arguments, is_cube ? move_in_cube : move_in_tictactoe);
}

Status run_solve(const Arguments *arguments)
{
    return answer_lines(arguments, solve_cube);
}
