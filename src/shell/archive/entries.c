#include "shell/archive/entries.h"

#include "notation/ascii.h"
#include "notation/say.h"
#include "shell/archive/index.h"
#include "shell/record/lineage.h"

enum { WORTH_AN_INDEX = 32, MOST_ATTEMPTS = 1000 };

typedef enum {
    ENTRY_OWN,  // it is as this copy knows it, and has not been parsed
    ENTRY_READ, // into `stored`
    ENTRY_ABSENT,
    ENTRY_BLOCKED,
    ENTRY_STRAY // it holds several games, or one that is not named for it
} EntryStatus;

void entries_open(Entries *entries, const Registry *registry, SafeFiles *files)
{
    entries->registry = registry;
    entries->files = files;
    entries->latest = entries->unindexed = 0;
    entries->intake = 1;
    entries->told_of_newer = false;
    catalogue_open(&entries->catalogue, files->services);
    if (safe_file_read(files, INDEX_NAME) == STORAGE_DONE)
        index_read(&entries->catalogue, registry, files->text.bytes);
}

void entries_index(Entries *entries)
{
    if (entries->unindexed < WORTH_AN_INDEX)
        return;
    Block text = {.services = entries->files->services};
    index_write(&entries->catalogue, &text);
    if (!text.failed)
        safe_file_try_write(entries->files, INDEX_NAME, text.bytes, text.length,
                            &(Stamp){STAMP_ANY});
    block_free(&text);
    entries->unindexed = 0;
}

FileName entries_name(const GameType *type, GameId id)
{
    FileName name;
    Buffer out = buffer_over(name.text, sizeof name.text);
    buffer_add(&out, ENTRIES_FOLDER);
    game_id_write(id, &out);
    buffer_add(&out, record_extension(type));
    return name;
}

static bool is_name_of(const char *name, const GameType *type, GameId id)
{
    const FileName proper = entries_name(type, id);
    return id && ascii_length(name) == ascii_length(proper.text) &&
           same_bytes(name, proper.text, ascii_length(name));
}

Moment entries_tick(Entries *entries)
{
    const Moment now = entries->files->services->now();
    return entries->latest = now > entries->latest ? now : entries->latest + 1;
}

Buffer entries_text_of(Entries *entries, const Record *record)
{
    Buffer text = buffer_over(entries->text, sizeof entries->text);
    record_write(record, &entries->workspace, &text);
    return text;
}

static void note(Entries *entries, const Record *record, Stamp stamp)
{
    Summary summary;
    summarise(record, &summary);
    catalogue_note(&entries->catalogue, &summary, stamp);
}

// A later release still wants its file where it is.
static EntryStatus pass_over_newer(Entries *entries, const char *name, const ReadError *error)
{
    if (!entries->told_of_newer) {
        Buffer notice = notices_add(&entries->files->notices);
        say(&notice, "%s is left out of your games: %s.", name, error->message);
    }
    entries->told_of_newer = true;
    return ENTRY_BLOCKED;
}

static EntryStatus examine(Entries *entries, const char *name, uint64_t own_fingerprint)
{
    SafeFiles *files = entries->files;
    Record *stored = &entries->stored;
    const StorageStatus status = safe_file_read(files, name);
    if (status != STORAGE_DONE)
        return status == STORAGE_MISSING ? ENTRY_ABSENT : ENTRY_BLOCKED;
    const uint64_t fingerprint = hash_bytes(0, files->text.bytes, files->text.length);
    if (fingerprint == own_fingerprint)
        return ENTRY_OWN;

    ReadError error;
    const SaveStatus save = record_read_save(stored, entries->registry, files->text.bytes,
                                             files->text.length, &entries->workspace, &error);
    if (save == SAVE_BAD && error.newer)
        return pass_over_newer(entries, name, &error);
    if (save == SAVE_BAD)
        return safe_file_reject(files, name, &error) ? ENTRY_ABSENT : ENTRY_BLOCKED;
    if (save == SAVE_AND_MORE || !is_name_of(name, stored->type, stored->facts.id))
        return ENTRY_STRAY;
    stored->fingerprint = fingerprint;
    note(entries, stored, files->info.stamp);
    return ENTRY_READ;
}

Record *entries_load(Entries *entries, const GameType *type, GameId id)
{
    const FileName name = entries_name(type, id);
    EntryStatus status = examine(entries, name.text, 0);
    if (status == ENTRY_STRAY) {
        entries_scan(entries);
        status = examine(entries, name.text, 0);
    }
    return status == ENTRY_READ ? &entries->stored : NULL;
}

