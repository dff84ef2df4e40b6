#include "notation/pgn_reading.h"

#include "notation/ascii.h"
#include "notation/move_text.h"
#include "notation/say.h"

enum { QUOTED_SIZE = 40 };

static void describe(PgnError *error, long line, const char *place, const char *word,
                     const char *cause)
{
    *error = (PgnError){.line = line, .cause = cause};
    Buffer out = buffer_over(error->message, PGN_MESSAGE_SIZE);
    if (word) {
        char memory[QUOTED_SIZE];
        Buffer quoted = buffer_over(memory, sizeof memory);
        buffer_add(&quoted, word);
        say(&out, "%s %s%s: ", place, quoted.text, quoted.overflowed ? "..." : "");
    }
    buffer_add(&out, cause);
}

void pgn_fail(PgnReading *reading, const char *place, const char *word, const char *cause)
{
    if (!reading->failed)
        describe(reading->error, reading->line, place, word, cause);
    reading->failed = true;
}

PgnError *pgn_warn(PgnReading *reading, const char *place, const char *word, const char *cause)
{
    PgnGame *game = reading->game;
    PgnError *warning = game->warnings;
    while (warning < game->warnings + game->warning_count && warning->cause != cause)
        warning++;
    if (warning < game->warnings + game->warning_count || game->warning_count == PGN_MAX_WARNINGS)
        return NULL;
    game->warning_count++;
    describe(warning, reading->line, place, word, cause);
    return warning;
}

size_t pgn_pass_length(const char *word)
{
    static const char passes[][5] = {"--", "Z0", "0000", "@@@@", "null", "pass", "<>"};
    if (!ascii_is_among(*word, "-Zz0@NnPp<"))
        return 0;
    for (size_t i = 0; i < sizeof passes / sizeof *passes; i++) {
        const char *rest = ascii_after(word, passes[i]);
        if (rest && (!*rest || *rest == '!' || *rest == '?'))
            return (size_t)(rest - word);
    }
    return 0;
}

PgnItem *pgn_last_move_word(const PgnGame *game)
{
    for (PgnItem *item = game->items + game->count; item > game->items;)
        if ((--item)->kind == PGN_MOVE && san_shape(item->text) != SAN_WORD)
            return item;
    return NULL;
}

void pgn_remove_item(PgnGame *game, PgnItem *item)
{
    for (game->count--; item < game->items + game->count; item++)
        item[0] = item[1];
}
