// The orders in which levels 2 and 3 scan the lines: the named ones, and a player's file.
#include <stdio.h>
#include <string.h>

#include "shell/games/cube/order_text.h"
#include "support/test.h"

#define SYNTAX "write a line of the cube like A1 B5 C9, and anything else after #"

static const char *name_of_line(uint8_t line)
{
    static char name[sizeof "A1 B5 C9"];
    Buffer out = buffer_over(name, sizeof name);
    cube_say_cells(cube_lines[line], 3, &out);
    return name;
}

static void assert_has_each_line_once(const ScanOrder *order)
{
    uint64_t lines = 0;
    for (int i = 0; i < CUBE_LINES; i++)
        lines |= (uint64_t)1 << order->lines[i];
    assert_int_equal(lines, ((uint64_t)1 << CUBE_LINES) - 1);
}

static ScanOrder order_of_bytes(const void *bytes, size_t size)
{
    ScanOrder order;
    ReadError error;
    if (!order_read_file(bytes, size, &order, &error))
        fail_msg("%s", error.message);
    assert_has_each_line_once(&order);
    return order;
}

static ScanOrder order_of(const char *text)
{
    return order_of_bytes(text, strlen(text));
}

static const char *refusal_of(const char *text)
{
    static ReadError error;
    ScanOrder order;
    assert_false(order_read_file(text, strlen(text), &order, &error));
    return error.message;
}

TEST(each_named_order_is_what_its_name_says)
{
    const ScanOrder usual = cube_named_order(ORDER_USUAL),
                    centre = cube_named_order(ORDER_CENTRE_FIRST),
                    floors = cube_named_order(ORDER_FLOORS_FIRST),
                    reversed = cube_named_order(ORDER_REVERSED);
    assert_has_each_line_once(&centre);
    assert_has_each_line_once(&floors);
    for (int i = 0; i < CUBE_LINES; i++) {
        const uint8_t *flat = cube_lines[floors.lines[i]];
        assert_int_equal(usual.lines[i], i);
        assert_int_equal(reversed.lines[i], CUBE_LINES - 1 - i);
        assert_int_equal(cube_lines[centre.lines[i]][1] == CUBE_CENTRE, i < 13);
        assert_int_equal(CUBE_LETTER(flat[0]) == CUBE_LETTER(flat[2]), i < 24);
    }
}

// A record stores only the name, so a change here would change games that are stored.
TEST(the_named_orders_stay_as_they_are)
{
    static const char *const spelled[NAMED_ORDERS] = {
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVW",
        "goyDtKNjsuBJLcefkmpxAEFRTabdlnwzGPQUWhiqrvCHIMOSV",
        "abchklqwHIJKLMNOPQRSTUVWdefgijmnoprstuvxyzABCDEFG",
        "WVUTSRQPONMLKJIHGFEDCBAzyxwvutsrqponmlkjihgfedcba"};
    for (int name = 0; name < NAMED_ORDERS; name++) {
        const ScanOrder order = cube_named_order((NamedOrder)name);
        ScanOrder again;
        char letters[CUBE_LINES + 1];
        order_spell(&order, letters);
        assert_string_equal(letters, spelled[name]);
        assert_true(order_parse(letters, &again));
        assert_memory_equal(&again, &order, sizeof order);
    }
}

TEST(letters_that_are_too_few_too_many_or_repeated_are_no_order)
{
    ScanOrder order;
    assert_false(order_parse("", &order));
    assert_false(order_parse("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUV", &order));
    assert_false(order_parse("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWa", &order));
    assert_false(order_parse("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVX", &order));
    assert_false(order_parse("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVa", &order));
}

TEST(the_order_decides_which_of_two_threats_is_blocked_for_either_side)
{
    const ScanOrder reversed = cube_named_order(ORDER_REVERSED);
    for (int turn = 0; turn < 2; turn++) {
        const uint8_t side = turn ? CUBE_O : CUBE_X, other = CUBE_OTHER(side);
        const uint8_t cells[CUBE_CELLS] = {other, other, [13] = side, [24] = other, other};
        CubeChoice choice;
        cube_choose_for(side, cells, 3, 0, NULL, &choice);
        assert_string_equal(name_of_line(choice.line), "A1 A2 A3");
        assert_int_equal(choice.cell, 2);
        cube_choose_for(side, cells, 3, 0, &reversed, &choice);
        assert_string_equal(name_of_line(choice.line), "C7 C8 C9");
        assert_int_equal(choice.cell, 26);
    }
}

