#include "hosts/cpm/keyboard.h"

#include <string.h>

#include "hosts/cpm/bdos.h"
#include "hosts/cpm/clock.h"

#define KEY_CONTROL_C 0x03
#define KEY_XON       0x11
#define KEY_XOFF      0x13
#define KEY_DELETE    0x7F
#define ASCII_BITS    0x7F

// An Escape that nothing follows for this many rounds of waiting is the key itself.
#define ESCAPE_ROUNDS 100

// The T-states of a round of waiting, beside its idling.
#define ROUND_WORK (CLOCK_BDOS_TSTATES + 1250)

// Keys typed during a search wait here, since the only way to look at one is to take it.
#define QUEUE_SIZE 32

bool keyboard_has_arrows;

static uint8_t queue[QUEUE_SIZE], count;
static enum { BETWEEN_KEYS, AFTER_ESCAPE, IN_SEQUENCE } state;
static uint8_t silence; // in rounds, since the last byte
static uint8_t last_byte;
static uint16_t idle_count;
static bool leaving;

static void add(uint8_t key)
{
    if (count < QUEUE_SIZE)
        queue[count++] = key;
}

static uint8_t take_at(uint8_t place)
{
    uint8_t key = queue[place];
    memmove(queue + place, queue + place + 1, (uint8_t)(--count - place));
    return key;
}

static void end_sequence(void)
{
    if (state == AFTER_ESCAPE)
        add(KEY_ESCAPE);
    state = BETWEEN_KEYS;
}

// False if the byte is a key by itself. The sequences of other keys than arrows are dropped.
static bool continue_sequence(uint8_t byte)
{
    static const uint8_t arrows[] = {KEY_UP, KEY_DOWN, KEY_RIGHT, KEY_LEFT};
    if (byte == KEY_XON || byte == KEY_XOFF)
        return true;
    if (state == AFTER_ESCAPE && (byte == '[' || byte == 'O')) {
        state = IN_SEQUENCE;
        return true;
    }
    if (state == IN_SEQUENCE && byte >= ' ') {
        if (byte >= '@')
            state = BETWEEN_KEYS;
        if (byte >= 'A' && byte <= 'D')
            add(arrows[(uint8_t)(byte - 'A')]);
        return true;
    }
    end_sequence();
    if (byte == KEY_ESCAPE)
        state = AFTER_ESCAPE;
    return byte == KEY_ESCAPE;
}

// A line may end in CR, LF or both.
bool keyboard_listen(void)
{
    uint8_t byte = leaving ? 0 : bdos_console(BDOS_READ) & ASCII_BITS;
    idle_count++;
    if (byte == 0)
        return false;
    bool ends_line_again = byte == '\n' && last_byte == '\r';
    last_byte = byte;
    silence = 0;
    leaving = byte == KEY_CONTROL_C;
    if (!ends_line_again && !(keyboard_has_arrows && continue_sequence(byte)))
        add(byte == '\n' ? KEY_ENTER : byte == KEY_DELETE ? KEY_BACKSPACE : byte);
    return true;
}

uint8_t keyboard_take(void)
{
    return leaving ? KEY_BREAK : count == 0 ? EVENT_NONE : take_at(0);
}

// A round takes from half a millisecond to one at 4 MHz, so that no byte is missed at 9600 baud.
static void listen_a_while(void)
{
    keyboard_listen();
    clock_wait_until(clock_spent + clock_kilohertz / 2);
    clock_spent += ROUND_WORK;
    if (++silence == ESCAPE_ROUNDS)
        end_sequence();
}

static void listen_for(uint16_t milliseconds, bool until_key)
{
    uint16_t start = machine_milliseconds();
    while (!leaving && !(until_key && count != 0) &&
           (uint16_t)(machine_milliseconds() - start) < milliseconds)
        listen_a_while();
}

uint8_t keyboard_wait(uint16_t milliseconds)
{
    if (milliseconds != WAIT_FOREVER)
        listen_for(milliseconds, true);
    while (milliseconds == WAIT_FOREVER && count == 0 && !leaving) {
        if (state == BETWEEN_KEYS)
            keyboard_listen();
        else
            listen_for(1, true);
    }
    return keyboard_take();
}

void keyboard_pause(uint16_t milliseconds)
{
    listen_for(milliseconds, false);
}

uint8_t system_poll(const char *keys)
{
    keyboard_listen();
    if (leaving)
        return KEY_BREAK;
    for (uint8_t place = 0; place < count; place++)
        if (strchr(keys, (char)queue[place]) != NULL)
            return take_at(place);
    return EVENT_NONE;
}

void machine_forget_keys(void)
{
    count = 0;
}

// How long the player has taken over the keys so far.
uint16_t machine_entropy(void)
{
    return idle_count;
}
