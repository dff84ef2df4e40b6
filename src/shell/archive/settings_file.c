#include "shell/archive/settings_file.h"

#include "notation/ascii.h"

static bool parse(void *settings, Decoder *text, ReadError *error)
{
    return settings_read(settings, text, error);
}

static void follow(SettingsFile *file, Settings *in_use, const Settings *stored)
{
    const Settings before = file->settled, own = *in_use;
    settings_merge(&file->settled, &file->stored, stored);
    *in_use = file->settled;
    settings_merge(in_use, &before, &own);
    file->stored = *stored;
}

static StorageStatus try_to_sync(SettingsFile *file, Settings *in_use, SafeFiles *files)
{
    Settings stored;
    settings_default(&stored, in_use->registry);
    const Loading loading = safe_file_load(files, STORAGE_SETTINGS, parse, &stored);
    if (loading == LOADED)
        follow(file, in_use, &stored);
    if (loading == BLOCKED || same_bytes(in_use, &file->settled, sizeof *in_use))
        return STORAGE_DONE;

    char text[SETTINGS_TEXT_SIZE];
    Buffer out = buffer_over(text, sizeof text);
    stored = file->stored;
    settings_merge(&stored, &file->settled, in_use);
    settings_write(&stored, &out);
    const StorageStatus status =
        safe_file_try_write(files, STORAGE_SETTINGS, text, out.length, &files->info.stamp);
    if (status == STORAGE_DONE) {
        *file = (SettingsFile){stored, *in_use};
        files->troubled[TROUBLE_SETTINGS] = false;
    }
    return status;
}

void settings_file_sync(SettingsFile *file, Settings *in_use, SafeFiles *files)
{
    StorageStatus status;
    do
        status = try_to_sync(file, in_use, files);
    while (status == STORAGE_CHANGED);
    if (status == STORAGE_FAILED)
        safe_file_tell(files, TROUBLE_SETTINGS, STORAGE_SETTINGS);
}
