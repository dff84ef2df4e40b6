// A short table of names and texts.
#include "shell/memory_storage.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FILES = 64 };

typedef struct {
    char *name;
    char *text;
} File;

static File files[MOST_FILES];
bool storage_is_full;

// With NULL, finds a free place.
static File *find(const char *name)
{
    for (File *file = files; file < files + MOST_FILES; file++)
        if (name ? file->name && strcmp(file->name, name) == 0 : !file->name)
            return file;
    return NULL;
}

static void discard(File *file)
{
    if (file) {
        free(file->name);
        free(file->text);
        *file = (File){0};
    }
}

void storage_empty(void)
{
    for (int i = 0; i < MOST_FILES; i++)
        discard(&files[i]);
    storage_is_full = false;
}

const char *stored_text(const char *name)
{
    return find(name) ? find(name)->text : NULL;
}

static StorageStatus read_file(void *context, const char *name, char *bytes, size_t capacity,
                               size_t *size)
{
    (void)context;
    const char *text = stored_text(name);
    if (!text)
        return STORAGE_MISSING;
    *size = strnlen(text, capacity);
    memcpy(bytes, text, *size);
    return STORAGE_READ;
}

static bool write_file(void *context, const char *name, const char *text, size_t size)
{
    (void)context;
    if (storage_is_full)
        return false;
    const File written = {strdup(name), strndup(text, size)};
    File *file = find(name) ? find(name) : find(NULL);
    discard(file);
    *file = written;
    return true;
}

static bool remove_file(void *context, const char *name)
{
    (void)context;
    discard(find(name));
    return true;
}

static bool rename_file(void *context, const char *from, const char *to)
{
    const char *text = stored_text(from);
    return text && write_file(context, to, text, strlen(text)) && remove_file(context, from);
}

const Storage memory_storage = {
    .read = read_file, .write = write_file, .rename = rename_file, .remove = remove_file};
