#include "hosts/cpm/files/prompt.h"

#include <ctype.h>

#include "hosts/cpm/console.h"
#include "hosts/z80/system.h"

static uint8_t column;

static void put_in_bar(uint8_t place, char letter)
{
    system_put_letter(system_bar.row, system_bar.column + place, letter, false);
}

static void put(char letter)
{
    if (system_bar.width == 0)
        console_put(letter);
    else if (letter == '\b')
        column--;
    else
        put_in_bar(column++, letter);
}

static void print(const char *words)
{
    while (*words != '\0')
        put(*words++);
}

static void begin(const char *words)
{
    column = 0;
    if (system_bar.width == 0)
        console_put('\n');
    print(words);
}

static void end_with(char letter)
{
    for (uint8_t place = column; place < system_bar.width; place++, letter = ' ')
        put_in_bar(place, letter);
}

static uint8_t read_key(void)
{
    end_with('_');
    return (uint8_t)toupper(system_wait_key(WAIT_FOREVER));
}

bool prompt_for_name(const char *verb, const char *usual, char *name, uint8_t room)
{
    begin(verb);
    print(" [");
    print(usual);
    print("]: ");
    for (uint8_t length = 0;;) {
        name[length] = '\0';
        uint8_t key = read_key();
        if (key == KEY_ENTER || key == KEY_ESCAPE || key == KEY_BREAK)
            return key == KEY_ENTER;
        if (key == KEY_BACKSPACE && length != 0) {
            length--;
            put('\b');
        } else if (key > ' ' && key <= '~' && length < room) {
            put(name[length++] = (char)key);
        }
    }
}

bool prompt_agrees(const char *words)
{
    begin(words);
    bool agrees = read_key() == 'Y';
    put(agrees ? 'Y' : 'N');
    return agrees;
}

void prompt_tell(const char *words)
{
    if (system_bar.width != 0) {
        begin(words);
        end_with(' ');
        machine_pause(0);
    }
}
