// Every way of saving a text gives the same characters, however its bytes arrive.
#include "notation/buffer.h"
#include "notation/decoder.h"
#include "support/test.h"

#include <string.h>

typedef struct {
    const char *next, *end;
} Trickle;

static size_t fetch_one(void *context, uint8_t *bytes, size_t capacity)
{
    Trickle *trickle = context;
    assert_true(capacity > 0);
    if (trickle->next == trickle->end)
        return 0;
    *bytes = (uint8_t)*trickle->next++;
    return 1;
}

static void assert_gives(Decoder *decoder, const char *wanted)
{
    char memory[256];
    Buffer text = buffer_over(memory, sizeof memory);
    for (int32_t c; (c = decoder_take(decoder)) != DECODER_END;)
        buffer_add_character(&text, c);
    assert_string_equal(text.text, wanted);
}

static void assert_decodes(const char *bytes, size_t size, const char *wanted)
{
    Decoder decoder;
    decoder_open_bytes(&decoder, bytes, size);
    assert_gives(&decoder, wanted);
    assert_null(decoder_take_fault(&decoder));
    decoder_open(&decoder, fetch_one, &(Trickle){bytes, bytes + size});
    assert_gives(&decoder, wanted);
}

#define ASSERT_DECODES(bytes, wanted) assert_decodes(bytes, sizeof(bytes) - 1, wanted)

TEST(every_encoding_is_known)
{
    ASSERT_DECODES("", "");
    ASSERT_DECODES("x", "x");
    ASSERT_DECODES("\xEF\xBB\xBFxé♞😀", "xé♞😀");
    ASSERT_DECODES("x\xE9 \x80\x93\xE9", "xé €“é");
    ASSERT_DECODES("\xFF\xFEx\0\xE9\0\x3D\xD8\x00\xDE", "xé😀");
    ASSERT_DECODES("\xFE\xFF\0x\0\xE9\xD8\x3D\xDE\x00", "xé😀");
    ASSERT_DECODES("x\0y\0\r\0\n\0", "xy\n");
    ASSERT_DECODES("\0x\0y", "xy");
    ASSERT_DECODES("\xFF\xFE\0\0x\0\0\0", "x");
    ASSERT_DECODES("\0\0\xFE\xFF\0\0\0x", "x");
}

TEST(broken_sequences_still_give_valid_text)
{
    ASSERT_DECODES("x\xC0\xAF", "xÀ¯");
    ASSERT_DECODES("x\xED\xA1\xA1", "xí¡¡");
    ASSERT_DECODES("x\xE2\x82", "xâ‚");
    ASSERT_DECODES("\xFF\xFE\x3D\xD8x\0", "\xEF\xBF\xBDx");
}

TEST(line_ends_and_blanks_become_plain)
{
    ASSERT_DECODES("v\r\nw\rx\r\r\ny\r\rz\r", "v\nw\nx\ny\n\nz\n");
    ASSERT_DECODES("x\xC2\xA0y\xE2\x80\x8Bz\xEF\xBB\xBF\t\x1A", "x yz\t");
    ASSERT_DECODES("\x1B[1;32mx\x1B[0m", "x");
}

TEST(lines_are_counted)
{
    Decoder decoder;
    decoder_open_bytes(&decoder, "one\r\n\rthree", 11);
    static const char text[] = "one\n\nthree", lines[] = "1111233333";
    for (size_t i = 0; text[i]; i++) {
        assert_int_equal(decoder.line, lines[i] - '0');
        assert_int_equal(decoder_take(&decoder), text[i]);
    }
    assert_int_equal(decoder_take(&decoder), DECODER_END);
}

TEST(a_nul_ends_the_text_with_one_fault)
{
    Decoder decoder;
    decoder_open_bytes(&decoder, "text\0more", 9);
    assert_int_equal(decoder_peek(&decoder, 6), DECODER_END);
    assert_null(decoder_take_fault(&decoder));
    assert_gives(&decoder, "text");
    assert_string_equal(decoder_take_fault(&decoder), "this is not a text file");
    assert_null(decoder_take_fault(&decoder));
}

TEST(a_nul_may_end_each_line)
{
#define LINE "4k3/8/8/8/8/8/8/4K3 w - -"
    ASSERT_DECODES(LINE "\0\r\n" LINE "\n\0" LINE "\0" LINE, LINE "\n" LINE "\n" LINE "\n" LINE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_is_known),
        cmocka_unit_test(broken_sequences_still_give_valid_text),
        cmocka_unit_test(line_ends_and_blanks_become_plain),
        cmocka_unit_test(lines_are_counted),
        cmocka_unit_test(a_nul_ends_the_text_with_one_fault),
        cmocka_unit_test(a_nul_may_end_each_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
