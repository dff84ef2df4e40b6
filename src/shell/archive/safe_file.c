#include "shell/archive/safe_file.h"

#include "notation/ascii.h"
#include "notation/say.h"
#include "shell/record/record_text.h"

enum { MOST_PUT_ASIDE = 999, USUAL_SIZE = 16 << 10 };

typedef struct {
    FileName name;
    Stamp replaces; // in the storage
    Stamp stamp;
    Block text;
} WaitingFile;

#define EACH_WAITING(file, files)                                                                  \
    for (WaitingFile * (file) = BLOCK_ITEMS(&(files)->waiting, WaitingFile);                       \
         (file) && (file) < BLOCK_ITEMS(&(files)->waiting, WaitingFile) +                          \
                                BLOCK_COUNT(&(files)->waiting, WaitingFile);                       \
         (file)++)

FileName file_name(const char *format, ...)
{
    FileName name;
    Buffer out = buffer_over(name.text, sizeof name.text);
    va_list arguments;
    va_start(arguments, format);
    say_with(&out, format, arguments);
    va_end(arguments);
    return name;
}

FileName safe_file_fresh_name(const SafeFiles *files, const char *like)
{
    const int folder = ascii_index(like, '/') + 1;
    return file_name("%.*s%llx-%s", folder, like, (unsigned long long)files->services->entropy(),
                     like + folder);
}

void safe_files_open(SafeFiles *files, const Storage *storage, const ArchiveServices *services)
{
    *files = (SafeFiles){storage, services, .waiting = {.services = services},
                         .text = {.services = services}};
}

void safe_files_free(SafeFiles *files)
{
    EACH_WAITING (file, files)
        block_free(&file->text);
    block_free(&files->waiting);
    block_free(&files->text);
}

static void say_place(const SafeFiles *files, const char *name, Buffer *out)
{
    const Storage *storage = files->storage;
    if (storage && storage->locate)
        storage->locate(storage->context, name, out);
    else
        buffer_add(out, name);
}

void safe_file_explain(const SafeFiles *files, const char *verb, const char *name, Buffer *out)
{
    say(out, "Cannot %s ", verb);
    say_place(files, name, out);
    if (files->text.failed) {
        say(out, ": it is too large for memory");
    } else if (files->storage && files->storage->explain) {
        say(out, ": ");
        files->storage->explain(files->storage->context, out);
    }
}

void safe_file_tell(SafeFiles *files, Trouble trouble, const char *name)
{
    const bool reading = trouble == TROUBLE_READING;
    if (files->storage && !files->troubled[trouble] && (reading || !files->told)) {
        Buffer notice = notices_add(&files->notices);
        safe_file_explain(files, reading ? "read" : "save", name, &notice);
        say(&notice, ". Play goes on%s.",
            reading ? " without it" : ", but is not saved until that is mended");
        files->told |= !reading;
    }
    files->troubled[trouble] = true;
}

static WaitingFile *find_waiting(const SafeFiles *files, const char *name)
{
    EACH_WAITING (file, files)
        if (ascii_same(file->name.text, name))
            return file;
    return NULL;
}

static void stop_waiting(SafeFiles *files, WaitingFile *file)
{
    block_free(&file->text);
    files->waiting.length -= sizeof *file;
    *file = BLOCK_ITEMS(&files->waiting, WaitingFile)[BLOCK_COUNT(&files->waiting, WaitingFile)];
    files->troubled[TROUBLE_WRITING] &= files->waiting.length > 0;
}

static StorageStatus note_change(SafeFiles *files, StorageStatus status)
{
    if (status == STORAGE_UNLOCKED && !files->unlocked) {
        Buffer notice = notices_add(&files->notices);
        say(&notice,
            "Another program holds the lock on your games. Play goes on, and is saved without it.");
    }
    if (status != STORAGE_DONE && status != STORAGE_UNLOCKED)
        return status;
    files->unlocked = status == STORAGE_UNLOCKED;
    files->told = false;
    return STORAGE_DONE;
}

static StorageStatus write_through(SafeFiles *files, const char *name, const char *text,
                                   size_t size, Stamp *stamp)
{
    const Storage *storage = files->storage;
    return storage ? note_change(files, storage->write(storage->context, name, text, size, stamp))
                   : STORAGE_FAILED;
}

