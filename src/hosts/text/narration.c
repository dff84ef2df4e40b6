#include "hosts/text/narration.h"

#include "notation/say.h"

static void tell_notes(Conversation *chat, const Record *record, int moves)
{
    record_tell_notes(record, moves, archive_workspace(chat->host->archive), &chat->line);
    while (chat->line.length > 0 && chat->line.text[chat->line.length - 1] == '\n')
        chat->line.text[--chat->line.length] = '\0';
    if (chat->line.length > 0)
        conversation_send(chat);
}

static void tell_end(Conversation *chat, const Record *record, const GameState *state)
{
    Summary game;
    summarise(record, &game);
    if (facts_ended_off_board(&record->facts))
        summary_tell_ending(&game, &chat->line);
    else if (record->type->rules->turn(state) == TURN_NOBODY)
        record->type->rules->tell_result(state, &chat->line);
    else
        say(&chat->line, "The record ends here.");
    conversation_send(chat);
}

void narration_tell_game(Conversation *chat, const Record *record)
{
    const Rulebook *rules = record->type->rules;
    GameState state;
    rules->begin(&state, record);
    state.onlooker = true;
    conversation_tell(chat, "%s.", record->type->title);
    if (record->notes)
        tell_notes(chat, record, 0);
    if (record->set_up) {
        rules->tell_board(&state, &chat->line);
        conversation_send(chat);
    }
    for (int i = 0; i < record->played && !chat->done; i++) {
        if (rules->tell_move) {
            rules->tell_move(&state, record->moves[i], &chat->line);
            conversation_send(chat);
        }
        if (record->notes)
            tell_notes(chat, record, i + 1);
        rules->play(&state, record->moves[i]);
    }
    rules->tell_board(&state, &chat->line);
    conversation_send(chat);
    tell_end(chat, record, &state);
}

void narration_tell_summary(Conversation *chat, const Summary *game)
{
    say(&chat->line, "%s, ", game->title[0] ? game->title : game->type->title);
    if (game->facts.date) {
        date_write(game->facts.date, '-', &chat->line);
        say(&chat->line, ", ");
    }
    say(&chat->line, "%s%s%s. ", game->players[0], game->players[1][0] ? " against " : "",
        game->players[1]);
    summary_tell_ending(game, &chat->line);
    conversation_send(chat);
}

void narration_list_file(Conversation *chat, int first)
{
    const GameFile *file = &chat->file;
    const int count = game_file_count(file);
    say(&chat->line, "The file holds ");
    say_count(&chat->line, count, "game");
    say(&chat->line, ".%s", file->bad + file->doubtful > 0 ? " " : "");
    game_file_tell_faults(file, &chat->line);
    conversation_send(chat);
    for (int i = first; i < count && i < first + LISTED_AT_ONCE; i++) {
        say(&chat->line, "%d: ", i + 1);
        narration_tell_summary(chat, game_file_at(file, i));
    }
    say(&chat->line, "Type pick and a number to have one");
    if (first + LISTED_AT_ONCE < count)
        say(&chat->line, ", or list %d for the next", first + LISTED_AT_ONCE + 1);
    conversation_tell(chat, ".");
}
