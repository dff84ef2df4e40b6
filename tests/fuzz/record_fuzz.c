// Whatever is read as a record can be played through, written, and read again as the same text.
#include "fuzz/fuzz.h"
#include "shell/record/record_text.h"
#include "shell/registry.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Record record;
    static RecordWorkspace workspace;
    static char first[RECORD_TEXT_SIZE], second[RECORD_TEXT_SIZE];
    ReadError error;
    if (!record_read(&record, &all_games, data, size, 1, &workspace, &error))
        return 0;

    const Rulebook *rules = record.type->rules;
    GameState state;
    rules->begin(&state, &record);
    for (int i = 0; i < record.played; i++) {
        bool legal = rules->play(&state, record.moves[i]);
        assert(legal);
    }

    Buffer written = buffer_over(first, sizeof first);
    record_write(&record, &workspace, &written);
    bool read = record_read(&record, &all_games, first, written.length, 1, &workspace, &error);
    assert(read);
    Buffer again = buffer_over(second, sizeof second);
    record_write(&record, &workspace, &again);
    assert(!written.overflowed && strcmp(first, second) == 0);
    return 0;
}
