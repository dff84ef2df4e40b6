// The input is a FEN and then moves. One that is accepted is legal, and its SAN reads the same.
#include "fuzz/fuzz.h"
#include "fuzz/hints.h"
#include "notation/fen.h"
#include "notation/move_text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_string(data, size), *rest;
    Position position;
    position_start(&position);
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        Move move, again;
        if (!fen_read(line, &position) ||
            san_read_alone(&position, line, fuzz_hints(size).language, &move))
            continue;
        assert(position_is_legal(&position, move));
        char san[MOVE_TEXT_SIZE];
        san_write(&position, move, san);
        const char *fault = san_read(&position, san, &again);
        assert(!fault && again == move);
        position_play(&position, move);
    }
    free(text);
    return 0;
}
