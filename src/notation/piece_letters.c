#include "notation/piece_letters.h"

#include "games/sargon/chess.h"
#include "notation/ascii.h"
#include "notation/decoder.h"
#include "notation/utf8.h"

const char *const language_names[LANGUAGE_COUNT] = {
    "auto",      "english",   "german",    "french",  "spanish",   "italian",
    "dutch",     "russian",   "polish",    "czech",   "hungarian", "portuguese",
    "swedish",   "danish",    "norwegian", "finnish", "romanian",  "estonian",
    "icelandic", "ukrainian", "bulgarian", "serbian"};

// From the pawn to the king.
static const uint16_t letters[LANGUAGE_COUNT][KING + 1] = {
    u"PNBRQK", u"PNBRQK", u"BSLTDK", u"PCFTDR", u"PCATDR", u"PCATDR", u"OPLTDK", u"ПКСЛФ♔",
    u"PSGWHK", u"PJSVDK", u"GHFBVK", u"PCBTDR", u"BSLTDK", u"BSLTDK", u"BSLTDK", u"PRLTDK",
    u"PCNTDR", u"PROVLK", u"PRBHDK", u"ПКСТФ♔", u"ПКОТДЦ", u"ПСЛТДК"};

// The second set is what ChessBase's fonts leave in plain text.
static const uint16_t figurines[] = u"♙♘♗♖♕♔♟♞♝♜♛♚§¤¥¦£¢";

static int index_of(const uint16_t *set, int32_t c)
{
    for (int i = 0; set[i]; i++)
        if (set[i] == c)
            return i;
    return -1;
}

int32_t piece_letters_take_sign(const char **text)
{
    if ((uint8_t) * *text < 0x80 && **text != 'K')
        return *(*text)++;
    const int32_t c = decoder_plain(utf8_take(text));
    const char *rest = *text;
    if ((c == 'K' || c == U'К') && *rest && index_of(u"pр", utf8_take(&rest)) >= 0) {
        *text = rest;
        return u'♔';
    }
    const int twin = index_of(u"асехХО", c);
    return twin < 0 ? c : "acexxO"[twin];
}

int piece_named(int32_t sign, Language language)
{
    const int figurine = sign < 0x80 ? -1 : index_of(figurines, sign);
    if (figurine >= 0)
        return PAWN + figurine % 6;
    if ((sign >= 'a' && sign <= 'z') || (sign >= u'а' && sign <= u'я'))
        sign -= 'a' - 'A';
    // Cyrillic texts are often typed with the Latin letters that look the same.
    const int twin = letters[language][0] == U'П' ? ascii_index("KCTO", sign) : -1;
    return PAWN + index_of(letters[language], twin < 0 ? sign : u"КСТО"[twin]);
}

int piece_typed(int32_t sign, Language language)
{
    const int own = piece_named(sign, language);
    return own > PAWN ? own : piece_named(sign, LANGUAGE_ENGLISH);
}
