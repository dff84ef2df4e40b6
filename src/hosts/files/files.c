// Reading and writing whole files by path.
#include "hosts/files/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "hosts/files/descriptor.h"

enum { FIRST_READ = 64 << 10, MOST_EXPORTS = 9999, MOST_SPARES = 100 };

static int read_all(int descriptor, size_t limit, char **bytes, size_t *size)
{
    for (size_t capacity = FIRST_READ;; capacity *= 4) {
        capacity = capacity < limit ? capacity : limit + 1;
        char *larger = realloc(*bytes, capacity);
        if (!larger)
            return ENOMEM;
        *bytes = larger;
        int error = descriptor_fill(descriptor, *bytes, capacity, size);
        if (error || *size < capacity)
            return error;
        if (*size > limit)
            return EFBIG;
    }
}

int files_read(const char *path, size_t limit, char **bytes, size_t *size)
{
    *bytes = NULL;
    *size = 0;
    bool is_input = strcmp(path, "-") == 0;
    int descriptor = is_input ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return errno;
    int error = read_all(descriptor, limit, bytes, size);
    if (!is_input)
        close(descriptor);
    if (error) {
        free(*bytes);
        *bytes = NULL;
    }
    return error;
}

int files_expand(const char *typed, char path[FILES_PATH_SIZE])
{
    int length = (int)strnlen(typed, FILES_PATH_SIZE);
    if (length > 2 && strchr("\"'", typed[0]) && typed[length - 1] == typed[0]) {
        typed++;
        length -= 2;
    }
    const char *home = strncmp(typed, "~/", 2) == 0 ? getenv("HOME") : NULL;
    int skipped = home ? 1 : 0;
    length = snprintf(path, FILES_PATH_SIZE, "%s%.*s", home ? home : "", length - skipped,
                      typed + skipped);
    return length < FILES_PATH_SIZE ? 0 : ENAMETOOLONG;
}

// Fails with EEXIST if the name is taken, and leaves nothing behind on any other failure.
static int create_file(const char *path, const void *bytes, size_t size)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return errno;
    int error = descriptor_write_and_close(descriptor, bytes, size);
    if (error)
        unlink(path);
    return error;
}

static int replace_regular(const char *path, const struct stat *old, const void *bytes, size_t size)
{
    char spare[FILES_PATH_SIZE];
    int error = EEXIST;
    for (int attempt = 0; error == EEXIST && attempt < MOST_SPARES; attempt++) {
        if (snprintf(spare, sizeof spare, "%s.%ld-%d" FILES_SPARE_SUFFIX, path, (long)getpid(),
                     attempt) >= (int)sizeof spare)
            return ENAMETOOLONG;
        error = create_file(spare, bytes, size);
    }
    if (error)
        return error;
    if (old)
        chmod(spare, old->st_mode & 0777);
    if (rename(spare, path) == 0)
        return 0;
    error = errno;
    unlink(spare);
    return error;
}

int files_replace(const char *path, const void *bytes, size_t size)
{
    struct stat old;
    if (stat(path, &old) != 0)
        return replace_regular(path, NULL, bytes, size);
    // A device or a pipe is written to, not replaced; and a link goes on pointing where it did.
    if (!S_ISREG(old.st_mode)) {
        int descriptor = open(path, O_WRONLY | O_CLOEXEC);
        return descriptor < 0 ? errno : descriptor_write_and_close(descriptor, bytes, size);
    }
    char *target = access(path, W_OK) == 0 ? realpath(path, NULL) : NULL;
    int error = target ? replace_regular(target, &old, bytes, size) : errno;
    free(target);
    return error;
}

static int export_to(const char *folder, const char *name, const void *bytes, size_t size,
                     char path[FILES_PATH_SIZE])
{
    const char *extension = strrchr(name, '.');
    extension = extension ? extension : name + strlen(name);
    int error = EEXIST;
    for (int number = 1; error == EEXIST && number <= MOST_EXPORTS; number++) {
        if (snprintf(path, FILES_PATH_SIZE, "%s%s%.*s-%d%s", folder, *folder ? "/" : "",
                     (int)(extension - name), name, number, extension) >= FILES_PATH_SIZE)
            return ENAMETOOLONG;
        error = create_file(path, bytes, size);
    }
    return error;
}

int files_export(const char *name, const void *bytes, size_t size, char path[FILES_PATH_SIZE])
{
    int error = export_to("", name, bytes, size, path);
    const char *home = getenv("HOME");
    if (error && home && *home == '/')
        error = export_to(home, name, bytes, size, path);
    return error;
}
