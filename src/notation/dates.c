#include "notation/dates.h"

#include "notation/ascii.h"
#include "notation/say.h"

enum { SECOND = 1000, MINUTE = 60 * SECOND, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

// Years are counted from March here, so that the leap day comes last.
static int64_t days_since_1970(int year, int month, int day)
{
    enum { DAYS_BEFORE_1970 = 719468 };
    year -= month <= 2;
    const int day_of_year = (153 * ((month + 9) % 12) + 2) / 5 + day - 1;
    return year * 365 + year / 4 - year / 100 + year / 400 + day_of_year - DAYS_BEFORE_1970;
}

Date date_of(Moment moment)
{
    const int64_t days = moment / DAY;
    int year = 1970 + (int)(days / 366), month = 12;
    while (days_since_1970(year + 1, 1, 1) <= days)
        year++;
    while (month > 1 && days_since_1970(year, month, 1) > days)
        month--;
    return (Date)(year * 10000 + month * 100 + days - days_since_1970(year, month, 1) + 1);
}

static void write_part(unsigned part, int digits, Buffer *out)
{
    if (part > 0)
        say(out, "%0*u", digits, part);
    else
        say(out, "%.*s", digits, "????");
}

void date_write(Date date, char separator, Buffer *out)
{
    write_part(date / 10000, 4, out);
    say(out, "%c", separator);
    write_part(date / 100 % 100, 2, out);
    say(out, "%c", separator);
    write_part(date % 100, 2, out);
}

// Takes up to so many digits, and says how many there were.
static int take_digits(const char **text, int most, int *number)
{
    int count = 0;
    for (*number = 0; count < most && ascii_is_digit(**text); count++)
        *number = *number * 10 + *(*text)++ - '0';
    return count;
}

static int take_part(const char **text, int most)
{
    int number;
    *text += ascii_is_among(**text, ".-/");
    take_digits(text, 2, &number);
    return number <= most ? number : 0;
}

Date date_read(const char *text)
{
    int year;
    if (take_digits(&text, 4, &year) < 4 || year == 0 ||
        (ascii_is_digit(*text) && ascii_length(text) != sizeof "MMDD" - 1))
        return 0;
    const int month = take_part(&text, 12);
    return (Date)(year * 10000 + month * 100 + (month > 0 ? take_part(&text, 31) : 0));
}

void moment_write(Moment moment, Buffer *out)
{
    const int time = (int)(moment % DAY);
    say(out, "%08uT%02d%02d%02d.%03dZ", date_of(moment), time / HOUR, time / MINUTE % 60,
        time / SECOND % 60, time % SECOND);
}

bool moment_read(const char *text, Moment *moment)
{
    int date, time, part;
    if (take_digits(&text, 8, &date) < 8 || ascii_lower(*text++) != 't' ||
        take_digits(&text, 6, &time) < 6 || *text++ != '.' || take_digits(&text, 3, &part) < 3 ||
        !ascii_same(text, "Z") || date < 19700101 || time >= 240000)
        return false;
    const int seconds = time / 10000 * 3600 + time / 100 % 100 * 60 + time % 100;
    *moment =
        days_since_1970(date / 10000, date / 100 % 100, date % 100) * DAY + seconds * SECOND + part;
    return *moment >= 0 && date_of(*moment) == (Date)date;
}
