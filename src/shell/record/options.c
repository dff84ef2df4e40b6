#include "shell/record/options.h"

#include "notation/ascii.h"
#include "notation/say.h"

const char *const words_no_yes[2] = {"no", "yes"};
const char *const words_human_computer[2] = {"human", "computer"};

bool option_parse(const OptionRow *row, const char *word, uint16_t *value)
{
    uint32_t read = 0;
    if (row->syntax)
        return row->syntax->parse(word, value);
    if (row->words) {
        while (read <= row->most && !ascii_same(word, row->words[read]))
            read++;
    } else if (!fields_parse_number(word, row->most, &read)) {
        return false;
    }
    if (read < row->least || read > row->most)
        return false;
    *value = (uint16_t)read;
    return true;
}

void option_spell(const OptionRow *row, uint16_t value, Buffer *out)
{
    // Whatever a caller has stored, what is written can be read.
    value = value < row->least ? row->least : value > row->most ? row->most : value;
    if (row->syntax)
        row->syntax->spell(value, out);
    else if (row->words)
        buffer_add(out, row->words[value]);
    else
        buffer_add_number(out, value);
}

void option_tell_range(const OptionRow *row, Buffer *out)
{
    if (row->syntax)
        buffer_add(out, row->syntax->range);
    else if (!row->words)
        say(out, "%d to %d", row->least, row->most);
    for (int value = 0; row->words && value <= row->most; value++) {
        say_between(out, value, row->most + 1, "or");
        buffer_add(out, row->words[value]);
    }
}

const OptionRow *options_find(const OptionRow *rows, const char *key)
{
    while (rows->key && !ascii_same(key, rows->key))
        rows++;
    return rows->key ? rows : NULL;
}

void options_default(Options *options, const OptionRow *rows)
{
    *options = (Options){0};
    for (int i = 0; rows[i].key; i++)
        options->values[i] = rows[i].usual;
}

// Options are compared as bytes, so none may be left from a longer text.
void option_set_text(Options *options, int index, const char *text)
{
    char kept[OPTION_TEXT_SIZE] = "";
    Buffer out = buffer_over(kept, sizeof kept);
    buffer_add(&out, text);
    while (out.length > 0 && kept[out.length - 1] == ' ')
        kept[--out.length] = '\0';
    __builtin_memcpy(options->texts[index], kept, sizeof kept);
}

void options_write(const Options *options, const OptionRow *rows, const char *prefix, Buffer *out)
{
    for (int i = 0; rows[i].key; i++) {
        const int text = rows[i].text - 1;
        if (text >= 0 ? !options->texts[text][0]
                      : rows[i].rare && options->values[i] == rows[i].usual)
            continue;
        say(out, "%s%s%s ", prefix ? prefix : "", prefix ? " " : "", rows[i].key);
        if (text >= 0)
            say(out, "\"%s\"", options->texts[text]);
        else
            option_spell(&rows[i], options->values[i], out);
        say(out, "\n");
    }
}

bool options_read(Options *options, const OptionRow *rows, Fields *fields)
{
    const OptionRow *row = options_find(rows, fields->word);
    if (!row)
        return false;
    if (row->text) {
        fields_quoted(fields, "a name", options->texts[row->text - 1], OPTION_TEXT_SIZE);
    } else if (!fields_next_word(fields) ||
               !option_parse(row, fields->word, &options->values[row - rows])) {
        char text[FIELDS_WORD_SIZE];
        Buffer range = buffer_over(text, sizeof text);
        option_tell_range(row, &range);
        fields_fail(fields, "%s is %s, not '%s'", row->key, text, fields->word);
    }
    return true;
}

bool option_merge(Options *options, const OptionRow *rows, int row, const Options *before,
                  const Options *after)
{
    const int text = rows[row].text - 1;
    const bool changed =
        text >= 0 ? !same_bytes(before->texts[text], after->texts[text], OPTION_TEXT_SIZE)
                  : before->values[row] != after->values[row];
    if (changed && text >= 0)
        __builtin_memcpy(options->texts[text], after->texts[text], OPTION_TEXT_SIZE);
    else if (changed)
        options->values[row] = after->values[row];
    return changed;
}
