// Whatever is read as a link is a legal game, can be stored, and makes a link that reads the same.
#include "fuzz/fuzz.h"
#include "shell/record/record_text.h"
#include "shell/registry.h"

static void check_storing(const Record *record)
{
    static Record stored;
    static RecordWorkspace workspace;
    static char text[RECORD_TEXT_SIZE];
    ReadError error;
    Buffer written = buffer_over(text, sizeof text);
    record_write(record, &workspace, &written);
    const bool read = record_read(&stored, &all_games, text, written.length, 1, &workspace, &error);
    assert(read && stored.played == record->played && record_seat(&stored) == record_seat(record));
    assert(memcmp(stored.moves, record->moves, (size_t)record->played * sizeof *stored.moves) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Record record, again;
    static char text[LINK_SIZE];
    const FoundLink link = link_find(data, size);
    ReadError error;
    if (!link.mark || !link_read(&record, &all_games, link, &error))
        return 0;
    assert(record.facts.score == SCORE_NONE && !record.facts.rated && !record.facts.removed);
    check_storing(&record);

    Buffer written = buffer_over(text, sizeof text);
    link_write_game(&record, &written);
    if (written.overflowed)
        return 0;
    const bool read = link_read(&again, &all_games, link_find(text, written.length), &error);
    assert(read && again.played == record.played && again.facts.result == record.facts.result);
    assert(memcmp(again.moves, record.moves, (size_t)record.played * sizeof *again.moves) == 0);
    return 0;
}
