#include "hosts/spectrum/keyboard.h"

#include "hosts/spectrum/ula.h"
#include "hosts/z80/system.h"

#define ROW_KEYS     5
#define LEFT_ROWS    4
#define CAPS_SHIFT   (ula_keys[0] & 0x01)
#define SYMBOL_SHIFT (ula_keys[7] & 0x02)
#define QUEUE_SIZE   32
#define AFTER(place) ((uint8_t)(((place) + 1) & (QUEUE_SIZE - 1)))

// A key that is down again within so many frames of coming up has only bounced.
#define BOUNCE_FRAMES 1

// A Kempston port counts only after it has read 0 for so many frames. With no interface it gives
// 0xFF, or a byte of the screen if the interrupt comes late.
#define QUIET_FRAMES 5

// Each row from left to right, in the order of ula_keys. A tilde is a key that gives nothing.
#define NOTHING '~'
static const char plain_keys[KEYBOARD_ROWS][ROW_KEYS + 1] = {"~zxcv", "asdfg", "qwert",  "12345",
                                                             "67890", "yuiop", "hjkl\r", "bnm~ "};
static const char symbol_keys[KEYBOARD_ROWS][ROW_KEYS + 1] = {"~:~?/", "~|\\{}", "~~~<>",  "!@#$%",
                                                              "&'()_", "[]~;\"", "^-+=\r", "*,.~ "};

uint8_t keyboard_symbol_r = '<';
volatile uint16_t keyboard_entropy;
volatile uint8_t keyboard_kempston;

static uint8_t were_down[KEYBOARD_ROWS];
static uint8_t came_up[KEYBOARD_ROWS]; // at the last change
static uint16_t last_change;

static volatile uint8_t queue[QUEUE_SIZE];
static volatile uint8_t oldest, vacant;

// DELETE, EDIT and BREAK are the machine's own names for the three shifted keys.
static uint8_t with_caps_shift(uint8_t key)
{
    static const uint8_t arrows[] = {KEY_LEFT, KEY_DOWN, KEY_UP, KEY_RIGHT};
    if (key >= 'a' && key <= 'z')
        return (uint8_t)(key - 'a' + 'A');
    if (key >= '5' && key <= '8')
        return arrows[key - '5'];
    if (key == '0')
        return KEY_BACKSPACE;
    if (key == '1' || key == ' ')
        return KEY_ESCAPE;
    return key == KEY_ENTER ? key : NOTHING;
}

static uint8_t character(uint8_t row, uint8_t column)
{
    uint8_t key = (uint8_t)plain_keys[row][column];
    if (SYMBOL_SHIFT)
        return key == 'r' ? keyboard_symbol_r : (uint8_t)symbol_keys[row][column];
    return CAPS_SHIFT ? with_caps_shift(key) : key;
}

static void add_to_queue(uint8_t key)
{
    if (key == NOTHING || AFTER(vacant) == oldest)
        return;
    queue[vacant] = key;
    vacant = AFTER(vacant);
}

// From left to right, so that of two digits pressed together the lower comes first. Bit 0 of a row
// is its outermost key.
static void queue_row(uint8_t row, uint8_t pressed)
{
    for (uint8_t column = 0; column < ROW_KEYS; column++)
        if (pressed & (row < LEFT_ROWS ? 0x01 << column : 0x10 >> column))
            add_to_queue(character(row, column));
}

// Its bits are right, left, down, up and fire, from bit 0. No stick goes two opposite ways.
static void read_kempston(void)
{
    static uint8_t last_reading;
    static uint16_t since;
    static bool is_there;
    uint8_t reading = ula_keys[KEYBOARD_ROWS];
    if (reading == last_reading)
        return;
    uint16_t lasted = (uint16_t)(ula_frames - since);
    if (reading > 0x1F || (reading & reading >> 1 & 0x05) != 0)
        is_there = false;
    else if (last_reading == 0 && lasted >= QUIET_FRAMES)
        is_there = true;
    last_reading = reading;
    since = ula_frames;

    uint8_t held = (uint8_t)((reading & 0x10) | (reading & 0x05) << 1 | (reading & 0x0A) >> 1);
    uint8_t pressed = is_there && lasted > BOUNCE_FRAMES ? held & (uint8_t)~keyboard_kempston : 0;
    keyboard_kempston = is_there ? held : 0;
    for (uint8_t key = KEY_LEFT; pressed != 0; key++, pressed >>= 1)
        if (pressed & 1)
            add_to_queue(key);
}

void keyboard_changed(void)
{
    read_kempston();
    bool may_bounce = (uint16_t)(ula_frames - last_change) <= BOUNCE_FRAMES;
    last_change = ula_frames;
    keyboard_entropy = (uint16_t)(keyboard_entropy * 33U + last_change + ula_noise() * 256U);

    for (uint8_t row = 0; row < KEYBOARD_ROWS; row++) {
        uint8_t down = ula_keys[row];
        uint8_t pressed = down & (uint8_t)~were_down[row];
        if (may_bounce)
            pressed &= (uint8_t)~came_up[row];
        came_up[row] = were_down[row] & (uint8_t)~down;
        were_down[row] = down;
        if (pressed)
            queue_row(row, pressed);
    }
}

uint8_t keyboard_next(void)
{
    uint8_t key = EVENT_NONE;
    while (key == EVENT_NONE && oldest != vacant) {
        key = queue[oldest];
        oldest = AFTER(oldest);
    }
    return key;
}

uint8_t keyboard_withdraw(bool (*is_wanted)(uint8_t key))
{
    for (uint8_t place = oldest; place != vacant; place = AFTER(place)) {
        uint8_t key = queue[place];
        if (key != EVENT_NONE && is_wanted(key)) {
            queue[place] = EVENT_NONE;
            return key;
        }
    }
    return EVENT_NONE;
}
