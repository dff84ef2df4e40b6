// The course of a game by text.
#include "hosts/text/text.h"

#include <string.h>

#include "hosts/text/archive_commands.h"
#include "hosts/text/commands.h"
#include "hosts/text/narration.h"
#include "notation/ascii.h"
#include "notation/say.h"
#include "shell/record/clocks.h"

enum { LONGEST_QUOTE = 24 };

static Conversation conversation;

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
    Conversation *chat = &conversation;
    conversation_open(chat, host);
    conversation_pass_on_notices(chat);
    for (;;) {
        ask_which_game(chat, registry);
        const char *line = conversation_listen(chat);
        if (!line || ascii_same(line, "quit") || ascii_same(line, "exit") || ascii_same(line, "q"))
            return NULL;
        const bool is_number = line[0] >= '1' && line[0] < '1' + registry->count && !line[1];
        const GameType *type =
            is_number ? registry->types[line[0] - '1'] : registry_find(registry, line);
        if (type && !type->rules->real_time)
            return type;
        if (type)
            conversation_tell(chat, "%s needs a window or a terminal.", type->title);
    }
}

static void make_move(Conversation *chat, uint16_t move)
{
    conversation_tick(chat, true);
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
    conversation_tick(chat, true);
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

static void tell_clocks(Conversation *chat)
{
    const Record *record = &chat->game.record;
    if (record_time_control(record).base == 0 || game_turn(&chat->game) == TURN_NOBODY)
        return;
    say(&chat->line, "You have ");
    clock_tell(record_time_left(record, record->played, true), &chat->line);
    say(&chat->line, ", and your opponent ");
    clock_tell(record_time_left(record, record->played, false), &chat->line);
    say(&chat->line, ". ");
}

static void prompt(Conversation *chat)
{
    const int mover = rules_mover(chat->rules, &chat->game.state);
    Summary game;
    summarise(&chat->game.record, &game);
    tell_clocks(chat);
    if (game_turn(&chat->game) == TURN_NOBODY)
        conversation_tell(chat, "The game is over. Type new, undo, save FILE or quit.");
    else if (mover != NO_SIDE)
        conversation_tell(chat, "Your move, %s.", game.players[mover]);
    else
        conversation_tell(chat, "Your move.");
}

static void take_turn(Conversation *chat)
{
    const char *word_of_help = game_word_of_help(&chat->game);
    if (word_of_help)
        conversation_tell(chat, "%s", word_of_help);
    conversation_tick(chat, true);
    prompt(chat);
    const char *line = conversation_listen(chat);
    conversation_tick(chat, true);
    archive_catch_up(chat->host->archive);
    if (game_flag_falls(&chat->game)) {
        if (game_turn(&chat->game) != TURN_NOBODY) {
            conversation_tell(chat, GAME_WENT_ON);
            chat->rules->tell_board(&chat->game.state, &chat->line);
        }
        conversation_report(chat);
        return;
    }
    if (!line || commands_obey(chat, line))
        return;
    uint16_t move = 0;
    const char *fault =
        game_turn(&chat->game) == TURN_NOBODY
            ? "no move is left to make"
            : rules_read_typed(chat->rules, &chat->game.state, line,
                               settings_hints(&chat->host->archive->settings).language, &move);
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
    if (record->played == 0 &&
        archive_unfinished(chat->host->archive, record->type, record->facts.id))
        say(&chat->line, " To go on with your unfinished game instead, type resume.");
    conversation_send(chat);
    conversation_pass_on_notices(chat);
    if (game_turn(&chat->game) == TURN_NOBODY) {
        chat->game.state.onlooker = true;
        game_tell_result(&chat->game, &chat->line);
        conversation_send(chat);
    }
}

void text_play(const TextHost *host, const Record *record, const char *collection, size_t size)
{
    Conversation *chat = &conversation;
    conversation_open(chat, host);
    conversation_take_up(chat, record);
    if (collection && command_read_games(chat, collection, size))
        narration_list_file(chat, 0);
    greet(chat);
    while (!chat->done) {
        if (game_turn(&chat->game) == TURN_COMPUTER)
            reply(chat);
        else
            take_turn(chat);
    }
    game_save(&chat->game);
    game_file_close(&chat->file);
    archive_catch_up(host->archive);
    if (archive_progress(host->archive) == STORAGE_FAILED)
        conversation_tell(chat, "Your latest moves could not be saved.");
}

void text_replay(const TextHost *host, const Record *record)
{
    conversation_open(&conversation, host);
    narration_tell_game(&conversation, record);
}
