#include "shell/record/record_text.h"

#include "notation/epd.h"
#include "shell/record/option_fields.h"
#include "shell/record/record_pgn.h"
#include "shell/record/rulebook.h"
#include "shell/record/say.h"

enum { LINE_WIDTH = 72 };

static const char kind[] = "record";
static const ByteField counted_field = {"counted", offsetof(Record, counted), 0, 1, fields_no_yes};

const char *record_extension(GameId game)
{
    return game == GAME_SARGON ? ".pgn" : ".txt";
}

static void write_moves(const Record *record, Buffer *out)
{
    const Rulebook *rules = rulebook_of(record->game);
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
    if (record->game == GAME_SARGON) {
        record_write_pgn(record, workspace, out);
        return;
    }
    fields_write_heading(out, kind);
    say(out, "game %s\n", game_name(record->game));
    options_write(&record->options, record->game, "", out);
    say(out, "seed %d\n", record->seed);
    if (record->counted)
        fields_write_line(out, &counted_field, record);
    write_moves(record, out);
    fields_write_end(out);
}

static void read_moves(Record *record, Fields *fields)
{
    const Rulebook *rules = rulebook_of(record->game);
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

static bool read_game(Record *record, Fields *fields)
{
    GameId game;
    if (!fields_next_key(fields) || !fields_word_is(fields, "game"))
        return fields_fail(fields, "the line that names the game is missing");
    if (!fields_next_word(fields) || !fields_word_is_game(fields, &game) || game == GAME_SARGON)
        return fields_fail(fields, "game is tictactoe, cube or invaders, not '%s'", fields->word);
    record_start_default(record, game);
    return true;
}

static bool read_fields(Record *record, Decoder *text, ReadError *error)
{
    Fields fields;
    if (!fields_open(&fields, text, kind, error) || !read_game(record, &fields))
        return false;
    while (fields_next_key(&fields)) {
        uint32_t seed;
        if (fields_word_is(&fields, "moves")) {
            read_moves(record, &fields);
            break;
        }
        if (fields_word_is(&fields, counted_field.key))
            fields_byte(&fields, &counted_field, record);
        else if (!fields_word_is(&fields, "seed"))
            options_read(&record->options, record->game, &fields);
        else if (fields_number(&fields, "seed", 0, UINT16_MAX, &seed))
            record->seed = (uint16_t)seed;
    }
    return !fields.failed;
}

static bool read_position(Record *record, Decoder *text, int number, ReadError *error)
{
    Epd epd;
    EpdStatus status = EPD_END;
    int found = 0;
    while (found < number && (status = epd_read(text, &epd)) != EPD_END)
        found++;
    if (status == EPD_BAD_LINE)
        return read_error(error, epd.line, "%s", epd.message);
    if (status == EPD_END)
        return read_error(error, 0, "there is no position %d: the last is %d", number, found);
    record_start_default(record, GAME_SARGON);
    record_set_position(record, &epd.position);
    record_give_move_to(record, TURN_PLAYER);
    return true;
}

bool record_read(Record *record, const void *bytes, size_t size, int game_number,
                 RecordWorkspace *workspace, ReadError *error)
{
    if (size > RECORD_FILE_LIMIT)
        return read_error(error, 0, "it is larger than %d MB", RECORD_FILE_LIMIT >> 20);
    Decoder *text = &workspace->decoder;
    decoder_open_bytes(text, bytes, size);
    bool is_ours = fields_lie_ahead(text);
    decoder_open_bytes(text, bytes, size);
    if (is_ours && game_number > 1)
        return read_error(error, 0, "there is no game %d: it holds only one", game_number);
    if (is_ours)
        return read_fields(record, text, error);
    if (epd_lies_ahead(text))
        return read_position(record, text, game_number, error);
    return record_read_pgn(record, game_number, workspace, error);
}

bool record_is_save(const void *bytes, size_t size, RecordWorkspace *workspace)
{
    Fields fields;
    ReadError error;
    decoder_open_bytes(&workspace->decoder, bytes, size);
    if (fields_open(&fields, &workspace->decoder, kind, &error))
        return true;
    decoder_open_bytes(&workspace->decoder, bytes, size);
    return record_is_saved_pgn(workspace);
}
