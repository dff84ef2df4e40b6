// The archive's calendar, chance and memory in a browser. It asks for few blocks, so each is a
// power of two of WebAssembly's pages, and one that is freed waits for the next of its size.
#include "hosts/web/page.h"
#include "hosts/web/web_storage.h"

// The page uses it too, for what it hands over.
EXPORTED void *web_resize(void *memory, size_t size);

enum { WASM_PAGE = 1 << 16, SIZES = 15 };

typedef struct Chunk {
    _Alignas(16) struct Chunk *next_free;
    int doublings;
} Chunk;

static Chunk *free_chunks[SIZES];

static size_t room_in(int doublings)
{
    return ((size_t)WASM_PAGE << doublings) - sizeof(Chunk);
}

static Chunk *take_chunk(size_t size)
{
    int doublings = 0;
    while (doublings < SIZES && room_in(doublings) < size)
        doublings++;
    if (doublings == SIZES)
        return NULL;
    Chunk *chunk = free_chunks[doublings];
    if (chunk) {
        free_chunks[doublings] = chunk->next_free;
        return chunk;
    }
    chunk = page_reserve((size_t)WASM_PAGE << doublings);
    if (chunk)
        chunk->doublings = doublings;
    return chunk;
}

void *web_resize(void *memory, size_t size)
{
    Chunk *old = memory ? (Chunk *)memory - 1 : NULL;
    if (old && size > 0 && size <= room_in(old->doublings))
        return memory;
    Chunk *chunk = size > 0 ? take_chunk(size) : NULL;
    if (old && chunk)
        __builtin_memcpy(chunk + 1, memory, room_in(old->doublings));
    if (old && (chunk || size == 0)) {
        old->next_free = free_chunks[old->doublings];
        free_chunks[old->doublings] = old;
    }
    return chunk ? chunk + 1 : NULL;
}

static Moment now(void)
{
    return (Moment)page_now();
}

static Date local_date(Moment moment)
{
    return (Date)page_local_date((double)moment);
}

static uint64_t entropy(void)
{
    const uint64_t high = page_random();
    return high << 32 | page_random();
}

const ArchiveServices web_services = {now, local_date, entropy, web_resize};
