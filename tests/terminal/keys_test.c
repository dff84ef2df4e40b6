// The key-sequence parser, on what real terminals send and on rubbish.
#include "hosts/terminal/keys.h"

#include <string.h>

#include "machine/machine.h"
#include "support/chance.h"
#include "support/test.h"

static size_t parse(const char *text, bool final, Reported *reported)
{
    return keys_parse((const uint8_t *)text, strlen(text), final, reported);
}

// It must be read whole, and no part of it may be taken for something else.
static Reported read_whole(const char *text)
{
    Reported reported;
    for (size_t length = 0; length < strlen(text); length++)
        assert_int_equal(keys_parse((const uint8_t *)text, length, false, &reported), 0);
    assert_int_equal(parse(text, false, &reported), strlen(text));
    return reported;
}

static void expect_key(const char *text, int code, bool released)
{
    Reported reported = read_whole(text);
    assert_int_equal(reported.kind, REPORTED_KEY);
    assert_int_equal(reported.code, code);
    assert_int_equal(reported.released, released);
}

static void expect_mouse(const char *text, ReportedKind kind, int column, int row, bool released)
{
    Reported reported = read_whole(text);
    assert_int_equal(reported.kind, kind);
    assert_int_equal(reported.column, column);
    assert_int_equal(reported.row, row);
    assert_int_equal(reported.released, released);
}

TEST(ordinary_terminals_keys)
{
    static const struct {
        const char *text;
        int code;
    } keys[] = {
        {"e", 'e'},
        {" ", ' '},
        {"\r", KEY_ENTER},
        {"\n", KEY_ENTER},
        {"\177", KEY_BACKSPACE},
        {"\b", KEY_BACKSPACE},
        {"\033[3~", KEY_BACKSPACE},
        {"\t", KEY_TAB},
        {"\022", KEY_CONTROL_R},
        {"\033[A", KEY_UP},
        {"\033OB", KEY_DOWN},
        {"\033[1;2C", KEY_RIGHT},
        {"\033OD", KEY_LEFT},
        {"\033OP", KEY_F(1)},
        {"\033[11~", KEY_F(1)},
        {"\033[[A", KEY_F(1)},
        {"\033OS", KEY_F(4)},
        {"\033[18~", KEY_F(7)},
        {"\033[21~", KEY_F(10)},
        {"\033[24~", KEY_F(12)},
        {"\033Ou", '5'},
        {"\033OM", KEY_ENTER},
    };
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        expect_key(keys[i].text, keys[i].code, false);
}

TEST(kitty_reports_presses_repeats_and_releases)
{
    expect_key("\033[C", KEY_RIGHT, false);
    expect_key("\033[1;1:2C", KEY_RIGHT, false);
    expect_key("\033[1;1:3C", KEY_RIGHT, true);
    expect_key("\033[1;3:3C", KEY_RIGHT, true); // Alt went down meanwhile
    expect_key("\033[32;;32u", ' ', false);
    expect_key("\033[32;1:3u", ' ', true);
    expect_key("\033[27u", KEY_ESCAPE, false);
    expect_key("\033[127u", KEY_BACKSPACE, false);
    expect_key("\033[13~", KEY_F(3), false);
    expect_key("\033[57414u", KEY_ENTER, false);
    expect_key("\033[57404;129u", '5', false);
}

TEST(kitty_keys_follow_shift_locks_and_layouts)
{
    expect_key("\033[110:78;2;78u", 'N', false);
    expect_key("\033[110;2u", 'N', false);
    expect_key("\033[110;65u", 'N', false);
    expect_key("\033[61:43;2u", '+', false);
    expect_key("\033[99;5u", KEY_CONTROL('C'), false);
    expect_key("\033[99;133u", KEY_CONTROL('C'), false);     // Num Lock
    expect_key("\033[1089::99;5u", KEY_CONTROL('C'), false); // a Cyrillic layout
}

TEST(mouse_reports)
{
    expect_mouse("\033[<0;300;7M", REPORTED_BUTTON, 299, 6, false);
    expect_mouse("\033[<0;1;1m", REPORTED_BUTTON, 0, 0, true);
    expect_mouse("\033[<35;12;3M", REPORTED_MOTION, 11, 2, false);
    expect_mouse("\033[M +\"", REPORTED_BUTTON, 10, 1, false);
    expect_mouse("\033[M#+\"", REPORTED_BUTTON, 10, 1, true);
}

