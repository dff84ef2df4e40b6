#include "shell/archive/intake.h"

#include "notation/ascii.h"
#include "notation/say.h"

void intake_begin(Intake *intake, Archive *archive, const void *bytes, size_t size)
{
    *intake = (Intake){.archive = archive, .size = size, .is_backup = backup_is(bytes, size)};
    archive->entries.intake++;
    safe_files_batch(&archive->files, true);
    if (intake->is_backup) {
        decoder_open_bytes(&intake->reader.text, bytes, size);
        backup_open(&intake->backup, &intake->reader.text, archive->files.services, &intake->error);
    } else {
        record_reader_open_with(&intake->reader, archive->registry, bytes, size,
                                archive_workspace(archive), settings_hints(&archive->settings));
    }
}

static void take(Intake *intake, Record *record, unsigned manner)
{
    Entries *entries = &intake->archive->entries;
    const PutResult result = entries_take(entries, record, entries_tick(entries), manner);
    intake->known += result == PUT_KNOWN;
    intake->added += result == PUT_NEW || result == PUT_CHANGED;
    if (result == PUT_FAILED) {
        Buffer message = buffer_over(intake->error.message, sizeof intake->error.message);
        safe_file_explain(entries->files, "save", entries_name(record->type, record->facts.id).text,
                          &message);
        intake->failed = intake->done = true;
    }
}

static void take_next_game(Intake *intake)
{
    Entries *entries = &intake->archive->entries;
    Record *record = &entries->passing;
    const ReadStatus status = record_reader_next(&intake->reader, record, &intake->error);
    intake->done = status == READ_END;
    intake->bad += status == READ_BAD_GAME;
    if (status != READ_GAME)
        return;
    if (intake->reader.warnings[0]) {
        __builtin_memcpy(intake->warnings, intake->reader.warnings, sizeof intake->warnings);
        intake->doubtful++;
        intake->is_partial |= intake->reader.is_partial;
    }
    record->facts.removed = false;
    take(intake, record, PUT_RESTORES | PUT_AS_OPENED);
}

// What the player has chosen here stands; the backup fills in the rest.
static bool merge_settings(Archive *archive, Decoder *text, ReadError *error)
{
    Settings usual, merged;
    settings_default(&usual, archive->registry);
    merged = usual;
    if (!settings_read(&merged, text, error))
        return false;
    const Settings *own = &archive->settings_file.stored;
    GENERAL_SETTING(&merged, SETTING_FULLSCREEN) = GENERAL_SETTING(own, SETTING_FULLSCREEN);
    settings_merge(&merged, &usual, own);
    settings_merge(&archive->settings, own, &merged);
    archive_save_settings(archive);
    return true;
}

static bool merge_file(Intake *intake, ReadError *error)
{
    Archive *archive = intake->archive;
    const char *name = intake->backup.name.text, *device = ascii_after(name, TOTALS_FOLDER);
    const Block *bytes = &intake->backup.text;
    Decoder *text = &archive_workspace(archive)->decoder;
    decoder_open_bytes(text, bytes->bytes, bytes->length);
    if (ascii_same(name, STORAGE_SETTINGS))
        return merge_settings(archive, text, error);
    if (device && game_id_at(device)) {
        Scores scores = {.registry = archive->registry};
        const bool read = scores_read(&scores, text, error);
        totals_take(&archive->files, game_id_at(device), &scores);
        return read;
    }
    if (!ascii_after(name, ENTRIES_FOLDER))
        return read_error(error, 0, "this release keeps no such file");
    Record *record = &archive->entries.passing;
    const SaveStatus status = record_read_save(record, archive->registry, bytes->bytes,
                                               bytes->length, archive_workspace(archive), error);
    if (status == SAVE_AND_MORE)
        return read_error(error, 0, "it is not one game");
    if (status == SAVE_WHOLE)
        take(intake, record, 0);
    return status == SAVE_WHOLE;
}

static void take_next_file(Intake *intake)
{
    BackupReader *backup = &intake->backup;
    ReadError error;
    if (!backup_next(backup)) {
        intake->done = true;
        intake->bad += backup->fields.failed;
    } else if (!merge_file(intake, &error)) {
        read_error(&intake->error, backup->line, "%s: %s", backup->name.text, error.message);
        intake->bad++;
    }
}

bool intake_step(Intake *intake)
{
    if (intake->done)
        return false;
    (intake->is_backup ? take_next_file : take_next_game)(intake);
    return true;
}

int intake_percent(const Intake *intake)
{
    return record_reader_percent(&intake->reader, intake->size);
}

void intake_end(Intake *intake)
{
    block_free(&intake->backup.text);
    safe_files_batch(&intake->archive->files, false);
    archive_refresh(intake->archive);
}

void intake_tell(const Intake *intake, Buffer *out)
{
    say(out, "Added ");
    say_count(out, intake->added, "game");
    say(out, ".");
    if (intake->known > 0)
        say(out, " %d %s there already.", intake->known, intake->known == 1 ? "was" : "were");
}
