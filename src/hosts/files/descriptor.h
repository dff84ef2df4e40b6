// Reads and writes that go on after a signal or a short count. Both return 0, or an errno.
#ifndef HOSTS_FILES_DESCRIPTOR_H
#define HOSTS_FILES_DESCRIPTOR_H

#include <stddef.h>

// Goes on from `*size` until the input ends or `capacity` is reached.
int descriptor_fill(int descriptor, char *bytes, size_t capacity, size_t *size);

// Succeeds only once the bytes have reached the disk.
int descriptor_write_and_close(int descriptor, const void *bytes, size_t size);

#endif
