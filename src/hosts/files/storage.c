// The lock is held only from looking at a file's stamp to renaming over it.
#ifdef __linux__
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for syncfs()
#endif
#include "hosts/files/storage.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "hosts/files/descriptor.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum {
    NO_HOME = -1,
    LONGEST_NAME = 512,
    // A copy that was suspended while it held the lock must not freeze the others.
    LOCK_TIMEOUT_MILLISECONDS = 1000,
};

typedef struct {
    char text[FILES_PATH_SIZE + LONGEST_NAME];
} Path;

// The specification has a relative path in any of these variables ignored.
static void find_folder(char folder[FILES_PATH_SIZE], const char *variable, const char *in_home)
{
    const char *base = getenv(variable);
    const char *home = getenv("HOME");
    int length = FILES_PATH_SIZE;
    if (base && *base == '/')
        length = snprintf(folder, FILES_PATH_SIZE, "%s/zedcade", base);
    else if (home && *home == '/')
        length = snprintf(folder, FILES_PATH_SIZE, "%s/%s/zedcade", home, in_home);
    if (length >= FILES_PATH_SIZE)
        folder[0] = '\0';
}

static const char *folder_of(const DiskStorage *disk, const char *name)
{
    return strncmp(name, STORAGE_SETTINGS, strlen(STORAGE_SETTINGS)) == 0 ? disk->config
                                                                          : disk->data;
}

static Path path_of(const DiskStorage *disk, const char *name)
{
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder_of(disk, name), name);
    return path;
}

