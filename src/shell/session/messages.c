#include "shell/session/messages.h"

#include "notation/ascii.h"
#include "shell/draw/phrase.h"

#define STATUS_MILLISECONDS 4000

// What no frame has carried yet is added to, not replaced.
void messages_announce(Messages *messages, const char *text)
{
    const size_t kept = messages->announcement_shown ? 0 : ascii_length(messages->announcement);
    phrase_write(messages->announcement + kept, sizeof messages->announcement - kept, "%s%s",
                 kept > 0 ? " " : "", text);
    messages->announcement_count++;
    messages->announcement_shown = false;
}

void messages_announce_choice(Messages *messages, const Choice *choice)
{
    char words[2 * LABEL_SIZE];
    PHRASE(words, "%s%s%s.", choice->label, choice->value[0] ? ": " : "", choice->value);
    messages_announce(messages, words);
}

void messages_say(Messages *messages, const char *text)
{
    PHRASE(messages->status, "%s", text);
    messages->timed = false;
    messages_announce(messages, text);
}

uint32_t messages_show(Messages *messages, uint32_t now, Frame *frame)
{
    PHRASE(frame->announcement, "%s", messages->announcement);
    frame->announcement_count = messages->announcement_count;
    messages->announcement_shown = true;

    messages->since = messages->timed ? messages->since : now;
    messages->timed = true;
    if (now - messages->since >= STATUS_MILLISECONDS)
        messages->status[0] = '\0';
    if (!messages->status[0])
        return UINT32_MAX;
    PHRASE(frame->status, "%s", messages->status);
    PHRASE(frame->panel.remark, "%s", messages->status);
    return STATUS_MILLISECONDS - (now - messages->since);
}
