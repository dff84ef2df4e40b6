#include "hosts/text/conversation.h"

#include <string.h>

#include "notation/ascii.h"
#include "notation/say.h"
#include "notation/utf8.h"
#include "shell/record/clocks.h"

void conversation_open(Conversation *chat, const TextHost *host)
{
    chat->host = host;
    chat->rules = NULL;
    chat->done = false;
    chat->line = buffer_over(chat->line_text, sizeof chat->line_text);
}

void conversation_tick(Conversation *chat, bool lets_run)
{
    if (record_time_control(&chat->game.record).base > 0)
        game_tick(&chat->game, (uint32_t)chat->host->archive->files.services->now(), lets_run);
}

static PollAnswer poll_search(void *context)
{
    Conversation *chat = context;
    const TextHost *host = chat->host;
    conversation_tick(chat, true);
    return game_must_hurry(&chat->game) ? THINK_NO_LONGER
           : host->poll                 ? host->poll(host->context)
                                        : THINK_ON;
}

void conversation_take_up(Conversation *chat, const Record *record)
{
    const TextHost *host = chat->host;
    if (chat->rules)
        game_save(&chat->game);
    if (chat->rules != record->type->rules)
        game_init(&chat->game, record->type, host->archive,
                  (Opponent){host->engine_memory, poll_search, chat, NULL});
    chat->rules = record->type->rules;
    game_take_up(&chat->game, record);
    // It has no move of the player's until it is over, and may be left to think about.
    if (record_is_puzzle(record) && !record->facts.saved)
        game_settle(&chat->game);
}

void conversation_send(Conversation *chat)
{
    // What the player typed may be quoted, and must not reach a terminal as a control code.
    static char memory[sizeof chat->line_text];
    Buffer shown = buffer_over(memory, sizeof memory);
    utf8_add_printable(&shown, chat->line_text, "\n");
    if (!chat->host->write_line(chat->host->context, shown.text))
        chat->done = true;
    chat->line = buffer_over(chat->line_text, sizeof chat->line_text);
}

void conversation_tell(Conversation *chat, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say_with(&chat->line, format, arguments);
    va_end(arguments);
    conversation_send(chat);
}

char *conversation_listen(Conversation *chat)
{
    char *line;
    while (!chat->done && (line = chat->host->read_line(chat->host->context))) {
        size_t length = strlen(line);
        while (length > 0 && ascii_is_space(line[length - 1]))
            line[--length] = '\0';
        if (length > 0)
            return line + (ascii_skip_spaces(line) - line);
    }
    chat->done = true;
    return NULL;
}

void conversation_pass_on_notices(Conversation *chat)
{
    for (const char *notice; (notice = archive_notice(chat->host->archive));)
        chat->host->warn(chat->host->context, notice);
}

void conversation_introduce(Conversation *chat)
{
    const Record *record = &chat->game.record;
    say(&chat->line, "%s", record->type->title);
    chat->rules->tell_opponent(&record->options, &chat->line);
    say(&chat->line, ". ");
    chat->rules->tell_rules(&chat->game.state, &chat->line);
    conversation_send(chat);
    if (record->players[0][0])
        conversation_tell(chat, "It was played by %s and %s.", record->players[0],
                          record->players[1]);
    if (record->played > 0 || record->set_up) {
        chat->rules->tell_board(&chat->game.state, &chat->line);
        conversation_send(chat);
    }
}

void conversation_report(Conversation *chat)
{
    if (game_turn(&chat->game) == TURN_NOBODY) {
        say(&chat->line, "%s", chat->line.length > 0 ? "\n" : "");
        game_tell_result(&chat->game, &chat->line);
    }
    conversation_send(chat);
    conversation_pass_on_notices(chat);
}