// Of two states of a game, the one that ended first says how it counts. Returns whether `to`
// changed.
static bool take_earlier_score(GameFacts *to, const GameFacts *from)
{
    if (to->opened || !facts_are_scored(from) ||
        (facts_are_scored(to) && to->scored_at <= from->scored_at))
        return false;
    to->score = from->score;
    to->scored_at = from->scored_at;
    to->rated = from->rated;
    return true;
}

// Whoever stores the same line comes to the same id, so it is kept once.
static void branch(Record *record, const Record *other)
{
    GameFacts *facts = &record->facts;
    facts->origin = facts->origin ? facts->origin : facts->id;
    facts->id = game_id_from(record_departure(record, other));
    record->fingerprint = 0;
}

static StorageStatus write_entry(Entries *entries, Record *record, Stamp stamp, unsigned manner)
{
    const Buffer text = entries_text_of(entries, record);
    const FileName name = entries_name(record->type, record->facts.id);
    const StorageStatus status =
        text.overflowed ? STORAGE_FAILED
                        : (manner & PUT_WAITS ? safe_file_write : safe_file_try_write)(
                              entries->files, name.text, text.text, text.length, &stamp);
    if (status == STORAGE_DONE) {
        record->fingerprint = hash_bytes(0, text.text, text.length);
        note(entries, record, stamp);
    }
    return status;
}

// Which of the two is to be written, or NULL if the stored one has everything. Both get the study
// of both.
static Record *reconcile(Record *record, Record *stored, unsigned manner)
{
    const bool restores = stored->facts.removed && (manner & PUT_RESTORES);
    record->facts.removed = stored->facts.removed = stored->facts.removed && !restores;
    take_earlier_score(&record->facts, &stored->facts);
    const bool brings_study = record_merge_study(stored, record->study);
    record_set_study(record, stored->study);
    if (!record_contains(stored, record))
        return record;
    return take_earlier_score(&stored->facts, &record->facts) || restores || brings_study ? stored
                                                                                          : NULL;
}

// A stray is moved out of the way, and waits for the next scan.
static EntryStatus examine_place(Entries *entries, const Record *record)
{
    const Entry *known = catalogue_find(&entries->catalogue, record->facts.id);
    const FileName name =
        entries_name(known ? known->summary.type : record->type, record->facts.id);
    const EntryStatus status = examine(entries, name.text, record->fingerprint);
    if (status != ENTRY_STRAY)
        return status;
    const bool moved = safe_file_rename(entries->files, name.text,
                                        safe_file_fresh_name(entries->files, name.text).text);
    entries->has_new_strays |= moved;
    return moved ? ENTRY_ABSENT : ENTRY_BLOCKED;
}

PutResult entries_put(Entries *entries, Record *record, unsigned manner)
{
    Record *stored = &entries->stored;
    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        const EntryStatus found = examine_place(entries, record);
        if (found == ENTRY_READ && !record_contains(stored, record) &&
            !record_contains(record, stored)) {
            branch(record, stored);
            continue;
        }
        Record *latest = found == ENTRY_READ ? reconcile(record, stored, manner) : record;
        if (!latest)
            return PUT_KNOWN;
        const bool replaces = found == ENTRY_OWN || found == ENTRY_READ;
        const StorageStatus status = write_entry(
            entries, latest, replaces ? entries->files->info.stamp : STAMP_NONE, manner);
        if (status != STORAGE_CHANGED)
            return status != STORAGE_DONE ? PUT_FAILED : replaces ? PUT_CHANGED : PUT_NEW;
        if (found == ENTRY_BLOCKED)
            branch(record, record);
    }
    return PUT_FAILED;
}

static Buffer untidied_text(Entries *entries, const Record *record)
{
    Buffer text = buffer_over(entries->text, sizeof entries->text);
    record_write_untidied(record, &entries->workspace, &text);
    return text;
}

static GameId id_of_text(Buffer text)
{
    return game_id_from(hash_bytes(0, text.text, text.length));
}

GameId entries_id_by_content(Entries *entries, const Record *record)
{
    const Buffer text = untidied_text(entries, record);
    const GameId untidied = id_of_text(text);
    if (catalogue_find(&entries->catalogue, untidied))
        return untidied;
    record_tidy(record, text.text);
    return id_of_text(text);
}

PutResult entries_take(Entries *entries, Record *record, Moment played_at, unsigned manner)
{
    GameFacts *facts = &record->facts;
    if (!facts->id) {
        // A game of release 1 must get the same id on every device, whichever version takes it in.
        facts->id = manner & PUT_AS_OPENED ? entries_id_by_content(entries, record)
                                           : id_of_text(untidied_text(entries, record));
        Entry *twin = catalogue_find(&entries->catalogue, facts->id);
        if (twin && twin->intake == entries->intake)
            facts->id = game_id_from(facts->id + ++twin->copies);
    }
    facts->opened |= (manner & PUT_AS_OPENED) != 0;
    if (!facts->date && !facts->opened)
        facts->date = entries->files->services->local_date(played_at);
    facts->saved = facts->saved ? facts->saved : played_at;
    record->fingerprint = 0;

    const PutResult result = entries_put(entries, record, manner);
    Entry *entry = catalogue_find(&entries->catalogue, facts->id);
    if (entry && entry->intake != entries->intake) {
        entry->intake = entries->intake;
        entry->copies = 0;
    }
    entries->unindexed += result != PUT_KNOWN;
    return result;
}

