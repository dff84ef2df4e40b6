// The tape of all four games.
#include "hosts/headless/spectrum_reader.h"
#include "machine/spectrum.h"
#include "support/test.h"
#include "z80/rig/spectrum.h"

static Spectrum *spectrum;

static bool spectrum_shows(uint8_t row, uint8_t column, const char *words)
{
    for (; *words; words++)
        if (spectrum_read_letter(spectrum->cpu.memory + SPECTRUM_SCREEN, row, column++) != *words)
            return false;
    return true;
}

static void load_all(bool has_banks)
{
    spectrum = spectrum_insert_tape("zedcade128");
    spectrum->has_banks = has_banks;
    do
        spectrum_give_block(spectrum);
    while (spectrum_run_to(spectrum, ROM_LOAD_BLOCK, 3000));
}

TEST(every_game_starts_from_the_128k_menu_as_from_its_own_tape_and_comes_back)
{
    static const struct {
        const char *name, *choice, *quit;
    } games[] = {{"sargon", "1", "nn"},
                 {"tictactoe", "2", "q"},
                 {"cube", "3", "q"},
                 {"invaders", "4", "o "},
                 {"sargon", "1", "nn"}};
    load_all(true);
    assert_int_equal(spectrum->tape_position, spectrum->tape_length);
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        assert_true(spectrum_shows(8, 4, "1  SARGON chess"));
        Spectrum *alone = spectrum_load_snapshot(games[i].name);
        const Linked *program = alone->cpu.program;
        spectrum_type(spectrum, games[i].choice);
        spectrum_run(spectrum, 4000);
        spectrum_run(alone, 4000);
        assert_memory_equal(spectrum->cpu.memory + program->origin,
                            program->memory + program->origin,
                            (size_t)(program->code_end - program->origin));
        assert_memory_equal(spectrum->cpu.memory + SPECTRUM_SCREEN,
                            alone->cpu.memory + SPECTRUM_SCREEN, SPECTRUM_VIDEO_BYTES);
        spectrum_close(alone);
        spectrum_type(spectrum, games[i].quit);
        spectrum_run(spectrum, 2000);
    }
    spectrum_close(spectrum);
}

TEST(a_48k_machine_loads_no_further)
{
    load_all(false);
    assert_true(spectrum->tape_position < 1000);
    assert_int_equal(cpu_get(&spectrum->cpu, regIM), 1);
    spectrum_close(spectrum);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_starts_from_the_128k_menu_as_from_its_own_tape_and_comes_back),
        cmocka_unit_test(a_48k_machine_loads_no_further),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
