// Assertions on what a flow has left in the headless host.
#ifndef SUPPORT_EXPECT_H
#define SUPPORT_EXPECT_H

#include <string.h>

#include "hosts/headless/headless.h"
#include "machine/spectrum.h"
#include "support/test.h"

#define expect_row(row, text) assert_string_equal(headless_spectrum_row(row), text)
#define expect_attribute(row, column, attribute)                                                   \
    assert_int_equal(spectrum_video[SPECTRUM_ATTRIBUTE(row, column)], attribute)

// The tones from the one numbered `first` on are `notes`, a list that ends in 0. Returns the number
// of the next.
static inline size_t expect_tones(size_t first, const uint8_t *notes, uint16_t milliseconds)
{
    for (; *notes; notes++, first++) {
        assert_true(first < headless.tone_count);
        assert_int_equal(headless.tones[first].note, *notes);
        assert_int_equal(headless.tones[first].milliseconds, milliseconds);
    }
    return first;
}

#define NOTES(...) ((const uint8_t[]){__VA_ARGS__, 0})

#endif