TEST(focus_and_the_answer_about_releases)
{
    assert_int_equal(read_whole("\033[O").kind, REPORTED_FOCUS_LOST);
    assert_int_equal(read_whole("\033[?31u").kind, REPORTED_KEY_RELEASES);
}

TEST(the_focus_and_a_paste_are_reported)
{
    assert_int_equal(read_whole("\033[I").kind, REPORTED_FOCUS_GAINED);
    assert_int_equal(read_whole("\033[200~").kind, REPORTED_PASTE);
}

TEST(what_has_no_use_is_swallowed)
{
    static const char *const texts[] = {"\033[?1u",
                                        "\033[?62;4c",
                                        "\033[5~",
                                        "\033[<2;5;5M",
                                        "\033[<2;5;5m",
                                        "\033[<66;5;5M",
                                        "\033[<0;0;0M",
                                        "\033[57441;2u",
                                        "\302\233",
                                        "\033[97;3u",
                                        "\033[99999999999999999999u"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        assert_int_equal(read_whole(texts[i]).kind, REPORTED_NOTHING);
}

TEST(escape_is_a_key_once_no_sequence_can_follow)
{
    Reported reported;
    assert_int_equal(parse("\033", true, &reported), 1);
    assert_int_equal(reported.code, KEY_ESCAPE);
    assert_int_equal(parse("\033y", false, &reported), 1);
    assert_int_equal(reported.code, KEY_ESCAPE);
}

TEST(a_broken_sequence_types_nothing_and_spares_what_follows)
{
    Reported reported;
    assert_int_equal(parse("\033[1;", true, &reported), 4);
    assert_int_equal(reported.kind, REPORTED_NOTHING);
    assert_int_equal(parse("\033[1;\003", false, &reported), 4);
    assert_int_equal(reported.kind, REPORTED_NOTHING);

    uint8_t endless[4 * KEYS_MAX_SEQUENCE] = "\033[";
    memset(endless + 2, ';', sizeof endless - 2);
    assert_int_equal(keys_parse(endless, sizeof endless, false, &reported), KEYS_MAX_SEQUENCE);
}

TEST(any_bytes_are_used_up_and_give_known_keys)
{
    static const char alphabet[] = "\033\033\033[[[O<?;:0123459uMm~AP \177\377";
    uint64_t chance = 1;
    for (int round = 0; round < 100000; round++) {
        uint8_t bytes[16];
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = (uint8_t)alphabet[draw_below(&chance, sizeof alphabet)];
        for (size_t at = 0, used = 0; at < sizeof bytes; at += used) {
            Reported reported;
            used = keys_parse(bytes + at, sizeof bytes - at, true, &reported);
            assert_in_range(used, 1, sizeof bytes - at);
            assert_in_range(reported.code, 0, KEY_F(12));
        }
    }
}

TEST(any_script_can_be_typed_and_the_wheel_turns)
{
    Reported broken;
    assert_int_equal(parse("\303x", false, &broken), 1);
    assert_int_equal(broken.kind, REPORTED_NOTHING);
    assert_int_equal(read_whole("ë").character, 0xEB);
    assert_int_equal(read_whole("名").character, 0x540D);
    assert_int_equal(read_whole("\033[1085::121;;1085u").character, 0x43D);
    assert_int_equal(read_whole("\033[1085::121;;1085u").code, 'y');
    assert_int_equal(read_whole("\033[<64;5;5M").distance, -1);
    assert_int_equal(read_whole("\033[<65;5;5M").distance, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ordinary_terminals_keys),
        cmocka_unit_test(kitty_reports_presses_repeats_and_releases),
        cmocka_unit_test(kitty_keys_follow_shift_locks_and_layouts),
        cmocka_unit_test(mouse_reports),
        cmocka_unit_test(focus_and_the_answer_about_releases),
        cmocka_unit_test(the_focus_and_a_paste_are_reported),
        cmocka_unit_test(what_has_no_use_is_swallowed),
        cmocka_unit_test(escape_is_a_key_once_no_sequence_can_follow),
        cmocka_unit_test(a_broken_sequence_types_nothing_and_spares_what_follows),
        cmocka_unit_test(any_bytes_are_used_up_and_give_known_keys),
        cmocka_unit_test(any_script_can_be_typed_and_the_wheel_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
