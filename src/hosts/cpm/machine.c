// The machine, on a CP/M console. It has no clock and no sound, so a pause takes no time and a wait
// lasts until a key comes. Control-C leaves, as everywhere on CP/M.
#include "machine/machine.h"

#include "hosts/cpm/bdos.h"

#define KEY_CONTROL_C 0x03
#define KEY_DELETE    0x7F
#define ASCII_BITS    0x7F
#define MOVE_NOW_KEY  ' '

// Keys typed during a search wait here, since the only way to look at one is to take it.
#define QUEUE_SIZE 32

static uint8_t queue[QUEUE_SIZE];
static uint8_t added, taken;
static uint8_t last_key;
static uint16_t idle_count;
static bool leaving;

// The next key from the console, or EVENT_NONE. A line may end in CR, LF or both.
static uint8_t read_console(void)
{
    uint8_t key = bdos_console(BDOS_READ) & ASCII_BITS;
    if (key == EVENT_NONE)
        return key;
    bool after_return = last_key == '\r';
    last_key = key;
    if (key == KEY_CONTROL_C)
        leaving = true;
    if (key == '\n')
        return after_return ? EVENT_NONE : KEY_ENTER;
    return key == KEY_DELETE ? KEY_BACKSPACE : key;
}

Event machine_wait_event(uint16_t milliseconds)
{
    (void)milliseconds;
    uint8_t key = taken != added ? queue[taken++ % QUEUE_SIZE] : EVENT_NONE;
    for (; key == EVENT_NONE && !leaving; idle_count++)
        key = read_console();
    return leaving ? EVENT_LEAVE : key;
}

PollAnswer machine_poll(void)
{
    uint8_t key = leaving ? EVENT_NONE : read_console();
    if (leaving)
        return THINK_LEAVE;
    if (key == MOVE_NOW_KEY)
        return THINK_NO_LONGER;
    if (key != EVENT_NONE && (uint8_t)(added - taken) < QUEUE_SIZE)
        queue[added++ % QUEUE_SIZE] = key;
    return THINK_ON;
}

void machine_forget_keys(void)
{
    taken = added;
}

void machine_pause(uint16_t milliseconds)
{
    (void)milliseconds;
}

// How long the player has taken over the keys so far.
uint16_t machine_entropy(void)
{
    return idle_count;
}

void machine_report(Report report, uint16_t move)
{
    (void)report;
    (void)move;
}
