#include "hosts/text/table.h"

#include <string.h>

#include "notation/ascii.h"
#include "shell/record/say.h"

void table_open(Table *table, const TextHost *host)
{
    *table = (Table){
        .host = host,
        .opponent = {.memory = host->engine_memory, .poll = host->poll, .context = host->context}};
    table->line = buffer_over(table->line_text, sizeof table->line_text);
}

void table_send(Table *table)
{
    // What the player typed may be quoted, and must not reach a terminal as a control code.
    for (char *c = table->line_text; *c; c++) {
        if (((unsigned char)*c < ' ' && *c != '\n') || *c == 0x7F)
            *c = '?';
    }
    if (!table->host->write_line(table->host->context, table->line_text))
        table->done = true;
    table->line = buffer_over(table->line_text, sizeof table->line_text);
}

void table_tell(Table *table, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say_with(&table->line, format, arguments);
    va_end(arguments);
    table_send(table);
}

char *table_listen(Table *table)
{
    char *line;
    while (!table->done && (line = table->host->read_line(table->host->context))) {
        size_t length = strlen(line);
        while (length > 0 && ascii_is_space(line[length - 1]))
            line[--length] = '\0';
        if (length > 0)
            return line + (ascii_skip_spaces(line) - line);
    }
    table->done = true;
    return NULL;
}

void table_pass_on_notices(Table *table)
{
    for (const char *notice; (notice = keeper_notice(table->host->keeper));)
        table->host->warn(table->host->context, notice);
}

static bool is_for_two(const Record *record)
{
    return record->game == GAME_TICTACTOE && record->options.players == 2;
}

void table_introduce(Table *table)
{
    const Record *record = table->record;
    say(&table->line, "%s", game_title(record->game));
    if (record->options.improved)
        say(&table->line, ", Improved style");
    if (!is_for_two(record))
        say(&table->line, ", level %d", record->options.level);
    say(&table->line, ". ");
    table->rules->tell_rules(&table->state, &table->line);
    table_send(table);
    if (record->played > 0 || record->set_up) {
        table->rules->tell_board(&table->state, &table->line);
        table_send(table);
    }
}

void table_settle(Table *table)
{
    Keeper *keeper = table->host->keeper;
    if (table->rules->turn(&table->state) != TURN_NOBODY) {
        keeper_save(keeper, table->record);
    } else {
        keeper_finish(keeper, table->record, table->rules->outcome(&table->state), 0);
        say(&table->line, "\n");
        table->rules->tell_result(&table->state, &table->line);
    }
    table_send(table);
    table_pass_on_notices(table);
}
