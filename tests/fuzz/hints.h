// What a user might have said of a text: nothing for half of the inputs, and anything for the rest.
#ifndef FUZZ_HINTS_H
#define FUZZ_HINTS_H

#include "notation/decoder.h"

// They come from the size, so that every byte of a seed is still text.
static inline TextHints fuzz_hints(size_t size)
{
    const size_t choice = size % 2 ? 0 : size / 2;
    return (TextHints){(CodePage)(choice % CODE_PAGE_COUNT), (Language)(choice % LANGUAGE_COUNT)};
}

#endif
