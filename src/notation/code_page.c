#include "notation/code_page.h"

#include "notation/ascii.h"

enum { UNUSED = 0xFFFD, CLEAR_LEAD = 3 };

const char *const code_page_names[CODE_PAGE_COUNT] = {
    "auto",         "windows-1252", "windows-1250", "windows-1251", "windows-1253",
    "windows-1254", "koi8",         "dos-850",      "dos-866"};

#define PAGE(first, characters)                                                                    \
    {                                                                                              \
        characters, first, sizeof(characters) / 2 - 1                                              \
    }

// Each gives the stretch in which it differs from Windows-1252, and that from Latin-1. The signs
// for drawing boxes count as unused.
// clang-format off
static const struct {
    const uint16_t *characters;
    uint8_t first, count;
} pages[CODE_PAGE_COUNT] = {
    [CODE_PAGE_WINDOWS_1252] = PAGE(0x80,
        u"€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ"),
    [CODE_PAGE_WINDOWS_1250] = PAGE(0x8C,
        u"ŚŤŽŹ�‘’“”•–—�™š›śťžź\u00A0ˇ˘Ł¤Ą¦§¨©Ş«"
        u"¬\u00AD®Ż°±˛ł´µ¶·¸ąş»Ľ˝ľżŔÁÂĂÄĹĆÇČÉĘË"
        u"ĚÍÎĎĐŃŇÓÔŐÖ×ŘŮÚŰÜÝŢßŕáâăäĺćçčéęë"
        u"ěíîďđńňóôőö÷řůúűüýţ˙"),
    [CODE_PAGE_WINDOWS_1251] = PAGE(0x80,
        u"ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—�™љ›њќћџ"
        u"\u00A0ЎўЈ¤Ґ¦§Ё©Є«¬\u00AD®Ї°±Ііґµ¶·ё№є»јЅѕї"
        u"АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
        u"абвгдежзийклмнопрстуфхцчшщъыьэюя"),
    [CODE_PAGE_WINDOWS_1253] = PAGE(0xA1,
        u"΅Ά£¤¥¦§¨©�«¬\u00AD®―°±²³΄µ¶·ΈΉΊ»Ό½ΎΏΐ"
        u"ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡ�ΣΤΥΦΧΨΩΪΫάέήίΰ"
        u"αβγδεζηθικλμνξοπρςστυφχψωϊϋόύώ�"),
    [CODE_PAGE_WINDOWS_1254] = PAGE(0xD0,
        u"ĞÑÒÓÔÕÖ×ØÙÚÛÜİŞßàáâãäåæçèéêëìíîï"
        u"ğñòóôõö÷øùúûüış"),
    [CODE_PAGE_KOI8] = PAGE(0xA3,
        u"ёє�ії�����ґ�����ЁЄ�ІЇ�����Ґ�©юаб"
        u"цдефгхийклмнопярстужвьызшэщчъЮАБ"
        u"ЦДЕФГХИЙКЛМНОПЯРСТУЖВЬЫЗШЭЩЧЪ"),
    [CODE_PAGE_DOS_850] = PAGE(0x80,
        u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒ"
        u"áíóúñÑªº¿®¬½¼¡«»�����ÁÂÀ©����¢¥�"
        u"������ãÃ�������¤ðÐÊËÈıÍÎÏ����¦Ì�"
        u"ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00AD±‗¾¶§÷¸°¨·¹³²�\u00A0"),
    [CODE_PAGE_DOS_866] = PAGE(0x80,
        u"АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
        u"абвгдежзийклмноп����������������"
        u"��������������������������������"
        u"рстуфхцчшщъыьэюяЁёЄєЇїЎў"),
};
// clang-format on

int32_t code_page_character(CodePage page, uint8_t byte)
{
    const unsigned index = (unsigned)byte - pages[page].first;
    if (index < pages[page].count)
        return pages[page].characters[index];
    return page == CODE_PAGE_WINDOWS_1252 ? byte
                                          : code_page_character(CODE_PAGE_WINDOWS_1252, byte);
}

static bool is_among(int32_t c, const uint16_t *set)
{
    while (*set && *set != c)
        set++;
    return *set;
}

typedef enum { NO_LETTER, PLAIN, ACCENTED, GREEK_OR_CYRILLIC } Script;

static Script script_of(int32_t c)
{
    return ascii_is_letter(c)                             ? PLAIN
           : c >= 0xC0 && c < 0x180 && (c | 0x20) != U'÷' ? ACCENTED
           : c > 0x385 && c < 0x500                       ? GREEK_OR_CYRILLIC
                                                          : NO_LETTER;
}

