#include "shell/archive/block.h"

#include "notation/ascii.h"

bool block_reserve(Block *block, size_t size)
{
    if (size < block->capacity)
        return true;
    const size_t capacity = size + 1 > 2 * block->capacity ? size + 1 : 2 * block->capacity;
    char *larger = block->services->resize(block->bytes, capacity);
    block->failed |= !larger;
    if (larger) {
        block->bytes = larger;
        block->capacity = capacity;
    }
    return larger;
}

bool block_add(Block *block, const void *bytes, size_t size)
{
    if (!block_reserve(block, block->length + size))
        return false;
    if (size > 0)
        __builtin_memcpy(block->bytes + block->length, bytes, size);
    block->length += size;
    block->bytes[block->length] = '\0';
    return true;
}

bool block_add_text(Block *block, const char *text)
{
    return block_add(block, text, ascii_length(text));
}

void block_free(Block *block)
{
    if (block->bytes)
        block->services->resize(block->bytes, 0);
    *block = (Block){.services = block->services};
}
