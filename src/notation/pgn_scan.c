#include "notation/pgn_scan.h"

#include "notation/ascii.h"
#include "notation/pgn.h"

static int32_t plain_at(Decoder *decoder, unsigned distance)
{
    return decoder_plain(decoder_peek(decoder, distance));
}

static unsigned past_blanks(Decoder *decoder, unsigned distance)
{
    while (ascii_is_among(decoder_peek(decoder, distance), " \t"))
        distance++;
    return distance;
}

void pgn_skip(Decoder *decoder, unsigned count)
{
    while (count--)
        decoder_take(decoder);
}

// The distance past `text` if it stands `distance` ahead, else 0. Letter case does not count, and a
// blank in `text` stands for any number of them.
static unsigned past_text(Decoder *decoder, unsigned distance, const char *text)
{
    for (; *text; text++) {
        if (*text == ' ') {
            distance = past_blanks(decoder, distance);
            continue;
        }
        int32_t c = plain_at(decoder, distance++);
        if (c >= 0x80 || ascii_lower((char)c) != *text)
            return 0;
    }
    return distance;
}

// The distance past one space, or past the no-break space of a web page's source; else 0.
static unsigned past_space(Decoder *decoder, unsigned distance)
{
    int32_t c = decoder_peek(decoder, distance);
    return ascii_is_space(c) ? distance + 1 : c == '&' ? past_text(decoder, distance, "&nbsp;") : 0;
}

unsigned pgn_past_spaces(Decoder *decoder, unsigned distance)
{
    for (unsigned next; (next = past_space(decoder, distance));)
        distance = next;
    return distance;
}

// The length of an HTML tag, or of the markers that forums and ChessBase leave; else 0.
static unsigned markup_length(Decoder *decoder)
{
    static const char *const markers[] = {"[pgn]", "[/pgn]", "[#]", "```pgn", "[d]", "(d)"};
    if (decoder_peek(decoder, 0) == '<') {
        int32_t c = decoder_peek(decoder, 1);
        if (!ascii_is_letter(c) && c != '/')
            return 0;
        unsigned distance = 1;
        while (!decoder_ends_line(c) && c != '>' && c != '<')
            c = decoder_peek(decoder, ++distance);
        return c == '>' ? distance + 1 : 0;
    }
    unsigned length = 0;
    for (size_t i = 0; i < sizeof markers / sizeof *markers && !length; i++)
        length = past_text(decoder, 0, markers[i]);
    return length;
}

int32_t pgn_skip_filler(Decoder *decoder, unsigned start)
{
    for (;;) {
        if (decoder->taken - start > PGN_MAX_TEXT)
            decoder_abandon(decoder, "no game ends within 16 million characters");
        int32_t c = plain_at(decoder, 0);
        unsigned filler =
            ascii_is_among(c, "<[`(") ? markup_length(decoder) : past_space(decoder, 0);
        if (filler)
            pgn_skip(decoder, filler);
        else if (c == ',' || c == '`')
            decoder_take(decoder);
        else if (c == '%' && decoder->starts_line)
            while (!decoder_ends_line(decoder_take(decoder)))
                continue;
        else
            return c;
    }
}

static bool is_name_character(int32_t c)
{
    return ascii_is_letter(c) || ascii_is_digit(c) || ascii_is_among(c, "_+#=:-");
}

static bool is_quote(int32_t c)
{
    return c == '"' || c == '\'';
}

static bool only_blanks_follow(Decoder *decoder, unsigned distance)
{
    return decoder_ends_line(decoder_peek(decoder, past_blanks(decoder, distance)));
}

static bool line_ends_as_a_tag(Decoder *decoder, unsigned distance)
{
    for (int32_t c; !decoder_ends_line(c = plain_at(decoder, distance++));)
        if (c == '"' && plain_at(decoder, distance) == ']')
            return only_blanks_follow(decoder, distance + 1);
    return false;
}

