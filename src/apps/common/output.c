#include "apps/common/output.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

#include "notation/utf8.h"

enum { MAX_MESSAGE = 2048 };

static const char *name = "";
static int write_error;

void output_start(const char *program_name)
{
    name = program_name;
#ifdef SIGPIPE
    signal(SIGPIPE, SIG_IGN);
#endif
#ifdef SIGXFSZ
    signal(SIGXFSZ, SIG_IGN);
#endif
}

void complain_with(const char *format, va_list arguments)
{
    char message[MAX_MESSAGE], memory[MAX_MESSAGE];
    Buffer shown = buffer_over(memory, sizeof memory);
    vsnprintf(message, sizeof message, format, arguments);
    utf8_add_printable(&shown, message, "");
    fprintf(stderr, "%s: %s\n", name, shown.text);
}

void complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain_with(format, arguments);
    va_end(arguments);
}

bool output_flush(void)
{
    if ((fflush(stdout) != 0 || ferror(stdout)) && write_error == 0)
        write_error = errno != 0 ? errno : EIO;
    return write_error == 0;
}

int output_finish(Status status)
{
    if (output_flush())
        return (int)status;
    if (write_error != EPIPE)
        complain("cannot write to standard output: %s", strerror(write_error));
    return STATUS_FAILED;
}
