#include "shell/archive/backup.h"

#include "notation/ascii.h"
#include "shell/record/lineage.h"

enum { BACKUP_FORMAT = 1, PIECE_SIZE = 256, LONGEST_CHARACTER = 4 };

static const char kind[] = "backup";

static void copy_line(Decoder *text, Block *out)
{
    while (!decoder_ends_line(decoder_peek(text, 0))) {
        char bytes[PIECE_SIZE];
        Buffer piece = buffer_over(bytes, sizeof bytes);
        while (piece.length + LONGEST_CHARACTER < sizeof bytes &&
               !decoder_ends_line(decoder_peek(text, 0)))
            buffer_add_character(&piece, decoder_take(text));
        block_add(out, bytes, piece.length);
    }
    decoder_take(text);
    block_add_text(out, "\n");
}

static bool add_file(Archive *archive, const char *name, Block *out)
{
    const StorageStatus status = safe_file_read(&archive->files, name);
    if (status != STORAGE_DONE)
        return status == STORAGE_MISSING;
    Decoder *text = &archive_workspace(archive)->decoder;
    decoder_open_bytes(text, archive->files.text.bytes, archive->files.text.length);
    block_add_text(out, file_name("file %s\n", name).text);
    while (decoder_peek(text, 0) != DECODER_END) {
        block_add_text(out, decoder_peek(text, 0) == '\n' ? "|" : "| ");
        copy_line(text, out);
    }
    return true;
}

// Only what is named by an id and a plain extension: not what has been put aside, or copied.
static void note_name(void *names, const char *name, Stamp stamp)
{
    (void)stamp;
    const char *in_folder = name + ascii_index(name, '/') + 1;
    if (!game_id_at(in_folder) || in_folder[GAME_ID_LENGTH] != '.')
        return;
    const char *end = in_folder + GAME_ID_LENGTH + 1;
    while (ascii_is_letter(*end))
        end++;
    if (!*end)
        block_add(names, name, ascii_length(name) + 1);
}

bool backup_write(Archive *archive, Block *out)
{
    char line[FIELDS_WORD_SIZE];
    Buffer heading = buffer_over(line, sizeof line);
    Block names = {.services = out->services};
    archive_refresh(archive);
    fields_write_heading(&heading, kind, BACKUP_FORMAT);
    block_add_text(out, line);
    bool whole = add_file(archive, STORAGE_SETTINGS, out);
    whole &= safe_files_list(&archive->files, TOTALS_FOLDER, note_name, &names);
    whole &= safe_files_list(&archive->files, ENTRIES_FOLDER, note_name, &names);
    for (size_t at = 0; at < names.length; at += ascii_length(names.bytes + at) + 1)
        whole &= add_file(archive, names.bytes + at, out);
    whole &= block_add_text(out, "end\n") && !out->failed && !names.failed;
    block_free(&names);
    return whole;
}

FileName backup_name(const Archive *archive)
{
    const ArchiveServices *services = archive->files.services;
    char text[sizeof "2026-12-25"];
    Buffer date = buffer_over(text, sizeof text);
    date_write(services->local_date(services->now()), '-', &date);
    return file_name("zedcade-backup-%s.txt", text);
}

bool backup_is(const void *bytes, size_t size)
{
    return fields_are_of_kind(bytes, size, kind);
}

// Backups may have been joined end to end.
static bool read_key(Fields *fields)
{
    while (!fields_next_in_list(fields)) {
        if (fields->failed || !fields_lie_ahead(fields->text) ||
            !fields_open(fields, fields->text, kind, BACKUP_FORMAT, fields->error))
            return false;
        fields->may_repeat = true;
    }
    return true;
}

void backup_open(BackupReader *reader, Decoder *text, const ArchiveServices *services,
                 ReadError *error)
{
    reader->text = (Block){.services = services};
    fields_open(&reader->fields, text, kind, BACKUP_FORMAT, error);
    reader->fields.may_repeat = true;
    reader->has_key = read_key(&reader->fields);
}

static bool take_bar(Decoder *text)
{
    while (ascii_is_space(decoder_peek(text, 0)))
        decoder_take(text);
    if (decoder_peek(text, 0) != '|')
        return false;
    decoder_take(text);
    if (decoder_peek(text, 0) == ' ')
        decoder_take(text);
    return true;
}

// A file is given only once what follows it is seen, lest it was cut short.
bool backup_next(BackupReader *reader)
{
    Fields *fields = &reader->fields;
    if (!reader->has_key)
        return false;
    if (!fields_word_is(fields, "file") || !fields_next_word(fields))
        return fields_fail(fields, "expected 'file' and a name, not '%s'", fields->word);
    reader->name = file_name("%s", fields->word);
    reader->line = fields->line;
    reader->text.length = 0;
    block_add_text(&reader->text, "");
    while (take_bar(fields->text) && reader->text.length <= RECORD_TEXT_SIZE)
        copy_line(fields->text, &reader->text);
    if (reader->text.failed || reader->text.length > RECORD_TEXT_SIZE)
        return fields_fail(fields, "%s is too long", reader->name.text);
    reader->has_key = read_key(fields);
    return !fields->failed;
}

// For what this release cannot read, such as a later one's game.
static bool is_stored_as_it_is(SafeFiles *files, const BackupReader *reader)
{
    return safe_file_read(files, reader->name.text) == STORAGE_DONE &&
           files->text.length == reader->text.length &&
           same_bytes(files->text.bytes, reader->text.bytes, reader->text.length);
}

static bool is_held(Archive *archive, const BackupReader *reader)
{
    if (!ascii_after(reader->name.text, ENTRIES_FOLDER))
        return !ascii_after(reader->name.text, TOTALS_FOLDER) ||
               safe_file_read(&archive->files, reader->name.text) == STORAGE_DONE;
    Record *record = &archive->entries.passing;
    ReadError unused;
    if (record_read_save(record, archive->registry, reader->text.bytes, reader->text.length,
                         archive_workspace(archive), &unused) != SAVE_WHOLE)
        return is_stored_as_it_is(&archive->files, reader);
    const Entry *entry = archive_find(archive, record->facts.id);
    if (!entry || entry->summary.facts.saved >= record->facts.saved)
        return entry;
    const Record *stored = entries_load(&archive->entries, record->type, record->facts.id);
    return stored && record_contains(stored, record);
}

bool backup_is_superseded(Archive *archive, const void *bytes, size_t size)
{
    Decoder text;
    BackupReader reader;
    ReadError unused;
    bool held = true;
    decoder_open_bytes(&text, bytes, size);
    backup_open(&reader, &text, archive->files.services, &unused);
    while (held && backup_next(&reader))
        held = is_held(archive, &reader);
    block_free(&reader.text);
    return held && !reader.fields.failed;
}
