#include "hosts/terminal/paste.h"

#include <string.h>

#include "hosts/files/services.h"
#include "shell/session/host.h"

static const char closing_mark[] = "\033[201~";

void paste_begin(Paste *paste)
{
    block_free(&paste->text);
    *paste = (Paste){.is_open = true, .text = {.services = &desktop_services}};
}

bool paste_take(Paste *paste, TtyBuffer *unread, bool final, Input *input)
{
    size_t used = 0;
    while (used < unread->length && closing_mark[paste->matched]) {
        const char byte = (char)unread->bytes[used++];
        paste->matched =
            byte == closing_mark[paste->matched] ? paste->matched + 1 : byte == closing_mark[0];
    }
    paste->length += used;
    if (paste->length <= MAX_OPENED_BYTES)
        block_add(&paste->text, unread->bytes, used);
    unread->length -= used;
    memmove(unread->bytes, unread->bytes + used, unread->length);

    paste->is_open = closing_mark[paste->matched] && !final;
    const bool is_whole = paste->text.length == paste->length;
    *input = (Input){.kind = is_whole ? INPUT_PASTE : INPUT_OPEN,
                     .text = paste->text.bytes,
                     .length = is_whole ? paste->length - paste->matched : MAX_OPENED_BYTES + 1};
    return !paste->is_open;
}
