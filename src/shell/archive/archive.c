#include "shell/archive/archive.h"

#include "notation/ascii.h"
#include "notation/say.h"
#include "shell/archive/safe_file.h"

enum { LAST_GAME = 0 };

static const char scores_name[] = "scores.txt";

// Places count from 1 at the top of the pile: NAME.txt, NAME-2.txt and so on.
static FileName game_file(const GameType *type, int place)
{
    FileName name;
    Buffer out = buffer_over(name.text, sizeof name.text);
    buffer_add(&out, type->name);
    if (place == LAST_GAME)
        say(&out, "-last");
    else if (place > 1)
        say(&out, "-%d", place);
    buffer_add(&out, record_extension(type));
    return name;
}

// FNV-1a.
static uint64_t fingerprint(const char *text, size_t size)
{
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ (uint8_t)text[i]) * 0x100000001B3U;
    return hash | 1;
}

static Decoder *decoder_of(Archive *archive, const char *text, size_t size)
{
    decoder_open_bytes(&archive->workspace.decoder, text, size);
    return &archive->workspace.decoder;
}

typedef struct {
    Archive *archive;
    void *into; // settings or scores; or for a game, the type that the file should hold
} Destination;

static bool parse_settings(void *context, const char *text, size_t size, ReadError *error)
{
    const Destination *to = context;
    return settings_read(to->into, decoder_of(to->archive, text, size), error);
}

static bool parse_scores(void *context, const char *text, size_t size, ReadError *error)
{
    const Destination *to = context;
    return scores_read(to->into, decoder_of(to->archive, text, size), error);
}

// Into the spare record.
static bool parse_game(void *context, const char *text, size_t size, ReadError *error)
{
    const Destination *to = context;
    Archive *archive = to->archive;
    if (!record_read(&archive->spare, archive->registry, text, size, 1, &archive->workspace, error))
        return false;
    if (archive->spare.type != to->into)
        return read_error(error, 0, "it holds a game of %s", archive->spare.type->name);
    const RecordFormat *format = archive->spare.type->rules->format;
    decoder_of(archive, text, size);
    return !format || format->is_whole(&archive->workspace, error);
}

static Loading load(Archive *archive, const char *name, Parser *parse, const void *into)
{
    return safe_file_load(&archive->files, name, parse, &(Destination){archive, (void *)into});
}

static Loading load_game(Archive *archive, const GameType *type, int place)
{
    return load(archive, game_file(type, place).text, parse_game, type);
}

static uint64_t *own_save(Archive *archive, const GameType *type)
{
    return &archive->own_save[registry_index(archive->registry, type)];
}

void archive_open(Archive *archive, const Registry *registry, const Storage *storage)
{
    SafeFiles *files = &archive->files;
    archive->registry = registry;
    files->storage = storage;
    files->failing = false;
    files->notices_made = files->notices_given = 0;
    archive->scores = archive->unsaved_scores = (Scores){.registry = registry};
    __builtin_memset(archive->own_save, 0, sizeof archive->own_save);
    settings_default(&archive->settings, registry);
    if (storage) {
        safe_file_lock(files, true);
        load(archive, STORAGE_SETTINGS, parse_settings, &archive->settings);
        load(archive, scores_name, parse_scores, &archive->scores);
        safe_file_lock(files, false);
    }
    archive_override_settings(archive);
}

const char *archive_notice(Archive *archive)
{
    return safe_file_notice(&archive->files);
}

Buffer archive_text_of(Archive *archive, const Record *record)
{
    Buffer text = buffer_over(archive->files.text, sizeof archive->files.text);
    record_write(record, &archive->workspace, &text);
    return text;
}

void archive_override_settings(Archive *archive)
{
    archive->saved_settings = archive->settings;
}

void archive_save_settings(Archive *archive)
{
    if (!archive->files.storage ||
        same_bytes(&archive->settings, &archive->saved_settings, sizeof(Settings)))
        return;
    Settings stored;
    settings_default(&stored, archive->registry);
    safe_file_lock(&archive->files, true);
    if (load(archive, STORAGE_SETTINGS, parse_settings, &stored) != BLOCKED) {
        settings_merge(&stored, &archive->saved_settings, &archive->settings);
        Buffer text = buffer_over(archive->files.text, sizeof archive->files.text);
        settings_write(&stored, &text);
        if (safe_file_write(&archive->files, STORAGE_SETTINGS, &text))
            archive->saved_settings = archive->settings;
    }
    safe_file_lock(&archive->files, false);
}

static void save_scores(Archive *archive)
{
    Scores stored = {.registry = archive->registry};
    if (load(archive, scores_name, parse_scores, &stored) == BLOCKED)
        return;
    scores_merge(&stored, &archive->unsaved_scores);
    archive->scores = stored;
    Buffer text = buffer_over(archive->files.text, sizeof archive->files.text);
    scores_write(&stored, &text);
    if (safe_file_write(&archive->files, scores_name, &text))
        archive->unsaved_scores = (Scores){.registry = archive->registry};
}

