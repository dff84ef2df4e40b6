#include "support/test.h"

#include <stdio.h>
#include <string.h>

void assert_contains_at(const char *text, const char *part, const char *file, int line)
{
    if (!text || !strstr(text, part))
        fail_msg("%s:%d: '%s' is not in '%.2000s'", file, line, part, text ? text : "(nothing)");
}

const char *data_text(const char *path)
{
    static char text[1 << 16];
    snprintf(text, sizeof text, "%s/%s", TEST_DATA, path);
    FILE *file = fopen(text, "rb");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}
