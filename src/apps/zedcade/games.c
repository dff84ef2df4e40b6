#include "apps/zedcade/games.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "hosts/files/files.h"
#include "hosts/files/saving.h"
#include "hosts/files/services.h"
#include "hosts/files/storage.h"
#include "notation/utf8.h"
#include "shell/archive/intake.h"
#include "shell/record/filter.h"
#include "shell/registry.h"

enum { LINE_SIZE = 512, GAMES_PER_REPORT = 1000 };

typedef struct {
    DiskStorage disk;
    Archive archive;
    Record record;
} GamesRun;

Status games_read_file(const char *path, size_t limit, char **bytes, size_t *size)
{
    const int cause = files_take_link(path, bytes, size) ? 0 : files_read(path, limit, bytes, size);
    if (cause == EFBIG)
        complain("%s: it is larger than %zu MB, the limit for a file of games%s", path, limit >> 20,
                 limit < COLLECTION_LIMIT ? "; 'zedcade games add' takes more" : "");
    else if (cause)
        complain("%s: %s", path, strerror(cause));
    return cause ? STATUS_FAILED : STATUS_OK;
}

// On a terminal each report takes the place of the last.
static void report_progress(const Intake *intake, const char *path, int *reported)
{
    const int games = intake->added + intake->known;
    if (games < *reported + GAMES_PER_REPORT)
        return;
    *reported = games;
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "%3d%%, %d games\r", intake_percent(intake), games);
    else
        complain("%s: %d%%, %d games", path, intake_percent(intake), games);
}

static void warn_of(const char *path, const char *warnings)
{
    for (size_t length; *warnings; warnings += length + (warnings[length] == '\n')) {
        length = strcspn(warnings, "\n");
        complain("%s: %.*s", path, (int)length, warnings);
    }
}

Status games_add(Archive *archive, const char *path, const char *bytes, size_t size)
{
    Intake intake;
    int reported = 0;
    intake_begin(&intake, archive, bytes, size);
    for (int bad = 0, doubtful = 0; intake_step(&intake);
         bad = intake.bad, doubtful = intake.doubtful) {
        if (intake.doubtful > doubtful)
            warn_of(path, intake.warnings);
        if (intake.bad > bad || intake.failed)
            complain("%s: %s", path, intake.error.message);
        report_progress(&intake, path, &reported);
    }
    intake_end(&intake);

    char text[FILES_PATH_SIZE + LINE_SIZE];
    Buffer told = buffer_over(text, sizeof text);
    utf8_add_printable(&told, path, "");
    buffer_add(&told, ": ");
    intake_tell(&intake, &told);
    puts(text);
    return intake.bad > 0 || intake.is_partial || intake.failed ? STATUS_FAILED : STATUS_OK;
}

Status games_load(Archive *archive, const char *id, Record *record)
{
    if (archive_load(archive, game_id_read(id), record))
        return STATUS_OK;
    complain("no game has the id '%s'; 'zedcade games' lists them", id);
    return STATUS_FAILED;
}

void games_close(Archive *archive)
{
    archive_close(archive);
    for (const char *notice; (notice = archive_notice(archive));)
        complain("%s", notice);
}

static Status show(GamesRun *run, const char *id)
{
    const Status status = games_load(&run->archive, id, &run->record);
    run->record.facts.removed = false;
    if (status == STATUS_OK)
        fputs(archive_text_of(&run->archive, &run->record).text, stdout);
    return status;
}

static Status add(GamesRun *run, const char *path)
{
    char *bytes;
    size_t size;
    Status status = games_read_file(path, COLLECTION_LIMIT, &bytes, &size);
    if (status == STATUS_OK)
        status = games_add(&run->archive, path, bytes, size);
    free(bytes);
    return status;
}

static Status set_removed(GamesRun *run, const char *id, bool removed)
{
    const Status status = games_load(&run->archive, id, &run->record);
    if (status == STATUS_OK)
        archive_set_removed(&run->archive, run->record.facts.id, removed);
    return archive_progress(&run->archive) == STORAGE_FAILED ? STATUS_FAILED : status;
}

static Status remove_game(GamesRun *run, const char *id)
{
    const Status status = set_removed(run, id, true);
    if (status == STATUS_OK)
        printf("Removed. 'zedcade games restore %s' brings it back.\n", id);
    return status;
}

