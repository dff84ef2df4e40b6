// A table of names and texts.
#include "archive/memory_storage.h"

#include <stdlib.h>
#include <string.h>

#include "shell/record/record_text.h"
#include "support/test.h"

enum { MOST_FILES = 1 << 15 };

typedef struct {
    char *name;
    char *text;
    Stamp stamp;
} File;

static File files[MOST_FILES];
static int count;
static Stamp last_stamp;

int storage_changes_left = NEVER, storage_reads;
void (*storage_before_change)(void);

static File *find(const char *name)
{
    for (File *file = files; file < files + count; file++)
        if (strcmp(file->name, name) == 0)
            return file;
    return NULL;
}

static void discard(File *file)
{
    if (file) {
        free(file->name);
        free(file->text);
        *file = files[--count];
    }
}

void storage_empty(void)
{
    while (count > 0)
        discard(files);
    storage_changes_left = NEVER;
    storage_before_change = NULL;
}

void storage_put(const char *name, const char *text)
{
    const File written = {strdup(name), strdup(text), ++last_stamp};
    discard(find(name));
    assert_true(count < MOST_FILES);
    files[count++] = written;
}

int storage_count(const char *beginning)
{
    int found = 0;
    for (int i = 0; i < count; i++)
        found += strncmp(files[i].name, beginning, strlen(beginning)) == 0;
    return found;
}

const char *stored_text(const char *name)
{
    return find(name) ? find(name)->text : NULL;
}

const char *stored_unfinished(const GameType *type)
{
    static Record record;
    static RecordWorkspace workspace;
    const File *latest = NULL;
    for (const File *file = files; file < files + count; file++) {
        ReadError unused;
        if (strncmp(file->name, "games/", strlen("games/")) == 0 &&
            (!latest || file->stamp > latest->stamp) &&
            record_read(&record, &(Registry){&type, 1}, file->text, strlen(file->text), 1,
                        &workspace, &unused) &&
            record.facts.result == RESULT_NONE)
            latest = file;
    }
    return latest ? latest->text : NULL;
}

static StorageStatus read_file(void *context, const char *name, char *bytes, size_t capacity,
                               FileInfo *info)
{
    (void)context;
    const File *file = find(name);
    if (!file)
        return STORAGE_MISSING;
    storage_reads++;
    *info = (FileInfo){.size = strlen(file->text), .stamp = file->stamp};
    if (info->size <= capacity)
        memcpy(bytes, file->text, info->size);
    return STORAGE_DONE;
}

static StorageStatus list_folder(void *context, const char *folder, FileCallback *visit, void *data)
{
    (void)context;
    for (int i = 0; i < count; i++)
        if (strncmp(files[i].name, folder, strlen(folder)) == 0)
            visit(data, files[i].name, files[i].stamp);
    return STORAGE_DONE;
}

static StorageStatus may_change(const char *name, Stamp expected)
{
    if (storage_before_change)
        storage_before_change();
    if (storage_changes_left == 0)
        return STORAGE_FAILED;
    if (expected != STAMP_ANY && expected != (find(name) ? find(name)->stamp : STAMP_NONE))
        return STORAGE_CHANGED;
    storage_changes_left--;
    return STORAGE_DONE;
}

static StorageStatus write_file(void *context, const char *name, const char *text, size_t size,
                                Stamp *stamp)
{
    (void)context;
    assert_int_equal(strlen(text), size);
    const StorageStatus status = may_change(name, *stamp);
    if (status == STORAGE_DONE) {
        storage_put(name, text);
        *stamp = last_stamp;
    }
    return status;
}

static StorageStatus remove_file(void *context, const char *name, Stamp stamp)
{
    (void)context;
    const StorageStatus status = may_change(name, stamp);
    if (status == STORAGE_DONE)
        discard(find(name));
    return status;
}

static StorageStatus rename_file(void *context, const char *from, const char *to)
{
    (void)context;
    const StorageStatus status = may_change(to, STAMP_NONE);
    if (status != STORAGE_DONE || !find(from))
        return status == STORAGE_DONE ? STORAGE_MISSING : status;
    storage_put(to, stored_text(from));
    discard(find(from));
    return STORAGE_DONE;
}

const Storage memory_storage = {.read = read_file,
                                .list = list_folder,
                                .write = write_file,
                                .remove = remove_file,
                                .rename = rename_file};

static Moment now(void)
{
    static Moment moment = 1798160400000; // an hour into TODAY
    return ++moment;
}

static uint64_t entropy(void)
{
    static uint64_t calls;
    return ++calls;
}

static void *resize(void *memory, size_t size)
{
    if (size > 0)
        return realloc(memory, size);
    free(memory);
    return NULL;
}

const ArchiveServices test_services = {now, date_of, entropy, resize};
