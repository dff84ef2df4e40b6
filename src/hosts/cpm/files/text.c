#include "hosts/cpm/files/text.h"

#include <ctype.h>
#include <string.h>

#include "hosts/cpm/files/file.h"

// So that a fault fits the bar.
#define LONGEST_QUOTED 16
#define FAULT_SIZE     72

char text_next;
char text_word[TEXT_WORD_SIZE];
const char *text_fault;

static uint16_t line;
static char key[LONGEST_QUOTED + 1];
static char fault[FAULT_SIZE], *fault_end;

void text_advance(void)
{
    if (text_next == '\n')
        line++;
    if (text_next != '\0')
        text_next = file_get();
}

void text_begin(void)
{
    text_fault = NULL;
    line = 1;
    key[0] = '\0';
    text_next = file_get();
    for (const char *mark = "\xEF\xBB\xBF"; *mark != '\0' && text_next == *mark; mark++)
        text_advance();
}

static bool is_among(const char *characters)
{
    return strchr(characters, text_next) != NULL;
}

static bool is_blank(void)
{
    return (uint8_t)text_next <= ' ';
}

void text_skip(const char *characters)
{
    while (text_next != '\0' && (is_blank() || is_among(characters)))
        text_advance();
}

void text_read_until(const char *ends)
{
    char *end = text_word;
    for (; text_next != '\0' && !is_among(ends) && !(*ends == ' ' && is_blank()); text_advance())
        if (end != text_word + TEXT_WORD_SIZE - 1)
            *end++ = text_next;
    *end = '\0';
}

uint8_t text_find(const char *words)
{
    for (uint8_t place = 1; *words != '\0'; place++) {
        const char *letter = text_word;
        for (; *words != ' ' && tolower((uint8_t)*letter) == *words; letter++)
            words++;
        if (*words == ' ' && *letter == '\0')
            return place;
        words = strchr(words, ' ') + 1;
    }
    return 0;
}

uint16_t text_take_number(const char **digits, uint16_t most)
{
    const char *next = *digits;
    uint32_t number = 0;
    for (; *next >= '0' && *next <= '9' && number <= most; next++)
        number = number * 10 + (uint8_t)(*next - '0');
    if (next == *digits || number > most)
        text_refuse();
    *digits = next;
    return (uint16_t)number;
}

uint16_t text_number(uint16_t least, uint16_t most)
{
    const char *digits = text_word;
    uint16_t number = text_take_number(&digits, most);
    if (*digits != '\0' || number < least)
        text_refuse();
    return number;
}

static void add_to_fault(const char *words, uint8_t most)
{
    for (; *words != '\0' && most != 0 && fault_end != fault + FAULT_SIZE - 1; words++, most--)
        *fault_end++ = *words < ' ' || *words > '~' ? '?' : *words;
    *fault_end = '\0';
}

void text_fail(const char *cause)
{
    if (text_fault != NULL)
        return;
    text_fault = fault_end = fault;
    text_next = '\0';
    add_to_fault("Line ", FAULT_SIZE);
    add_to_fault(text_of_number(line), FAULT_SIZE);
    add_to_fault(": ", FAULT_SIZE);
    for (; *cause != '\0'; cause++) {
        if (*cause == '%' || *cause == '@')
            add_to_fault(*cause == '%' ? text_word : key, LONGEST_QUOTED);
        else
            add_to_fault(cause, 1);
    }
}

void text_refuse(void)
{
    text_fail("this program cannot play @ %");
}

void text_keep_key(void)
{
    memcpy(key, text_word, LONGEST_QUOTED);
}

void text_write(const char *words)
{
    while (*words != '\0')
        file_put(*words++);
}

const char *text_of_number(uint16_t number)
{
    static char digits[sizeof "65535"];
    char *first = digits + sizeof digits - 1;
    do
        *--first = (char)('0' + number % 10);
    while ((number /= 10) != 0);
    return first;
}
