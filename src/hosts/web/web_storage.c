// See web_storage.h. Nothing waits between reading a file and replacing it, so there is no lock.
#include "hosts/web/web_storage.h"

#include "hosts/web/page.h"

static StorageStatus read_file(void *context, const char *name, char *bytes, size_t capacity,
                               size_t *size)
{
    (void)context;
    int32_t found = page_read(name, bytes, capacity);
    *size = found < 0 ? 0 : (size_t)found;
    return found < 0 ? STORAGE_MISSING : STORAGE_READ;
}

static bool write_file(void *context, const char *name, const char *text, size_t size)
{
    (void)context;
    return page_write(name, text, size);
}

static bool rename_file(void *context, const char *from, const char *to)
{
    (void)context;
    return page_rename(from, to);
}

static bool remove_file(void *context, const char *name)
{
    (void)context;
    return page_erase(name);
}

static void locate(void *context, const char *name, Buffer *out)
{
    (void)context;
    buffer_add(out, name);
    buffer_add(out, " in this browser's storage");
}

static void explain(void *context, Buffer *out)
{
    (void)context;
    buffer_add(out, "it is full or turned off");
}

const Storage web_storage = {.read = read_file,
                             .write = write_file,
                             .rename = rename_file,
                             .remove = remove_file,
                             .locate = locate,
                             .explain = explain};