unsigned pgn_sees_tag(Decoder *decoder, unsigned distance, bool bare, char name[PGN_WORD_SIZE])
{
    Buffer out = buffer_over(name, PGN_WORD_SIZE);
    distance = past_blanks(decoder, distance);
    const bool has_bracket = plain_at(decoder, distance) == '[';
    distance = past_blanks(decoder, distance + has_bracket);
    while (is_name_character(plain_at(decoder, distance)) && !out.overflowed)
        buffer_add_character(&out, plain_at(decoder, distance++));
    const size_t first_word = out.overflowed ? 0 : out.length;
    const unsigned value = distance = past_blanks(decoder, distance);
    if (has_bracket && first_word && is_quote(plain_at(decoder, value)))
        return value;

    // A line that ends as a tag does is one, with a bracket too few or a name that PGN does not
    // allow.
    int32_t c;
    for (; !decoder_ends_line(c = plain_at(decoder, distance)) && !ascii_is_among(c, "\"[]{;");
         distance++)
        if (is_name_character(c))
            buffer_add_character(&out, c);
    if (c == '"' && distance && !out.overflowed && line_ends_as_a_tag(decoder, distance + 1)) {
        buffer_add(&out, out.length ? "" : "Unnamed");
        return distance;
    }
    name[first_word] = '\0';
    bare = bare || ascii_same(name, "Event") || ascii_same(name, "FEN");
    return has_bracket && first_word && bare ? value : 0;
}

// A quote closes a value only before the bracket, since many writers leave inner ones unescaped. A
// curly one closes a straight one only at the end of the line.
static unsigned past_tag_end(Decoder *decoder, unsigned distance, int32_t opener)
{
    int32_t closer = opener ? decoder_peek(decoder, distance++) : 0;
    if (decoder_plain(closer) != decoder_plain(opener))
        return 0;
    if (opener)
        distance = past_blanks(decoder, distance);
    if (plain_at(decoder, distance++) != ']')
        return 0;
    bool is_doubtful = opener == '"' && closer != opener;
    return !is_doubtful || only_blanks_follow(decoder, distance) ? distance : 0;
}

static bool sees_escape(Decoder *decoder, int32_t opener)
{
    int32_t next = decoder_peek(decoder, 1);
    if (decoder_peek(decoder, 0) != '\\' || (next != '\\' && decoder_plain(next) != '"'))
        return false;
    unsigned end = past_tag_end(decoder, 1, opener); // as in "C:\Games\"]
    return !end || !only_blanks_follow(decoder, end);
}

// Mail programs fold long tags.
static bool goes_on_below(Decoder *decoder, int32_t quote)
{
    for (unsigned distance = 0; quote; distance++) {
        const int32_t c = decoder_peek(decoder, distance),
                      next = c == '\n' ? plain_at(decoder, past_blanks(decoder, distance + 1)) : c;
        if (decoder_ends_line(next) || next == '[')
            break;
        if (past_tag_end(decoder, distance, quote))
            return true;
    }
    return false;
}

bool pgn_take_tag_value(Decoder *decoder, Buffer *value)
{
    int32_t quote = is_quote(plain_at(decoder, 0)) ? decoder_take(decoder) : 0;
    unsigned end;
    while (!(end = past_tag_end(decoder, 0, quote))) {
        if (decoder_ends_line(decoder_peek(decoder, 0)) && !goes_on_below(decoder, quote)) {
            while (value->length && ascii_is_among(value->text[value->length - 1], " \"]"))
                value->text[--value->length] = '\0';
            return false;
        }
        if (sees_escape(decoder, quote))
            decoder_take(decoder);
        int32_t c = decoder_take(decoder);
        buffer_add_character(value, ascii_is_space(c) ? ' ' : c);
    }
    pgn_skip(decoder, end);
    return true;
}

// The next game's first tag, unless the comment is only quoting it.
static bool comment_has_run_on(Decoder *decoder)
{
    if (!decoder->starts_line || !past_text(decoder, 0, "[event \""))
        return false;
    int32_t c = 0;
    for (unsigned distance = 0; c != DECODER_END && c != '{' && c != '}'; distance++)
        c = decoder_peek(decoder, distance);
    return c != '}';
}

