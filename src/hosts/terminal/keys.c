// See keys.h. No byte past `length` or KEYS_MAX_SEQUENCE is read, and numbers saturate.
#include "hosts/terminal/keys.h"

#include "machine/machine.h"
#include "notation/utf8.h"

enum {
    INCOMPLETE = 0,
    DELETE = 0x7F,
    FIRST_PRINTABLE = 0xA0,
    FIRST_LEAD = 0xC2,
    MAX_NUMBER = 0x10FFFF,
    PASTE_BEGINS = 200
};

// A control sequence, ESC [ prefix 1:2;3 command: fields part at semicolons, their parts at colons.
enum { FIELDS = 3, PARTS = 3 };

typedef struct {
    uint8_t prefix;
    uint8_t command;
    int numbers[FIELDS][PARTS]; // 0 where left out
} Sequence;

// The modifier field is 1 more than these bits.
enum { SHIFT = 1, ALT = 2, CONTROL = 4, SUPER = 8, CAPS_LOCK = 64 };
enum { KITTY_RELEASE = 3, KITTY_REPORTS_EVENTS = 2, KITTY_KEYPAD = 57399 };
enum { MOUSE_BUTTON = 3, MOUSE_MOTION = 32, MOUSE_WHEEL = 64, MOUSE_EXTRA = 128 };

static void report_key(Reported *reported, int code)
{
    if (code != 0) {
        reported->kind = REPORTED_KEY;
        reported->code = (uint16_t)code;
    }
}

static int plain_key(int character)
{
    if (character == DELETE)
        return KEY_BACKSPACE;
    if (character == '\n')
        return KEY_ENTER;
    return character < DELETE ? character : 0;
}

// `latin` is the letter at the key's place, if the terminal tells.
static void report_character(Reported *reported, int32_t character, int latin)
{
    if (character >= FIRST_PRINTABLE)
        *reported = (Reported){REPORTED_KEY, (uint16_t)(latin >= 'a' && latin <= 'z' ? latin : 0),
                               .character = character};
}

static size_t parse_character(const uint8_t *bytes, size_t length, bool final, Reported *reported)
{
    const size_t wanted = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    char text[5] = "";
    size_t used = 0;
    do
        text[used] = (char)bytes[used];
    while (++used < wanted && used < length && (bytes[used] & 0xC0) == 0x80);
    if (used < wanted && used == length && !final)
        return INCOMPLETE;
    report_character(reported, utf8_take(&(const char *){text}), 0);
    return used;
}

// The keys whose sequence ends in a letter.
static int lettered_key(uint8_t letter)
{
    static const int arrows[] = {KEY_UP, KEY_DOWN, KEY_RIGHT, KEY_LEFT};
    if (letter >= 'A' && letter <= 'D')
        return arrows[letter - 'A'];
    if (letter >= 'P' && letter <= 'S')
        return KEY_F(1 + letter - 'P');
    return 0;
}

// The keys sent as ESC [ number ~.
static int numbered_key(int number)
{
    static const int function_keys[] = {11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24};
    for (int i = 0; i < (int)(sizeof function_keys / sizeof *function_keys); i++) {
        if (function_keys[i] == number)
            return KEY_F(1 + i);
    }
    return number == 3 ? KEY_BACKSPACE : 0;
}

static int keypad_key(int number)
{
    static const uint8_t keypad[] = {'0', '1', '2',      '3',       '4',    '5',     '6', '7',
                                     '8', '9', '.',      '/',       '*',    '-',     '+', KEY_ENTER,
                                     '=', ',', KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN};
    int index = number - KITTY_KEYPAD;
    return index >= 0 && index < (int)sizeof keypad ? keypad[index] : 0;
}

static bool is_small_letter(int character)
{
    return character >= 'a' && character <= 'z';
}

// ESC [ key:shifted:latin ; modifiers:event ; text u
static int kitty_key(const Sequence *sequence, int modifiers)
{
    int key = sequence->numbers[0][0];
    int shifted = sequence->numbers[0][1];
    int latin = sequence->numbers[0][2];
    int text = sequence->numbers[2][0];

    if (modifiers & CONTROL) {
        int letter = is_small_letter(key) ? key : latin;
        return is_small_letter(letter) ? KEY_CONTROL(letter) : 0;
    }
    if (text != 0)
        return plain_key(text);
    if (key >= KITTY_KEYPAD)
        return keypad_key(key);
    if (is_small_letter(key) && ((modifiers & SHIFT) != 0) != ((modifiers & CAPS_LOCK) != 0))
        return key - 'a' + 'A';
    return plain_key((modifiers & SHIFT) && shifted != 0 ? shifted : key);
}

static void report_sequence_key(const Sequence *sequence, Reported *reported)
{
    int modifiers = sequence->numbers[1][0] > 0 ? sequence->numbers[1][0] - 1 : 0;
    reported->released = sequence->numbers[1][1] == KITTY_RELEASE;
    if ((modifiers & (ALT | SUPER)) && !reported->released)
        return;
    if (sequence->command == 'u' && sequence->numbers[2][0] > DELETE && !reported->released)
        report_character(reported, sequence->numbers[2][0], sequence->numbers[0][2]);
    else if (sequence->command == 'u')
        report_key(reported, kitty_key(sequence, modifiers));
    else if (sequence->command == '~')
        report_key(reported, numbered_key(sequence->numbers[0][0]));
    else
        report_key(reported, lettered_key(sequence->command));
}

