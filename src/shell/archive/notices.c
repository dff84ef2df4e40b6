#include "shell/archive/notices.h"

Buffer notices_add(Notices *notices)
{
    if (notices->made - notices->given == MAX_NOTICES)
        notices->given++;
    return buffer_over(notices->texts[notices->made++ % MAX_NOTICES], NOTICE_SIZE);
}

void notices_add_warnings(Notices *notices, const char *warnings)
{
    if (!*warnings)
        return;
    Buffer notice = notices_add(notices);
    buffer_add(&notice, "In the game that was read, ");
    for (; *warnings; warnings++)
        if (*warnings == '\n')
            buffer_add(&notice, ". Also ");
        else
            buffer_add_bytes(&notice, warnings, 1);
    buffer_add(&notice, ".");
}

const char *notices_next(Notices *notices)
{
    return notices->given == notices->made ? NULL : notices->texts[notices->given++ % MAX_NOTICES];
}
