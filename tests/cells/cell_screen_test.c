// Drawing on the cell screen, and what it offers a driver.
#include "machine/blocks.h"
#include "machine/cells.h"
#include "support/test.h"

#define STYLE CELL_STYLE(CELL_ALERT, CELL_BRIGHT + CELL_BLUE)

TEST(clearing_gives_the_size_the_border_and_the_style)
{
    cells_clear(80, 22, STYLE);
    assert_true(cell_screen.columns == 80 && cell_screen.rows == 22);
    assert_int_equal(cell_screen.border, CELL_BRIGHT + CELL_BLUE);
    for (int at = 0; at < CELLS_CAPACITY; at++)
        assert_true(cell_screen.codes[at] == ' ' && cell_screen.styles[at] == STYLE);
}

TEST(flags_leave_the_colours_alone)
{
    CellStyle style = STYLE | CELL_BOLD | CELL_FLASH | CELL_TINTED | CELL_SEAM | CELL_PICTURE;
    assert_int_equal(CELL_INK(style), CELL_ALERT);
    assert_int_equal(CELL_PAPER(style), CELL_BRIGHT + CELL_BLUE);
}

TEST(what_is_drawn_outside_is_dropped)
{
    cells_clear(6, 3, STYLE);
    cells_clear(6, 2, STYLE);
    assert_int_equal(cells_print(0, 3, STYLE, "abcdef"), 6);
    cells_number(1, cells_number(1, 1, STYLE, 7), STYLE, 30);
    cells_print(2, 0, STYLE, "under");
    assert_memory_equal(cell_screen.codes, "   abc  730       ", 18);
}

TEST(every_code_has_a_printable_likeness)
{
    for (int code = 0; code <= UINT8_MAX; code++)
        assert_in_range(cells_ascii((uint8_t)code), ' ', '~');
    for (int code = ' '; code <= '~'; code++)
        assert_int_equal(cells_ascii((uint8_t)code), code);
    assert_int_equal(cells_ascii(BLOCK_EMPTY), ' ');
    assert_int_equal(cells_ascii(BLOCK_EMPTY | 1), '#');
}

TEST(only_cells_on_the_screen_flash)
{
    cells_clear(6, 3, STYLE);
    assert_false(cells_any_flash(&cell_screen));
    cells_put(2, 5, STYLE | CELL_FLASH, '_');
    assert_true(cells_any_flash(&cell_screen));
    cells_clear(6, 2, STYLE);
    assert_false(cells_any_flash(&cell_screen));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clearing_gives_the_size_the_border_and_the_style),
        cmocka_unit_test(flags_leave_the_colours_alone),
        cmocka_unit_test(what_is_drawn_outside_is_dropped),
        cmocka_unit_test(every_code_has_a_printable_likeness),
        cmocka_unit_test(only_cells_on_the_screen_flash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