// Terminals count columns and rows from 1.
static void report_mouse(Reported *reported, int button, int x, int y, bool released)
{
    if (button < 0 || (button & MOUSE_EXTRA) || x < 1 || y < 1)
        return;
    if (button & MOUSE_WHEEL) {
        reported->kind =
            (button & MOUSE_BUTTON) < 2 && !released ? REPORTED_WHEEL : REPORTED_NOTHING;
        reported->distance = button & 1 ? 1 : -1;
    } else if (button & MOUSE_MOTION)
        reported->kind = REPORTED_MOTION;
    else if (released || (button & MOUSE_BUTTON) == 0)
        reported->kind = REPORTED_BUTTON;
    reported->released = released;
    reported->column = x - 1;
    reported->row = y - 1;
}

static void report_sequence(const Sequence *sequence, Reported *reported)
{
    int first = sequence->numbers[0][0];
    uint8_t command = sequence->command;

    if (sequence->prefix == '<' && (command == 'M' || command == 'm')) {
        bool released = command == 'm';
        if (!released || (first & MOUSE_BUTTON) == 0)
            report_mouse(reported, first, sequence->numbers[1][0], sequence->numbers[2][0],
                         released);
    } else if (sequence->prefix == '?' && command == 'u' && (first & KITTY_REPORTS_EVENTS)) {
        reported->kind = REPORTED_KEY_RELEASES;
    } else if (sequence->prefix == 0 && command == 'O') {
        reported->kind = REPORTED_FOCUS_LOST;
    } else if (sequence->prefix == 0 && command == 'I') {
        reported->kind = REPORTED_FOCUS_GAINED;
    } else if (sequence->prefix == 0 && command == '~' && first == PASTE_BEGINS) {
        reported->kind = REPORTED_PASTE;
    } else if (sequence->prefix == 0) {
        report_sequence_key(sequence, reported);
    }
}

// ESC [ M button x y, each a byte from 32 up: the mouse of terminals that know no newer form.
static size_t parse_old_mouse(const uint8_t *bytes, size_t length, Reported *reported)
{
    if (length < 6)
        return INCOMPLETE;
    int button = bytes[3] - ' ';
    bool released = (button & (MOUSE_BUTTON | MOUSE_MOTION)) == MOUSE_BUTTON;
    report_mouse(reported, button, bytes[4] - ' ', bytes[5] - ' ', released);
    return 6;
}

// ESC [ [ A to E: the Linux console's F1 to F5.
static size_t parse_console_key(const uint8_t *bytes, size_t length, Reported *reported)
{
    if (length < 4)
        return INCOMPLETE;
    if (bytes[3] >= 'A' && bytes[3] <= 'E')
        report_key(reported, KEY_F(1 + bytes[3] - 'A'));
    return 4;
}

static size_t parse_control_sequence(const uint8_t *bytes, size_t length, Reported *reported)
{
    Sequence sequence = {0};
    int field = 0, part = 0;

    for (size_t i = 2; i < length; i++) {
        uint8_t byte = bytes[i];
        if (byte < ' ' || byte >= DELETE)
            return i; // cut short: this byte begins something new
        if (byte >= '@') {
            sequence.command = byte;
            report_sequence(&sequence, reported);
            return i + 1;
        }
        if (byte == ';') {
            field++;
            part = 0;
        } else if (byte == ':') {
            part++;
        } else if (byte < '0' || byte > '9') {
            sequence.prefix = byte;
        } else if (field < FIELDS && part < PARTS) {
            int number = sequence.numbers[field][part] * 10 + (byte - '0');
            sequence.numbers[field][part] = number < MAX_NUMBER ? number : MAX_NUMBER;
        }
    }
    return INCOMPLETE;
}

// ESC O letter: arrows, F1 to F4, and the keypad in its application mode.
static size_t parse_short_sequence(const uint8_t *bytes, size_t length, Reported *reported)
{
    if (length < 3)
        return INCOMPLETE;
    uint8_t letter = bytes[2];
    bool keypad = letter == 'M' || (letter >= 'j' && letter <= 'y');
    report_key(reported, keypad ? letter - '@' : lettered_key(letter));
    return 3;
}

static size_t parse_escape(const uint8_t *bytes, size_t length, Reported *reported)
{
    if (length < 2)
        return INCOMPLETE;
    if (bytes[1] == 'O')
        return parse_short_sequence(bytes, length, reported);
    if (bytes[1] != '[') {
        report_key(reported, KEY_ESCAPE);
        return 1;
    }
    if (length > 2 && bytes[2] == 'M')
        return parse_old_mouse(bytes, length, reported);
    if (length > 2 && bytes[2] == '[')
        return parse_console_key(bytes, length, reported);
    return parse_control_sequence(bytes, length, reported);
}

size_t keys_parse(const uint8_t *bytes, size_t length, bool final, Reported *reported)
{
    *reported = (Reported){.kind = REPORTED_NOTHING};
    if (length == 0)
        return INCOMPLETE;
    if (bytes[0] >= FIRST_LEAD)
        return parse_character(bytes, length, final, reported);
    if (bytes[0] != KEY_ESCAPE) {
        report_key(reported, plain_key(bytes[0]));
        return 1;
    }
    if (length >= KEYS_MAX_SEQUENCE) {
        length = KEYS_MAX_SEQUENCE;
        final = true;
    }
    size_t used = parse_escape(bytes, length, reported);
    if (used != INCOMPLETE || !final)
        return used;
    if (length == 1)
        report_key(reported, KEY_ESCAPE);
    return length;
}
