#include "shell/games/sargon/pgn_extras.h"

#include "analysis/openings.h"
#include "analysis/rating.h"
#include "notation/ascii.h"
#include "notation/say.h"
#include "shell/games/sargon/record.h"
#include "shell/record/clocks.h"

#define STUDY_TAG     OWN_TAG_PREFIX "Study"
#define CLOCK_COMMAND "[%clk"

// A study is spread over numbered tags, since PGN's lines are short.
enum { STUDY_TAG_LENGTH = 220, VALUE_SIZE = 24, MOST_IN_A_PART = 999 };

enum { TIME_CONTROL_TAG, TERMINATION_TAG, WHITE_ELO_TAG, BLACK_ELO_TAG, DERIVED_TAGS };
static const char *const derived_tags[DERIVED_TAGS] = {"TimeControl", "Termination", "WhiteElo",
                                                       "BlackElo"};

// Empty where it does not apply.
static const char *derive(const Record *record, int tag, char value[VALUE_SIZE])
{
    const TimeControl control = record_time_control(record);
    const int rating = sargon_rating(&record->options);
    Buffer out = buffer_over(value, VALUE_SIZE);
    if (tag == TIME_CONTROL_TAG && control.base > 0)
        say(&out, "%u+%u", control.base / CLOCK_SECOND, control.increment / CLOCK_SECOND);
    else if (tag == TERMINATION_TAG && control.base > 0 && record->facts.ending == ENDING_TIME)
        say(&out, "time forfeit");
    else if (tag == BLACK_ELO_TAG - record->options.values[SARGON_PLAYER] && rating > 0 &&
             rating <= RATING_MOST)
        say(&out, "%d", rating);
    return value;
}

void pgn_extras_write_tags(PgnGame *game, const Record *record, bool was_opened)
{
    char value[VALUE_SIZE];
    for (int tag = 0; tag < DERIVED_TAGS; tag++)
        if (*derive(record, tag, value))
            pgn_set_tag(game, derived_tags[tag], value);
    const bool keeps_its_own = was_opened && pgn_tag(game, "Opening");
    const int opening = keeps_its_own ? NO_OPENING : sargon_opening(record, record->played);
    if (opening != NO_OPENING) {
        Buffer name = pgn_spare_room(game);
        opening_add_name(opening, &name);
        pgn_set_tag(game, "Opening", name.text);
    }
}

void pgn_extras_write_clock(PgnGame *game, uint32_t milliseconds)
{
    const uint32_t seconds = milliseconds / CLOCK_SECOND,
                   ticks = milliseconds % CLOCK_SECOND / CLOCK_TICK;
    Buffer text = pgn_spare_room(game);
    say(&text, "%s %u:%02u:%02u", CLOCK_COMMAND, seconds / 3600, seconds / 60 % 60, seconds % 60);
    say(&text, ticks ? ".%u]" : "]", ticks);
    pgn_add_comment(game, text.text);
}

// Returns what follows the command, or NULL if the text does not begin with one.
static const char *take_clock(const char *text, uint32_t *milliseconds)
{
    uint32_t seconds = 0;
    if (*text != '[' || !(text = ascii_after(text, CLOCK_COMMAND)))
        return NULL;
    text = ascii_skip_spaces(text);
    for (int parts = 0; parts < 3 && ascii_is_digit(*text); parts++, text += *text == ':') {
        uint32_t part = 0;
        while (ascii_is_digit(*text) && part <= MOST_IN_A_PART / 10)
            part = part * 10 + (uint32_t)(*text++ - '0');
        seconds = seconds * 60 + part;
    }
    *milliseconds =
        seconds * CLOCK_SECOND +
        (*text == '.' && ascii_is_digit(text[1]) ? (uint32_t)(text[1] - '0') * CLOCK_TICK : 0);
    while (*text == '.' || ascii_is_digit(*text))
        text++;
    text = ascii_skip_spaces(text);
    return *text == ']' ? text + 1 : NULL;
}

uint32_t pgn_extras_read_clock(const char *comment)
{
    uint32_t milliseconds;
    for (; *comment; comment++)
        if (take_clock(comment, &milliseconds))
            return milliseconds;
    return 0;
}

// It is plain ASCII, so it can be cut anywhere but at a blank, which a reader might drop.
void pgn_extras_write_study(PgnGame *game, const Record *record)
{
    const char *rest = record->study;
    for (int part = 1; *rest; part++) {
        char name[VALUE_SIZE];
        Buffer numbered = buffer_over(name, sizeof name), value = pgn_spare_room(game);
        int length = 0;
        while (rest[length] &&
               (length < STUDY_TAG_LENGTH || rest[length] == ' ' || rest[length - 1] == ' '))
            length++;
        say(&numbered, STUDY_TAG "%03d", part);
        buffer_add_bytes(&value, rest, (size_t)length);
        pgn_set_tag(game, name, value.text);
        rest += length;
    }
}

void pgn_extras_read_study(Record *record, const PgnGame *game)
{
    Buffer study = buffer_over(record->study, sizeof record->study);
    for (const PgnItem *tag = game->items; tag < game->items + game->count && tag->kind == PGN_TAG;
         tag++)
        for (const char *c = ascii_after(tag->name, STUDY_TAG) ? tag->text : ""; *c; c++)
            if (ascii_is_letter(*c) || ascii_is_digit(*c) || ascii_is_among(*c, "#-/,:;@") ||
                (*c == ' ' && study.length > 0 && study.text[study.length - 1] != ' '))
                buffer_add_bytes(&study, c, 1);
}

bool pgn_extras_include(const PgnItem *item, const Record *record)
{
    char value[VALUE_SIZE];
    uint32_t unused;
    if (record->facts.opened)
        return false;
    if (item->kind == PGN_COMMENT) {
        const char *rest = take_clock(ascii_skip_spaces(item->text), &unused);
        return rest && !*ascii_skip_spaces(rest) && record_time_control(record).base > 0;
    }
    for (int tag = 0; tag < DERIVED_TAGS; tag++)
        if (ascii_same(item->name, derived_tags[tag]))
            return *derive(record, tag, value);
    return ascii_same(item->name, "Opening");
}
