// Reading always ends, and a game that is accepted is written as one with the same main line.
#include "fuzz/fuzz.h"
#include "fuzz/hints.h"
#include "notation/pgn.h"

enum { GAME_BYTES = 4096 };

static void check_same_main_line(const PgnGame *one, const PgnGame *other)
{
    size_t i = pgn_next_main_move(one, 0), j = pgn_next_main_move(other, 0);
    while (i < one->count && j < other->count) {
        assert(one->items[i].value == other->items[j].value);
        i = pgn_next_main_move(one, i + 1);
        j = pgn_next_main_move(other, j + 1);
    }
    assert(i == one->count && j == other->count);
}

static void check_written(const PgnGame *game)
{
    static _Alignas(PgnItem) char memory[2][4 * GAME_BYTES];
    Buffer text = buffer_over(memory[0], sizeof *memory);
    pgn_write(game, &text);
    Decoder decoder;
    PgnGame again;
    PgnError error;
    decoder_open_bytes(&decoder, text.text, text.length);
    pgn_create(&again, memory[1], sizeof *memory);
    PgnStatus status = pgn_read(&decoder, &again, &error);
    assert(status == PGN_GAME && strcmp(again.result, game->result) == 0);
    check_same_main_line(game, &again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static _Alignas(PgnItem) char memory[GAME_BYTES];
    Decoder decoder;
    PgnGame game;
    PgnError error;
    decoder_open_bytes(&decoder, data, size);
    decoder.hints = fuzz_hints(size);
    pgn_create(&game, memory, sizeof memory);
    for (PgnStatus status; (status = pgn_read(&decoder, &game, &error)) != PGN_END;) {
        if (status == PGN_GAME)
            check_written(&game);
        const PgnError *notes = status == PGN_GAME ? game.warnings : &error;
        for (int i = 0; i < (status == PGN_GAME ? game.warning_count : 1); i++)
            assert(notes[i].line > 0 && notes[i].message[0]);
    }
    return 0;
}
