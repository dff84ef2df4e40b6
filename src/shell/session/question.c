// Building a question, and finding one's way about in it.
#include "shell/session/question.h"

#include "shell/draw/phrase.h"

Answer *question_add(Question *question, const char *label, const char *keys)
{
    Answer *answer = &question->answers[question->answer_count++];
    PHRASE(answer->label, "%s", label);
    PHRASE(answer->keys, "%s", keys);
    return answer;
}

void question_add_choices(Question *question, const Choices *choices)
{
    for (int i = 0; i < choices->count; i++) {
        Answer *answer = question_add(question, choices->items[i].label, "");
        answer->action = choices->items[i].action;
        answer->primary = choices->items[i].primary;
    }
}

static bool covers(Area area, int column, int row)
{
    return column >= area.column && column < area.column + area.width && row >= area.row &&
           row < area.row + area.height;
}

uint8_t question_cell_at(const Question *question, const Input *pointer)
{
    const Board *board = &question->board;
    const int lean = board->slanted ? pointer->half : 0;
    for (uint8_t cell = 0; cell < board->count; cell++)
        if (covers(board->areas[cell], pointer->column, pointer->row) ||
            covers(board->areas[cell], pointer->column - lean, pointer->row + lean))
            return cell;
    return NO_CELL;
}

uint8_t question_answer_at(const Question *question, const Input *pointer)
{
    for (uint8_t i = 0; i < question->answer_count; i++)
        if (covers(question->answers[i].area, pointer->column, pointer->row))
            return i;
    return NO_CELL;
}

uint8_t board_neighbour(const Board *board, uint8_t cell, int across, int down)
{
    const int column = cell % board->columns + across * board->rightward;
    const int next = cell + across * board->rightward + down * board->downward * board->columns;
    const bool inside = column >= 0 && column < board->columns && next >= 0 && next < board->count;
    const int beyond = cell + across * (board->layer - board->columns + 1);
    const bool crosses = board->layer > 0 && across != 0 && beyond >= 0 && beyond < board->count &&
                         (beyond / board->layer != cell / board->layer);
    return inside ? (uint8_t)next : crosses ? (uint8_t)beyond : cell;
}
