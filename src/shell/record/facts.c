#include "shell/record/facts.h"

#include "notation/ascii.h"
#include "shell/record/fields.h"

#define AT(member) offsetof(GameFacts, member)

typedef enum { FACT_ID, FACT_DATE, FACT_MOMENT, FACT_NUMBER, FACT_WORD } FactKind;

typedef struct {
    const char *key;
    size_t offset;
    FactKind kind;
    const char *expected;
    const char *words[6]; // for the values from 0 on
} FactRow;

static const char id_digits[] = "0123456789abcdefghjkmnpqrstvwxyz"; // Crockford's base 32
static const char an_id[] = "eight letters and digits", a_moment[] = "like 20261225T130500.000Z";

#define RESULTS                                                                                    \
    {                                                                                              \
        [RESULT_NONE] = "*", [RESULT_FIRST_WINS] = "1-0", [RESULT_DRAW] = "1/2-1/2",               \
        [RESULT_SECOND_WINS] = "0-1"                                                               \
    }

static const FactRow rows[] = {
    {"id", AT(id), FACT_ID, .expected = an_id},
    {"origin", AT(origin), FACT_ID, .expected = an_id},
    {"date", AT(date), FACT_DATE, .expected = "like 2026-12-25"},
    {"saved", AT(saved), FACT_MOMENT, .expected = a_moment},
    {"opened", AT(opened), FACT_WORD, "no or yes", {"no", "yes"}},
    {"removed", AT(removed), FACT_WORD, "no or yes", {"no", "yes"}},
    {"result", AT(result), FACT_WORD, "1-0, 1/2-1/2, 0-1 or *", RESULTS},
    {"ending",
     AT(ending),
     FACT_WORD,
     "board, resignation, time, agreement or unknown",
     {[ENDING_NONE] = "none",
      [ENDING_BOARD] = "board",
      [ENDING_RESIGNATION] = "resignation",
      [ENDING_TIME] = "time",
      [ENDING_AGREEMENT] = "agreement",
      [ENDING_UNKNOWN] = "unknown"}},
    {"score",
     AT(score),
     FACT_WORD,
     "none, win, draw or loss",
     {[SCORE_OPEN] = "open",
      [SCORE_NONE] = "none",
      [SCORE_WIN] = "win",
      [SCORE_DRAW] = "draw",
      [SCORE_LOSS] = "loss"}},
    {"scored", AT(scored_at), FACT_MOMENT, .expected = a_moment},
    {"rated", AT(rated), FACT_WORD, "no or yes", {"no", "yes"}},
    {"given", AT(given), FACT_NUMBER, .expected = "a number"},
    {"spent", AT(spent), FACT_NUMBER, .expected = "a number"},
    {"seat", AT(seat), FACT_WORD, "first or second", {"none", "first", "second"}},
    {0},
};

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    hash ^= 0xCBF29CE484222325U;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3U;
    return hash;
}

GameId game_id_from(uint64_t hash)
{
    const GameId id = (hash ^ hash >> 32) * 0x9E3779B97F4A7C15U >> (64 - 5 * GAME_ID_LENGTH);
    return id ? id : 1;
}

void game_id_write(GameId id, Buffer *out)
{
    for (int digit = GAME_ID_LENGTH - 1; digit >= 0; digit--)
        buffer_add_bytes(out, &id_digits[id >> 5 * digit & 31], 1);
}

GameId game_id_at(const char *text)
{
    GameId id = 0;
    for (int i = 0; i < GAME_ID_LENGTH; i++) {
        const int digit = ascii_index(id_digits, ascii_lower(text[i]));
        if (digit < 0)
            return 0;
        id = id << 5 | (GameId)digit;
    }
    return id;
}

GameId game_id_read(const char *text)
{
    const GameId id = game_id_at(text);
    return id && !text[GAME_ID_LENGTH] ? id : 0;
}

const char *result_text(Result result)
{
    static const char *const texts[] = RESULTS;
    return texts[result];
}

bool facts_ended_off_board(const GameFacts *facts)
{
    return facts->ending != ENDING_NONE && facts->ending != ENDING_BOARD;
}

bool facts_are_scored(const GameFacts *facts)
{
    return !facts->opened && facts->score != SCORE_OPEN && facts->score != SCORE_NONE;
}

const char *facts_key(int number)
{
    return rows[number].key;
}

int facts_number(const char *key)
{
    for (int number = 0; rows[number].key; number++)
        if (ascii_same(key, rows[number].key))
            return number;
    return -1;
}

bool facts_write(const GameFacts *facts, int number, Buffer *out)
{
    const FactRow *row = &rows[number];
    const void *value = (const char *)facts + row->offset;
    if (row->kind == FACT_ID && *(const GameId *)value)
        game_id_write(*(const GameId *)value, out);
    else if (row->kind == FACT_DATE && *(const Date *)value)
        date_write(*(const Date *)value, '-', out);
    else if (row->kind == FACT_MOMENT && *(const Moment *)value)
        moment_write(*(const Moment *)value, out);
    else if (row->kind == FACT_NUMBER && *(const uint32_t *)value)
        buffer_add_number(out, *(const uint32_t *)value);
    else if (row->kind == FACT_WORD && *(const uint8_t *)value)
        buffer_add(out, row->words[*(const uint8_t *)value]);
    else
        return false;
    return true;
}

static bool read_word(const FactRow *row, const char *word, uint8_t *value)
{
    for (*value = 0; *value < sizeof row->words / sizeof *row->words; ++*value)
        if (row->words[*value] && ascii_same(word, row->words[*value]))
            return true;
    *value = 0;
    return false;
}

const char *facts_read(GameFacts *facts, int number, const char *word)
{
    const FactRow *row = &rows[number];
    void *value = (char *)facts + row->offset;
    bool read;
    if (row->kind == FACT_ID)
        read = (*(GameId *)value = game_id_read(word));
    else if (row->kind == FACT_DATE)
        read = (*(Date *)value = date_read(word));
    else if (row->kind == FACT_MOMENT)
        read = moment_read(word, value);
    else if (row->kind == FACT_NUMBER)
        read = fields_parse_number(word, INT32_MAX, value);
    else
        read = read_word(row, word, value);
    return read ? NULL : row->expected;
}
