#include "shell/record/record_text.h"

#include "notation/ascii.h"
#include "notation/say.h"
#include "shell/record/summary.h"

enum { LINE_WIDTH = 72 };

static const char kind[] = "record";
// Format 1's way to say that a game is not to be counted again.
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

// The players follow from the options, and are named only for people to read.
static void write_facts(const Record *record, Buffer *out)
{
    Summary summary;
    summarise(record, &summary);
    say(out, "# ");
    summary_tell_players(&summary, out);
    say(out, "\n");
    for (int fact = 0; facts_key(fact); fact++) {
        char word[FIELDS_WORD_SIZE];
        Buffer value = buffer_over(word, sizeof word);
        if (facts_write(&record->facts, fact, &value))
            say(out, "%s %s\n", facts_key(fact), word);
    }
}

void record_tell_notes(const Record *record, int moves, RecordWorkspace *workspace, Buffer *out)
{
    if (record->source_length > 0)
        record->type->rules->format->tell_notes(record, moves, workspace, out);
}

void record_write_untidied(const Record *record, RecordWorkspace *workspace, Buffer *out)
{
    const GameType *type = record->type;
    if (type->rules->format) {
        type->rules->format->write(record, workspace, out);
        return;
    }
    const bool has_facts = record->facts.id != 0;
    fields_write_heading(out, kind, has_facts ? RECORD_FORMAT : 1);
    say(out, "game %s\n", type->name);
    if (has_facts)
        write_facts(record, out);
    options_write(&record->options, type->options, NULL, out);
    say(out, "seed %d\n%s", record->seed,
        !has_facts && record->facts.score != SCORE_OPEN ? "counted yes\n" : "");
    write_moves(record, out);
    fields_write_end(out);
}

void record_tidy(const Record *record, char *text)
{
    if (record->type->rules->format)
        record->type->rules->format->tidy(text);
}

void record_write(const Record *record, RecordWorkspace *workspace, Buffer *out)
{
    const size_t start = out->length;
    record_write_untidied(record, workspace, out);
    record_tidy(record, out->text + start);
}

