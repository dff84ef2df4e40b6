#include "apps/zedcade/start.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "apps/zedcade/games.h"
#include "notation/say.h"
#include "shell/archive/backup.h"
#include "shell/registry.h"

// Whether the option answers one of the game's own first questions.
static bool is_answer_in(const GameType *type, const char *name)
{
    const OptionRow *row = row_with_flag(type, name);
    const char *position = type->rules->position_flag;
    return (row && row_is_answer(row)) || (position && strcmp(position, name) == 0);
}

// How many games the option was given as an answer for, and the last of them.
static int games_answered(const Arguments *arguments, int option, const GameType **type)
{
    int count = 0;
    for (int i = 0; i < all_games.count && arguments->options[option].text; i++) {
        const char *name = zedcade_program()->options[option].name;
        const OptionRow *row = row_with_flag(all_games.types[i], name);
        if (is_answer_in(all_games.types[i], name) && !(row && row->borrowed)) {
            *type = all_games.types[i];
            count++;
        }
    }
    return count;
}

bool start_has_answers(const Arguments *arguments)
{
    const GameType *type;
    for (int option = 0; option < zedcade_program()->option_count; option++)
        if (games_answered(arguments, option, &type) > 0)
            return true;
    return false;
}

// The one game that the options given could be for, if there is just one.
static const GameType *implied_game(const Arguments *arguments)
{
    const GameType *type;
    for (int option = 0; option < zedcade_program()->option_count; option++)
        if (games_answered(arguments, option, &type) == 1)
            return type;
    return NULL;
}

Status start_needs_game(void)
{
    char names[MAX_GAMES * FIELDS_WORD_SIZE];
    Buffer list = buffer_over(names, sizeof names);
    for (int i = 0, listed = 0; i < all_games.count; i++) {
        if (!row_with_flag(all_games.types[i], OPTION_LEVEL))
            continue;
        say_between(&list, listed++, games_with_flag(OPTION_LEVEL), "or");
        buffer_add(&list, all_games.types[i]->name);
    }
    return command_line_mistake(zedcade_program(), "--level and --first need a game: %s", names);
}

static Status check_answers(const Arguments *arguments, const GameType *type)
{
    const GameType *other;
    for (int option = 0; option < zedcade_program()->option_count; option++) {
        const char *name = zedcade_program()->options[option].name;
        if (games_answered(arguments, option, &other) > 0 && !is_answer_in(type, name))
            return command_line_mistake(zedcade_program(), "--%s does not apply to %s", name,
                                        type->name);
    }
    return option_check_ranges(arguments, type);
}

Status start_read_option(Options *options, const OptionRow *row, const char *path)
{
    char *bytes = NULL;
    size_t size;
    ReadError error;
    Status status = games_read_file(path, RECORD_FILE_LIMIT, &bytes, &size);
    if (status == STATUS_OK && !row->read_file(options, bytes, size, &error)) {
        complain("%s: %s", path, error.message);
        status = STATUS_FAILED;
    }
    free(bytes);
    return status;
}

static Status apply_answers(Record *record, const Arguments *arguments)
{
    const GameType *type = record->type;
    const Options before = record->options;
    Status status = check_answers(arguments, type);
    for (const OptionRow *row = type->options; row->key && status == STATUS_OK; row++) {
        const Value *given = option_value(arguments, row->flag);
        if (!given->text || !row_is_answer(row))
            continue;
        uint16_t *value = &record->options.values[row - type->options];
        if (row_is_switch(row) && *value != row->usual)
            continue;
        if (row->fixed && record->played > 0)
            status = command_line_mistake(zedcade_program(),
                                          "--%s cannot change a game that has begun", row->flag);
        else if (row->deals_sides)
            type->rules->give_move_to(record, given->number ? TURN_COMPUTER : TURN_PLAYER);
        else if (row->read_file)
            status = start_read_option(&record->options, row, given->text);
        else if (row->syntax)
            option_parse(row, given->text, &record->options.values[row - type->options]);
        else
            *value = row_is_switch(row) ? !row->usual : (uint16_t)given->number;
    }
    const char *fault = type->rules->fault_in ? type->rules->fault_in(&record->options) : NULL;
    if (status == STATUS_OK && fault)
        status = command_line_mistake(zedcade_program(), "%s", fault);
    // It was not played against this opponent from the start.
    if (record->played > 0 && record->facts.score == SCORE_OPEN &&
        memcmp(&before, &record->options, sizeof before) != 0)
        record->facts.score = SCORE_NONE;
    // One that has its result stays as it was, and this is another line of it.
    if (facts_are_scored(&record->facts) && memcmp(&before, &record->options, sizeof before) != 0)
        record->facts.opened = true;
    return status;
}

static uint16_t fresh_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (uint16_t)(now.tv_nsec / 1000 ^ now.tv_sec ^ getpid());
}

static void begin_record(Record *record, const GameType *type, const Options *options,
                         const Arguments *arguments)
{
    bool seeded = option_given(arguments, OPTION_SEED);
    record_start(record, type, options, seeded ? option_seed(arguments) : fresh_seed());
}

// By text a game depends on the command line alone, so that a script plays alike for everyone. On
// a screen it keeps the players' names and habits from last time.
Status start_deal(Record *record, const GameType *type, const Options *last,
                  const Arguments *arguments)
{
    bool as_by_text = !last;
    for (const OptionRow *row = type->options; row->key; row++)
        as_by_text &= !(row->by_text && option_given(arguments, row->flag));
    begin_record(record, type, last, arguments);
    for (int i = 0; type->options[i].key; i++) {
        if (type->options[i].afresh)
            record->options.values[i] = type->options[i].usual;
        if (type->options[i].by_text && as_by_text)
            record->options.values[i] = type->options[i].by_text;
    }
    return apply_answers(record, arguments);
}

