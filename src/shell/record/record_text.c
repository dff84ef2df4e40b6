#include "shell/record/record_text.h"

#include "notation/say.h"

enum { LINE_WIDTH = 72 };

static const char kind[] = "record";
static const OptionRow counted_rows[] = {{"counted", 0, 1, .words = words_no_yes}, {0}};

const char *record_extension(const GameType *type)
{
    return type->rules->format ? type->rules->format->extension : ".txt";
}

static void write_moves(const Record *record, Buffer *out)
{
    const Rulebook *rules = record->type->rules;
    GameState state;
    rules->begin(&state, record);
    say(out, "moves\n");
    size_t line_start = out->length;
    for (int i = 0; i < record->played; i++) {
        rules->spell_move(&state, record->moves[i], out);
        rules->play(&state, record->moves[i]);
        bool line_ends = i + 1 == record->played || out->length - line_start >= LINE_WIDTH;
        say(out, "%c", line_ends ? '\n' : ' ');
        line_start = line_ends ? out->length : line_start;
    }
}

void record_write(const Record *record, RecordWorkspace *workspace, Buffer *out)
{
    const GameType *type = record->type;
    if (type->rules->format) {
        type->rules->format->write(record, workspace, out);
        return;
    }
    fields_write_heading(out, kind);
    say(out, "game %s\n", type->name);
    options_write(&record->options, type->options, NULL, out);
    say(out, "seed %d\n%s", record->seed, record->counted ? "counted yes\n" : "");
    write_moves(record, out);
    fields_write_end(out);
}

static void read_moves(Record *record, Fields *fields)
{
    const Rulebook *rules = record->type->rules;
    GameState state;
    rules->begin(&state, record);
    while (fields_next_in_list(fields)) {
        uint16_t move = 0;
        const char *fault = rules->turn(&state) == TURN_NOBODY
                                ? "the game is over by then"
                                : rules->read_move(&state, fields->word, &move);
        if (!fault && !record_add(record, move))
            fault = "the game is too long";
        if (!fault && !rules->play(&state, move))
            fault = "the game ends in the middle of it";
        if (fault)
            fields_fail(fields, "move %s: %s", fields->word, fault);
    }
}

static bool read_game(Record *record, const Registry *registry, Fields *fields)
{
    if (!fields_next_key(fields) || !fields_word_is(fields, "game"))
        return fields_fail(fields, "the line that names the game is missing");
    fields_next_word(fields);
    const GameType *type = registry_find(registry, fields->word);
    if (type && !type->rules->format) {
        record_start(record, type, NULL, 0);
        return true;
    }
    const char *names[MAX_GAMES];
    int count = 0;
    for (int i = 0; i < registry->count; i++)
        if (!registry->types[i]->rules->format)
            names[count++] = registry->types[i]->name;
    char text[READ_ERROR_SIZE];
    Buffer list = buffer_over(text, sizeof text);
    option_tell_range(&(OptionRow){.most = (uint16_t)(count - 1), .words = names}, &list);
    return fields_fail(fields, "game is %s, not '%s'", text, fields->word);
}

static bool read_fields(Record *record, const Registry *registry, Decoder *text, ReadError *error)
{
    Fields fields;
    Options counted = {0};
    if (!fields_open(&fields, text, kind, error) || !read_game(record, registry, &fields))
        return false;
    while (fields_next_key(&fields)) {
        uint32_t seed;
        if (fields_word_is(&fields, "moves")) {
            read_moves(record, &fields);
            break;
        }
        if (fields_word_is(&fields, "seed")) {
            fields_number(&fields, "seed", 0, UINT16_MAX, &seed);
            record->seed = (uint16_t)seed;
        } else if (!options_read(&counted, counted_rows, &fields) &&
                   !options_read(&record->options, record->type->options, &fields)) {
            fields_fail(&fields, "%s has no option '%s'", record->type->name, fields.word);
        }
    }
    record->counted = counted.values[0];
    return !fields.failed;
}

// The game that reads whatever is not in our own format, or NULL.
static const GameType *foreign_reader(const Registry *registry)
{
    for (int i = 0; i < registry->count; i++)
        if (registry->types[i]->rules->format)
            return registry->types[i];
    return NULL;
}

bool record_read(Record *record, const Registry *registry, const void *bytes, size_t size,
                 int game_number, RecordWorkspace *workspace, ReadError *error)
{
    if (size > RECORD_FILE_LIMIT)
        return read_error(error, 0, "it is larger than %d MB", RECORD_FILE_LIMIT >> 20);
    Decoder *text = &workspace->decoder;
    decoder_open_bytes(text, bytes, size);
    const GameType *foreign = fields_lie_ahead(text) ? NULL : foreign_reader(registry);
    decoder_open_bytes(text, bytes, size);
    if (foreign) {
        record_start(record, foreign, NULL, 0);
        return foreign->rules->format->read(record, game_number, workspace, error);
    }
    if (game_number > 1)
        return read_error(error, 0, "there is no game %d: it holds only one", game_number);
    return read_fields(record, registry, text, error);
}

bool record_is_save(const Registry *registry, const void *bytes, size_t size,
                    RecordWorkspace *workspace)
{
    Fields fields;
    ReadError error;
    decoder_open_bytes(&workspace->decoder, bytes, size);
    if (fields_open(&fields, &workspace->decoder, kind, &error))
        return true;
    decoder_open_bytes(&workspace->decoder, bytes, size);
    const GameType *foreign = foreign_reader(registry);
    return foreign && foreign->rules->format->is_save(workspace);
}