// Some programs nest braces, or escape them. That shows in one too many before the game ends.
static bool sees_spare_brace(Decoder *decoder)
{
    int depth = 0;
    for (unsigned distance = 0; depth >= 0; distance++) {
        const int32_t c = decoder_peek(decoder, distance);
        if (c == DECODER_END || (c == '\n' && decoder_peek(decoder, distance + 1) == '['))
            return false;
        depth += (c == '{') - (c == '}');
    }
    return true;
}

const char *pgn_take_comment(Decoder *decoder, Buffer *text)
{
    int32_t closer = decoder_plain(decoder_take(decoder)) == '{' ? '}' : '\n';
    unsigned start = decoder->taken;
    bool after_blank = false;
    int inner = 0; // braces that may be the comment's own
    for (;;) {
        if (closer == '}' &&
            (decoder_peek(decoder, 0) == DECODER_END || decoder->taken - start > DECODER_MAX_LINE ||
             comment_has_run_on(decoder)))
            return "a comment is not closed with }";
        int32_t c = decoder_take(decoder);
        if (c == DECODER_END ||
            (c == closer && (closer != '}' || !inner-- || !sees_spare_brace(decoder))))
            return NULL;
        inner += c == '{' || (c == '\\' && decoder_peek(decoder, 0) == '}');
        if (!ascii_is_space(c)) {
            if (after_blank && text->length)
                buffer_add(text, " ");
            buffer_add_character(text, c);
        }
        after_blank = ascii_is_space(c);
    }
}

static bool ends_word(Decoder *decoder, unsigned distance)
{
    int32_t c = plain_at(decoder, distance);
    if (ascii_is_letter(c) || ascii_is_digit(c))
        return false;
    return c == DECODER_END || past_space(decoder, distance) || ascii_is_among(c, "{}()[]<;,*$`");
}

unsigned pgn_sees_first_move(Decoder *decoder)
{
    unsigned distance = past_text(decoder, 0, "1 . ");
    if (!distance)
        distance = past_text(decoder, 0, "1) ");
    if (!distance && past_text(decoder, 0, "1 ") > 1)
        distance = past_blanks(decoder, 1);
    if (!distance)
        return 0;
    distance = pgn_past_spaces(decoder, distance);
    const int32_t c = plain_at(decoder, distance);
    return ascii_is_letter(c) || c >= 0x80 ? distance : 0;
}

// The brackets of e8(Q) belong to the word.
static bool sees_promotion(Decoder *decoder, unsigned distance)
{
    return plain_at(decoder, distance) == '(' &&
           ascii_is_among(plain_at(decoder, distance - 1), "18=") &&
           (plain_at(decoder, distance + 1) >= 'A') && plain_at(decoder, distance + 2) == ')';
}

// A line end that was lost leaves the next number joined to a square, as in Nc63.Bb5.
static bool sees_joined_number(Decoder *decoder, unsigned distance)
{
    if (!ascii_is_digit(plain_at(decoder, distance - 1)) ||
        !ascii_is_among(plain_at(decoder, distance - 2), "abcdefgh"))
        return false;
    while (ascii_is_digit(plain_at(decoder, distance)))
        distance++;
    return plain_at(decoder, distance) == '.';
}

unsigned pgn_see_word(Decoder *decoder, unsigned distance, char word[PGN_WORD_SIZE])
{
    Buffer out = buffer_over(word, PGN_WORD_SIZE);
    unsigned end = distance;
    int32_t c = plain_at(decoder, end);
    bool stands_alone = ends_word(decoder, end) && c != '$' && !past_text(decoder, end, "<>");
    while (c != DECODER_END && !out.overflowed) {
        buffer_add_character(&out, c);
        end++;
        if (!stands_alone && sees_promotion(decoder, end)) {
            buffer_add_character(&out, plain_at(decoder, end + 1));
            end += 3;
        }
        c = plain_at(decoder, end);
        if (stands_alone || ends_word(decoder, end) ||
            (ascii_is_digit(c) && out.length > 1 && sees_joined_number(decoder, end)))
            break;
    }
    return end - distance;
}