static int make_folders_for(const DiskStorage *disk, const char *name)
{
    if (!*folder_of(disk, name))
        return NO_HOME;
    Path path = path_of(disk, name);
    for (char *slash = strchr(path.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (access(path.text, F_OK) != 0) {
            if (mkdir(path.text, 0700) != 0 && errno != EEXIST)
                return errno;
            draft_sync_folder_of(path.text);
        }
        *slash = '/';
    }
    return 0;
}

static Stamp stamp_of(const struct stat *file)
{
    const uint64_t parts[] = {(uint64_t)file->st_ino, (uint64_t)file->st_size,
                              (uint64_t)file->st_mtim.tv_sec, (uint64_t)file->st_mtim.tv_nsec};
    uint64_t hash = 0;
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        hash = (hash ^ hash >> 29 ^ parts[i]) * 0x9E3779B97F4A7C15U;
    return (Stamp)(hash >> 33) + 1;
}

static Stamp stamp_at(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 ? stamp_of(&file) : STAMP_NONE;
}

static StorageStatus status_of(DiskStorage *disk, int error)
{
    disk->error = error ? error : disk->error;
    return error == ENOENT || error == ENOTDIR ? STORAGE_MISSING
           : error                             ? STORAGE_FAILED
                                               : STORAGE_DONE;
}

static StorageStatus read_file(void *context, const char *name, char *bytes, size_t capacity,
                               FileInfo *info)
{
    DiskStorage *disk = context;
    if (!*folder_of(disk, name))
        return STORAGE_MISSING;
    // Not blocking, lest a pipe under this name hang the game.
    const int descriptor = open(path_of(disk, name).text, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    struct stat file;
    if (descriptor < 0)
        return status_of(disk, errno);
    int error = fstat(descriptor, &file) == 0 ? 0 : errno;
    if (!error) {
        const bool fits = (size_t)file.st_size <= capacity;
        *info = (FileInfo){fits ? 0 : (size_t)file.st_size, stamp_of(&file),
                           (Moment)file.st_mtim.tv_sec * 1000 + file.st_mtim.tv_nsec / 1000000};
        error = fits ? descriptor_fill(descriptor, bytes, capacity, &info->size) : 0;
    }
    close(descriptor);
    return status_of(disk, error);
}

// On the way it clears up after copies that were killed while they wrote.
static int go_through(const char *path, const char *folder, FileCallback *visit, void *data)
{
    DIR *listing = opendir(path);
    if (!listing)
        return errno;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        char name[LONGEST_NAME];
        struct stat file;
        snprintf(name, sizeof name, "%s%s", folder, entry->d_name);
        if (draft_is_abandoned(entry->d_name))
            unlinkat(dirfd(listing), entry->d_name, 0);
        else if (visit && entry->d_name[0] != '.' &&
                 fstatat(dirfd(listing), entry->d_name, &file, 0) == 0 && S_ISREG(file.st_mode))
            visit(data, name, stamp_of(&file));
    }
    closedir(listing);
    return 0;
}

static StorageStatus list_folder(void *context, const char *folder, FileCallback *visit, void *data)
{
    DiskStorage *disk = context;
    if (!disk->swept) {
        go_through(disk->config, "", NULL, NULL);
        go_through(disk->data, "", NULL, NULL);
    }
    disk->swept = true;
    return *disk->data
               ? status_of(disk, go_through(path_of(disk, folder).text, folder, visit, data))
               : STORAGE_MISSING;
}

// Returns a descriptor to close, or -1. The system lets go of the lock at the death of the process
// too. Where a file system has none, writes are still whole. A lock that is stuck is not waited for
// again.
static int lock(DiskStorage *disk)
{
    const int descriptor = open(path_of(disk, ".lock").text, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    bool held = false;
    for (int waited = 0; descriptor >= 0; waited++) {
        held = fcntl(descriptor, F_SETLK, &whole) != 0 && (errno == EACCES || errno == EAGAIN);
        if (!held || disk->lock_is_stuck || waited == LOCK_TIMEOUT_MILLISECONDS)
            break;
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    disk->lock_is_stuck = held;
    return descriptor;
}

// Under the lock, and if `checked` has the expected stamp, renames `from` to it; or with no `from`,
// removes it.
static StorageStatus change(DiskStorage *disk, const char *from, const char *checked,
                            Stamp expected)
{
    const int descriptor = *disk->data ? lock(disk) : -1;
    StorageStatus status = STORAGE_CHANGED;
    if (expected == STAMP_ANY || stamp_at(checked) == expected)
        status = status_of(disk, (from ? rename(from, checked) : unlink(checked)) == 0 ? 0 : errno);
    if (descriptor >= 0)
        close(descriptor);
    if (status == STORAGE_DONE && !(disk->batching && expected == STAMP_NONE))
        draft_sync_folder_of(checked);
    return status == STORAGE_DONE && disk->lock_is_stuck ? STORAGE_UNLOCKED : status;
}

static StorageStatus write_file(void *context, const char *name, const char *text, size_t size,
                                Stamp *stamp)
{
    DiskStorage *disk = context;
    Draft draft;
    const bool synced = !disk->batching || *stamp != STAMP_NONE;
    int error = make_folders_for(disk, name);
    if (!error)
        error = draft_write(&draft, path_of(disk, name).text, text, size, synced);
    if (status_of(disk, error) != STORAGE_DONE)
        return STORAGE_FAILED;

    const Stamp written = stamp_at(draft.path);
    const StorageStatus status = change(disk, draft.path, draft.target, *stamp);
    if (status == STORAGE_DONE || status == STORAGE_UNLOCKED)
        *stamp = written;
    else
        draft_discard(&draft);
    return status == STORAGE_MISSING ? STORAGE_FAILED : status;
}

static StorageStatus remove_file(void *context, const char *name, Stamp stamp)
{
    return change(context, NULL, path_of(context, name).text, stamp);
}

static StorageStatus rename_file(void *context, const char *from, const char *to)
{
    return change(context, path_of(context, from).text, path_of(context, to).text, STAMP_NONE);
}

static void batch(void *context, bool batching)
{
    DiskStorage *disk = context;
    disk->batching = batching;
    const int descriptor = batching ? -1 : open(disk->data, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return;
#ifdef __linux__
    syncfs(descriptor);
#else
    sync();
#endif
    close(descriptor);
}

static void locate(void *context, const char *name, Buffer *out)
{
    const DiskStorage *disk = context;
    buffer_add(out, *folder_of(disk, name) ? path_of(disk, name).text : name);
}

static void explain(void *context, Buffer *out)
{
    const DiskStorage *disk = context;
    buffer_add(out, disk->error == NO_HOME ? "HOME is not set" : strerror(disk->error));
}

void disk_storage_open(DiskStorage *disk)
{
    *disk = (DiskStorage){.storage = {.context = disk,
                                      .read = read_file,
                                      .list = list_folder,
                                      .write = write_file,
                                      .remove = remove_file,
                                      .rename = rename_file,
                                      .batch = batch,
                                      .locate = locate,
                                      .explain = explain}};
    find_folder(disk->config, "XDG_CONFIG_HOME", ".config");
    find_folder(disk->data, "XDG_DATA_HOME", ".local/share");
}
