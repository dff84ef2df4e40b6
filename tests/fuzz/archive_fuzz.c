// Whatever is added to an archive, or found in its folder, leaves games that load, and a backup
// that gives the same games again.
#include "archive/memory_storage.h"
#include "fuzz/fuzz.h"
#include "shell/archive/index.h"
#include "shell/archive/intake.h"
#include "shell/registry.h"

static Archive archive;

static void add(const void *bytes, size_t size)
{
    static Intake intake;
    intake_begin(&intake, &archive, bytes, size);
    while (intake_step(&intake))
        continue;
    intake_end(&intake);
}

static int count_games(void)
{
    static Record record;
    int count = 0;
    for (const Entry *entry; (entry = archive_at(&archive, count)); count++) {
        const bool loaded = archive_load(&archive, entry->summary.facts.id, &record);
        assert(loaded);
    }
    return count;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const names[] = {INDEX_NAME, "games/aaaaaaaa.pgn", "cube.txt",
                                        "release-1/taken.txt", "totals/aaaaaaaa.txt"};
    Block text = {.services = &test_services};
    block_add(&text, data, size);
    storage_empty();
    storage_put(names[size % (sizeof names / sizeof *names)], text.bytes);
    archive_open(&archive, &all_games, &memory_storage, &test_services);
    add(data, size);
    const int games = count_games();

    block_free(&text);
    const bool whole = backup_write(&archive, &text);
    storage_empty();
    archive_open(&archive, &all_games, &memory_storage, &test_services);
    add(text.bytes, text.length);
    assert(whole && count_games() == games);
    block_free(&text);
    return 0;
}
