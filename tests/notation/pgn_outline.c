#include "notation/pgn_outline.h"

#include <string.h>

#include "notation/say.h"

static _Alignas(PgnItem) char game_memory[OUTLINE_MEMORY];

static void add_message(Buffer *out, const PgnError *note)
{
    say(out, "%s%d: %s", out->length ? "\n" : "", (int)note->line, note->message);
    if (note->option)
        say(out, " --%s", note->option);
}

const char *outline(const char *text, TextHints hints, size_t memory_size)
{
    static char memory[1 << 12], whole[1 << 12];
    Buffer out = buffer_over(memory, sizeof memory);
    Decoder decoder;
    PgnGame game;
    PgnError error;
    decoder_open_bytes(&decoder, text, strlen(text));
    decoder.hints = hints;
    pgn_create(&game, game_memory, memory_size);
    for (PgnStatus status; (status = pgn_read(&decoder, &game, &error)) != PGN_END;) {
        if (status == PGN_BAD_GAME) {
            add_message(&out, &error);
            continue;
        }
        Buffer written = buffer_over(whole, sizeof whole);
        pgn_write(&game, &written);
        buffer_add(&out, out.length ? "\n" : "");
        for (const char *c = strstr(whole, "\n\n") + 2; c[2]; c++)
            buffer_add_bytes(&out, *c == '\n' ? " " : c, 1);
        for (int i = 0; i < game.warning_count; i++)
            add_message(&out, &game.warnings[i]);
    }
    return memory;
}

PgnGame only_game(const char *text)
{
    Decoder decoder;
    PgnGame game;
    PgnError error;
    decoder_open_bytes(&decoder, text, strlen(text));
    pgn_create(&game, game_memory, sizeof game_memory);
    if (pgn_read(&decoder, &game, &error) != PGN_GAME)
        fail_msg("%s: %s", text, error.message);
    return game;
}