bool entries_take_file(Entries *entries, Moment played_at, ReadError *error)
{
    Block text = safe_file_take_text(entries->files);
    RecordReader reader;
    ReadError later;
    bool whole = true;
    record_reader_open(&reader, entries->registry, text.bytes, text.length, &entries->workspace);
    for (ReadStatus status; (status = record_reader_next(&reader, &entries->passing,
                                                         whole ? error : &later)) != READ_END;) {
        whole &= status == READ_GAME;
        notices_add_warnings(&entries->files->notices, reader.warnings);
        if (status == READ_GAME)
            entries_take(entries, &entries->passing, played_at, PUT_WAITS);
    }
    block_free(&text);
    return whole;
}

bool entries_erase(Entries *entries, const Record *record)
{
    const FileName name = entries_name(record->type, record->facts.id);
    if (examine(entries, name.text, record->fingerprint) != ENTRY_OWN ||
        !safe_file_remove(entries->files, name.text, entries->files->info.stamp))
        return false;
    Entry *entry = catalogue_find(&entries->catalogue, record->facts.id);
    if (entry)
        catalogue_drop(&entries->catalogue, entry);
    return true;
}

// It first gives up its name, which one of its games may need. It is put aside only once they are
// all stored, so a kill at any point leaves it to be taken again.
static void take_stray(Entries *entries, const char *found_as)
{
    SafeFiles *files = entries->files;
    const char *in_folder = ascii_after(found_as, ENTRIES_FOLDER);
    const bool is_in_the_way = game_id_at(in_folder) && in_folder[GAME_ID_LENGTH] == '.';
    const FileName name =
        is_in_the_way ? safe_file_fresh_name(files, found_as) : file_name("%s", found_as);
    if ((is_in_the_way && !safe_file_rename(files, found_as, name.text)) ||
        safe_file_read(files, name.text) != STORAGE_DONE)
        return;
    ReadError error;
    entries->intake++;
    const bool whole = entries_take_file(entries, entries_tick(entries), &error);
    if (safe_files_progress(files) == STORAGE_FAILED)
        return;
    if (whole)
        safe_file_put_aside(files, name.text, "merged");
    else
        safe_file_reject(files, name.text, &error);
}

typedef struct {
    Entries *entries;
    Block unread; // names, each with its zero
} Scan;

static bool may_hold_games(const Registry *registry, const char *name)
{
    const size_t length = ascii_length(name);
    for (int i = 0; i < registry->count; i++) {
        const char *extension = record_extension(registry->types[i]);
        if (length > ascii_length(extension) &&
            ascii_same(name + length - ascii_length(extension), extension))
            return true;
    }
    return false;
}

static void visit(void *context, const char *name, Stamp stamp)
{
    Scan *scan = context;
    Entry *entry =
        catalogue_find(&scan->entries->catalogue, game_id_at(ascii_after(name, ENTRIES_FOLDER)));
    if (entry && entry->stamp == stamp &&
        is_name_of(name, entry->summary.type, entry->summary.facts.id))
        entry->listed = true;
    else if (may_hold_games(scan->entries->registry, name))
        block_add(&scan->unread, name, ascii_length(name) + 1);
}

static void scan_once(Entries *entries)
{
    Scan scan = {entries, {.services = entries->files->services}};
    EACH_CATALOGUED (entry, &entries->catalogue)
        entry->listed = false;
    const bool listed = safe_files_list(entries->files, ENTRIES_FOLDER, visit, &scan);
    for (size_t at = 0; at < scan.unread.length; at += ascii_length(scan.unread.bytes + at) + 1) {
        const EntryStatus status = examine(entries, scan.unread.bytes + at, 0);
        entries->unindexed += status == ENTRY_READ;
        if (status == ENTRY_STRAY)
            take_stray(entries, scan.unread.bytes + at);
    }
    EACH_CATALOGUED (entry, &entries->catalogue)
        if (listed && !entry->listed && entry->stamp != STAMP_NONE)
            catalogue_drop(&entries->catalogue, entry);
    block_free(&scan.unread);
}

void entries_scan(Entries *entries)
{
    do {
        entries->has_new_strays = false;
        scan_once(entries);
    } while (entries->has_new_strays);
}
