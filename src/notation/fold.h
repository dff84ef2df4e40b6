// The nearest ASCII to a text, for screens that have nothing else and for finding a name.
#ifndef NOTATION_FOLD_H
#define NOTATION_FOLD_H

#include "notation/buffer.h"

// `text` is UTF-8. Latin letters lose their accents, Cyrillic is romanised, and any other character
// becomes a question mark, as does a control code other than those in `kept`.
void fold_to_ascii(const char *text, const char *kept, Buffer *out);

// Whether `part` stands in `text`, but for accents and letter case.
bool fold_contains(const char *text, const char *part);

#endif
