#include "shell/archive/safe_file.h"

#include "notation/say.h"

enum { MOST_KEPT_ASIDE = 999 };

// When notices pile up unread, the oldest gives way.
static Buffer new_notice(SafeFiles *files)
{
    if (files->notices_made - files->notices_given == MAX_NOTICES)
        files->notices_given++;
    return buffer_over(files->notices[files->notices_made++ % MAX_NOTICES], NOTICE_SIZE);
}

const char *safe_file_notice(SafeFiles *files)
{
    if (files->notices_given == files->notices_made)
        return NULL;
    return files->notices[files->notices_given++ % MAX_NOTICES];
}

static void say_place(const SafeFiles *files, const char *name, Buffer *out)
{
    const Storage *storage = files->storage;
    if (storage->locate)
        storage->locate(storage->context, name, out);
    else
        buffer_add(out, name);
}

bool safe_file_fail(SafeFiles *files, const char *verb, const char *name)
{
    if (files->failing)
        return false;
    files->failing = true;
    Buffer notice = new_notice(files);
    say(&notice, "Cannot %s ", verb);
    say_place(files, name, &notice);
    if (files->storage->explain) {
        say(&notice, ": ");
        files->storage->explain(files->storage->context, &notice);
    }
    say(&notice, ". Play goes on, but is not saved.");
    return false;
}

void safe_file_lock(const SafeFiles *files, bool locked)
{
    if (files->storage->lock)
        files->storage->lock(files->storage->context, locked);
}

StorageStatus safe_file_read(SafeFiles *files, const char *name)
{
    const Storage *storage = files->storage;
    files->size = 0;
    return storage->read(storage->context, name, files->text, sizeof files->text, &files->size);
}

bool safe_file_write(SafeFiles *files, const char *name, const Buffer *text)
{
    const Storage *storage = files->storage;
    if (!text->overflowed && storage->write(storage->context, name, text->text, text->length))
        return true;
    return safe_file_fail(files, "save", name);
}

bool safe_file_rename(SafeFiles *files, const char *from, const char *to)
{
    return files->storage->rename(files->storage->context, from, to) ||
           safe_file_fail(files, "save", to);
}

static Loading keep_aside(SafeFiles *files, const char *name, const ReadError *error)
{
    FileName aside;
    bool found = false;
    for (int number = 1; number <= MOST_KEPT_ASIDE && !found; number++) {
        Buffer out = buffer_over(aside.text, sizeof aside.text);
        say(&out, "%s.%s-%d", name, error->newer ? "newer" : "damaged", number);
        found = safe_file_read(files, aside.text) == STORAGE_MISSING;
    }
    bool moved = found && files->storage->rename(files->storage->context, name, aside.text);
    if (!moved && files->failing)
        return BLOCKED;
    files->failing |= !moved;

    Buffer notice = new_notice(files);
    say_place(files, name, &notice);
    say(&notice, " %s (%s). ", error->newer ? "cannot be used" : "is damaged", error->message);
    if (moved)
        say(&notice, "It is kept as %s.", aside.text);
    else
        say(&notice, "It is left as it is, and play may not be saved.");
    return moved ? ABSENT : BLOCKED;
}

Loading safe_file_load(SafeFiles *files, const char *name, Parser *parse, void *context)
{
    StorageStatus status = safe_file_read(files, name);
    if (status == STORAGE_MISSING)
        return ABSENT;
    if (status == STORAGE_UNREADABLE) {
        safe_file_fail(files, "read", name);
        return BLOCKED;
    }
    ReadError error;
    if (files->size == sizeof files->text)
        read_error(&error, 0, "it is far too long");
    else if (parse(context, files->text, files->size, &error))
        return LOADED;
    return keep_aside(files, name, &error);
}