// If another copy has written the file meanwhile, both are kept.
static void write_waiting(SafeFiles *files, WaitingFile *file)
{
    const Block *text = &file->text;
    StorageStatus status =
        write_through(files, file->name.text, text->bytes, text->length, &(Stamp){file->replaces});
    if (status == STORAGE_CHANGED)
        status = write_through(files, safe_file_fresh_name(files, file->name.text).text,
                               text->bytes, text->length, &(Stamp){STAMP_NONE});
    if (status == STORAGE_DONE)
        stop_waiting(files, file);
}

static StorageStatus background_progress(const Storage *storage)
{
    return storage && storage->progress ? storage->progress(storage->context) : STORAGE_DONE;
}

void safe_files_catch_up(SafeFiles *files)
{
    for (int i = BLOCK_COUNT(&files->waiting, WaitingFile) - 1; i >= 0; i--)
        write_waiting(files, &BLOCK_ITEMS(&files->waiting, WaitingFile)[i]);
    const StorageStatus status = background_progress(files->storage);
    if (status == STORAGE_FAILED)
        safe_file_tell(files, TROUBLE_BACKGROUND, "your games");
    else if (status == STORAGE_DONE)
        files->troubled[TROUBLE_BACKGROUND] = false;
}

StorageStatus safe_files_progress(const SafeFiles *files)
{
    return files->storage && files->waiting.length > 0 ? STORAGE_FAILED
                                                       : background_progress(files->storage);
}

void safe_files_batch(const SafeFiles *files, bool batching)
{
    if (files->storage && files->storage->batch)
        files->storage->batch(files->storage->context, batching);
}

typedef struct {
    const SafeFiles *files;
    FileCallback *visit;
    void *data;
} Listing;

static void visit_unless_waiting(void *context, const char *name, Stamp stamp)
{
    const Listing *listing = context;
    if (!find_waiting(listing->files, name))
        listing->visit(listing->data, name, stamp);
}

bool safe_files_list(SafeFiles *files, const char *folder, FileCallback *visit, void *data)
{
    const Storage *storage = files->storage;
    EACH_WAITING (file, files)
        if (ascii_after(file->name.text, folder))
            visit(data, file->name.text, file->stamp);
    if (!storage || storage->list(storage->context, folder, visit_unless_waiting,
                                  &(Listing){files, visit, data}) != STORAGE_FAILED)
        return true;
    safe_file_tell(files, TROUBLE_READING, folder);
    return false;
}

static StorageStatus read_through(SafeFiles *files, const char *name)
{
    Block *text = &files->text;
    StorageStatus status = STORAGE_DONE;
    size_t room = 0;
    for (files->info.size = USUAL_SIZE; status == STORAGE_DONE && files->info.size > room;) {
        text->failed = files->info.size > COLLECTION_LIMIT;
        if (text->failed || !block_reserve(text, files->info.size))
            return STORAGE_FAILED;
        room = text->capacity - 1;
        status =
            files->storage->read(files->storage->context, name, text->bytes, room, &files->info);
    }
    text->length = status == STORAGE_DONE ? files->info.size : 0;
    text->bytes[text->length] = '\0';
    return status;
}

StorageStatus safe_file_read(SafeFiles *files, const char *name)
{
    const WaitingFile *file = find_waiting(files, name);
    StorageStatus status = STORAGE_MISSING;
    files->text.length = 0;
    if (file) {
        files->info = (FileInfo){file->text.length, file->stamp, 0};
        status = block_add(&files->text, file->text.bytes, file->text.length) ? STORAGE_DONE
                                                                              : STORAGE_FAILED;
    } else if (files->storage) {
        status = read_through(files, name);
    }
    if (status != STORAGE_DONE)
        files->info = (FileInfo){0};
    if (status == STORAGE_FAILED)
        safe_file_tell(files, TROUBLE_READING, name);
    return status;
}

Block safe_file_take_text(SafeFiles *files)
{
    const Block text = files->text;
    files->text = (Block){.services = files->services};
    return text;
}

