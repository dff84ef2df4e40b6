#include "analysis/searcher.h"

#include "engines/exact/exact.h"
#include "engines/improved/improved.h"

enum { MEGABYTE_SHIFT = 20, ALIGNMENT = 64 };

static size_t engine_size(ChessStyle style, int megabytes, int threads)
{
    size_t bytes = (size_t)megabytes << MEGABYTE_SHIFT;
    return style == CHESS_STYLE_1978 ? exact_size(bytes, threads) : improved_size(bytes, threads);
}

static void lay_out(EngineMemory *part, ChessStyle style, int threads)
{
    size_t bytes = (size_t)part->megabytes << MEGABYTE_SHIFT;
    if (style == CHESS_STYLE_1978)
        part->engine = exact_create(part->memory, bytes, threads);
    else
        part->engine = improved_create(part->memory, bytes, threads);
}

void searcher_init(Searcher *searcher, const SearchServices *services)
{
    *searcher = (Searcher){.services = *services};
}

void searcher_release(Searcher *searcher)
{
    EngineMemory *part = &searcher->styles[searcher->setup.style];
    if (searcher->is_fixed || !part->memory)
        return;
    searcher->services.release(searcher->services.context, part->memory);
    *part = (EngineMemory){0};
}

static size_t fixed_offset(const int megabytes[STYLE_COUNT], int style)
{
    size_t offset = 0;
    for (int before = 0; before < style; before++) {
        size_t size = engine_size((ChessStyle)before, megabytes[before], 1);
        offset += (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    }
    return offset;
}

size_t searcher_fixed_size(const int megabytes[STYLE_COUNT])
{
    return fixed_offset(megabytes, STYLE_COUNT);
}

void searcher_init_fixed(Searcher *searcher, const SearchServices *services,
                         const int megabytes[STYLE_COUNT], void *memory)
{
    *searcher = (Searcher){.is_fixed = true};
    if (services)
        searcher->services = *services;
    for (int style = 0; style < STYLE_COUNT; style++)
        searcher->styles[style] = (EngineMemory){
            .memory = (char *)memory + fixed_offset(megabytes, style),
            .megabytes = megabytes[style],
        };
}

// The exact engine keeps nothing that matters. A large table is quicker to replace than to clear.
void searcher_forget(Searcher *searcher)
{
    const EngineMemory *part = &searcher->styles[CHESS_STYLE_IMPROVED];
    if (!searcher->is_fixed && part->megabytes > DEFAULT_MEGABYTES)
        searcher_release(searcher);
    else if (part->engine)
        improved_forget(part->engine);
}

static bool allocate(Searcher *searcher, int megabytes, int threads)
{
    if ((size_t)megabytes > SIZE_MAX / 2 >> MEGABYTE_SHIFT)
        return false;
    const SearchServices *services = &searcher->services;
    ChessStyle style = searcher->setup.style;
    EngineMemory *part = &searcher->styles[style];
    part->memory = services->allocate(services->context, engine_size(style, megabytes, threads));
    if (!part->memory)
        return false;
    part->megabytes = megabytes;
    lay_out(part, style, threads);
    return true;
}

static void reallocate(Searcher *searcher, const EngineSetup *setup)
{
    searcher_release(searcher);
    searcher->setup = *setup;
    for (int megabytes = setup->megabytes; megabytes > 0; megabytes /= 2)
        if (allocate(searcher, megabytes, setup->threads))
            return;
    allocate(searcher, 1, 1);
}

void *searcher_engine(Searcher *searcher, const EngineSetup *setup)
{
    EngineMemory *part = &searcher->styles[setup->style];
    if (searcher->is_fixed) {
        if (!part->engine)
            lay_out(part, setup->style, 1);
    } else if (!part->engine || searcher->setup.threads != setup->threads ||
               searcher->setup.megabytes != setup->megabytes) {
        reallocate(searcher, setup);
    }
    return part->engine;
}
