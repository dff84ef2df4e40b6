#include "hosts/text/archive_commands.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "hosts/files/files.h"
#include "hosts/files/saving.h"
#include "hosts/text/narration.h"
#include "notation/ascii.h"
#include "notation/say.h"
#include "shell/archive/intake.h"
#include "shell/record/filter.h"

static void tell_saved(Conversation *chat, const char *typed, const char *fault)
{
    if (fault)
        conversation_tell(chat, "Cannot save %s: %s.", typed, fault);
    else
        conversation_tell(chat, "Saved %s.", typed);
}

void command_save(Conversation *chat, const char *path)
{
    char whole[FILES_PATH_SIZE];
    const int error = files_expand(path, whole);
    tell_saved(chat, path,
               error ? strerror(error)
                     : saving_write_record(chat->host->archive, &chat->game.record, whole));
}

void command_backup(Conversation *chat, const char *path)
{
    char whole[FILES_PATH_SIZE];
    const int error = files_expand(path, whole);
    tell_saved(chat, path,
               error ? strerror(error) : saving_write_backup(chat->host->archive, whole));
}

void command_tally(Conversation *chat, const char *nothing)
{
    (void)nothing;
    const Record *record = &chat->game.record;
    archive_refresh(chat->host->archive);
    const ScoreTable *tally =
        scores_table(archive_scores(chat->host->archive), record->type, &record->options);
    // A game for two has no opponent, so the table is named.
    if (rules_mover(chat->rules, &chat->game.state) != NO_SIDE) {
        score_table_name(record->type, chat->rules->score_table(&record->options), &chat->line);
        say(&chat->line, ": ");
    } else {
        say(&chat->line, "Against this opponent ");
    }
    conversation_tell(chat, "you have won %u, drawn %u and lost %u.", tally->counts[OUTCOME_WIN],
                      tally->counts[OUTCOME_DRAW], tally->counts[OUTCOME_LOSS]);
}

// With a score table, only those that count in it.
static void list_stored(Conversation *chat, const GameFilter *filter, int score_table)
{
    Archive *archive = chat->host->archive;
    int count = 0, place = 0;
    archive_refresh(archive);
    for (const Entry *entry; (entry = archive_at(archive, place++));) {
        const bool fits = score_table < 0 || (archive_counts(archive, entry) &&
                                              entry->summary.score_table == score_table);
        if (fits && filter_shows(filter, &entry->summary) && count++ < LISTED_AT_ONCE) {
            game_id_write(entry->summary.facts.id, &chat->line);
            say(&chat->line, ": ");
            narration_tell_summary(chat, &entry->summary);
        }
    }
    if (count == 0)
        conversation_tell(chat, "There is no such game.");
    else if (count > LISTED_AT_ONCE)
        conversation_tell(
            chat, "Those are the newest of %d. The program's games command lists them all.", count);
}

void command_results(Conversation *chat, const char *nothing)
{
    const Record *record = &chat->game.record;
    list_stored(chat, &(GameFilter){.type = record->type},
                chat->rules->score_table(&record->options));
    command_tally(chat, nothing);
}

void command_games(Conversation *chat, const char *word)
{
    GameFilter filter = {.type = registry_find(chat->host->archive->registry, word)};
    for (ResultFilter result = 0; result < SHOW_COUNT; result++)
        filter.result = ascii_same(word, result_filter_words[result]) ? result : filter.result;
    const bool means_all =
        ascii_same(word, "all") || ascii_same(word, result_filter_words[SHOW_ANY]);
    filter.name = filter.type || filter.result || means_all ? NULL : word;
    list_stored(chat, &filter, -1);
}

static bool load(Conversation *chat, const char *id)
{
    archive_refresh(chat->host->archive);
    if (archive_load(chat->host->archive, game_id_read(id), &chat->incoming))
        return true;
    conversation_tell(chat, "No game has the id %.24s. Type games for a list.", id);
    return false;
}

static void tell_incoming(Conversation *chat)
{
    narration_tell_game(chat, &chat->incoming);
    if (chat->incoming.type == chat->game.record.type)
        chat->game.reviewed = chat->incoming.facts.id;
}

