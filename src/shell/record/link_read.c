// A link is ASCII and has no blanks. Zeros and blanks are passed over, so one that an editor has
// saved as UTF-16, or that mail has wrapped, reads the same.
#include "notation/ascii.h"
#include "notation/utf8.h"
#include "shell/record/link.h"

enum { FARTHEST_MARK = 4096 };

typedef struct {
    Record *record;
    GameFacts facts; // as the link claims them
    GameState state;
    bool has_moves;
    ReadError *error;
} Reading;

static bool is_mark(const char *at, const char *end)
{
    int letters = 0;
    if (*at != '#')
        return false;
    while (++at < end && (!*at || ascii_is_letter(*at)))
        letters += *at != '\0';
    return letters > 0 && at < end && *at == '&';
}

FoundLink link_find(const void *bytes, size_t size)
{
    const char *text = bytes, *word = text;
    bool may_be_in_tag = false, may_be_pgn = false;
    for (size_t i = 0; i < size && i < FARTHEST_MARK; i++) {
        const bool opens_comment = text[i] == ';' && (may_be_pgn || i == 0 || text[i - 1] == '\n');
        if (text[i] == '{' || opens_comment || (text[i] == '"' && may_be_in_tag))
            break;
        if (is_mark(text + i, text + size))
            return (FoundLink){word, text + i, text + size};
        may_be_pgn |= text[i] == '[' || (text[i] == '.' && i > 0 && ascii_is_digit(text[i - 1]));
        may_be_in_tag = text[i] == '[' || (may_be_in_tag && text[i] != ']');
        word = ascii_is_space(text[i]) || ascii_is_among(text[i], "<(\"") ? text + i + 1 : word;
    }
    return (FoundLink){0};
}

void link_take_site(FoundLink link, char site[ADDRESS_SIZE])
{
    const size_t length = link.mark ? (size_t)(link.mark - link.address) : 0;
    bool is_address =
        length > sizeof "http://" && length < ADDRESS_SIZE &&
        (ascii_after(link.address, "https://") || ascii_after(link.address, "http://"));
    for (size_t i = 0; is_address && i < length; i++)
        is_address = link.address[i] > ' ' && link.address[i] <= '~';
    if (is_address) {
        Buffer out = buffer_over(site, ADDRESS_SIZE);
        buffer_add_bytes(&out, link.address, length);
    }
}

// Copies it without its mark and its end. Returns what follows, or NULL if there is no end.
static const char *gather(FoundLink link, Buffer *out)
{
    const size_t end_length = sizeof LINK_END - 1;
    for (const char *at = link.mark + 1; at < link.end && out->length + 1 < LINK_LIMIT; at++) {
        if (*at && !ascii_is_space(*at))
            out->text[out->length++] = *at;
        out->text[out->length] = '\0';
        if (out->length >= end_length &&
            ascii_same(out->text + out->length - end_length, LINK_END)) {
            out->text[out->length -= end_length] = '\0';
            return at + 1;
        }
    }
    return NULL;
}

// Cuts off the text before the next such character, and moves on past that.
static char *cut_at(char **text, char parting)
{
    char *first = *text;
    const int length = ascii_index(first, parting);
    *text += length < 0 ? (int)ascii_length(first) : length + 1;
    if (length >= 0)
        first[length] = '\0';
    return first;
}

static int hex_digit(char c)
{
    return ascii_index("0123456789abcdef", ascii_lower(c));
}

static bool unescape(char *text)
{
    char *out = text;
    for (; *text; text++) {
        int code = *text == '_' ? ' ' : *text;
        if (*text == '%') {
            if (hex_digit(text[1]) < 0 || hex_digit(text[2]) < 0)
                return false;
            code = hex_digit(text[1]) << 4 | hex_digit(text[2]);
            text += 2;
        }
        *out++ = (char)(code ? code : '?');
    }
    *out = '\0';
    return true;
}

static bool refuse_value(Reading *reading, const char *key, const char *expected, const char *value)
{
    return read_error(reading->error, 0, "the link's %s is %s, not '%.40s'", key, expected, value);
}

static bool read_name(Reading *reading, const char *key, const char *value, Buffer name)
{
    utf8_add_printable(&name, ascii_skip_spaces(value), "");
    return !name.overflowed || read_error(reading->error, 0, "the link's %s is over %d bytes long",
                                          key, (int)name.size - 1);
}

static bool read_option(Reading *reading, const OptionRow *row, const char *value)
{
    Record *record = reading->record;
    char text[OPTION_TEXT_SIZE];
    Buffer out = buffer_over(text, sizeof text);
    if (row->text) {
        const bool read = read_name(reading, row->key, value, out);
        option_set_text(&record->options, row->text - 1, text);
        return read;
    }
    option_tell_range(row, &out);
    return option_parse(row, value, &record->options.values[row - record->type->options]) ||
           refuse_value(reading, row->key, text, value);
}

