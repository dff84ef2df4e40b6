#include "shell/record/clocks.h"

#include "notation/ascii.h"
#include "notation/say.h"

enum { MOST = 180, MINUTE = 60 * CLOCK_SECOND, HOUR = 60 * MINUTE };

// More than MOST unless there is such a number.
static int take_number(const char **text)
{
    int number = ascii_is_digit(**text) ? 0 : MOST + 1;
    while (ascii_is_digit(**text) && number <= MOST)
        number = number * 10 + *(*text)++ - '0';
    return number;
}

static bool parse(const char *word, uint16_t *value)
{
    const int minutes = take_number(&word);
    const bool has_increment = *word == '+';
    word += has_increment;
    const int seconds = has_increment ? take_number(&word) : 0;
    if (*word || minutes < 1 || minutes > MOST || seconds > MOST)
        return false;
    *value = TIME_CONTROL(minutes, seconds);
    return true;
}

static void spell(uint16_t value, Buffer *out)
{
    say(out, "%d+%d", value >> 8, value & 0xFF);
}

const OptionSyntax clock_syntax = {
    "MINUTES+SECONDS", "1 to 180 minutes and 0 to 180 seconds, as in 5+3", parse, spell};

TimeControl record_time_control(const Record *record)
{
    const ClockRules *rules = record->type->rules->clocks;
    const uint32_t value = rules ? record->options.values[rules->option] : 0;
    return (TimeControl){(value >> 8) * MINUTE, (value & 0xFF) * CLOCK_SECOND};
}

bool record_has_clocks(const Record *record)
{
    return record_time_control(record).base > 0 ||
           (record->facts.opened && record->played > 1 && record->clocks[0] && record->clocks[1]);
}

uint32_t record_time_left(const Record *record, int moves, bool of_mover)
{
    const int last = moves - 1 - of_mover;
    const uint32_t base = record_time_control(record).base;
    if (last < 0 && base == 0)
        return record->clocks[last + 2]; // nobody spends long on a first move
    const uint32_t left = last >= 0 && record->clocks[last] ? record->clocks[last] : base;
    const uint32_t spent = of_mover && moves == record->played ? record->facts.spent : 0;
    return left > spent ? left - spent : 0;
}

void clock_tell(uint32_t milliseconds, Buffer *out)
{
    if (milliseconds >= HOUR)
        say(out, "%u:%02u", milliseconds / HOUR, milliseconds % HOUR / MINUTE);
    else
        say(out, "%u", milliseconds / MINUTE);
    say(out, ":%02u", milliseconds % MINUTE / CLOCK_SECOND);
    if (milliseconds < CLOCK_LOW)
        say(out, ".%u", milliseconds % CLOCK_SECOND / CLOCK_TICK);
}
