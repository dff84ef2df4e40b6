// A VT100 or ANSI terminal of 80x24, spoken to in as few bytes as will do.
#ifndef HOSTS_CPM_TERMINAL_H
#define HOSTS_CPM_TERMINAL_H

#include <stdbool.h>
#include <stdint.h>

#define TERMINAL_COLUMNS 80
#define TERMINAL_ROWS    24

// ANSI's colours, in its order.
enum {
    ANSI_BLACK,
    ANSI_RED,
    ANSI_GREEN,
    ANSI_YELLOW,
    ANSI_BLUE,
    ANSI_MAGENTA,
    ANSI_CYAN,
    ANSI_WHITE
};

// A pen has seven bits. Without colour, any paper but black is shown in reverse.
#define PEN(ink, paper) ((uint8_t)(((ink) ^ ANSI_WHITE) | (paper) << 3))
#define PEN_PLAIN       0x00
#define PEN_INK         0x07
#define PEN_PAPER       0x38
#define PEN_BOLD        0x40

extern bool terminal_has_colour;
extern uint32_t terminal_byte_tstates; // that a byte takes on the line

// T-states of work since the last byte. They cost no time as far as that byte was still on its way,
// and the next byte counts the rest.
extern uint16_t terminal_work;

// Clears the screen. If `is_paced`, each byte is waited for, so that it takes the same time whether
// or not the BIOS has a buffer.
void terminal_open(bool is_paced);
void terminal_close(void);

// Where the next character goes.
extern uint8_t terminal_row, terminal_column;

void terminal_go(uint8_t row, uint8_t column);
void terminal_use_pen(uint8_t pen);
void terminal_put(char character);

#endif
