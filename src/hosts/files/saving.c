#include "hosts/files/saving.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "hosts/files/files.h"
#include "shell/archive/backup.h"

static bool holds_anything(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && S_ISREG(file.st_mode) && file.st_size > 0;
}

static bool is_earlier_save(Archive *archive, const Record *record, const char *bytes, size_t size)
{
    static Record earlier;
    ReadError unused;
    if (record_read_save(&earlier, archive->registry, bytes, size, archive_workspace(archive),
                         &unused) != SAVE_WHOLE ||
        (earlier.notes != 0 && earlier.notes != record->notes))
        return false;
    const bool is_foreign = earlier.facts.opened && !earlier.facts.id;
    archive_recognise(archive, &earlier);
    const GameId id = earlier.facts.id;
    if (is_foreign)
        return id == record->facts.id;
    return id == record->facts.id || id == record->facts.origin || !record_has_begun(&earlier);
}

static const char *replace(const char *path, const char *text, size_t size)
{
    const int error = files_replace(path, text, size);
    return error ? strerror(error) : NULL;
}

const char *saving_write_record(Archive *archive, const Record *record, const char *path)
{
    char *bytes = NULL;
    size_t size;
    const bool may_replace =
        !holds_anything(path) || (files_read(path, RECORD_TEXT_SIZE, &bytes, &size) == 0 &&
                                  is_earlier_save(archive, record, bytes, size));
    free(bytes);
    if (!may_replace)
        return "that file holds something other than an earlier save of this game. Choose another "
               "name";
    const Buffer text = archive_text_of(archive, record);
    return replace(path, text.text, text.length);
}

const char *saving_write_backup(Archive *archive, const char *path)
{
    char *bytes = NULL;
    size_t size;
    const bool may_replace =
        !holds_anything(path) || (files_read(path, COLLECTION_LIMIT, &bytes, &size) == 0 &&
                                  backup_is_superseded(archive, bytes, size));
    free(bytes);
    if (!may_replace)
        return "that file holds something other than a backup of your own games. Choose another "
               "name";
    Block text = {.services = archive->files.services};
    const char *fault = backup_write(archive, &text) ? replace(path, text.bytes, text.length)
                        : text.failed                ? strerror(ENOMEM)
                                                     : "some of your files cannot be read";
    block_free(&text);
    return fault;
}
