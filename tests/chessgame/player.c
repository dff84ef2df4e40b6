#include "chessgame/player.h"

#include <stdio.h>
#include <string.h>

#include "chessgame/diagrams.h"
#include "games/sargon/compact.h"
#include "hosts/headless/headless.h"
#include "machine/blocks.h"
#include "support/test.h"

enum { LIST_COLUMNS = 15 };

ChessGame game;
ChessOpponent opponent;
ChessParts parts;

int sit_down(void **state)
{
    (void)state;
    headless_reset();
    chess_game_init(&game);
    opponent = compact_opponent;
    parts = (ChessParts){&opponent, &chess_blocks_view, &chess_book_reader};
    return 0;
}

void begin_from(const char *fen, uint8_t player, uint8_t depth)
{
    Diagram start = diagram_of(fen);
    chess_game_begin(&game, &(ChessOptions){.player = player, .depth = depth}, 0, &start);
}

bool type(const char *keys)
{
    headless.leaving = false;
    headless_type(keys);
    return chess_run(&game, &parts);
}

void point_at(const char *square)
{
    headless_send(EVENT_CELL + chess_square_named(square));
    type("");
}

const char *list_row(int row)
{
    static char text[LIST_COLUMNS + 1];
    snprintf(text, sizeof text, "%.*s", LIST_COLUMNS,
             headless_blocks_row(jupiter_video, (uint8_t)row));
    for (size_t end = strlen(text); end > 0 && text[end - 1] == ' '; end--)
        text[end - 1] = '\0';
    return text;
}

void expect_list(int first, const char *rows)
{
    char found[JUPITER_ROWS * (LIST_COLUMNS + 1)];
    size_t length = (size_t)snprintf(found, sizeof found, "%s", list_row(first));
    for (const char *bar = strchr(rows, '|'); bar != NULL; bar = strchr(bar + 1, '|'))
        length += (size_t)snprintf(found + length, sizeof found - length, "|%s", list_row(++first));
    assert_string_equal(found, rows);
}
