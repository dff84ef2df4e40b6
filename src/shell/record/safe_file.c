#include "shell/record/safe_file.h"

#include "shell/record/say.h"

enum { MOST_KEPT_ASIDE = 999 };

// When notices pile up unread, the oldest gives way.
static Buffer new_notice(Keeper *keeper)
{
    if (keeper->notices_made - keeper->notices_given == KEEPER_MAX_NOTICES)
        keeper->notices_given++;
    return buffer_over(keeper->notices[keeper->notices_made++ % KEEPER_MAX_NOTICES],
                       KEEPER_NOTICE_SIZE);
}

const char *keeper_notice(Keeper *keeper)
{
    if (keeper->notices_given == keeper->notices_made)
        return NULL;
    return keeper->notices[keeper->notices_given++ % KEEPER_MAX_NOTICES];
}

static void say_place(const Keeper *keeper, const char *name, Buffer *out)
{
    const Storage *storage = keeper->storage;
    if (storage->locate)
        storage->locate(storage->context, name, out);
    else
        buffer_add(out, name);
}

bool safe_file_fail(Keeper *keeper, const char *verb, const char *name)
{
    if (keeper->failing)
        return false;
    keeper->failing = true;
    Buffer notice = new_notice(keeper);
    say(&notice, "Cannot %s ", verb);
    say_place(keeper, name, &notice);
    if (keeper->storage->explain) {
        say(&notice, ": ");
        keeper->storage->explain(keeper->storage->context, &notice);
    }
    say(&notice, ". Play goes on, but is not saved.");
    return false;
}

void safe_file_lock(const Keeper *keeper, bool locked)
{
    if (keeper->storage->lock)
        keeper->storage->lock(keeper->storage->context, locked);
}

StorageStatus safe_file_read(Keeper *keeper, const char *name, size_t *size)
{
    const Storage *storage = keeper->storage;
    *size = 0;
    return storage->read(storage->context, name, keeper->text, sizeof keeper->text, size);
}

bool safe_file_write(Keeper *keeper, const char *name, const Buffer *text)
{
    const Storage *storage = keeper->storage;
    if (!text->overflowed && storage->write(storage->context, name, text->text, text->length))
        return true;
    return safe_file_fail(keeper, "save", name);
}

bool safe_file_rename(Keeper *keeper, const char *from, const char *to)
{
    return keeper->storage->rename(keeper->storage->context, from, to) ||
           safe_file_fail(keeper, "save", to);
}

static bool is_free(Keeper *keeper, const char *name)
{
    size_t size;
    return safe_file_read(keeper, name, &size) == STORAGE_MISSING;
}

static Loading keep_aside(Keeper *keeper, const char *name, const ReadError *error)
{
    Name aside;
    bool found = false;
    for (int number = 1; number <= MOST_KEPT_ASIDE && !found; number++) {
        Buffer out = buffer_over(aside.text, sizeof aside.text);
        say(&out, "%s.%s-%d", name, error->newer ? "newer" : "damaged", number);
        found = is_free(keeper, aside.text);
    }
    bool moved = found && keeper->storage->rename(keeper->storage->context, name, aside.text);
    if (!moved && keeper->failing)
        return BLOCKED;
    keeper->failing |= !moved;

    Buffer notice = new_notice(keeper);
    say_place(keeper, name, &notice);
    say(&notice, " %s (%s). ", error->newer ? "cannot be used" : "is damaged", error->message);
    if (moved)
        say(&notice, "It is kept as %s.", aside.text);
    else
        say(&notice, "It is left as it is, and play may not be saved.");
    return moved ? ABSENT : BLOCKED;
}

Loading safe_file_load(Keeper *keeper, const char *name, Parser *parse, void *into, size_t *size)
{
    StorageStatus status = safe_file_read(keeper, name, size);
    if (status == STORAGE_MISSING)
        return ABSENT;
    if (status == STORAGE_UNREADABLE) {
        safe_file_fail(keeper, "read", name);
        return BLOCKED;
    }
    ReadError error;
    if (*size == sizeof keeper->text)
        read_error(&error, 0, "it is far too long");
    else if (parse(keeper, *size, into, &error))
        return LOADED;
    return keep_aside(keeper, name, &error);
}