static int score_sign(int32_t c, Script before, Script after)
{
    if (before && after)
        return is_among(c, u"’´–—…\u00A0") ? 2 : -2;
    return (before || after) && !is_among(c, u"£¥¯³¹¼¾");
}

// The Western and Central European pages put letters at the same bytes, so only the next letter can
// tell them apart: Dvořák is likelier than Dvoøák, and Sørensen than Sřrensen.
static int score_accented(int32_t c, int32_t next, Script before, Script after)
{
    const uint16_t *rare = !after                         ? u"æñþŕĺ"
                           : is_among(next, u"aeiouáéíã") ? u"èÈøìùþńŕĺ"
                                                          : u"ÈìùñþřŕĺÝ";
    return (before == PLAIN) + (after == PLAIN) - 2 * is_among(c, rare);
}

static bool is_small(int32_t c)
{
    return c >= 0x430 || (c >= 0x3AC && c < 0x400);
}

static int score_other_script(int32_t c, int32_t last, Script before, Script after)
{
    const int32_t small = is_small(c) ? c : c + 0x20;
    if (before == PLAIN || after == PLAIN)
        return -3;
    if (before && is_small(last) && !is_small(c))
        return -2;
    return before || after ? 2 + is_among(small, u"оеаинтсрвлαοιετνσάίέό") : 0;
}

// As in Фd1 or Л:e4, whose first letter is no part of a word.
static bool opens_square(const uint8_t *bytes, size_t size)
{
    for (size_t i = 1; i < size && i < 4 && ascii_is_among(bytes[i - 1], "abcdefghx:"); i++)
        if (ascii_is_digit(bytes[i]))
            return true;
    return false;
}

// How much like words the bytes are in this page. The hash is that of their characters.
static int score_text(CodePage page, int32_t previous, const uint8_t *bytes, size_t size,
                      uint32_t *hash)
{
    int score = page > CODE_PAGE_WINDOWS_1251 && page != CODE_PAGE_WINDOWS_1254 ? -2 : 0;
    for (size_t i = 0; i < size; i++) {
        if (bytes[i] < 0x80)
            continue;
        const int32_t c = code_page_character(page, bytes[i]),
                      last = i ? code_page_character(page, bytes[i - 1]) : previous,
                      next = i + 1 < size ? code_page_character(page, bytes[i + 1]) : 0;
        const Script script = script_of(c), before = script_of(last), after = script_of(next);
        *hash = *hash * 31 + (uint32_t)c;
        score += c == UNUSED                                 ? -4
                 : opens_square(bytes + i + 1, size - i - 1) ? 3 * is_among(c, u"КСЛФ")
                 : script == NO_LETTER                       ? score_sign(c, before, after)
                 : script == ACCENTED ? score_accented(c, next, before, after)
                                      : score_other_script(c, last, before, after);
    }
    return score;
}

void code_page_guess(CodePageGuess *guess, int32_t previous, const uint8_t *bytes, size_t size)
{
    int scores[CODE_PAGE_COUNT];
    uint32_t hashes[CODE_PAGE_COUNT] = {0};
    size_t line = 0;
    while (line < size && bytes[line] != '\n' && bytes[line] != '\r')
        line++;

    // The line goes first, since a file may be joined from several. What it leaves open is settled
    // by the lines before and after.
    unsigned rivals = (1U << CODE_PAGE_COUNT) - 2;
    bool is_sure = false;
    CodePage best = CODE_PAGE_AUTO;
    for (int round = 0; round < 2 && !is_sure; round++) {
        best = CODE_PAGE_AUTO;
        for (CodePage page = CODE_PAGE_WINDOWS_1252; page < CODE_PAGE_COUNT; page++) {
            if (!(rivals >> page & 1))
                continue;
            scores[page] = score_text(page, previous, bytes, round ? size : line,
                                      &hashes[round ? CODE_PAGE_AUTO : page]);
            if (round && page == guess->page)
                scores[page] += guess->is_sure ? CLEAR_LEAD : 1;
            best = !best || scores[page] > scores[best] ? page : best;
        }
        is_sure = true;
        for (CodePage page = CODE_PAGE_WINDOWS_1252; page < CODE_PAGE_COUNT; page++) {
            if (scores[page] <= scores[best] - CLEAR_LEAD)
                rivals &= ~(1U << page);
            is_sure &= !(rivals >> page & 1) || hashes[page] == hashes[best];
        }
    }
    // A line that reads the same in the page so far says nothing new.
    if (!guess->page || hashes[best] != hashes[guess->page] || !is_sure)
        *guess = (CodePageGuess){best, .is_sure = is_sure && best != CODE_PAGE_WINDOWS_1252};
    guess->is_doubtful = !is_sure && hashes[best] != hashes[CODE_PAGE_WINDOWS_1252];
}
