#include "hosts/cpm/console.h"

#include "hosts/cpm/bdos.h"

void console_put(char character)
{
    if (character == '\n')
        bdos_console('\r');
    if (character == '\b') {
        bdos_console('\b');
        bdos_console(' ');
    }
    bdos_console((uint8_t)character);
}

void console_print(const char *text)
{
    while (*text != '\0')
        console_put(*text++);
}
