// A FEN that is accepted can be played from, and is written as one that reads the same.
#include "fuzz/fuzz.h"
#include "notation/fen.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_string(data, size);
    Position position, again;
    if (!fen_read(text, &position)) {
        char fen[FEN_SIZE];
        fen_write(&position, fen);
        const char *fault = fen_read(fen, &again);
        assert(!fault && fen_resembles(text));
        assert(position_key(&again) == position_key(&position));
        assert(position_perft(&again, 2) == position_perft(&position, 2));
    }
    free(text);
    return 0;
}