// The distance past one side's points, which are given in halves; 0 if there are none.
static unsigned past_points(Decoder *decoder, unsigned distance, int *halves)
{
    static const char *const spellings[] = {"1/2", "0.5", "0,5", "0", "1"};
    static const int values[] = {1, 1, 1, 0, 2};
    *halves = 1;
    if (decoder_peek(decoder, distance) == 0xBD)
        return distance + 1;
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
        unsigned end = past_text(decoder, distance, spellings[i]);
        if (end) {
            *halves = values[i];
            while ((plain_at(decoder, end) | 0x20) == 'f') // for a forfeit
                end++;
            return end;
        }
    }
    return 0;
}

const char *pgn_take_result(Decoder *decoder)
{
    static const char *const results[] = {"0-1", "1/2-1/2", "1-0"};
    if (plain_at(decoder, 0) == '*') {
        decoder_take(decoder);
        return "*";
    }
    int white, black;
    unsigned end = past_points(decoder, 0, &white);
    if (!end)
        return NULL;
    unsigned dash = past_blanks(decoder, end);
    if (ascii_is_among(plain_at(decoder, dash), "-:")) {
        end = past_points(decoder, past_blanks(decoder, dash + 1), &black);
        if (!end || white + black != 2)
            return NULL;
    } else if (white != 1) {
        return NULL;
    }
    end += plain_at(decoder, end) == '.';
    if (!ends_word(decoder, end))
        return NULL;
    pgn_skip(decoder, end);
    return results[white];
}

const char *pgn_result_named(const char *text)
{
    Decoder decoder;
    decoder_open_bytes(&decoder, text, ascii_length(text));
    return pgn_take_result(&decoder);
}

int pgn_take_glyph(const char **text)
{
    // A spelling comes before any that it starts with.
    static const struct {
        const char *spelling;
        int number;
    } glyphs[] = {
        {"!!", 3},   {"??", 4},   {"!?", 5},      {"?!", 6},   {"!", 1},    {"?", 2},
        {"‼", 3},    {"⁇", 4},    {"⁉", 5},       {"⁈", 6},    {"□", 7},    {"+/=", 14},
        {"+=", 14},  {"⩲", 14},   {"=/+", 15},    {"=+", 15},  {"⩱", 15},   {"+/-", 16},
        {"±", 16},   {"-/+", 17}, {"∓", 17},      {"+--", 18}, {"+-", 18},  {"--+", 19},
        {"-+", 19},  {"=/∞", 44}, {"=∞", 44},     {"=", 10},   {"∞", 13},   {"~", 13},
        {"⨀", 22},   {"⊙", 22},   {"⟳", 32},      {"↑", 36},   {"→", 40},   {"⇆", 132},
        {"⨁", 138},  {"∆", 140},  {"Δ", 140},     {"⌓", 142},  {"TN", 146}, {"N", 146},
        {"+", 0},    {"#", 0},    {".", 0},       {"e.p.", 0}, {"e.p", 0},  {"ep", 0},
        {"mate", 0}, {"ch", 0},   {"resigns", 0}, {"RR", 145}, {"inf", 13},
    };
    if (**text == '$' && ascii_is_digit((*text)[1])) {
        int number = 0;
        for (++*text; ascii_is_digit(**text) && number <= UINT8_MAX; ++*text)
            number = number * 10 + **text - '0';
        return number <= UINT8_MAX ? number : -1;
    }
    const char first = ascii_lower(**text);
    for (size_t i = 0; first && i < sizeof glyphs / sizeof *glyphs; i++) {
        const char *spelling = glyphs[i].spelling;
        const char *rest = ascii_lower(*spelling) == first ? ascii_after(*text, spelling) : NULL;
        if (rest) {
            *text = rest;
            return glyphs[i].number;
        }
    }
    return -1;
}
