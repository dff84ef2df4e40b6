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

int descriptor_write(int descriptor, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t count = write(descriptor, (const char *)bytes + done, size - done);
        if (count >= 0)
            done += (size_t)count;
        else if (errno != EINTR)
            return errno;
    }
    return 0;
}

int descriptor_close(int descriptor, bool synced, int error)
{
    // A pipe or a device cannot be synced, and need not be.
    if (synced && !error && fsync(descriptor) != 0 && errno != EINVAL && errno != ENOTSUP)
        error = errno;
    if (close(descriptor) != 0 && error == 0)
        error = errno;
    return error;
}