static void open_reader(RecordReader *reader, const Start *start, Archive *archive)
{
    record_reader_open_with(reader, &all_games, start->collection, start->size,
                            archive_workspace(archive), settings_hints(&archive->settings));
}

static bool holds_several(Start *start, Archive *archive)
{
    RecordReader reader;
    ReadError unused;
    open_reader(&reader, start, archive);
    if (record_reader_next(&reader, &start->record, &unused) != READ_GAME)
        return false;
    return record_reader_next(&reader, &start->record, &unused) != READ_END;
}

static Status pick_game(Start *start, const char *path, const Arguments *arguments,
                        Archive *archive)
{
    const bool picked = option_given(arguments, OPTION_GAME);
    const bool is_collection = !picked && holds_several(start, archive);
    RecordReader reader;
    ReadError error;
    open_reader(&reader, start, archive);
    if (!record_reader_pick(&reader, &start->record,
                            picked ? (int)option_value(arguments, OPTION_GAME)->number : 1,
                            &error)) {
        complain("%s: %s", path, error.message);
        return STATUS_FAILED;
    }
    link_take_site(reader.link, archive->site);
    archive_recognise(archive, &start->record);
    notices_add_warnings(&archive->files.notices, reader.warnings);
    start->kind = START_RECORD;
    start->size = is_collection ? start->size : 0;
    return STATUS_OK;
}

Status start_load(Start *start, const char *path, const Arguments *arguments, Archive *archive)
{
    Status status = games_read_file(path, RECORD_FILE_LIMIT, &start->collection, &start->size);
    if (status == STATUS_OK && backup_is(start->collection, start->size) &&
        arguments->command == COMMAND_PLAY) {
        status = games_add(archive, path, start->collection, start->size);
        start->size = 0;
    } else if (status == STATUS_OK) {
        status = pick_game(start, path, arguments, archive);
    }
    if (start->size == 0) {
        free(start->collection);
        start->collection = NULL;
    }
    return status;
}

static Status start_from_position(Record *record, const GameType *type, const Arguments *arguments)
{
    const char *flag = type->rules->position_flag;
    begin_record(record, type, NULL, arguments);
    const char *fault = type->rules->read_position(record, option_value(arguments, flag)->text);
    if (fault)
        complain("--%s: %s", flag, fault);
    return fault ? STATUS_FAILED : STATUS_OK;
}

// With no game named, it is of the kind last played if there is one, and otherwise of any.
static Status resume(Record *record, const GameType *named, Archive *archive)
{
    const GameType *type = named ? named : archive->settings.last_game;
    const Summary *latest = archive_unfinished(archive, type, 0);
    latest = latest || named ? latest : archive_unfinished(archive, NULL, 0);
    if (latest && archive_load(archive, latest->facts.id, record))
        return STATUS_OK;
    complain("there is no unfinished game of %s", type->name);
    return STATUS_FAILED;
}

static Status check_sources(const Arguments *arguments)
{
    const char *position = NULL;
    for (int i = 0; i < all_games.count && !option_given(arguments, position); i++)
        if (all_games.types[i]->rules->position_flag)
            position = all_games.types[i]->rules->position_flag;
    bool loads = option_given(arguments, OPTION_LOAD);
    if (loads + option_given(arguments, position) + option_given(arguments, OPTION_RESUME) +
            option_given(arguments, OPTION_ID) >
        1)
        return command_line_mistake(zedcade_program(),
                                    "choose one of --id, --load%s%s and --resume",
                                    position ? ", --" : "", position ? position : "");
    if (option_given(arguments, OPTION_GAME) && !loads)
        return command_line_mistake(zedcade_program(), "--game needs --load FILE");
    return STATUS_OK;
}

Status start_find(Start *start, const Arguments *arguments, Archive *archive)
{
    Record *record = &start->record;
    const char *path = option_value(arguments, OPTION_LOAD)->text;
    const Value *operand = &arguments->operands[0];
    const GameType *named =
        operand->text ? all_games.types[operand->number] : implied_game(arguments);
    Status status = check_sources(arguments);
    if (status == STATUS_OK && named)
        status = check_answers(arguments, named);
    if (status != STATUS_OK)
        return status;

    const char *id = option_value(arguments, OPTION_ID)->text;
    start->kind = START_RECORD;
    if (id) {
        status = games_load(archive, id, record);
        start->kind = record->facts.result == RESULT_NONE ? START_RECORD : START_REPLAY;
    } else if (named && option_given(arguments, named->rules->position_flag)) {
        status = start_from_position(record, named, arguments);
    } else if (option_given(arguments, OPTION_RESUME)) {
        status = resume(record, named, archive);
    } else {
        start->kind = named ? START_NEW_GAME : START_NO_GAME;
        record->type = named;
        status = path ? start_load(start, path, arguments, archive) : STATUS_OK;
    }
    if (status != STATUS_OK || start->kind == START_NEW_GAME || start->kind == START_NO_GAME)
        return status;
    if (named && record->type != named) {
        complain("%s: it holds a game of %s, not of %s", id ? id : path, record->type->name,
                 named->name);
        return STATUS_FAILED;
    }
    return start->kind == START_REPLAY ? STATUS_OK : apply_answers(record, arguments);
}
