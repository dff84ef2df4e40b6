#include "shell/archive/release_1.h"

#include "notation/ascii.h"
#include "notation/say.h"
#include "shell/archive/totals.h"

enum {
    TAKEN_FORMAT = 1,
    PILE = 9,
    LAST_GAME = PILE + 1,
    MOST_FILES = MAX_GAMES * LAST_GAME + 1,
    TAKEN_TEXT_SIZE = 2048
};

static const char taken_name[] = "release-1/taken.txt", taken_kind[] = "taken",
                  scores_name[] = "scores.txt";

typedef struct {
    GameId device;            // under which its totals are kept
    GameId files[MOST_FILES]; // a hash of each
    int count;
} Taken;

typedef struct {
    Entries *entries;
    Taken before, now;
} Migration;

// Places count from 1 at the top of the pile: NAME.txt, NAME-2.txt and so on.
static FileName name_at(const GameType *type, int place)
{
    const char *extension = record_extension(type);
    return place == LAST_GAME ? file_name("%s-last%s", type->name, extension)
           : place > 1        ? file_name("%s-%d%s", type->name, place, extension)
                              : file_name("%s%s", type->name, extension);
}

static bool parse_taken(void *into, Decoder *text, ReadError *error)
{
    Taken *taken = into;
    Fields fields;
    fields_open(&fields, text, taken_kind, TAKEN_FORMAT, error);
    while (fields_next_key(&fields)) {
        const bool is_file = fields_word_is(&fields, "file") && taken->count < MOST_FILES;
        if (!is_file && !fields_word_is(&fields, "device"))
            fields_fail_unknown(&fields);
        fields_next_word(&fields);
        *(is_file ? &taken->files[taken->count++] : &taken->device) = game_id_read(fields.word);
    }
    return !fields.failed;
}

static void write_taken(SafeFiles *files, const Taken *taken)
{
    char text[TAKEN_TEXT_SIZE];
    Buffer out = buffer_over(text, sizeof text);
    fields_write_heading(&out, taken_kind, TAKEN_FORMAT);
    for (int i = taken->device ? -1 : 0; i < taken->count; i++) {
        buffer_add(&out, i < 0 ? "device " : "file ");
        game_id_write(i < 0 ? taken->device : taken->files[i], &out);
        say(&out, "\n");
    }
    fields_write_end(&out);
    safe_file_try_write(files, taken_name, text, out.length, &(Stamp){STAMP_ANY});
}

// Adds the file last read to the list, and returns whether it was on the old one.
static bool was_taken(Migration *migration)
{
    const Block *text = &migration->entries->files->text;
    const GameId hash = game_id_from(hash_bytes(0, text->bytes, text->length));
    migration->now.files[migration->now.count++] = hash;
    for (int i = 0; i < migration->before.count; i++)
        if (migration->before.files[i] == hash)
            return true;
    return false;
}

static SaveStatus read_save(Entries *entries, ReadError *error)
{
    const Block *text = &entries->files->text;
    return record_read_save(&entries->passing, entries->registry, text->bytes, text->length,
                            &entries->workspace, error);
}

// Whether the file last read is a last game as this release writes it: a copy of an entry.
static bool is_copy(Entries *entries)
{
    ReadError unused;
    return read_save(entries, &unused) == SAVE_WHOLE && entries->passing.facts.id &&
           !entries->passing.facts.opened;
}

// Each is dated before the one above it, so that they are offered in the order of the pile.
static void take_games(Migration *migration, const GameType *type)
{
    Entries *entries = migration->entries;
    SafeFiles *files = entries->files;
    Moment played_at = entries_tick(entries);
    for (int place = 1; place <= LAST_GAME; place++) {
        const FileName name = name_at(type, place);
        if (safe_file_read(files, name.text) != STORAGE_DONE ||
            (place == LAST_GAME && is_copy(entries)) || was_taken(migration))
            continue;
        const Moment written_at = files->info.written_at;
        played_at = written_at > 0 && written_at < played_at ? written_at : played_at - 1;
        ReadError error;
        if (read_save(entries, &error) == SAVE_BAD ||
            !entries_take_file(entries, played_at, &error)) {
            migration->now.count--;
            if (safe_files_progress(files) != STORAGE_FAILED)
                safe_file_reject(files, name.text, &error);
        }
    }
}

// Two copies at once come to the same name, and so does a folder that was copied. The last games
// tell apart two devices whose scores are equal.
static GameId name_device(Entries *entries, GameId scores)
{
    uint64_t hash = scores;
    for (int i = 0; i < entries->registry->count; i++)
        if (safe_file_read(entries->files, name_at(entries->registry->types[i], LAST_GAME).text) ==
            STORAGE_DONE)
            hash = hash_bytes(hash, entries->files->text.bytes, entries->files->text.length);
    return game_id_from(hash);
}

static void take_scores(Migration *migration)
{
    SafeFiles *files = migration->entries->files;
    Taken *now = &migration->now;
    Scores scores = {.registry = migration->entries->registry};
    if (safe_file_load(files, scores_name, totals_parse, &scores) != LOADED || was_taken(migration))
        return;
    if (!now->device) {
        now->device = migration->before.device =
            name_device(migration->entries, now->files[now->count - 1]);
        write_taken(files, &migration->before);
    }
    totals_take(files, now->device, &scores);
}

void release_1_take(Entries *entries)
{
    Migration migration = {.entries = entries};
    if (safe_file_load(entries->files, taken_name, parse_taken, &migration.before) == BLOCKED)
        return;
    migration.now.device = migration.before.device;
    entries->intake++;
    take_scores(&migration);
    for (int i = 0; i < entries->registry->count; i++)
        take_games(&migration, entries->registry->types[i]);
    const Taken *before = &migration.before, *now = &migration.now;
    const bool is_as_before =
        now->count == before->count &&
        same_bytes(now->files, before->files, (size_t)now->count * sizeof *now->files);
    if (!is_as_before && safe_files_progress(entries->files) != STORAGE_FAILED)
        write_taken(entries->files, now);
}

void release_1_write_last(Entries *entries, const Record *record)
{
    SafeFiles *files = entries->files;
    const FileName name = name_at(record->type, LAST_GAME);
    const StorageStatus status = safe_file_read(files, name.text);
    if (status == STORAGE_FAILED)
        return;
    if (status == STORAGE_DONE && !is_copy(entries)) {
        release_1_take(entries);
        if (safe_files_progress(files) == STORAGE_FAILED)
            return;
    }
    const Buffer text = entries_text_of(entries, record);
    safe_file_write(files, name.text, text.text, text.length, &(Stamp){STAMP_ANY});
}

void release_1_erase_last(Entries *entries, const GameType *type, GameId id)
{
    const FileName name = name_at(type, LAST_GAME);
    if (safe_file_read(entries->files, name.text) == STORAGE_DONE && is_copy(entries) &&
        entries->passing.facts.id == id)
        safe_file_remove(entries->files, name.text, entries->files->info.stamp);
}
