// Reads and writes that go on after a signal or a short count. All return 0, or an errno.
#ifndef HOSTS_FILES_DESCRIPTOR_H
#define HOSTS_FILES_DESCRIPTOR_H

#include <stdbool.h>
#include <stddef.h>

// Goes on from `*size` until the input ends or `capacity` is reached.
int descriptor_fill(int descriptor, char *bytes, size_t capacity, size_t *size);

int descriptor_write(int descriptor, const void *bytes, size_t size);

// If `synced`, it succeeds only once the bytes have reached the disk. An earlier `error` stands.
int descriptor_close(int descriptor, bool synced, int error);

#endif
