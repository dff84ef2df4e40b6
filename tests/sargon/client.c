#include "sargon/client.h"

#include <string.h>

#include "notation/ascii.h"
#include "notation/buffer.h"
#include "notation/fen.h"
#include "support/test.h"

Client client_start(const char *command)
{
    return (Client){child_start(command), position_of(FEN_START)};
}

void client_finish(Client *client)
{
    assert_int_equal(child_finish(&client->child), 0);
}

void client_send(Client *client, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(client->child.input, format, arguments);
    va_end(arguments);
    fputc('\n', client->child.input);
    assert_int_equal(fflush(client->child.input), 0);
}

void client_set_position(Client *client, const char *fen, const char *moves)
{
    client->position = position_after(fen ? fen : FEN_START, moves);
    client_send(client, "position %s%s%s%s", fen ? "fen " : "startpos", fen ? fen : "",
                *moves ? " moves " : "", moves);
}

static char *next_line(Client *client)
{
    assert_non_null(child_line(&client->child));
    char *line = client->child.line;
    assert_true(*line && line[strlen(line) - 1] != ' ');
    return line;
}

void client_await(Client *client, const char *start)
{
    for (const char *line; !ascii_after(line = next_line(client), start);)
        assert_null(ascii_after(line, "bestmove"));
}

static int figure(const char *line, const char *name)
{
    const char *at = strstr(line, name);
    return at ? (int)strtol(at + strlen(name), NULL, 10) : 0;
}

static void play_line(const Client *client, char *moves, Info *info)
{
    Position position = client->position;
    for (const char *word = strtok(moves, " "); word; word = strtok(NULL, " ")) {
        if (strcmp(word, "ponder") == 0)
            continue;
        char spelt[MOVE_TEXT_SIZE];
        Move move = move_of(&position, word);
        uci_move_write(move, spelt);
        assert_string_equal(word, spelt);
        if (info->length++ == 0)
            uci_move_write(move, info->move);
        position_play(&position, move);
    }
    info->ends_game = position_perft(&position, 1) == 0;
    info->ends_in_mate = info->ends_game && position_in_check(&position);
}

static void hear_info(const Client *client, char *line, int byte, Answer *answer)
{
    char *moves = strstr(line, " pv ");
    if (!moves)
        return;
    int rank = figure(line, " multipv ");
    assert_true(rank >= 1 && rank <= MAX_RANKS && strstr(line, " nodes ") &&
                strstr(line, " time "));
    Info *info = &answer->lines[rank - 1];
    *info = (Info){.depth = figure(line, " depth "),
                   .byte = byte,
                   .centipawns = figure(line, " score cp "),
                   .mate = figure(line, " score mate ")};
    char *wdl = strstr(line, " wdl ");
    for (int i = 0; wdl && i < 3; i++)
        info->wdl[i] = (int)strtol(i ? wdl : wdl + strlen(" wdl "), &wdl, 10);
    play_line(client, moves + strlen(" pv "), info);
    answer->reports += rank == 1;
    answer->ranks = rank > answer->ranks ? rank : answer->ranks;
}

const Answer *client_answer(Client *client)
{
    static Answer answer;
    answer = (Answer){.move = "0000"};
    Buffer remarks = buffer_over(answer.remarks, sizeof answer.remarks);
    char *line;
    for (int byte = -1; !ascii_after(line = next_line(client), "bestmove ");) {
        if (ascii_after(line, "info string score byte "))
            byte = figure(line, " byte ");
        else if (ascii_after(line, "info string "))
            buffer_add(&remarks, line);
        else
            hear_info(client, line, byte, &answer);
    }
    if (strcmp(line, "bestmove 0000") != 0) {
        Info best = {0};
        play_line(client, line + strlen("bestmove "), &best);
        memcpy(answer.move, best.move, MOVE_TEXT_SIZE);
        answer.has_ponder_move = best.length == 2;
    }
    if (answer.ranks)
        assert_string_equal(answer.move, answer.lines[0].move);
    return &answer;
}

const Answer *client_ask(Client *client, const char *lines)
{
    client_send(client, "%s", lines);
    return client_answer(client);
}