static void take_incoming(Conversation *chat)
{
    if (chat->incoming.facts.result != RESULT_NONE || chat->incoming.type->rules->real_time) {
        tell_incoming(chat);
        conversation_tell(chat, "Back to your own game.");
    } else {
        conversation_take_up(chat, &chat->incoming);
        conversation_introduce(chat);
    }
}

void command_resume(Conversation *chat, const char *id)
{
    if (*id) {
        if (load(chat, id))
            take_incoming(chat);
        return;
    }
    archive_refresh(chat->host->archive);
    if (game_resume(&chat->game))
        conversation_introduce(chat);
    else
        conversation_tell(chat, "There is no other unfinished game.");
}

void command_replay(Conversation *chat, const char *id)
{
    if (load(chat, id))
        tell_incoming(chat);
}

void command_remove(Conversation *chat, const char *id)
{
    if (game_id_read(id) == chat->game.record.facts.id)
        conversation_tell(chat, "That game is on the board. Type new first.");
    else if (load(chat, id) && archive_set_removed(chat->host->archive, game_id_read(id), true))
        conversation_tell(chat, "Removed. To have it back, type restore %s.", id);
}

void command_restore(Conversation *chat, const char *id)
{
    if (load(chat, id) && archive_set_removed(chat->host->archive, game_id_read(id), false))
        conversation_tell(chat, "It is back.");
}

bool command_read_games(Conversation *chat, const char *bytes, size_t size)
{
    if (!game_file_open(&chat->file, chat->host->archive, bytes, size))
        return false;
    while (chat->file.has_more)
        game_file_step(&chat->file, chat->host->archive);
    return true;
}

static void merge_backup(Conversation *chat, const char *bytes, size_t size)
{
    Intake intake;
    intake_begin(&intake, chat->host->archive, bytes, size);
    for (int told = 0; intake_step(&intake); told = intake.bad)
        if (intake.bad > told || intake.failed)
            conversation_tell(chat, "Left out: %s.", intake.error.message);
    intake_end(&intake);
    intake_tell(&intake, &chat->line);
    conversation_send(chat);
}

void command_open(Conversation *chat, const char *path)
{
    char whole[FILES_PATH_SIZE], *bytes = NULL;
    size_t size = 0;
    int error = 0;
    if (files_take_link(path, &bytes, &size))
        path = "that";
    else if (!(error = files_expand(path, whole)))
        error =
            strcmp(whole, "-") == 0 ? EINVAL : files_read(whole, COLLECTION_LIMIT, &bytes, &size);
    if (!error && backup_is(bytes, size))
        merge_backup(chat, bytes, size);
    else if (error || !command_read_games(chat, bytes, size))
        conversation_tell(chat, "Cannot open %s: %s.", path, strerror(error ? error : ENOMEM));
    else if (game_file_count(&chat->file) == 0)
        conversation_tell(chat, "Cannot open %s: %s.", path, chat->file.error.message);
    else if (game_file_count(&chat->file) + chat->file.bad > 1)
        narration_list_file(chat, 0);
    else
        command_pick(chat, "1");
    free(bytes);
}

// -1, after a message, unless the file last opened has a game of that number.
static int index_of(Conversation *chat, const char *number)
{
    const int count = game_file_count(&chat->file);
    uint32_t read;
    if (fields_parse_number(number, (uint32_t)count, &read) && read > 0)
        return (int)read - 1;
    if (count == 0)
        conversation_tell(chat, "Open a file first.");
    else
        conversation_tell(chat, "The file's games are numbered from 1 to %d.", count);
    return -1;
}

void command_list(Conversation *chat, const char *number)
{
    const int index = index_of(chat, *number ? number : "1");
    if (index >= 0)
        narration_list_file(chat, index);
}

void command_pick(Conversation *chat, const char *number)
{
    const int index = index_of(chat, number);
    if (index < 0)
        return;
    game_file_load(&chat->file, chat->host->archive, index, &chat->incoming);
    take_incoming(chat);
}
