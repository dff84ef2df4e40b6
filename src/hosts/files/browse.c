#include "hosts/files/browse.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "hosts/files/files.h"

static struct {
    char folder[FILES_PATH_SIZE];
    char **names;
    int count;
    char *bytes;
} last = {.folder = "."};

static bool is_folder_name(const char *name)
{
    return name[strlen(name) - 1] == '/';
}

// The way up, then the files, which are what is wanted, and then the folders.
static int compare_names(const void *one, const void *other)
{
    const char *a = *(const char *const *)one, *b = *(const char *const *)other;
    const int rank =
        (a[0] == '.' ? -1 : is_folder_name(a)) - (b[0] == '.' ? -1 : is_folder_name(b));
    return rank ? rank : strcasecmp(a, b);
}

static void add_name(const char *name, bool is_folder)
{
    const size_t size = strlen(name) + sizeof "/";
    char **names = realloc(last.names, (size_t)(last.count + 1) * sizeof *names);
    last.names = names ? names : last.names;
    char *copy = names ? malloc(size) : NULL;
    if (copy) {
        snprintf(copy, size, "%s%s", name, is_folder ? "/" : "");
        last.names[last.count++] = copy;
    }
}

static int enter(const char *folder)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return errno;
    while (last.count > 0)
        free(last.names[--last.count]);
    for (const struct dirent *entry; (entry = readdir(listing));) {
        struct stat file;
        const bool hidden = entry->d_name[0] == '.' && strcmp(entry->d_name, "..") != 0;
        if (!hidden && fstatat(dirfd(listing), entry->d_name, &file, 0) == 0 &&
            (S_ISREG(file.st_mode) || S_ISDIR(file.st_mode)))
            add_name(entry->d_name, S_ISDIR(file.st_mode));
    }
    closedir(listing);
    if (last.count > 0)
        qsort(last.names, (size_t)last.count, sizeof *last.names, compare_names);
    snprintf(last.folder, sizeof last.folder, "%s", folder);
    return 0;
}

// A pipe or a device could keep the game waiting for ever.
static int reach(const char *typed, size_t *size)
{
    char path[FILES_PATH_SIZE], whole[2 * FILES_PATH_SIZE];
    int error = files_expand(typed, path);
    snprintf(whole, sizeof whole, "%s/%s", path[0] == '/' ? "" : last.folder, path);
    char *real = error ? NULL : realpath(whole, NULL);
    struct stat file;
    if (!real || stat(real, &file) != 0)
        error = error ? error : errno;
    else if (S_ISDIR(file.st_mode))
        error = enter(real);
    else
        error =
            S_ISREG(file.st_mode) ? files_read(real, MAX_OPENED_BYTES, &last.bytes, size) : EINVAL;
    free(real);
    return error;
}

void browse_path(void *context, const char *path, Browsed *found)
{
    (void)context;
    size_t size = 0;
    free(last.bytes);
    last.bytes = NULL;
    const int error = reach(path, &size);
    *found = (Browsed){error ? strerror(error) : NULL,  last.bytes, size, last.folder,
                       (const char *const *)last.names, last.count};
}
