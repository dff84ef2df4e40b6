#include "hosts/text/commands.h"

#include "hosts/text/archive_commands.h"
#include "notation/ascii.h"
#include "notation/say.h"
#include "shell/session/talk.h"

typedef struct {
    const char *name;
    const char *operand; // NULL if it takes none; in brackets if it may be left out
    const char *help;    // NULL for another name of a command that is listed
    void (*run)(Conversation *chat, const char *operand);
} TextCommand;

static void show_board(Conversation *chat, const char *operand)
{
    (void)operand;
    chat->rules->tell_board(&chat->game.state, &chat->line);
    conversation_send(chat);
}

static void list_moves(Conversation *chat, const char *operand)
{
    (void)operand;
    uint16_t moves[MAX_LEGAL_MOVES];
    int count = chat->rules->legal_moves(&chat->game.state, moves);
    say_count(&chat->line, count, "legal move");
    for (int i = 0; i < count; i++) {
        say(&chat->line, "%s", i == 0 ? ": " : ", ");
        chat->rules->spell_move(&chat->game.state, moves[i], &chat->line);
    }
    conversation_tell(chat, ".");
}

// Spells the record's moves from `first` up to `end`.
static void say_moves(Conversation *chat, int first, int end)
{
    GameState state;
    chat->rules->begin(&state, &chat->game.record);
    for (int i = 0; i < end; i++) {
        if (chat->line.length > CONVERSATION_LINE_SIZE / 2)
            conversation_send(chat);
        if (i >= first) {
            say_between(&chat->line, i - first, end - first, "and");
            chat->rules->spell_move(&state, chat->game.record.moves[i], &chat->line);
        }
        chat->rules->play(&state, chat->game.record.moves[i]);
    }
}

static void list_history(Conversation *chat, const char *operand)
{
    (void)operand;
    int played = chat->game.record.played;
    say(&chat->line, "%s", played > 0 ? "Played so far: " : "No move has been made");
    say_moves(chat, 0, played);
    conversation_tell(chat, ".");
}

static void undo(Conversation *chat, const char *operand)
{
    (void)operand;
    int before = chat->game.record.played;
    if (!game_undo(&chat->game)) {
        conversation_tell(chat, "There is nothing to undo.");
        return;
    }
    say(&chat->line, "Undone: %s", chat->game.record.played == before ? "the end of the game" : "");
    say_moves(chat, chat->game.record.played, before);
    say(&chat->line, ".");
    conversation_report(chat);
}

static void redo(Conversation *chat, const char *operand)
{
    (void)operand;
    int before = chat->game.record.played;
    if (!game_redo(&chat->game)) {
        conversation_tell(chat, "There is nothing to redo.");
        return;
    }
    say(&chat->line, "Played again: ");
    say_moves(chat, before, chat->game.record.played);
    say(&chat->line, ".");
    conversation_report(chat);
}

static void hint(Conversation *chat, const char *operand)
{
    (void)operand;
    if (game_turn(&chat->game) == TURN_NOBODY) {
        conversation_tell(chat, "There is no move to hint at.");
        return;
    }
    say(&chat->line, "Hint: try ");
    chat->rules->spell_move(&chat->game.state, game_hint(&chat->game), &chat->line);
    conversation_tell(chat, ".");
}

static void resign(Conversation *chat, const char *operand)
{
    (void)operand;
    if (game_turn(&chat->game) == TURN_NOBODY) {
        conversation_tell(chat, "There is nothing left to resign.");
        return;
    }
    game_name_resigner(&chat->game, &chat->line);
    say(&chat->line, chat->line.length > 0 ? " resigns." : "You resign.");
    game_resign(&chat->game);
    conversation_report(chat);
}

static void send_line(Talk *talk)
{
    conversation_send(talk->context);
}

static void report_change(Talk *talk)
{
    conversation_report(talk->context);
}

static void take_up_spare(Talk *talk)
{
    conversation_take_up(talk->context, talk->spare);
    game_settle(talk->game);
}

static void answer_query(Conversation *chat, const Query *query, const char *operand)
{
    if (query->run) {
        if (query->can_be_cut_short)
            chat->host->catch_interrupt(true);
        query->run(&(Talk){&chat->game, &chat->incoming, &chat->line, send_line, report_change,
                           take_up_spare, chat},
                   operand);
        if (query->can_be_cut_short)
            chat->host->catch_interrupt(false);
        conversation_pass_on_notices(chat);
        return;
    }
    if (query->answer) {
        query->answer(&chat->game.state, &chat->line);
        conversation_send(chat);
        return;
    }
    Buffer text = archive_text_of(chat->host->archive, &chat->game.record);
    while (text.length > 0 && text.text[text.length - 1] == '\n')
        text.text[--text.length] = '\0';
    chat->done = !chat->host->write_line(chat->host->context, text.text);
}