// The first game that loads from these places and has not the fingerprint `passed_over`, or NULL.
static const Record *first_game(Archive *archive, const GameType *type, int first, int last,
                                uint64_t passed_over)
{
    if (!archive->files.storage)
        return NULL;
    safe_file_lock(&archive->files, true);
    int place = first;
    while (place <= last && (load_game(archive, type, place) != LOADED ||
                             fingerprint(archive->files.text, archive->files.size) == passed_over))
        place++;
    safe_file_lock(&archive->files, false);
    return place <= last ? &archive->spare : NULL;
}

const Record *archive_saved_game(Archive *archive, const GameType *type)
{
    return first_game(archive, type, 1, ARCHIVE_PILE, 0);
}

const Record *archive_last_game(Archive *archive, const GameType *type)
{
    return first_game(archive, type, LAST_GAME, LAST_GAME, 0);
}

bool archive_resume(Archive *archive, const GameType *type, Record *record)
{
    if (!first_game(archive, type, 1, ARCHIVE_PILE, *own_save(archive, type)))
        return false;
    *record = archive->spare;
    *own_save(archive, type) = fingerprint(archive->files.text, archive->files.size);
    return true;
}

// Where this copy's game is by now, or 0 if nowhere.
static int own_place(Archive *archive, const GameType *type)
{
    for (int place = 1; *own_save(archive, type) && place <= ARCHIVE_PILE; place++) {
        if (safe_file_read(&archive->files, game_file(type, place).text) == STORAGE_READ &&
            fingerprint(archive->files.text, archive->files.size) == *own_save(archive, type))
            return place;
    }
    return 0;
}

// Frees the top of the pile. When it is full, the game at the bottom is dropped.
static bool make_room(Archive *archive, const GameType *type)
{
    int gap = 1;
    Loading loading;
    while ((loading = load_game(archive, type, gap)) == LOADED && gap < ARCHIVE_PILE)
        gap++;
    if (loading == BLOCKED)
        return false;
    for (; gap > 1; gap--) {
        if (!safe_file_rename(&archive->files, game_file(type, gap - 1).text,
                              game_file(type, gap).text))
            return false;
    }
    return true;
}

static bool write_game(Archive *archive, const Record *record, int place)
{
    const Buffer text = archive_text_of(archive, record);
    if (!safe_file_write(&archive->files, game_file(record->type, place).text, &text))
        return false;
    *own_save(archive, record->type) = fingerprint(text.text, text.length);
    return true;
}

static void remove_game(Archive *archive, const GameType *type, int place)
{
    FileName name = game_file(type, place);
    if (place > 0 && !archive->files.storage->remove(archive->files.storage->context, name.text))
        safe_file_fail(&archive->files, "remove", name.text);
}

static bool may_replace_last_game(Archive *archive, const GameType *type)
{
    return load_game(archive, type, LAST_GAME) != BLOCKED;
}

static bool is_same_game(const Record *one, const Record *other)
{
    return one->seed == other->seed && one->played == other->played &&
           same_bytes(one->start, other->start, sizeof one->start) &&
           same_bytes(one->moves, other->moves, (size_t)one->played * sizeof *one->moves);
}

void archive_begin(Archive *archive, const Record *record)
{
    const GameType *type = record->type;
    if (!*own_save(archive, type))
        return;
    safe_file_lock(&archive->files, true);
    const int place = own_place(archive, type);
    if (place == 0 || load_game(archive, type, place) != LOADED ||
        !is_same_game(&archive->spare, record)) {
        if (place > 0 && may_replace_last_game(archive, type))
            safe_file_rename(&archive->files, game_file(type, place).text,
                             game_file(type, LAST_GAME).text);
        *own_save(archive, type) = 0;
    }
    safe_file_lock(&archive->files, false);
}

void archive_save(Archive *archive, const Record *record)
{
    if (!archive->files.storage)
        return;
    safe_file_lock(&archive->files, true);
    int place = own_place(archive, record->type);
    if (record->played == 0 && !record->set_up)
        remove_game(archive, record->type, place);
    else if (place > 0)
        write_game(archive, record, place);
    else if (make_room(archive, record->type))
        write_game(archive, record, 1);
    safe_file_lock(&archive->files, false);
}

void archive_finish(Archive *archive, Record *record, const GameState *state)
{
    const bool counts = !record->counted && record->type->rules->turn(state) == TURN_NOBODY;
    if (counts) {
        scores_count(&archive->scores, record->type, &record->options, state);
        scores_count(&archive->unsaved_scores, record->type, &record->options, state);
        record->counted = true;
    }
    if (!archive->files.storage)
        return;
    safe_file_lock(&archive->files, true);
    if (counts)
        save_scores(archive);
    int place = own_place(archive, record->type);
    if (record->played == 0 ||
        (may_replace_last_game(archive, record->type) && write_game(archive, record, LAST_GAME)))
        remove_game(archive, record->type, place);
    *own_save(archive, record->type) = 0;
    safe_file_lock(&archive->files, false);
}
