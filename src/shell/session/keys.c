#include "shell/session/keys.h"

#include "notation/say.h"
#include "shell/session/host.h"

enum { FUNCTION_KEYS = 12, LETTERS = 26, MOST_ON_A_LINE = 4 };

static bool is_control(uint16_t key)
{
    return key < ' ' && key != KEY_TAB && key != KEY_ESCAPE;
}

bool key_is_passed_on(uint16_t key, unsigned features)
{
    const bool is_browsers = is_control(key) || key == KEY_F(5) || key >= KEY_F(11);
    return !(features & HOST_TOUCH) && ((features & HOST_CONTROL_KEYS) || !is_browsers);
}

void key_name(uint16_t key, Buffer *out)
{
    if (is_control(key))
        say(out, "Ctrl-%c", key + '@');
    else if (key == KEY_LEFT || key == KEY_RIGHT)
        buffer_add(out, key == KEY_LEFT ? "Left" : "Right");
    else if (key >= KEY_F(1))
        say(out, "F%d", key - KEY_F(1) + 1);
    else if (key > ' ')
        buffer_add_character(out, key);
    else
        buffer_add(out, key == KEY_TAB ? "Tab" : "Esc");
}

typedef struct {
    const ActionRow *rows[MOST_ON_A_LINE];
    int count;
} KeyLine;

// The rows' first or second keys, each once. Returns whether there were any.
static bool name_keys(const KeyLine *line, int which, const char *lead, unsigned features,
                      Buffer *out)
{
    uint16_t last = 0;
    for (int i = 0; i < line->count; i++) {
        const uint16_t key = line->rows[i]->keys[which];
        if (key == 0 || key == last || !key_is_passed_on(key, features))
            continue;
        buffer_add(out, last ? ", " : lead);
        key_name(last = key, out);
    }
    return last != 0;
}

static void write_line(KeyLine *line, unsigned features, Buffer *out)
{
    const bool has_first = name_keys(line, 0, "", features, out);
    if (has_first || name_keys(line, 2, "", features, out)) {
        for (int i = 0; i < line->count; i++) {
            const ActionRow *row = line->rows[i];
            say(out, "%s%s", i == 0 ? "\t" : row->joiner ? row->joiner : "; ", row->help);
        }
        buffer_add(out, name_keys(line, 1, " (", features, out) ? ")\n" : "\n");
    }
    line->count = 0;
}

// Tab comes first, then the function keys, and then the Control keys.
void keys_write_help(const ActionTable *table, unsigned features, unsigned lacking, Buffer *out)
{
    KeyLine line = {0};
    for (int place = 0; place <= FUNCTION_KEYS + LETTERS; place++) {
        const int key = place == 0               ? KEY_TAB
                        : place <= FUNCTION_KEYS ? KEY_F(place)
                                                 : place - FUNCTION_KEYS;
        for (int i = 0; i < table->count && (place == 0 || key != KEY_TAB); i++) {
            const ActionRow *row = table->entries[i].row;
            if (!row->help || row->keys[0] != key)
                continue;
            const bool is_lacking = row->needs & lacking;
            if (is_lacking || line.count == MOST_ON_A_LINE ||
                (line.count > 0 && !row->joiner && line.rows[line.count - 1]->keys[0] != key))
                write_line(&line, features, out);
            if (!is_lacking)
                line.rows[line.count++] = row;
        }
    }
    write_line(&line, features, out);
}
