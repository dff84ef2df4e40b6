// The alphabets of a byte a character that files were saved in before UTF-8, and telling them
// apart.
#ifndef NOTATION_CODE_PAGE_H
#define NOTATION_CODE_PAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Of two that fit a text equally well, the earlier is taken.
typedef enum {
    CODE_PAGE_AUTO,
    CODE_PAGE_WINDOWS_1252, // Western, which includes PGN's own Latin-1
    CODE_PAGE_WINDOWS_1250, // Central European
    CODE_PAGE_WINDOWS_1251, // Cyrillic
    CODE_PAGE_WINDOWS_1253, // Greek
    CODE_PAGE_WINDOWS_1254, // Turkish
    CODE_PAGE_KOI8,         // Russian and Ukrainian
    CODE_PAGE_DOS_850,      // Western
    CODE_PAGE_DOS_866,      // Cyrillic
    CODE_PAGE_COUNT
} CodePage;

#define ENCODING_OPTION "encoding"
extern const char *const code_page_names[CODE_PAGE_COUNT];

int32_t code_page_character(CodePage page, uint8_t byte);

// It is all zero before a text's first line.
typedef struct {
    CodePage page;
    bool is_sure;     // enough to outweigh a later line that says little
    bool is_doubtful; // another page fits nearly as well, and this is not the one that PGN names
} CodePageGuess;

// Guesses for the line that the bytes begin in. `previous` is the character before them.
void code_page_guess(CodePageGuess *guess, int32_t previous, const uint8_t *bytes, size_t size);

#endif
