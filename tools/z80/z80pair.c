// z80pair OUTPUT LOADER SMALL LARGE: a CP/M file that holds two programs, packed, after a loader
// that starts the larger wherever it has room. The larger is told as copies from the smaller, of
// which it is mostly made, so the file is one that a system of 40K can load.
#include <stdlib.h>
#include <string.h>

#include "z80/formats.h"
#include "z80/pack.h"

// The command processor lies at 0x8400 there, and loads no record that would reach it.
enum { LOADED_IN_40K = 0x8380 };

static Stretch code_of(const Linked *program, long address)
{
    return (Stretch){program->memory + program->origin, address,
                     program->code_end - program->origin};
}

// As start.s counts it.
static long end_of_variables(const Linked *program)
{
    return linked_symbol(program, "s__INITIALIZED") + linked_symbol(program, "l__INITIALIZED");
}

// So many bytes move up from the end of the loader to `source`, and are unpacked to `destination`.
static void put_plan(Linked *loader, const char *name, long length, long source, long destination)
{
    const long words[] = {loader->stack_top + length - 1, source + length - 1, length, destination};
    uint8_t *place = loader->memory + linked_symbol(loader, name);
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        place = store_word(place, words[i]);
}

int main(int argc, char **argv)
{
    static Packed first, second;
    if (argc != 5) {
        fputs("usage: z80pair OUTPUT LOADER SMALL LARGE\n", stderr);
        return 2;
    }
    Linked *loader = linked_read(argv[2]), *small = linked_read(argv[3]),
           *large = linked_read(argv[4]);
    linked_check_fit(loader);
    linked_check_fit(small);
    linked_check_fit(large);
    const long origin = loader->stack_top, room = LOADED_IN_40K - origin;

    pack(&first, code_of(small, origin), (Stretch){0});
    const long alone = end_of_variables(small) - first.length;
    const long together = end_of_variables(large) - room, model = together - first.lead;
    pack(&second, code_of(large, origin), code_of(small, model));
    if (first.length + second.length > room)
        give_up("%s: %ld bytes too long for a CP/M of 40K", argv[1],
                first.length + second.length - room);
    if (alone < origin + first.lead || model <= origin ||
        together + first.length < origin + second.lead)
        give_up("%s: unpacking would overwrite what it has yet to read", argv[1]);

    store_word(loader->memory + linked_symbol(loader, "large_needs"),
               end_of_variables(large) + large->stack_reserve);
    put_plan(loader, "small_plan", first.length, alone, origin);
    put_plan(loader, "large_plan", first.length + second.length, together, model);

    FILE *out = open_or_give_up(argv[1], "wb");
    fwrite(loader->memory + loader->origin, 1, (size_t)(origin - loader->origin), out);
    fwrite(first.bytes, 1, (size_t)first.length, out);
    fwrite(second.bytes, 1, (size_t)second.length, out);
    close_or_give_up(out, argv[1]);
    linked_free(loader);
    linked_free(small);
    linked_free(large);
    return EXIT_SUCCESS;
}
