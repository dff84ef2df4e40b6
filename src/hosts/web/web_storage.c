#include "hosts/web/web_storage.h"

#include "hosts/web/page.h"
#include "shell/archive/safe_file.h"

EXPORTED void web_visit(Stamp stamp);

_Static_assert(STORAGE_DONE == 0 && STORAGE_MISSING == 1 && STORAGE_CHANGED == 2 &&
                   STORAGE_PENDING == 4 && STORAGE_FAILED == 5,
               "page/types.js repeats these numbers");

static struct {
    FileCallback *visit;
    void *data;
    FileName name;
} listing;

static StorageStatus read_file(void *context, const char *name, char *bytes, size_t capacity,
                               FileInfo *info)
{
    (void)context;
    uint32_t found[2] = {0};
    const int status = page_read(name, bytes, capacity, found);
    *info = (FileInfo){.size = found[0], .stamp = found[1]};
    return (StorageStatus)status;
}

void web_visit(Stamp stamp)
{
    listing.visit(listing.data, listing.name.text, stamp);
}

static StorageStatus list_folder(void *context, const char *folder, FileCallback *visit, void *data)
{
    (void)context;
    listing.visit = visit;
    listing.data = data;
    page_list(folder, listing.name.text, sizeof listing.name.text);
    return STORAGE_DONE;
}

static StorageStatus write_file(void *context, const char *name, const char *text, size_t size,
                                Stamp *stamp)
{
    (void)context;
    return (StorageStatus)page_write(name, text, size, stamp);
}

static StorageStatus remove_file(void *context, const char *name, Stamp stamp)
{
    (void)context;
    return (StorageStatus)page_remove(name, stamp);
}

static StorageStatus rename_file(void *context, const char *from, const char *to)
{
    (void)context;
    return (StorageStatus)page_rename(from, to);
}

static void batch(void *context, bool batching)
{
    (void)context;
    page_batch(batching);
}

static StorageStatus progress(void *context)
{
    (void)context;
    return (StorageStatus)page_progress();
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
                             .list = list_folder,
                             .write = write_file,
                             .remove = remove_file,
                             .rename = rename_file,
                             .batch = batch,
                             .progress = progress,
                             .locate = locate,
                             .explain = explain};
