#include "shell/games/sargon/pgn_tags.h"

#include "notation/ascii.h"
#include "notation/say.h"
#include "shell/games/sargon/pgn_extras.h"
#include "shell/games/sargon/record.h"
#include "shell/games/sargon/set_up_tags.h"
#include "shell/record/record_text.h"

static const char seed_tag[] = OWN_TAG_PREFIX "Seed";
static const char counted_tag[] =
    OWN_TAG_PREFIX "Counted"; // format 1's way to say that it does not count
static const char *const side_tags[] = {[WHITE] = "White", [BLACK] = "Black"};
// Who played a game from elsewhere, before the player went on with it.
static const char *const former_tags[] = {[WHITE] = "OriginalWhite", [BLACK] = "OriginalBlack"};
static const char *const usual_tags[][2] = {
    {"Event", "Casual game"}, {"Site", "Zedcade"}, {"Round", "-"}};

enum { USUAL_TAGS = sizeof usual_tags / sizeof *usual_tags };

typedef struct {
    char text[FIELDS_WORD_SIZE];
} TagText;

// "level" is kept in ZedcadeLevel.
static TagText tag_for(const char *key)
{
    TagText tag;
    Buffer out = buffer_over(tag.text, sizeof tag.text);
    say(&out, OWN_TAG_PREFIX "%c%s", key[0] - 'a' + 'A', key + 1);
    return tag;
}

static TagText usual_name(const Record *record, int side)
{
    TagText name;
    Buffer out = buffer_over(name.text, sizeof name.text);
    sargon_name_side(&record->options, side, &out);
    return name;
}

// PGN has tags of its own for these.
static bool is_standard_fact(const char *key)
{
    return ascii_same(key, "date") || ascii_same(key, "result");
}

static void set_number_tag(PgnGame *game, const char *name, int number)
{
    Buffer value = pgn_spare_room(game);
    buffer_add_number(&value, number);
    pgn_set_tag(game, name, value.text);
}

bool pgn_tags_is_unknown(const char *value)
{
    return !value || !*value || ascii_same(value, "?");
}

static void write_roster(PgnGame *game, const Record *record, bool was_opened)
{
    const bool is_named = record->players[0][0];
    for (int i = 0; i < USUAL_TAGS && !is_named; i++)
        if (pgn_tags_is_unknown(pgn_tag(game, usual_tags[i][0])))
            pgn_set_tag(game, usual_tags[i][0], usual_tags[i][1]);
    for (int side = WHITE; side <= BLACK && !is_named; side++) {
        const char *former = pgn_tag(game, side_tags[side]);
        if (was_opened && !pgn_tags_is_unknown(former) && !pgn_tag(game, former_tags[side]))
            pgn_set_tag(game, former_tags[side], former);
        pgn_set_tag(game, side_tags[side], usual_name(record, side).text);
    }
    for (int side = WHITE; side <= BLACK && is_named && record->source_length == 0; side++)
        pgn_set_tag(game, side_tags[side], record->players[side]);
    const char *given = pgn_tag(game, "Date");
    Buffer date = pgn_spare_room(game);
    date_write(record->facts.date, '.', &date);
    if (!given || date_read(given) != record->facts.date)
        pgn_set_tag(game, "Date", date.text);
}

void pgn_tags_write(PgnGame *game, const Record *record, bool was_opened)
{
    const GameFacts *facts = &record->facts;
    write_roster(game, record, was_opened);
    set_number_tag(game, FORMAT_TAG, facts->id ? RECORD_FORMAT : 1);
    for (int fact = 0; facts->id && facts_key(fact); fact++) {
        Buffer value = pgn_spare_room(game);
        if (!is_standard_fact(facts_key(fact)) && facts_write(facts, fact, &value))
            pgn_set_tag(game, tag_for(facts_key(fact)).text, value.text);
    }
    for (const OptionRow *row = sargon_options; row->key; row++) {
        Buffer value = pgn_spare_room(game);
        const uint16_t chosen = record->options.values[row - sargon_options];
        if (row->text || (row->rare && chosen == row->usual))
            continue;
        option_spell(row, chosen, &value);
        pgn_set_tag(game, tag_for(row->key).text, value.text);
    }
    set_number_tag(game, seed_tag, record->seed);
    if (!facts->id && facts->score != SCORE_OPEN)
        pgn_set_tag(game, counted_tag, words_no_yes[true]);
    if (record->set_up)
        set_up_tags_write(game, record);
    pgn_extras_write_study(game, record);
}

static bool read_options(Record *record, const PgnGame *game, ReadError *error)
{
    for (const OptionRow *row = sargon_options; row->key; row++) {
        const TagText name = tag_for(row->key);
        const char *value = row->text ? NULL : pgn_tag(game, name.text);
        if (value && !option_parse(row, value, &record->options.values[row - sargon_options])) {
            TagText range;
            Buffer out = buffer_over(range.text, sizeof range.text);
            option_tell_range(row, &out);
            return sargon_refuse_tag(error, game, name.text, range.text);
        }
    }
    for (int side = WHITE; side <= BLACK && sargon_is_for_two(&record->options); side++) {
        const char *name = pgn_tag(game, side_tags[side]);
        if (name && !ascii_same(name, side_tags[side]))
            option_set_text(&record->options, side, name);
    }
    const char *seed_text = pgn_tag(game, seed_tag);
    uint32_t seed = 0;
    if (seed_text && !fields_parse_number(seed_text, UINT16_MAX, &seed))
        return sargon_refuse_tag(error, game, seed_tag, "0 to 65535");
    record->seed = (uint16_t)seed;
    return true;
}