static Status restore(GamesRun *run, const char *id)
{
    return set_removed(run, id, false);
}

static Status erase(GamesRun *run, const char *id)
{
    const Status status = games_load(&run->archive, id, &run->record);
    if (status != STATUS_OK || archive_erase(&run->archive, run->record.facts.id))
        return status;
    complain("%s: %s", id,
             run->record.facts.removed ? "its file cannot be deleted"
                                       : "only a removed game can be erased");
    return STATUS_FAILED;
}

static Status back_up(GamesRun *run, const char *path)
{
    const char *fault = NULL;
    if (strcmp(path, "-") == 0) {
        Block text = {.services = &desktop_services};
        fault = backup_write(&run->archive, &text) ? NULL : "it is not whole";
        fputs(text.failed ? "" : text.bytes, stdout);
        block_free(&text);
    } else {
        fault = saving_write_backup(&run->archive, path);
    }
    if (fault)
        complain("cannot write the backup %s: %s", path, fault);
    return fault ? STATUS_FAILED : STATUS_OK;
}

static void list(Archive *archive, const GameFilter *filter)
{
    int place = 0;
    for (const Entry *entry; !ferror(stdout) && (entry = archive_at(archive, place++));) {
        char text[LINE_SIZE];
        Buffer line = buffer_over(text, sizeof text);
        summary_write_line(&entry->summary, &line);
        if (filter_shows(filter, &entry->summary))
            puts(text);
    }
}

// -1 for the list.
static int verb_of(const Arguments *arguments)
{
    const Value *what = &arguments->operands[0];
    return what->text && what->number < GAMES_VERBS ? (int)what->number : -1;
}

static Status check_words(const Arguments *arguments)
{
    const int verb = verb_of(arguments), most = verb < 0               ? 1
                                                : verb == GAMES_BACKUP ? 2
                                                                       : arguments->word_count;
    if (arguments->word_count > most)
        return command_line_mistake(zedcade_program(), "unexpected '%s'", arguments->words[most]);
    if (verb >= 0 && verb != GAMES_BACKUP && arguments->word_count == 1)
        return command_line_mistake(zedcade_program(), "games %s needs %s", arguments->words[0],
                                    verb == GAMES_ADD ? "FILE" : "ID");
    if (verb >= 0 &&
        (option_given(arguments, OPTION_RESULT) || option_given(arguments, OPTION_NAME)))
        return command_line_mistake(zedcade_program(), "--result and --name are for the list");
    return STATUS_OK;
}

static Status obey(GamesRun *run, const Arguments *arguments)
{
    static Status (*const verbs[GAMES_VERBS])(GamesRun *, const char *) = {
        [GAMES_SHOW] = show,       [GAMES_ADD] = add,     [GAMES_REMOVE] = remove_game,
        [GAMES_RESTORE] = restore, [GAMES_ERASE] = erase, [GAMES_BACKUP] = back_up};
    const int verb = verb_of(arguments);
    const Value *what = &arguments->operands[0];
    Status status = STATUS_OK;
    if (verb < 0)
        list(&run->archive,
             &(GameFilter){what->text ? all_games.types[what->number - GAMES_VERBS] : NULL,
                           (ResultFilter)option_value(arguments, OPTION_RESULT)->number,
                           option_value(arguments, OPTION_NAME)->text});
    else if (arguments->word_count == 1)
        status = verbs[verb](run, "-");
    for (int i = 1; verb >= 0 && i < arguments->word_count; i++)
        status = verbs[verb](run, arguments->words[i]) == STATUS_OK ? status : STATUS_FAILED;
    return status;
}

Status run_games(const Arguments *arguments)
{
    Status status = check_words(arguments);
    if (status != STATUS_OK)
        return status;
    GamesRun *run = calloc(1, sizeof *run);
    if (!run) {
        complain("out of memory");
        return STATUS_FAILED;
    }
    disk_storage_open(&run->disk);
    archive_open(&run->archive, &all_games, &run->disk.storage, &desktop_services);
    option_override_settings(arguments, &run->archive);
    status = obey(run, arguments);
    games_close(&run->archive);
    free(run);
    return status;
}
