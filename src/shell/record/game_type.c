#include "shell/record/game_type.h"

#include "notation/ascii.h"

enum { ALIGNMENT = 64 };

bool thinking_must_stop(void *thinking)
{
    Thinking *search = thinking;
    if (!search->stopped && search->opponent->poll)
        search->stopped = search->opponent->poll(search->opponent->context) != THINK_ON;
    return search->stopped;
}

int rules_mover(const Rulebook *rules, const GameState *state)
{
    return rules->mover ? rules->mover(state) : NO_SIDE;
}

const char *rules_read_typed(const Rulebook *rules, const GameState *state, const char *text,
                             Language language, uint16_t *move)
{
    return rules->read_typed ? rules->read_typed(state, text, language, move)
                             : rules->read_move(state, text, move);
}

const GameType *registry_find(const Registry *registry, const char *name)
{
    for (int i = 0; i < registry->count; i++)
        if (ascii_same(name, registry->types[i]->name))
            return registry->types[i];
    return NULL;
}

int registry_index(const Registry *registry, const GameType *type)
{
    int index = 0;
    while (index < registry->count && registry->types[index] != type)
        index++;
    return index;
}

static size_t engine_offset(const Registry *registry, int index)
{
    size_t offset = 0;
    for (int i = 0; i < index; i++) {
        const Rulebook *rules = registry->types[i]->rules;
        if (rules->engine_size)
            offset += (rules->engine_size() + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    }
    return offset;
}

size_t registry_engine_size(const Registry *registry)
{
    return engine_offset(registry, registry->count);
}

void *registry_engine(const Registry *registry, const GameType *type, void *memory)
{
    return (char *)memory + engine_offset(registry, registry_index(registry, type));
}
