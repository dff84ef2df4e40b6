// The storage table on the XDG base directories.
#include "hosts/files/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "hosts/files/descriptor.h"

enum {
    NO_HOME = -1,
    LONGEST_NAME = 64,
    // A copy that was suspended while it held the lock must not freeze the others.
    LOCK_TIMEOUT_MILLISECONDS = 5000,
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

static const char *folder_of(const Files *files, const char *name)
{
    return strncmp(name, STORAGE_SETTINGS, strlen(STORAGE_SETTINGS)) == 0 ? files->config
                                                                          : files->data;
}

static Path path_of(const Files *files, const char *name)
{
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder_of(files, name), name);
    return path;
}

static int make_folders(const char *folder)
{
    if (!*folder)
        return NO_HOME;
    Path path;
    snprintf(path.text, sizeof path.text, "%s/", folder);
    for (char *slash = strchr(path.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (access(path.text, F_OK) != 0 && mkdir(path.text, 0700) != 0 && errno != EEXIST)
            return errno;
        *slash = '/';
    }
    return 0;
}

static StorageStatus read_file(void *context, const char *name, char *bytes, size_t capacity,
                               size_t *size)
{
    Files *files = context;
    *size = 0;
    if (!*folder_of(files, name))
        return STORAGE_MISSING;
    // Not blocking, lest a pipe under this name hang the game.
    int descriptor = open(path_of(files, name).text, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    files->error = descriptor < 0 ? errno : descriptor_fill(descriptor, bytes, capacity, size);
    if (descriptor >= 0)
        close(descriptor);
    if (files->error == ENOENT || files->error == ENOTDIR)
        return STORAGE_MISSING;
    return files->error ? STORAGE_UNREADABLE : STORAGE_READ;
}

static bool write_file(void *context, const char *name, const char *text, size_t size)
{
    Files *files = context;
    files->error = make_folders(folder_of(files, name));
    if (!files->error)
        files->error = files_replace(path_of(files, name).text, text, size);
    return !files->error;
}

static bool rename_file(void *context, const char *from, const char *to)
{
    Files *files = context;
    files->error = rename(path_of(files, from).text, path_of(files, to).text) == 0 ? 0 : errno;
    return !files->error;
}

static bool remove_file(void *context, const char *name)
{
    Files *files = context;
    files->error = unlink(path_of(files, name).text) == 0 ? 0 : errno;
    return !files->error;
}

// A copy that was killed while it wrote has left its spare file behind.
static void sweep(const char *folder)
{
    DIR *listing = opendir(folder);
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        if (fnmatch("*.[0-9]*-[0-9]*" FILES_SPARE_SUFFIX, entry->d_name, 0) == 0)
            unlinkat(dirfd(listing), entry->d_name, 0);
    }
    if (listing)
        closedir(listing);
}

// False if another copy holds it still, or the file system has no locks.
static bool wait_for_lock(int descriptor)
{
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    const struct timespec millisecond = {.tv_nsec = 1000000};
    for (int waited = 0; fcntl(descriptor, F_SETLK, &whole) != 0; waited++) {
        if ((errno != EACCES && errno != EAGAIN) || waited == LOCK_TIMEOUT_MILLISECONDS)
            return false;
        nanosleep(&millisecond, NULL);
    }
    return true;
}

// The system lets go of the lock when its file is closed, also by the death of the process. Where
// none can be had, writes are still whole, and most likely fail anyway.
static void lock(void *context, bool locked)
{
    Files *files = context;
    if (files->lock >= 0)
        close(files->lock);
    files->lock = -1;
    if (!locked || make_folders(files->data) != 0)
        return;
    files->lock = open(path_of(files, ".lock").text, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (files->lock >= 0 && wait_for_lock(files->lock) && !files->swept) {
        sweep(files->config);
        sweep(files->data);
        files->swept = true;
    }
}

static void locate(void *context, const char *name, Buffer *out)
{
    const Files *files = context;
    buffer_add(out, *folder_of(files, name) ? path_of(files, name).text : name);
}

static void explain(void *context, Buffer *out)
{
    const Files *files = context;
    buffer_add(out, files->error == NO_HOME ? "HOME is not set" : strerror(files->error));
}

void files_open(Files *files)
{
    *files = (Files){.storage = {.context = files,
                                 .read = read_file,
                                 .write = write_file,
                                 .rename = rename_file,
                                 .remove = remove_file,
                                 .lock = lock,
                                 .locate = locate,
                                 .explain = explain},
                     .lock = -1};
    find_folder(files->config, "XDG_CONFIG_HOME", ".config");
    find_folder(files->data, "XDG_DATA_HOME", ".local/share");
}