TEST(a_file_puts_its_lines_first_and_the_rest_follow_as_usual)
{
    const ScanOrder order = order_of("C7 C8 C9\nA1 A4 A7\n");
    assert_string_equal(name_of_line(order.lines[0]), "C7 C8 C9");
    assert_string_equal(name_of_line(order.lines[1]), "A1 A4 A7");
    assert_string_equal(name_of_line(order.lines[2]), "A1 A2 A3");
    for (int i = 3; i < CUBE_LINES; i++)
        assert_int_equal(order.lines[i], i - 1);
}

TEST(a_file_may_name_all_49)
{
    char text[CUBE_LINES * sizeof "A1 B5 C9" + 1];
    size_t length = 0;
    for (int line = CUBE_LINES - 1; line >= 0; line--)
        length += (size_t)snprintf(text + length, sizeof text - length, "%s\n",
                                   name_of_line((uint8_t)line));
    const ScanOrder order = order_of(text), reversed = cube_named_order(ORDER_REVERSED);
    assert_memory_equal(&order, &reversed, sizeof order);
}

TEST(a_file_is_read_however_it_was_typed_or_saved)
{
    static const char *const texts[] = {
        "c9 b5 a1\nc7 c8 c9",
        "A1 C9\nC9-C7\n",
        "A1B5C9\rC7C8C9\r",
        "\xEF\xBB\xBF"
        "A1,B5,C9\r\n,,\r\nC7;C8;C9\r\n",
        "\"A1\",\"B5\",\"C9\"\n\"C7 C8 C9\"\n",
        "# Through the middle\n\n\tA1\tB5\tC9 # not A2\nC7\xC2\xA0"
        "C8 \xE2\x80\x93 C9\n",
    };
    static const char wide[] = "\xFF\xFE"
                               "A\0001\0 \0C\0009\0\n\0C\0007\0 \0C\0009\0";
    const ScanOrder plain = order_of("A1 B5 C9\nC7 C8 C9\n");
    ScanOrder order = order_of_bytes(wide, sizeof wide - 1);
    assert_memory_equal(&order, &plain, sizeof order);
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        order = order_of(texts[i]);
        assert_memory_equal(&order, &plain, sizeof order);
    }
}

TEST(each_fault_in_a_file_is_told_with_its_line)
{
    static const char *const faults[][2] = {
        {"A1 A2 A3\n\nA1 A2 A4\n", "line 3: A1 A2 A4 is no line of the cube"},
        {"A1 A2\n", "line 1: A1 A2 is no line of the cube"},
        {"B5\n", "line 1: B5 is no line of the cube"},
        {"A1 A1 A3\n", "line 1: A1 A1 A3 is no line of the cube"},
        {"A1 A2 A3\r\n# again\r\na3 a1\r\n", "line 3: A3 A1 has been named already"},
        {"A1 A2 A3\nA1 B5 D9\n", "line 2: " SYNTAX},
        {"A1 A2 A30\n", "line 1: " SYNTAX},
        {"A0 A2 A3\n", "line 1: " SYNTAX},
        {"A1 A2 A", "line 1: " SYNTAX},
        {"A1 A2 A3 A1 A4 A7\n", "line 1: " SYNTAX},
        {"", "it names no line of the cube"},
        {"# A1 A2 A3\n\n", "it names no line of the cube"},
    };
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
        assert_string_equal(refusal_of(faults[i][0]), faults[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_named_order_is_what_its_name_says),
        cmocka_unit_test(the_named_orders_stay_as_they_are),
        cmocka_unit_test(letters_that_are_too_few_too_many_or_repeated_are_no_order),
        cmocka_unit_test(the_order_decides_which_of_two_threats_is_blocked_for_either_side),
        cmocka_unit_test(a_file_puts_its_lines_first_and_the_rest_follow_as_usual),
        cmocka_unit_test(a_file_may_name_all_49),
        cmocka_unit_test(a_file_is_read_however_it_was_typed_or_saved),
        cmocka_unit_test(each_fault_in_a_file_is_told_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
