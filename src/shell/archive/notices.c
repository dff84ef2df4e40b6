#include "shell/archive/notices.h"

Buffer notices_add(Notices *notices)
{
    if (notices->made - notices->given == MAX_NOTICES)
        notices->given++;
    return buffer_over(notices->texts[notices->made++ % MAX_NOTICES], NOTICE_SIZE);
}

const char *notices_next(Notices *notices)
{
    return notices->given == notices->made ? NULL : notices->texts[notices->given++ % MAX_NOTICES];
}