// What the moves depend on.
static bool read_condition(Reading *reading, const char *key, const char *value)
{
    Record *record = reading->record;
    const Rulebook *rules = record->type->rules;
    const OptionRow *row = options_find(record->type->options, key);
    const int player = ascii_same(key, "player1") ? 0 : ascii_same(key, "player2") ? 1 : NO_SIDE;
    uint32_t seed;
    if (reading->has_moves)
        return read_error(reading->error, 0, "the link has '%.40s' after its moves", key);
    if (row && !(rules->clocks && row == &record->type->options[rules->clocks->option]))
        return read_option(reading, row, value);
    if (player != NO_SIDE && rules->format)
        return read_name(reading, key, value,
                         buffer_over(record->players[player], PLAYER_NAME_SIZE));
    if (ascii_same(key, "position") && rules->read_position) {
        const char *fault = rules->read_position(record, value);
        return !fault || read_error(reading->error, 0, "the link's position: %s", fault);
    }
    if (!ascii_same(key, "seed"))
        return read_error(reading->error, 0, "a link to %s has no '%.40s'", record->type->name,
                          key);
    if (!fields_parse_number(value, UINT16_MAX, &seed))
        return refuse_value(reading, key, "0 to 65535", value);
    record->seed = (uint16_t)seed;
    return true;
}

static bool read_moves(Reading *reading, char *moves)
{
    Record *record = reading->record;
    const Rulebook *rules = record->type->rules;
    const char *fault = rules->fault_in ? rules->fault_in(&record->options) : NULL;
    if (fault)
        return read_error(reading->error, 0, "the link's options: %s", fault);
    if (rules->tidy_options)
        rules->tidy_options(&record->options);
    rules->begin(&reading->state, record);
    reading->has_moves = true;
    while (*moves) {
        const char *move = cut_at(&moves, ' ');
        if ((fault = record_take_move(record, &reading->state, move)))
            return read_error(reading->error, 0, "the link's move %d, %.20s: %s",
                              record->played + 1, move, fault);
    }
    return true;
}

static bool read_pair(Reading *reading, char *value)
{
    const char *key = cut_at(&value, '=');
    const int fact = facts_number(key);
    if (!unescape(value))
        return read_error(reading->error, 0, "the link's %.40s has a %% without two digits", key);
    if (ascii_same(key, "moves") && !reading->has_moves)
        return read_moves(reading, value);
    if (fact < 0)
        return read_condition(reading, key, value);
    const char *expected = facts_read(&reading->facts, fact, value);
    return !expected || refuse_value(reading, key, expected, value);
}

// No link can bring a score, or speak for a game that is not played by link.
static bool conclude(Reading *reading)
{
    Record *record = reading->record;
    const Rulebook *rules = record->type->rules;
    const GameFacts *claimed = &reading->facts;
    GameFacts *facts = &record->facts;
    *facts = (GameFacts){.opened = !claimed->seat, .score = SCORE_NONE, .seat = claimed->seat};
    facts->given =
        claimed->given < (uint32_t)record->played ? claimed->given : (uint32_t)record->played;
    record_conclude(record, &reading->state);
    if (facts_ended_off_board(claimed) && claimed->result != RESULT_NONE &&
        (facts->result == RESULT_NONE || facts->result == RESULT_DRAW)) {
        facts->result = claimed->result;
        facts->ending = claimed->ending;
    }
    if (claimed->seat || !record->players[0][0] || !record->players[1][0])
        record->players[0][0] = record->players[1][0] = '\0';
    if (!claimed->seat)
        return true;
    facts->id = claimed->id;
    facts->date = claimed->date;
    return (facts->id && rules_mover(rules, &reading->state) != NO_SIDE) ||
           read_error(reading->error, 0, "a link with a seat needs an id and two players");
}

static bool read_gathered(Reading *reading, const Registry *registry, FoundLink link)
{
    ReadError *error = reading->error;
    char text[LINK_SIZE], *rest = text;
    Buffer gathered = buffer_over(text, sizeof text);
    const char *after = gather(link, &gathered), *name = cut_at(&rest, '&');
    const char *format = ascii_after(cut_at(&rest, '&'), "v=");
    const GameType *type = registry_find(registry, name);
    uint32_t version = 0;
    if (format && fields_parse_number(format, INT32_MAX, &version) && version > LINK_FORMAT)
        return read_error_newer(error, version, LINK_FORMAT);
    if (!after && gathered.length + 1 == LINK_LIMIT)
        return read_error(error, 0, "the link is over %d characters long", LINK_LIMIT);
    if (!after)
        return read_error(error, 0, "the link is cut short: a whole one ends in " LINK_END);
    if (!type || version == 0)
        return read_error(error, 0, "the link does not begin with a game's name and &v=%d",
                          LINK_FORMAT);
    if (link_find(after, (size_t)(link.end - after)).mark)
        return read_error(error, 0, "it holds two links; open one at a time");
    record_start(reading->record, type, NULL, 0);
    while (*rest)
        if (!read_pair(reading, cut_at(&rest, '&')))
            return false;
    return (reading->has_moves || read_moves(reading, rest)) && conclude(reading);
}

bool link_read(Record *record, const Registry *registry, FoundLink link, ReadError *error)
{
    if (read_gathered(&(Reading){.record = record, .error = error}, registry, link))
        return true;
    const ReadError quoting = *error;
    Buffer message = buffer_over(error->message, sizeof error->message);
    utf8_add_printable(&message, quoting.message, "");
    return false;
}
