// What a parsed command line says.
#include <stdlib.h>

#include "apps/zedcade/program.h"
#include "shell/archive/settings.h"

enum { LEAST_SIDE = 200, MOST_SIDE = 8192 };

const Value *option_value(const Arguments *arguments, const char *name)
{
    static const Value none;
    return name && option_index(name) < zedcade_program()->option_count
               ? &arguments->options[option_index(name)]
               : &none;
}

bool option_given(const Arguments *arguments, const char *name)
{
    return option_value(arguments, name)->text != NULL;
}

uint16_t option_seed(const Arguments *arguments)
{
    long seed = option_value(arguments, OPTION_SEED)->number;
    return (uint16_t)(seed ^ seed >> 16);
}

Look option_look(const Arguments *arguments)
{
    const Value *look = option_value(arguments, OPTION_LOOK);
    return look->text ? (Look)(LOOK_TODAY + look->number) : LOOK_UNSET;
}

void option_override_settings(const Arguments *arguments, Archive *archive)
{
    for (SettingGroup *group = archive->settings.groups; group->rows; group++) {
        for (int i = 0; group->rows[i].key; i++) {
            const OptionRow *row = &group->rows[i];
            const Value *given = option_value(arguments, row->flag);
            if (given->text && !row_is_answer(row))
                group->values.values[i] = !row->usual;
            else if (given->text && !group->prefix)
                group->values.values[i] = (uint16_t)given->number;
        }
    }
    archive_override_settings(archive);
}

Status option_size(const Arguments *arguments, Vector *size)
{
    const char *text = option_value(arguments, OPTION_SIZE)->text;
    char *end = NULL;
    const long width = text ? strtol(text, &end, 10) : 0;
    const long height = text && (*end == 'x' || *end == 'X') ? strtol(end + 1, &end, 10) : 0;
    *size = (Vector){(double)width, (double)height};
    if (text &&
        (*end || min_of(size->x, size->y) < LEAST_SIDE || max_of(size->x, size->y) > MOST_SIDE))
        return command_line_mistake(
            zedcade_program(),
            "--size is a width and a height from %d to %d, such as 1280x720, not '%s'", LEAST_SIDE,
            MOST_SIDE, text);
    return STATUS_OK;
}

Status option_check_ranges(const Arguments *arguments, const GameType *type)
{
    for (const OptionRow *row = type->options; row->key; row++) {
        const Value *given = option_value(arguments, row->flag);
        uint16_t unused;
        if (given->text && row->syntax && !option_parse(row, given->text, &unused))
            return command_line_mistake(zedcade_program(), "--%s is %s, not '%s'", row->flag,
                                        row->syntax->range, given->text);
        if (given->text && !row->words && !row->syntax && !row->text &&
            (given->number < row->least || given->number > row->most))
            return command_line_mistake(zedcade_program(), "%s has %ss %d to %d, not %ld",
                                        type->name, row->key, row->least, row->most, given->number);
    }
    return STATUS_OK;
}
