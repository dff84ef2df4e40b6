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
#include "shell/record/link.h"

enum { FIRST_READ = 64 << 10, MOST_EXPORTS = 9999 };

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

bool files_take_link(const char *operand, char **bytes, size_t *size)
{
    *size = strlen(operand);
    *bytes = link_find(operand, *size).mark && access(operand, F_OK) != 0 ? strdup(operand) : NULL;
    return *bytes;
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

int files_replace(const char *path, const void *bytes, size_t size)
{
    // A device or a pipe is written to, not replaced.
    struct stat old;
    if (stat(path, &old) == 0 && !S_ISREG(old.st_mode)) {
        int descriptor = open(path, O_WRONLY | O_CLOEXEC);
        return descriptor < 0
                   ? errno
                   : descriptor_close(descriptor, true, descriptor_write(descriptor, bytes, size));
    }
    Draft draft;
    int error = draft_write(&draft, path, bytes, size, true);
    if (!error)
        error = draft_commit(&draft);
    if (!error)
        draft_sync_folder_of(draft.target);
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
        error = draft_create_file(path, bytes, size, true);
    }
    if (!error)
        draft_sync_folder_of(path);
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
