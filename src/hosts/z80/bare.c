// In place of session.c, for a program that has no room for more than its flow reads.
#include "hosts/z80/system.h"

Question question;

Event machine_wait_event(uint16_t milliseconds)
{
    uint8_t key;
    do
        key = system_wait_key(milliseconds);
    while (key >= KEY_LEFT && key != KEY_BREAK);
    return key == KEY_BREAK ? EVENT_LEAVE : key;
}

PollAnswer machine_poll(void)
{
    uint8_t key = system_poll(" ");
    return key == EVENT_NONE ? THINK_ON : key == KEY_BREAK ? THINK_LEAVE : THINK_NO_LONGER;
}

void machine_report(Report report, uint16_t move)
{
    (void)report;
    (void)move;
}
