// The course of a game by text.
#include "hosts/text/text.h"

#include <string.h>

#include "hosts/text/table.h"
#include "notation/ascii.h"
#include "shell/record/say.h"

enum { LONGEST_QUOTE = 24 };

bool text_choose_game(const TextHost *host, GameId *game)
{
    Table table;
    table_open(&table, host);
    table_pass_on_notices(&table);
    for (;;) {
        table_tell(&table, "Which game? Type 1 or sargon for chess, 2 or tictactoe, 3 or cube for "
                           "3D noughts and crosses, or quit.");
        const char *line = table_listen(&table);
        if (!line || ascii_same(line, "quit"))
            return false;
        for (*game = 0; *game < GAME_INVADERS; ++*game) {
            if (ascii_same(line, game_name(*game)) || (line[0] == '1' + (int)*game && !line[1]))
                return true;
        }
        if (ascii_same(line, game_name(GAME_INVADERS)))
            table_tell(&table, "Invaders needs a window or a terminal.");
    }
}

static void make_move(Table *table, uint16_t move)
{
    if (!record_add(table->record, move)) {
        table_tell(table, "The game is too long to go on.");
        table->done = true;
        return;
    }
    table->rules->tell_move(&table->state, move, &table->line);
    table->rules->play(&table->state, move);
    table_settle(table);
}

// Only chess beyond the book's levels can keep the player waiting.
static void reply(Table *table)
{
    bool may_take_long = table->record->options.level > CHESS_BOOK_LEVELS;
    if (may_take_long) {
        table->host->catch_interrupt(true);
        table_tell(table, "SARGON is thinking. Control-C makes it move now.");
    }
    uint16_t move = table->rules->choose(&table->state, &table->opponent);
    if (may_take_long)
        table->host->catch_interrupt(false);
    make_move(table, move);
}

static void refuse(Table *table, const char *line, const char *reason)
{
    size_t length = strlen(line);
    say(&table->line, "Cannot play ");
    for (size_t i = 0; i < length && i < LONGEST_QUOTE; i++)
        say(&table->line, "%c", (unsigned char)line[i] < 0x80 ? line[i] : '?');
    say(&table->line, "%s: %s.", length > LONGEST_QUOTE ? "..." : "", reason);
    bool is_like_move = strpbrk(line, "0123456789-") != NULL;
    table_tell(table, "%s", is_like_move ? "" : " Type help for the commands.");
}

static void prompt(Table *table)
{
    const Tictactoe *match = &table->state.tictactoe;
    if (table->rules->turn(&table->state) == TURN_NOBODY)
        table_tell(table, "The game is over. Type new, undo, save FILE or quit.");
    else if (table->record->game == GAME_TICTACTOE && match->options.players == 2)
        table_tell(table, "Your move, %s.", match->options.names[match->side]);
    else
        table_tell(table, "Your move.");
}

static void take_turn(Table *table)
{
    prompt(table);
    const char *line = table_listen(table);
    if (!line || table_obey(table, line))
        return;
    uint16_t move = 0;
    const char *fault = table->rules->turn(&table->state) == TURN_NOBODY
                            ? "no move is left to make"
                            : table->rules->read_move(&table->state, line, &move);
    if (fault)
        refuse(table, line, fault);
    else
        make_move(table, move);
}

static void greet(Table *table)
{
    const Record *record = table->record;
    table_introduce(table);
    say(&table->line, "Type help for the commands.");
    if (record->played == 0 && keeper_saved_game(table->host->keeper, record->game))
        say(&table->line, " To go on with your unfinished game instead, type resume.");
    table_send(table);
    table_pass_on_notices(table);
    if (table->rules->turn(&table->state) == TURN_NOBODY) {
        table->state.onlooker = true;
        table->rules->tell_result(&table->state, &table->line);
        table_send(table);
    }
}

void text_play(const TextHost *host, Record *record)
{
    Table table;
    table_open(&table, host);
    table.record = record;
    table.rules = rulebook_of(record->game);
    record_rebuild(record, &table.state);
    greet(&table);
    while (!table.done) {
        if (table.rules->turn(&table.state) == TURN_COMPUTER)
            reply(&table);
        else
            take_turn(&table);
    }
}

void text_replay(const TextHost *host, const Record *record)
{
    Table table;
    table_open(&table, host);
    const Rulebook *rules = rulebook_of(record->game);
    rules->begin(&table.state, record);
    table.state.onlooker = true;
    table_tell(&table, "%s.", game_title(record->game));
    if (record->set_up) {
        rules->tell_board(&table.state, &table.line);
        table_send(&table);
    }
    for (int i = 0; i < record->played && !table.done; i++) {
        if (rules->tell_move) {
            rules->tell_move(&table.state, record->moves[i], &table.line);
            table_send(&table);
        }
        rules->play(&table.state, record->moves[i]);
    }
    rules->tell_board(&table.state, &table.line);
    table_send(&table);
    if (rules->turn(&table.state) == TURN_NOBODY)
        rules->tell_result(&table.state, &table.line);
    else
        say(&table.line, "The record ends here.");
    table_send(&table);
}
