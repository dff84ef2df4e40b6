#include "z80/cpm_terminal.h"

#include <stdio.h>
#include <string.h>

#include "support/test.h"

enum { ROWS = 24, COLUMNS = 80, BITS_TO_A_BYTE = 10 };

Cpm *cpm;
CpmState cpm_state;

static VTerm *terminal;
static long shown; // of the output

static void open_program(const char *game, const char *arguments, int baud)
{
    char program[32], file[32];
    if (cpm) {
        cpm_close(cpm);
        vterm_free(terminal);
    }
    snprintf(program, sizeof program, "%s_cpm", game);
    snprintf(file, sizeof file, "%s.com", game);
    cpm = cpm_load(program, file, BDOS_OF_56K);
    cpm_set_arguments(cpm, arguments);
    cpm->byte_tstates = (uint64_t)SECOND * BITS_TO_A_BYTE / (uint64_t)baud;
    cpm->watched = cpu_symbol(&cpm->cpu, "_machine_entropy");
    cpm->stop =
        cpu_symbol(&cpm->cpu, strcmp(game, "invaders") ? "_keyboard_wait" : "_clock_wait_until");
    terminal = vterm_new(ROWS, COLUMNS);
    vterm_screen_reset(vterm_obtain_screen(terminal), true);
    shown = 0;
}

void terminal_start(const char *game, const char *arguments, int baud)
{
    open_program(game, arguments, baud);
    terminal_press("");
}

void terminal_restart(const char *game, const char *arguments)
{
    static CpmDisk disk;
    disk = cpm->disk;
    open_program(game, arguments, 9600);
    cpm->disk = disk;
    terminal_press("");
}

long terminal_press(const char *bytes)
{
    long before = shown;
    do {
        cpm_state = cpm_run(cpm, bytes, 600ULL * SECOND);
        bytes = cpm->keys;
    } while (cpm_state == CPM_STOPPED && *bytes);
    assert_int_not_equal(cpm_state, CPM_RUNNING);
    for (; shown < cpm->output_length; shown++) {
        assert_in_range(cpm->output[shown], '\b', '~');
        vterm_input_write(terminal, cpm->output + shown, 1);
    }
    return shown - before;
}

long terminal_type(const char *keys)
{
    long sent = 0;
    for (; *keys; keys++)
        sent += terminal_press((char[]){*keys, '\0'});
    return sent;
}

VTermScreenCell terminal_cell(int row, int column)
{
    VTermScreenCell cell;
    vterm_screen_get_cell(vterm_obtain_screen(terminal), (VTermPos){row, column}, &cell);
    if (cell.chars[0] == 0)
        cell.chars[0] = ' ';
    return cell;
}

const char *terminal_row(int row)
{
    static char text[COLUMNS + 1];
    for (int column = 0; column < COLUMNS; column++)
        text[column] = (char)terminal_cell(row, column).chars[0];
    return text;
}

const char *terminal_text(void)
{
    static char text[ROWS * (COLUMNS + 1) + 1];
    for (int row = 0; row < ROWS; row++)
        snprintf(text + row * (COLUMNS + 1), COLUMNS + 2, "%s\n", terminal_row(row));
    return text;
}

uint8_t *terminal_variable(const char *symbol)
{
    return cpm->cpu.memory + cpu_symbol(&cpm->cpu, symbol);
}
