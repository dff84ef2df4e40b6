#include "notation/fold.h"

#include "notation/ascii.h"
#include "notation/decoder.h"
#include "notation/utf8.h"

enum { LONGEST_FOLDED = 256 };

// From U+00C0 to U+017F.
static const char latin[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo/ouuuuyty"
                            "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiJjJjKkkLlLlLlL"
                            "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";

// From U+0430 to U+045F. The capitals lie before them.
static const char cyrillic[][5] = {
    "a", "b", "v",  "g", "d",  "e",  "zh", "z",  "i",  "y",    "k",  "l", "m", "n", "o",  "p",
    "r", "s", "t",  "u", "f",  "kh", "ts", "ch", "sh", "shch", "",   "y", "",  "e", "yu", "ya",
    "e", "e", "dj", "g", "ye", "dz", "i",  "yi", "j",  "lj",   "nj", "c", "k", "i", "u",  "dz"};

static const struct {
    int32_t character;
    char nearest[4];
} others[] = {{U'ß', "ss"}, {U'Æ', "AE"},  {U'æ', "ae"},  {U'Œ', "OE"}, {U'œ', "oe"},
              {U'Þ', "Th"}, {U'þ', "th"},  {U'Ș', "S"},   {U'ș', "s"},  {U'Ț', "T"},
              {U'ț', "t"},  {U'½', "1/2"}, {U'…', "..."}, {U'→', "->"}};

static void add_cyrillic(int32_t code, Buffer *out)
{
    const int32_t small = code < 0x410 ? code + 0x50 : code < 0x430 ? code + 0x20 : code;
    const char *letters = cyrillic[small - 0x430];
    if (small != code && *letters)
        buffer_add_character(out, *letters++ - 'a' + 'A');
    buffer_add(out, letters);
}

static void add_nearest(int32_t code, Buffer *out)
{
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        if (others[i].character == code) {
            buffer_add(out, others[i].nearest);
            return;
        }
    }
    const int32_t plain =
        code >= u'♔' && code <= u'♟' ? "KQRBNP"[(code - u'♔') % 6] : decoder_plain(code);
    if (code >= 0xC0 && code < 0x180)
        buffer_add_character(out, latin[code - 0xC0]);
    else if (code >= 0x400 && code < 0x460)
        add_cyrillic(code, out);
    else if (code < 0x300 || code >= 0x370) // those between are accents by themselves
        buffer_add_character(out, plain >= ' ' && plain <= '~' ? plain : '?');
}

void fold_to_ascii(const char *text, const char *kept, Buffer *out)
{
    while (*text && !out->overflowed) {
        const int32_t code = utf8_take(&text);
        if ((code >= ' ' && code <= '~') || ascii_is_among(code, kept))
            buffer_add_character(out, code);
        else
            add_nearest(code, out);
    }
}

// Scripts that have no nearest ASCII are compared as they are.
bool fold_contains(const char *text, const char *part)
{
    char texts[2][LONGEST_FOLDED];
    Buffer whole = buffer_over(texts[0], LONGEST_FOLDED),
           sought = buffer_over(texts[1], LONGEST_FOLDED);
    fold_to_ascii(text, "", &whole);
    fold_to_ascii(part, "", &sought);
    return ascii_contains(text, part) ||
           (!ascii_contains(sought.text, "?") && ascii_contains(whole.text, sought.text));
}
