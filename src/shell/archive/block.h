// Memory that grows: a text, which always ends in a zero, or an array.
#ifndef SHELL_ARCHIVE_BLOCK_H
#define SHELL_ARCHIVE_BLOCK_H

#include "shell/archive/services.h"

// It starts as {services}.
typedef struct {
    const ArchiveServices *services;
    char *bytes;
    size_t length, capacity;
    bool failed; // memory ran out, and something is missing
} Block;

#define BLOCK_ITEMS(block, Type) ((Type *)(void *)(block)->bytes)
#define BLOCK_COUNT(block, Type) ((int)((block)->length / sizeof(Type)))

// Makes room for so many bytes in all, and a zero.
bool block_reserve(Block *block, size_t size);

bool block_add(Block *block, const void *bytes, size_t size);
bool block_add_text(Block *block, const char *text);

// Leaves it empty, and fit for use.
void block_free(Block *block);

#endif
