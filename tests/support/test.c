#include "support/test.h"

#include <string.h>

void assert_contains_at(const char *text, const char *part, const char *file, int line)
{
    if (!text || !strstr(text, part))
        fail_msg("%s:%d: '%s' is not in '%.2000s'", file, line, part, text ? text : "(nothing)");
}