static Date date_in(const PgnGame *game, const char *tag)
{
    return pgn_tag(game, tag) ? date_read(pgn_tag(game, tag)) : 0;
}

static bool read_facts(GameFacts *facts, const PgnGame *game, ReadError *error)
{
    for (int fact = 0; facts_key(fact); fact++) {
        const TagText name = tag_for(facts_key(fact));
        const char *value = is_standard_fact(facts_key(fact)) ? NULL : pgn_tag(game, name.text);
        const char *expected = value ? facts_read(facts, fact, value) : NULL;
        if (expected)
            return sargon_refuse_tag(error, game, name.text, expected);
    }
    const char *counted = pgn_tag(game, counted_tag);
    facts->date = date_in(game, "Date") ? date_in(game, "Date") : date_in(game, "UTCDate");
    facts->opened |= !pgn_tag(game, FORMAT_TAG);
    if (counted && ascii_same(counted, words_no_yes[true]))
        facts->score = SCORE_NONE;
    return true;
}

// A game from elsewhere that names nobody is still not SARGON's.
static void read_players(Record *record, const PgnGame *game)
{
    bool are_usual = true;
    for (int side = WHITE; side <= BLACK; side++) {
        const char *given = pgn_tag(game, side_tags[side]);
        Buffer name = buffer_over(record->players[side], PLAYER_NAME_SIZE);
        buffer_add(&name, pgn_tags_is_unknown(given) ? side_tags[side] : given);
        are_usual &= pgn_tags_is_unknown(given) ? !record->facts.opened
                                                : ascii_same(given, usual_name(record, side).text);
    }
    if (are_usual)
        record->players[WHITE][0] = record->players[BLACK][0] = '\0';
}

// The chapters of a study have an Event of "Study: Chapter".
static void read_title(Record *record, const PgnGame *game)
{
    const char *event = pgn_tag(game, "Event");
    if (pgn_tags_is_unknown(event) || !record->players[WHITE][0] ||
        !pgn_tags_is_unknown(pgn_tag(game, side_tags[WHITE])))
        return;
    for (const char *at = event; *at; at++)
        if (at[0] == ':' && at[1] == ' ' && at[2])
            event = at + 2;
    Buffer title = buffer_over(record->title, sizeof record->title);
    buffer_add(&title, event);
}

// Whether Zedcade would write this item again from the record alone.
static bool is_ours(const PgnItem *item, const Record *record)
{
    static const char *const derived[] = {"Date", "Result", "SetUp", "FEN"};
    if (item->kind == PGN_COMMENT)
        return ascii_same(item->text, SAW_MATE_COMMENT) ||
               ascii_same(item->text, PLAYED_ON_COMMENT) || pgn_extras_include(item, record);
    if (item->kind != PGN_TAG)
        return false;
    bool ours = ascii_after(item->name, OWN_TAG_PREFIX) || pgn_tags_is_unknown(item->text) ||
                pgn_extras_include(item, record);
    for (size_t i = 0; i < sizeof derived / sizeof *derived; i++)
        ours |= ascii_same(item->name, derived[i]);
    for (int i = 0; i < USUAL_TAGS; i++)
        ours |=
            ascii_same(item->name, usual_tags[i][0]) && ascii_same(item->text, usual_tags[i][1]);
    for (int side = WHITE; side <= BLACK; side++)
        ours |= ascii_same(item->name, side_tags[side]) && !record->players[WHITE][0];
    return ours;
}

static uint64_t hash_text(uint64_t hash, const char *text)
{
    return text ? hash_bytes(hash, text, ascii_length(text)) : hash;
}

static const char *name_as_it_came(const PgnItem *item)
{
    for (int side = WHITE; side <= BLACK && item->kind == PGN_TAG; side++)
        if (ascii_same(item->name, former_tags[side]))
            return side_tags[side];
    return item->name;
}

// A sum, since writing a game may put its tags and marks in another order.
static uint64_t hash_notes(const Record *record, const PgnGame *game)
{
    uint64_t sum = 0;
    int nesting = 0;
    for (const PgnItem *item = game->items; item < game->items + game->count; item++) {
        nesting += (item->kind == PGN_OPEN) - (item->kind == PGN_CLOSE);
        if ((item->kind != PGN_MOVE || nesting > 0) && !is_ours(item, record))
            sum += hash_text(
                hash_text(hash_bytes(0, &item->value, sizeof item->value), name_as_it_came(item)),
                item->text);
    }
    return sum;
}

bool pgn_tags_read(Record *record, const PgnGame *game, ReadError *error)
{
    if (!read_options(record, game, error) || !read_facts(&record->facts, game, error))
        return false;
    read_players(record, game);
    read_title(record, game);
    pgn_extras_read_study(record, game);
    record->notes = hash_notes(record, game);
    return true;
}