static StorageStatus make_wait(SafeFiles *files, const char *name, const char *text, size_t size,
                               Stamp *stamp)
{
    WaitingFile *file = find_waiting(files, name);
    WaitingFile next = {file_name("%s", name),
                        file ? file->replaces : *stamp,
                        ((Stamp)hash_bytes(0, text, size) & ~2U) | 1,
                        {.services = files->services}};
    if (!block_add(&next.text, text, size) ||
        (!file && !block_add(&files->waiting, &next, sizeof next))) {
        block_free(&next.text);
        return STORAGE_FAILED;
    }
    if (file) {
        block_free(&file->text);
        *file = next;
    }
    *stamp = next.stamp;
    return STORAGE_DONE;
}

StorageStatus safe_file_try_write(SafeFiles *files, const char *name, const char *text, size_t size,
                                  Stamp *stamp)
{
    return find_waiting(files, name) ? make_wait(files, name, text, size, stamp)
                                     : write_through(files, name, text, size, stamp);
}

StorageStatus safe_file_write(SafeFiles *files, const char *name, const char *text, size_t size,
                              Stamp *stamp)
{
    const StorageStatus status = safe_file_try_write(files, name, text, size, stamp);
    if (status != STORAGE_FAILED)
        return status;
    safe_file_tell(files, TROUBLE_WRITING, name);
    return make_wait(files, name, text, size, stamp);
}

bool safe_file_remove(SafeFiles *files, const char *name, Stamp stamp)
{
    const Storage *storage = files->storage;
    WaitingFile *file = find_waiting(files, name);
    if (file) {
        stamp = file->replaces;
        stop_waiting(files, file);
    }
    if (stamp == STAMP_NONE || !storage)
        return true;
    const StorageStatus status = note_change(files, storage->remove(storage->context, name, stamp));
    return status == STORAGE_DONE || status == STORAGE_MISSING;
}

static StorageStatus rename_through(SafeFiles *files, const char *from, const char *to)
{
    return note_change(files, files->storage->rename(files->storage->context, from, to));
}

bool safe_file_rename(SafeFiles *files, const char *from, const char *to)
{
    const StorageStatus status = rename_through(files, from, to);
    return status == STORAGE_DONE || status == STORAGE_MISSING;
}

static StorageStatus put_aside(SafeFiles *files, const char *name, const char *word,
                               FileName *aside)
{
    StorageStatus status = STORAGE_CHANGED;
    for (int number = 1; number <= MOST_PUT_ASIDE && status == STORAGE_CHANGED; number++) {
        *aside = file_name("%s.%s-%d", name, word, number);
        status = rename_through(files, name, aside->text);
    }
    return status;
}

bool safe_file_put_aside(SafeFiles *files, const char *name, const char *word)
{
    FileName aside;
    const StorageStatus status = put_aside(files, name, word, &aside);
    return status == STORAGE_DONE || status == STORAGE_MISSING;
}

bool safe_file_reject(SafeFiles *files, const char *name, const ReadError *error)
{
    FileName aside;
    const StorageStatus status = put_aside(files, name, error->newer ? "newer" : "damaged", &aside);
    const bool moved = status == STORAGE_DONE;
    if (status == STORAGE_MISSING || (!moved && files->troubled[TROUBLE_READING]))
        return status == STORAGE_MISSING;
    files->troubled[TROUBLE_READING] |= !moved;

    Buffer notice = notices_add(&files->notices);
    say_place(files, name, &notice);
    say(&notice, " %s (%s). ", error->newer ? "cannot be used" : "is damaged", error->message);
    if (moved)
        say(&notice, "It is kept as %s.", aside.text);
    else
        say(&notice, "It is left as it is.");
    return moved;
}

Loading safe_file_load(SafeFiles *files, const char *name, FileParser *parse, void *into)
{
    const StorageStatus status = safe_file_read(files, name);
    if (status != STORAGE_DONE)
        return status == STORAGE_MISSING ? ABSENT : BLOCKED;
    Decoder text;
    ReadError error;
    decoder_open_bytes(&text, files->text.bytes, files->text.length);
    if (parse(into, &text, &error))
        return LOADED;
    files->info.stamp = STAMP_NONE;
    return safe_file_reject(files, name, &error) ? ABSENT : BLOCKED;
}
