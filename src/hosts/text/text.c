// The course of a game by text.
#include "hosts/text/text.h"

#include <string.h>

#include "hosts/text/conversation.h"
#include "notation/ascii.h"
#include "notation/say.h"

enum { LONGEST_QUOTE = 24 };

static void ask_which_game(Conversation *chat, const Registry *registry)
{
    say(&chat->line, "Which game? Type ");
    for (int i = 0; i < registry->count; i++) {
        const GameType *type = registry->types[i];
        if (!type->rules->real_time)
            say(&chat->line, "%d or %s%s%s, ", i + 1, type->name, type->gloss ? " for " : "",
                type->gloss ? type->gloss : "");
    }
    conversation_tell(chat, "or quit.");
}

const GameType *text_choose_game(const TextHost *host)
{
    const Registry *registry = host->archive->registry;
    Conversation chat;
    conversation_open(&chat, host, NULL);
    conversation_pass_on_notices(&chat);
    for (;;) {
        ask_which_game(&chat, registry);
        const char *line = conversation_listen(&chat);
        if (!line || ascii_same(line, "quit"))
            return NULL;
        const bool is_number = line[0] >= '1' && line[0] < '1' + registry->count && !line[1];
        const GameType *type =
            is_number ? registry->types[line[0] - '1'] : registry_find(registry, line);
        if (type && !type->rules->real_time)
            return type;
        if (type)
            conversation_tell(&chat, "%s needs a window or a terminal.", type->title);
    }
}

static void make_move(Conversation *chat, uint16_t move)
{
    if (!game_play(&chat->game, move, &chat->line)) {
        say(&chat->line, "\nThe game is too long to go on.");
        chat->done = true;
    }
    conversation_report(chat);
}

static void reply(Conversation *chat)
{
    const char *thinker =
        chat->rules->slow_thinker ? chat->rules->slow_thinker(&chat->game.state) : NULL;
    if (thinker) {
        chat->host->catch_interrupt(true);
        conversation_tell(chat, "%s is thinking. Control-C makes it move now.", thinker);
    }
    uint16_t move = game_choose(&chat->game);
    if (thinker)
        chat->host->catch_interrupt(false);
    make_move(chat, move);
}

static void refuse(Conversation *chat, const char *line, const char *reason)
{
    size_t length = strlen(line);
    say(&chat->line, "Cannot play ");
    for (size_t i = 0; i < length && i < LONGEST_QUOTE; i++)
        say(&chat->line, "%c", (unsigned char)line[i] < 0x80 ? line[i] : '?');
    say(&chat->line, "%s: %s.", length > LONGEST_QUOTE ? "..." : "", reason);
    bool is_like_move = strpbrk(line, "0123456789-") != NULL;
    conversation_tell(chat, "%s", is_like_move ? "" : " Type help for the commands.");
}

static void prompt(Conversation *chat)
{
    const char *name = chat->rules->mover_name ? chat->rules->mover_name(&chat->game.state) : NULL;
    if (game_turn(&chat->game) == TURN_NOBODY)
        conversation_tell(chat, "The game is over. Type new, undo, save FILE or quit.");
    else if (name)
        conversation_tell(chat, "Your move, %s.", name);
    else
        conversation_tell(chat, "Your move.");
}

static void take_turn(Conversation *chat)
{
    prompt(chat);
    const char *line = conversation_listen(chat);
    if (!line || conversation_obey(chat, line))
        return;
    uint16_t move = 0;
    const char *fault = game_turn(&chat->game) == TURN_NOBODY
                            ? "no move is left to make"
                            : chat->rules->read_move(&chat->game.state, line, &move);
    if (fault)
        refuse(chat, line, fault);
    else
        make_move(chat, move);
}

static void greet(Conversation *chat)
{
    const Record *record = &chat->game.record;
    conversation_introduce(chat);
    say(&chat->line, "Type help for the commands.");
    if (record->played == 0 && archive_saved_game(chat->host->archive, record->type))
        say(&chat->line, " To go on with your unfinished game instead, type resume.");
    conversation_send(chat);
    conversation_pass_on_notices(chat);
    if (game_turn(&chat->game) == TURN_NOBODY) {
        chat->game.state.onlooker = true;
        chat->rules->tell_result(&chat->game.state, &chat->line);
        conversation_send(chat);
    }
}

void text_play(const TextHost *host, const Record *record)
{
    Conversation chat;
    conversation_open(&chat, host, record);
    game_take_up(&chat.game);
    greet(&chat);
    while (!chat.done) {
        if (game_turn(&chat.game) == TURN_COMPUTER)
            reply(&chat);
        else
            take_turn(&chat);
    }
}

void text_replay(const TextHost *host, const Record *record)
{
    Conversation chat;
    conversation_open(&chat, host, record);
    const Rulebook *rules = chat.rules;
    rules->begin(&chat.game.state, record);
    chat.game.state.onlooker = true;
    conversation_tell(&chat, "%s.", record->type->title);
    if (record->set_up) {
        rules->tell_board(&chat.game.state, &chat.line);
        conversation_send(&chat);
    }
    for (int i = 0; i < record->played && !chat.done; i++) {
        if (rules->tell_move) {
            rules->tell_move(&chat.game.state, record->moves[i], &chat.line);
            conversation_send(&chat);
        }
        rules->play(&chat.game.state, record->moves[i]);
    }
    rules->tell_board(&chat.game.state, &chat.line);
    conversation_send(&chat);
    if (rules->turn(&chat.game.state) == TURN_NOBODY)
        rules->tell_result(&chat.game.state, &chat.line);
    else
        say(&chat.line, "The record ends here.");
    conversation_send(&chat);
}
