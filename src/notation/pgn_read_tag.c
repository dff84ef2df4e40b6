// The tags that bear on how a game is read: its variant, its start and its result.
#include "notation/ascii.h"
#include "notation/epd.h"
#include "notation/pgn_reading.h"
#include "notation/pgn_scan.h"

static bool says_nothing(const char *value)
{
    while (ascii_is_among(*value, " ?*-"))
        value++;
    return !*value;
}

// Every word of it is one that sites and programs use for the ordinary rules.
static bool is_plain_chess(const char *variant)
{
    static const char words[][11] = {"standard", "chess",    "normal",   "regular", "classical",
                                     "classic",  "orthodox", "fide",     "from",    "position",
                                     "setup",    "custom",   "thematic", "odds",    "none",
                                     "default",  "rapid",    "blitz",    "bullet",  "lightning",
                                     "untimed",  "ordinary", "western"};
    for (const char *rest; !says_nothing(variant); variant = rest) {
        rest = ascii_is_among(*variant, " -_") ? variant + 1 : NULL;
        for (size_t i = 0; i < sizeof words / sizeof *words && !rest; i++)
            rest = ascii_after(variant, words[i]);
        if (!rest)
            return false;
    }
    return true;
}

static void read_start(PgnReading *reading, const char *fen)
{
    Decoder decoder;
    Epd epd;
    char memory[PGN_WORD_SIZE];
    Buffer plain = buffer_over(memory, sizeof memory);
    decoder_open_bytes(&decoder, fen, ascii_length(fen));
    for (int32_t c; (c = decoder_take(&decoder)) != DECODER_END;)
        buffer_add_character(&plain, decoder_plain(c));
    fen = ascii_skip_spaces(plain.text);
    reading->is_set_up = true;
    if (plain.overflowed)
        pgn_fail(reading, "the", "FEN tag", "it is too long");
    else if (epd_parse_position(&fen, reading->decoder->hints.language, &epd) == EPD_POSITION)
        reading->game->start = epd.position;
    else
        pgn_fail(reading, "the", "FEN tag", epd.message);
}

// Team events mark a forfeit with + for the side that came and - for the other.
static void read_result(PgnGame *game, const char *value)
{
    const char *result = pgn_result_named(value);
    if (result || (says_nothing(value) && !ascii_is_among('-', value + (*value == '-')))) {
        game->result = result ? result : "*";
        return;
    }
    const char last = value[ascii_length(value) - 1];
    game->result = *value == '+' && last == '-'                  ? "1-0"
                   : *value == '-' && last == '+'                ? "0-1"
                   : *value == '=' || ascii_after(value, "draw") ? "1/2-1/2"
                                                                 : "*";
    pgn_set_tag(game, ODD_RESULT_TAG, value);
}

void pgn_read_tag(PgnReading *reading, const char *name, unsigned distance_to_value)
{
    PgnGame *game = reading->game;
    Buffer value = pgn_spare_room(game);
    pgn_skip(reading->decoder, distance_to_value);
    if (!pgn_take_tag_value(reading->decoder, &value))
        pgn_warn(reading, "tag", name, "it is not closed with \"], and is read to the line's end");
    game->overflowed |= value.overflowed;
    if (++reading->tags > PGN_MAX_TAGS)
        pgn_fail(reading, NULL, NULL, "a game has more than 1000 tags");
    if (reading->failed)
        return;
    const char *earlier = pgn_tag(game, name);
    if (earlier && !ascii_same(earlier, value.text))
        pgn_warn(reading, "tag", name, "it is given twice, and the last is kept");
    pgn_set_tag(game, name, value.text);
    const char *kept = game->overflowed ? "" : pgn_tag(game, name);
    if (ascii_same(name, "FEN") && !says_nothing(kept))
        read_start(reading, kept);
    else if (ascii_same(name, "Variant") && !is_plain_chess(kept))
        pgn_fail(reading, "variant", kept, "only standard chess can be read");
    else if (ascii_same(name, "Result"))
        read_result(game, kept);
}
