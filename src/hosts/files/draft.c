#include "hosts/files/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "hosts/files/descriptor.h"

// After the name, the process and a number.
#define SUFFIX ".tmp"

enum { MOST_ATTEMPTS = 100 };

// The system's own time for a file is too coarse to tell one version from the next.
int draft_create_file(const char *path, const void *bytes, size_t size, bool synced)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return errno;
    int error = descriptor_write(descriptor, bytes, size);
    struct timespec times[2] = {{.tv_nsec = UTIME_OMIT}};
    clock_gettime(CLOCK_REALTIME, &times[1]);
    futimens(descriptor, times);
    error = descriptor_close(descriptor, synced, error);
    if (error)
        unlink(path);
    return error;
}

int draft_write(Draft *draft, const char *target, const void *bytes, size_t size, bool synced)
{
    struct stat old;
    const bool exists = stat(target, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return S_ISDIR(old.st_mode) ? EISDIR : EINVAL;
    char *real = exists && access(target, W_OK) == 0 ? realpath(target, NULL) : NULL;
    if (exists && !real)
        return errno;
    snprintf(draft->target, sizeof draft->target, "%s", real ? real : target);
    free(real);

    int error = EEXIST;
    for (int attempt = 0; error == EEXIST && attempt < MOST_ATTEMPTS; attempt++) {
        if (snprintf(draft->path, sizeof draft->path, "%s.%ld-%d" SUFFIX, draft->target,
                     (long)getpid(), attempt) >= FILES_PATH_SIZE)
            return ENAMETOOLONG;
        error = draft_create_file(draft->path, bytes, size, synced);
    }
    if (!error && exists)
        chmod(draft->path, old.st_mode & 0777);
    return error;
}

int draft_commit(const Draft *draft)
{
    const int error = rename(draft->path, draft->target) == 0 ? 0 : errno;
    if (error)
        draft_discard(draft);
    return error;
}

void draft_discard(const Draft *draft)
{
    unlink(draft->path);
}

void draft_sync_folder_of(const char *path)
{
    char folder[FILES_PATH_SIZE];
    const char *slash = strrchr(path, '/');
    snprintf(folder, sizeof folder, "%.*s.", slash ? (int)(slash + 1 - path) : 0, path);
    const int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0)
        descriptor_close(descriptor, true, 0);
}

bool draft_is_abandoned(const char *name)
{
    if (fnmatch("*.[0-9]*-[0-9]*" SUFFIX, name, 0) != 0)
        return false;
    const char *process = name + strlen(name) - strlen(SUFFIX);
    while (process[-1] != '.')
        process--;
    const long id = strtol(process, NULL, 10);
    return id > 0 && id == (pid_t)id && kill((pid_t)id, 0) != 0 && errno == ESRCH;
}
