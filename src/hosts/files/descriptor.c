#include "hosts/files/descriptor.h"

#include <errno.h>
#include <unistd.h>

int descriptor_fill(int descriptor, char *bytes, size_t capacity, size_t *size)
{
    while (*size < capacity) {
        ssize_t count = read(descriptor, bytes + *size, capacity - *size);
        if (count == 0)
            break;
        if (count > 0)
            *size += (size_t)count;
        else if (errno != EINTR)
            return errno;
    }
    return 0;
}

static int write_all(int descriptor, const char *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t count = write(descriptor, bytes + done, size - done);
        if (count >= 0)
            done += (size_t)count;
        else if (errno != EINTR)
            return errno;
    }
    // A pipe or a device cannot be synced, and need not be.
    return fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP ? 0 : errno;
}

int descriptor_write_and_close(int descriptor, const void *bytes, size_t size)
{
    int error = write_all(descriptor, bytes, size);
    if (close(descriptor) != 0 && error == 0)
        error = errno;
    return error;
}
