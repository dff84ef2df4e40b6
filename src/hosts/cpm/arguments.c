#include "hosts/cpm/arguments.h"

#include <string.h>

#include "hosts/cpm/bdos.h"
#include "hosts/cpm/clock.h"
#include "hosts/cpm/console.h"
#include "hosts/cpm/terminal.h"

// In thousandths. No baud rate is below the one, and no speed in MHz reaches it.
#define LEAST_BAUD 300000UL
#define MOST_BAUD  921600000UL
#define ONE        1000U

#define USUAL_HECTOBAUD 96

// In thousandths; 0 if it is no number. Decimals after the third are dropped.
static uint32_t read_number(const char *word)
{
    static uint32_t number;
    uint16_t weight = ONE;
    bool is_fraction = false;
    for (number = 0; *word != '\0'; word++) {
        uint8_t digit = (uint8_t)(*word - '0');
        if (*word == '.' && !is_fraction) {
            is_fraction = true;
            continue;
        }
        if (digit > 9 || number > MOST_BAUD / 10)
            return 0;
        if (is_fraction)
            weight /= 10;
        else
            number *= 10;
        number += (uint16_t)(digit * weight);
    }
    return number;
}

static void refuse(const char *program, const char *word)
{
    if (*word != '?') {
        console_print(word);
        console_print(" is not one of these arguments.\n");
    }
    console_print("Usage: ");
    console_print(program);
    console_print(" [COLOUR|MONO] [MHz] [baud]\n"
                  "  COLOUR  an ANSI terminal; MONO, the default, is a VT100\n"
                  "  MHz     the CPU's speed, 1 to 299, as 7.3728; default 4\n"
                  "  baud    the line's speed, 300 to 921600; default 9600\n");
}

// Leaves them as strings from the start of the buffer, and returns their end.
static const char *split_words(void)
{
    char *letter = bdos_buffer;
    for (uint8_t left = (uint8_t)*letter % BDOS_RECORD_SIZE; left != 0; left--, letter++)
        *letter = letter[1] == ' ' ? '\0' : letter[1];
    *letter = '\0';
    return letter;
}

Arguments arguments_read(const char *program)
{
    Arguments found = ARGUMENTS_NONE;
    uint16_t hectobaud = USUAL_HECTOBAUD;
    for (const char *end = split_words(), *word = bdos_buffer; word < end;
         word += strlen(word) + 1) {
        if (*word == '\0')
            continue;
        uint32_t number = read_number(word);
        if (strcmp(word, "COLOUR") == 0 || strcmp(word, "COLOR") == 0) {
            terminal_has_colour = true;
        } else if (strcmp(word, "MONO") == 0) {
            terminal_has_colour = false;
        } else if (number < ONE || number > MOST_BAUD) {
            refuse(program, word);
            return ARGUMENTS_BAD;
        } else if (number < LEAST_BAUD) {
            clock_kilohertz = number;
        } else {
            hectobaud = (uint16_t)(number / (100UL * ONE));
        }
        found = ARGUMENTS_GIVEN;
    }
    terminal_byte_tstates = clock_kilohertz * 100 / hectobaud; // a byte is ten bits
    return found;
}
