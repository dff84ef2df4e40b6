#include "shell/session/talk.h"

#include "notation/ascii.h"
#include "notation/say.h"

void talk_tell(Talk *talk, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say_with(talk->line, format, arguments);
    va_end(arguments);
    talk->send(talk);
}

static void send_row(ReportRows *report, RowStyle style)
{
    (void)style;
    Talk *talk = report->context;
    report_say_row(report, talk->line);
    talk->send(talk);
}

void talk_open_report(Talk *talk, ReportRows *report)
{
    report_open(report, send_row, talk);
}

int talk_take_error(Talk *talk, const char **operand, int (*next)(const void *review, int ply),
                    const void *review, int *number)
{
    int ply = next(review, 0);
    for (*number = !ascii_is_digit(**operand);
         ascii_is_digit(**operand) && *number < RECORD_MAX_MOVES; ++*operand)
        *number = *number * 10 + **operand - '0';
    *operand = ascii_skip_spaces(*operand);
    if (ply < 0) {
        talk_tell(talk, "There is no error to go back to.");
        return -1;
    }
    int count = 1;
    for (; count != *number && next(review, ply + 1) > ply; count++)
        ply = next(review, ply + 1);
    if (count == *number)
        return ply;
    talk_tell(talk, "The errors are numbered 1 to %d.", count);
    return -1;
}
