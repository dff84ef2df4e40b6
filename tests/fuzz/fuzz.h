// What the fuzz targets share.
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#undef NDEBUG // the checks are asserts
#include <assert.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// The input as a string in memory of just its size, so that a read past its end is caught.
static inline char *fuzz_string(const uint8_t *data, size_t size)
{
    return strndup(size ? (const char *)data : "", size);
}

#endif