static void read_moves(Record *record, bool has_moves, Fields *fields)
{
    GameState state;
    record->type->rules->begin(&state, record);
    while (has_moves && fields_next_in_list(fields)) {
        const char *fault = record_take_move(record, &state, fields->word);
        if (fault)
            fields_fail(fields, "move %s: %s", fields->word, fault);
    }
    if (facts_ended_off_board(&record->facts) && record->facts.result == RESULT_NONE)
        fields_fail(fields, "the game has an ending but no result");
    record_conclude(record, &state);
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

// False if the key is no fact's.
static bool read_fact(Record *record, Fields *fields)
{
    const int fact = facts_number(fields->word);
    if (fact < 0)
        return false;
    fields_next_word(fields);
    const char *expected = facts_read(&record->facts, fact, fields->word);
    if (expected)
        fields_fail(fields, "%s is %s, not '%s'", facts_key(fact), expected, fields->word);
    return true;
}

static bool read_fields(Record *record, const Registry *registry, Decoder *text, ReadError *error)
{
    Fields fields;
    Options counted = {0};
    if (!fields_open(&fields, text, kind, RECORD_FORMAT, error) ||
        !read_game(record, registry, &fields))
        return false;
    fields.may_repeat = true;
    while (fields_next_key(&fields) && !fields_word_is(&fields, "moves")) {
        uint32_t seed;
        if (fields_word_is(&fields, "seed")) {
            fields_number(&fields, "seed", 0, UINT16_MAX, &seed);
            record->seed = (uint16_t)seed;
        } else if (!read_fact(record, &fields) && !options_read(&counted, counted_rows, &fields) &&
                   !options_read(&record->options, record->type->options, &fields)) {
            fields_fail(&fields, "%s has no option '%s'", record->type->name, fields.word);
        }
    }
    const char *fault =
        record->type->rules->fault_in ? record->type->rules->fault_in(&record->options) : NULL;
    if (fault)
        fields_fail(&fields, "%s", fault);
    if (counted.values[0])
        record->facts.score = SCORE_NONE;
    if (!fields.failed)
        read_moves(record, fields_word_is(&fields, "moves"), &fields);
    return !fields.failed;
}

static ReadStatus read_own(RecordReader *reader, Record *record, ReadError *error)
{
    Decoder *text = &reader->text;
    if (!fields_lie_ahead(text))
        return READ_END;
    if (read_fields(record, reader->registry, text, error))
        return READ_GAME;
    do
        while (!decoder_ends_line(decoder_take(text)))
            continue;
    while (!fields_lie_ahead(text) && decoder_peek(text, 0) != DECODER_END);
    return READ_BAD_GAME;
}

static ReadStatus read_link(RecordReader *reader, Record *record, ReadError *error)
{
    if (reader->count > 0)
        return READ_END;
    return link_read(record, reader->registry, reader->link, error) ? READ_GAME : READ_BAD_GAME;
}

// The game that reads whatever is not in our own format, or NULL.
static const GameType *foreign_reader(const Registry *registry)
{
    for (int i = 0; i < registry->count; i++)
        if (registry->types[i]->rules->format)
            return registry->types[i];
    return NULL;
}

void record_reader_open(RecordReader *reader, const Registry *registry, const void *bytes,
                        size_t size, RecordWorkspace *workspace)
{
    record_reader_open_with(reader, registry, bytes, size, workspace, (TextHints){0});
}

void record_reader_open_with(RecordReader *reader, const Registry *registry, const void *bytes,
                             size_t size, RecordWorkspace *workspace, TextHints hints)
{
    reader->registry = registry;
    reader->workspace = workspace;
    reader->unit = "game";
    reader->count = 0;
    decoder_open_bytes(&reader->text, bytes, size);
    const bool is_own = fields_lie_ahead(&reader->text);
    reader->link = is_own ? (FoundLink){0} : link_find(bytes, size);
    reader->foreign = is_own || reader->link.mark ? NULL : foreign_reader(registry);
    if (reader->foreign) {
        decoder_open_bytes(&reader->text, bytes, size);
        reader->text.hints = hints;
        reader->foreign->rules->format->open(reader);
    }
}

ReadStatus record_reader_next(RecordReader *reader, Record *record, ReadError *error)
{
    const RecordFormat *format = reader->foreign ? reader->foreign->rules->format : NULL;
    reader->warnings[0] = '\0';
    reader->is_partial = false;
    if (format)
        record_start(record, reader->foreign, NULL, 0);
    ReadStatus status = (format              ? format->read
                         : reader->link.mark ? read_link
                                             : read_own)(reader, record, error);
    const char *fault = status == READ_GAME ? NULL : decoder_take_fault(&reader->text);
    if (status == READ_END && (fault || reader->count == 0)) {
        read_error(error, 0, "%s", fault ? fault : format ? format->nothing : "it holds no record");
        status = READ_BAD_GAME;
    }
    reader->count += status != READ_END;
    return status;
}

unsigned record_reader_place(const RecordReader *reader)
{
    return reader->text.taken;
}

int record_reader_percent(const RecordReader *reader, size_t size)
{
    return size > 0 ? (int)(100 - (uint64_t)(reader->text.end - reader->text.next) * 100 / size)
                    : 100;
}

void record_reader_skip_to(RecordReader *reader, unsigned place)
{
    while (reader->text.taken < place && decoder_take(&reader->text) != DECODER_END)
        continue;
}

bool record_reader_pick(RecordReader *reader, Record *record, int game_number, ReadError *error)
{
    ReadStatus status;
    do
        status = record_reader_next(reader, record, error);
    while (reader->count < game_number && status != READ_END);
    if (status == READ_END)
        read_error(error, 0, "there is no %s %d: the last is %s %d", reader->unit, game_number,
                   reader->unit, reader->count);
    return status == READ_GAME;
}

bool record_read(Record *record, const Registry *registry, const void *bytes, size_t size,
                 int game_number, RecordWorkspace *workspace, ReadError *error)
{
    RecordReader reader;
    record_reader_open(&reader, registry, bytes, size, workspace);
    return record_reader_pick(&reader, record, game_number, error);
}

SaveStatus record_read_save(Record *record, const Registry *registry, const void *bytes,
                            size_t size, RecordWorkspace *workspace, ReadError *error)
{
    RecordReader reader;
    record_reader_open(&reader, registry, bytes, size, workspace);
    const ReadStatus status = record_reader_next(&reader, record, error);
    while (ascii_is_space(decoder_peek(&reader.text, 0)))
        decoder_take(&reader.text);
    if (status != READ_GAME && error->newer)
        return SAVE_BAD;
    if (reader.link.mark || decoder_peek(&reader.text, 0) != DECODER_END ||
        (status == READ_GAME && reader.text.fault))
        return SAVE_AND_MORE;
    if (status != READ_GAME)
        return SAVE_BAD;
    decoder_open_bytes(&reader.text, bytes, size);
    if (!reader.foreign || reader.foreign->rules->format->is_whole(&reader.text))
        return SAVE_WHOLE;
    read_error(error, 0, "the text stops short, before the game's result");
    return SAVE_BAD;
}
