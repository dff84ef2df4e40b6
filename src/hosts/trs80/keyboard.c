#include "hosts/trs80/keyboard.h"

#include "hosts/trs80/hardware.h"
#include "hosts/z80/system.h"

#define FIRST_DIGIT   32 // places in the matrix
#define FIRST_CONTROL (8 * TRS80_CONTROL_ROW)
#define SHIFTED       0x10
#define QUEUE_LENGTH  16

bool keyboard_broke;

// None is at first, so the ENTER that started the program is not taken for an answer.
static uint8_t were_up[TRS80_SHIFT_ROW];
static uint8_t any_were_down;

static uint8_t queue[QUEUE_LENGTH + 1]; // EVENT_NONE follows the last
static uint8_t queued, latest;

static uint8_t key_at(uint8_t place)
{
    static const uint8_t controls[] = {KEY_ENTER, KEY_ESCAPE, KEY_BREAK, KEY_UP,
                                       KEY_DOWN,  KEY_LEFT,   KEY_RIGHT, ' '};
    if (place == 0)
        return KEY_CONTROL_R; // for '@', since there is no Control key
    if (place < FIRST_DIGIT)
        return '@' + place;
    if (place >= FIRST_CONTROL)
        return controls[place & 7];
    place += '0' - FIRST_DIGIT;
    if (place >= (',' ^ SHIFTED))
        place ^= SHIFTED;
    return trs80_seen[TRS80_SHIFT_ROW] ? place ^ SHIFTED : place;
}

static void add_keys(uint8_t pressed, uint8_t place)
{
    for (; pressed; pressed >>= 1, place++) {
        if (!(pressed & 1))
            continue;
        latest = key_at(place);
        if (latest == KEY_BREAK)
            keyboard_broke = true;
        if (queued < QUEUE_LENGTH)
            queue[queued++] = latest;
    }
}

void keyboard_collect(void)
{
    any_were_down = 0;
    for (uint8_t row = 0; row != TRS80_SHIFT_ROW; row++) {
        uint8_t down = trs80_seen[row];
        add_keys(down & were_up[row], (uint8_t)(row << 3));
        were_up[row] = (uint8_t)~down;
        any_were_down |= down;
    }
    __builtin_memset(trs80_seen, 0, sizeof trs80_seen);
}

static uint8_t withdraw(uint8_t *place)
{
    uint8_t key = *place;
    if (key != EVENT_NONE)
        queued--;
    for (; *place != EVENT_NONE; place++)
        place[0] = place[1];
    return key;
}

uint8_t keyboard_next(void)
{
    return keyboard_broke ? KEY_BREAK : withdraw(queue);
}

uint8_t keyboard_held_arrow(void)
{
    return latest >= KEY_LEFT && ~were_up[TRS80_CONTROL_ROW] & TRS80_KEY_ARROWS ? latest
                                                                                : EVENT_NONE;
}

void machine_forget_keys(void)
{
    __builtin_memset(queue, EVENT_NONE, sizeof queue);
    queued = 0;
}

// With no key down it costs a search next to nothing.
uint8_t system_poll(const char *keys)
{
    if (trs80_any_key | any_were_down) {
        trs80_rest(SHORTEST_PERIOD, 1);
        keyboard_collect();
    }
    if (keyboard_broke)
        return KEY_BREAK;
    for (uint8_t *place = queue; *place != EVENT_NONE; place++)
        for (const char *key = keys; *key != '\0'; key++)
            if ((uint8_t)*key == *place)
                return withdraw(place);
    return EVENT_NONE;
}
