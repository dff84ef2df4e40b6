// Building a question, and finding one's way about in it.
#include "shell/session/question.h"

#include "shell/session/phrase.h"

Answer *question_add(Question *question, const char *label, const char *keys)
{
    Answer *answer = &question->answers[question->answer_count++];
    answer->label = label;
    PHRASE(answer->keys, "%s", keys);
    return answer;
}

static bool covers(Area area, uint8_t column, uint8_t row)
{
    return column >= area.column && column < area.column + area.width && row >= area.row &&
           row < area.row + area.height;
}

uint8_t question_cell_at(const Question *question, uint8_t column, uint8_t row)
{
    for (uint8_t cell = 0; cell < question->board.count; cell++)
        if (covers(question->board.areas[cell], column, row))
            return cell;
    return NO_CELL;
}

uint8_t question_answer_at(const Question *question, uint8_t column, uint8_t row)
{
    for (uint8_t i = 0; i < question->answer_count; i++)
        if (covers(question->answers[i].area, column, row))
            return i;
    return NO_CELL;
}

uint8_t board_neighbour(const Board *board, uint8_t cell, int across, int down)
{
    const int column = cell % board->columns + across * board->rightward;
    const int next = cell + across * board->rightward + down * board->downward * board->columns;
    const bool inside = column >= 0 && column < board->columns && next >= 0 && next < board->count;
    return inside ? (uint8_t)next : cell;
}