static void give_link(Conversation *chat, const char *operand)
{
    (void)operand;
    Buffer whole = archive_text_room(chat->host->archive);
    buffer_add(&whole, chat->host->archive->site);
    Buffer link = buffer_over(whole.text + whole.length, LINK_SIZE);
    link_write_game(&chat->game.record, &link);
    if (link.overflowed)
        conversation_tell(chat, "This game is too long for a link. Save it as a file.");
    else
        chat->done = !chat->host->write_line(chat->host->context, whole.text);
}

static void start_again(Conversation *chat, const char *operand)
{
    (void)operand;
    const Record *record = &chat->game.record;
    record_start(&chat->incoming, record->type, &record->options, (uint16_t)(record->seed + 1));
    conversation_take_up(chat, &chat->incoming);
    conversation_tell(chat, "New game.");
    if (chat->game.record.played > 0)
        show_board(chat, operand);
}

static void quit(Conversation *chat, const char *operand)
{
    (void)operand;
    conversation_tell(chat, "Goodbye.");
    chat->done = true;
}

static void help(Conversation *chat, const char *operand);

static const TextCommand commands[] = {
    {"board", NULL, "describe the board", show_board},
    {"moves", NULL, "list the legal moves", list_moves},
    {"history", NULL, "list the moves so far", list_history},
    {"undo", NULL, "take back your last move", undo},
    {"redo", NULL, "play it again", redo},
    {"hint", NULL, "suggest a move", hint},
    {"resign", NULL, "give the game up, as a loss", resign},
    {"save", "FILE", "write the game to a file", command_save},
    {"link", NULL, "give the game as a link, to follow the page's address", give_link},
    {"tally", NULL, "count your results against this opponent", command_tally},
    {"results", NULL, "list them", command_results},
    {"new", NULL, "start another game; this one is kept", start_again},
    {"games", "[WORD]", "list your games with their ids: all, or by a game, a result or a name",
     command_games},
    {"resume", "[ID]", "go on with that game, or with the next unfinished one", command_resume},
    {"replay", "ID", "tell a game move by move", command_replay},
    {"remove", "ID", "take a game off the list", command_remove},
    {"restore", "ID", "put it back", command_restore},
    {"open", "FILE", "open a record, PGN, a FEN or a backup; or a link", command_open},
    {"list", "[NUMBER]", "list that file's games, from that one on", command_list},
    {"pick", "NUMBER", "open one of them", command_pick},
    {"backup", "FILE", "write all your games, scores and settings to one file", command_backup},
    {"help", NULL, "say all this", help},
    {"?", NULL, NULL, help},
    {"quit", NULL, "leave; an unfinished game is kept", quit},
    {"exit", NULL, NULL, quit},
    {"q", NULL, NULL, quit},
    {0},
};

static void help(Conversation *chat, const char *operand)
{
    (void)operand;
    chat->rules->tell_rules(&chat->game.state, &chat->line);
    conversation_tell(chat, "\nType a move, or one of these commands.");
    for (const TextCommand *command = commands; command->name; command++) {
        if (command->help)
            conversation_tell(chat, "%s%s%s: %s.", command->name, command->operand ? " " : "",
                              command->operand ? command->operand : "", command->help);
        // The game's own commands give it away as text too, so they are listed here.
        for (const Query *query = chat->rules->queries;
             command->run == command_save && query && query->name; query++)
            conversation_tell(chat, "%s%s%s: %s.", query->name, query->operand ? " " : "",
                              query->operand ? query->operand : "", query->help);
    }
}

// What follows the command's name, or NULL if the line is not that command.
static const char *operand_of(const char *line, const char *name)
{
    const char *rest = ascii_after(line, name);
    return rest && (!*rest || ascii_is_space(*rest)) ? ascii_skip_spaces(rest) : NULL;
}

static bool stands_alone(Conversation *chat, const char *name, const char *operand)
{
    if (*operand)
        conversation_tell(chat, "The command %s stands alone.", name);
    return !*operand;
}

bool commands_obey(Conversation *chat, const char *line)
{
    const char *operand;
    for (const Query *query = chat->rules->queries; query && query->name; query++) {
        if (!(operand = operand_of(line, query->name)))
            continue;
        if (query->operand || stands_alone(chat, query->name, operand))
            answer_query(chat, query, operand);
        return true;
    }
    for (const TextCommand *command = commands; command->name; command++) {
        if (!(operand = operand_of(line, command->name)))
            continue;
        const bool lacks_operand = command->operand && command->operand[0] != '[' && !*operand;
        if (lacks_operand && ascii_same(command->operand, "FILE"))
            conversation_tell(chat, "Name a file too, as in: %s game%s", command->name,
                              record_extension(chat->game.record.type));
        else if (lacks_operand)
            conversation_tell(chat, "Say which, as in: %s %s.", command->name, command->operand);
        else if (command->operand || stands_alone(chat, command->name, operand))
            command->run(chat, operand);
        conversation_pass_on_notices(chat);
        return true;
    }
    return false;
}
