#include "hosts/cpm/terminal.h"

#include "hosts/cpm/bdos.h"
#include "hosts/cpm/clock.h"
#include "hosts/cpm/console.h"
#include "hosts/cpm/keyboard.h"

// The T-states of sending a byte, beside any wait for the line.
#define BYTE_WORK (CLOCK_BDOS_TSTATES + 730)

// Backspaces cost less than an address up to this many.
#define MOST_BACKSPACES 3

bool terminal_has_colour;
uint32_t terminal_byte_tstates;
uint16_t terminal_work;
uint8_t terminal_row, terminal_column;

static uint8_t current_pen;
static uint16_t wait_for_byte;
static char separator;

static void send(char byte)
{
    if (terminal_work < wait_for_byte)
        clock_idle(wait_for_byte - terminal_work);
    else
        clock_spent += (uint16_t)(terminal_work - wait_for_byte);
    terminal_work = 0;
    bdos_console((uint8_t)byte);
    clock_spent += terminal_byte_tstates;
}

static void begin_sequence(void)
{
    send('\x1B');
    send('[');
    separator = '\0';
}

static void send_number(uint8_t number)
{
    char tens = '0';
    for (; number >= 10; number -= 10)
        tens++;
    if (separator != '\0')
        send(separator);
    separator = ';';
    if (tens != '0')
        send(tens);
    send((char)('0' + number));
}

void terminal_open(bool is_paced)
{
    if (terminal_byte_tstates < BYTE_WORK)
        terminal_byte_tstates = BYTE_WORK;
    uint32_t spare = is_paced ? terminal_byte_tstates - BYTE_WORK : 0;
    wait_for_byte = spare < UINT16_MAX ? (uint16_t)spare : UINT16_MAX;
    keyboard_has_arrows = true;
    console_print(terminal_has_colour ? "\x1B[0;37;40m" : "\x1B[0m");
    console_print("\x1B[2J\x1B[H\x1B[?25l");
}

void terminal_close(void)
{
    console_print("\x1B[0m\x1B[24;1H\x1B[K\x1B[?25h");
}

void terminal_go(uint8_t row, uint8_t column)
{
    uint8_t back = (uint8_t)(terminal_column - column), down = (uint8_t)(row - terminal_row);
    // After the last column, terminals differ on where the cursor is.
    bool is_known = terminal_column < TERMINAL_COLUMNS;
    if (is_known && back <= MOST_BACKSPACES && (uint8_t)(down + 1) <= 2) {
        if (down != 0) {
            begin_sequence();
            send(down == 1 ? 'B' : 'A');
        }
        for (; back != 0; back--)
            send('\b');
    } else if (down == 0 && column > terminal_column) {
        begin_sequence();
        send_number((uint8_t)-back);
        send('C');
    } else {
        begin_sequence();
        send_number(row + 1);
        send_number(column + 1);
        send('H');
    }
    terminal_row = row;
    terminal_column = column;
}

void terminal_use_pen(uint8_t pen)
{
    if (!terminal_has_colour)
        pen = (uint8_t)((pen & PEN_BOLD) | (pen & PEN_PAPER ? PEN_PAPER : 0));
    uint8_t changes = pen ^ current_pen;
    if (changes == 0)
        return;
    begin_sequence();
    // A VT100 can turn an attribute off only with all the others.
    if (changes & current_pen & (terminal_has_colour ? PEN_BOLD : PEN_BOLD | PEN_PAPER)) {
        send_number(0);
        changes = terminal_has_colour ? PEN_INK | PEN_PAPER : pen;
    }
    if (changes & PEN_BOLD)
        send_number(1);
    if (changes & PEN_INK)
        send_number(30 + ((pen & PEN_INK) ^ ANSI_WHITE));
    if (changes & PEN_PAPER)
        send_number(terminal_has_colour ? 40 + (pen >> 3 & 7) : 7);
    send('m');
    current_pen = pen;
}

void terminal_put(char character)
{
    send(character);
    terminal_column++;
}
