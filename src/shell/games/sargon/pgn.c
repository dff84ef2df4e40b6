// A game that came with anything that a record does not hold keeps its text as the record's source.
// It is written back from that: as it came until it is stored or played on, and then with our tags,
// and with its notes as far as the record's moves are still its own.
#include "shell/games/sargon/pgn.h"

#include "games/sargon/game.h"
#include "notation/ascii.h"
#include "notation/epd.h"
#include "notation/say.h"
#include "shell/games/sargon/pgn_ending.h"
#include "shell/games/sargon/pgn_extras.h"
#include "shell/games/sargon/pgn_notes.h"
#include "shell/games/sargon/pgn_tags.h"
#include "shell/games/sargon/record.h"
#include "shell/games/sargon/set_up_tags.h"
#include "shell/record/clocks.h"

static const char positions[] = "position";

void sargon_read_source(const Record *record, RecordWorkspace *workspace, PgnGame *game)
{
    PgnError unused;
    pgn_create(game, workspace->memory, sizeof workspace->memory);
    decoder_open_bytes(&workspace->decoder, record->source, record->source_length);
    pgn_read(&workspace->decoder, game, &unused);
}

// Cuts the main line where the record leaves it, and returns how many moves are left.
static int keep_shared_moves(PgnGame *game, const Record *record)
{
    int shared = 0;
    size_t item = pgn_next_main_move(game, 0);
    for (; item < game->count && shared < record->played &&
           game->items[item].value == CHESS_PLAIN(record->moves[shared]);
         shared++)
        item = pgn_next_main_move(game, item + 1);
    game->count = item;
    return shared;
}

static void drop_own_and_unknown_tags(PgnGame *game)
{
    size_t kept = 0;
    for (const PgnItem *item = game->items; item < game->items + game->count; item++)
        if (item->kind != PGN_TAG ||
            !(ascii_after(item->name, OWN_TAG_PREFIX) || pgn_tags_is_unknown(item->text)))
            game->items[kept++] = *item;
    game->count = kept;
}

// Its moves never change, so it need not be read again: our tags go after its own.
static void write_opened(const Record *record, RecordWorkspace *workspace, Buffer *out)
{
    const char *line = record->source;
    for (size_t length; *line == '['; line += length) {
        length = (size_t)ascii_index(line, '\n') + 1;
        if (!record->facts.saved || !ascii_after(line + 1, OWN_TAG_PREFIX))
            buffer_add_bytes(out, line, length);
    }
    PgnGame game;
    pgn_create(&game, workspace->memory, sizeof workspace->memory);
    pgn_tags_write(&game, record, false);
    for (const PgnItem *tag = game.items; record->facts.saved && tag < game.items + game.count;
         tag++)
        if (ascii_after(tag->name, OWN_TAG_PREFIX))
            say(out, "[%s \"%s\"]\n", tag->name, tag->text);
    buffer_add(out, line);
}

static void write_pgn(const Record *record, RecordWorkspace *workspace, Buffer *out)
{
    if (record->source_length > 0 && record->facts.opened) {
        write_opened(record, workspace, out);
        return;
    }
    PgnGame game;
    sargon_read_source(record, workspace, &game);
    const bool was_opened = record->source_length > 0 && (!pgn_tag(&game, FORMAT_TAG) ||
                                                          pgn_tag(&game, OWN_TAG_PREFIX "Opened"));
    int played = keep_shared_moves(&game, record);
    drop_own_and_unknown_tags(&game);
    if (record->facts.id) // before our own tags, which are dropped and put last at every writing
        pgn_extras_write_tags(&game, record, was_opened);
    pgn_tags_write(&game, record, was_opened);
    if (was_opened && played < record->played)
        pgn_add_comment(&game, PLAYED_ON_COMMENT);
    for (; played < record->played; played++) {
        pgn_add_move(&game, CHESS_PLAIN(record->moves[played]));
        if (record->moves[played] & CHESS_SAW_MATE)
            pgn_add_comment(&game, SAW_MATE_COMMENT);
        if (record->clocks[played] && record_time_control(record).base > 0)
            pgn_extras_write_clock(&game, record->clocks[played]);
    }
    game.result = result_text(record->facts.result);
    pgn_write_unsorted(&game, out);
    out->overflowed |= game.overflowed;
}

static bool read_main_line(Record *record, const PgnGame *game, ReadError *error)
{
    int nesting = 0;
    for (const PgnItem *item = game->items; item < game->items + game->count; item++) {
        nesting += (item->kind == PGN_OPEN) - (item->kind == PGN_CLOSE);
        if (nesting > 0)
            continue;
        if (item->kind == PGN_MOVE && !record_add(record, item->value))
            return read_error(error, 0, "the game is longer than %d plies", RECORD_MAX_MOVES);
        if (item->kind == PGN_COMMENT && record->played > 0 &&
            ascii_contains(item->text, SAW_MATE_COMMENT))
            record->moves[record->played - 1] |= CHESS_SAW_MATE;
        if (item->kind == PGN_COMMENT && record->played > 0 && !record->clocks[record->played - 1])
            record->clocks[record->played - 1] = pgn_extras_read_clock(item->text);
    }
    return true;
}

static bool keep_source(Record *record, const PgnGame *game, ReadError *error)
{
    Buffer source = buffer_over(record->source, sizeof record->source);
    if (record->notes || record->facts.opened)
        pgn_write_unsorted(game, &source);
    record->source_length = source.length;
    return !source.overflowed || read_error(error, 0, "the game and its notes take more than %d MB",
                                            RECORD_SOURCE_SIZE >> 20);
}

static bool take_game(Record *record, const PgnGame *game, ReadError *error)
{
    const char *format = pgn_tag(game, FORMAT_TAG);
    uint32_t version = 1;
    if (format && !fields_parse_number(format, INT32_MAX, &version))
        return sargon_refuse_tag(error, game, FORMAT_TAG, "a number");
    if (version > RECORD_FORMAT)
        return read_error_newer(error, version, RECORD_FORMAT);
    if (!set_up_tags_read(record, game, error) || !read_main_line(record, game, error))
        return false;
    sargon_give_move_to(record, TURN_PLAYER);
    if (!pgn_tags_read(record, game, error) || !set_up_tags_check_moves(record, game, error))
        return false;
    pgn_read_ending(game, &record->facts);
    return keep_source(record, game, error);
}

static void tell_fault(Buffer *out, long line, const char *message, const char *option)
{
    say(out, "%sline %d: %s", out->length ? "\n" : "", (int)line, message);
    if (option)
        say(out, "; the setting %s (--%s) settles it", option, option);
}

static ReadStatus refuse(ReadError *error, long line, const char *message, const char *option)
{
    Buffer out = buffer_over(error->message, sizeof error->message);
    tell_fault(&out, line, message, option);
    error->newer = false;
    return READ_BAD_GAME;
}

static ReadStatus read_game(RecordReader *reader, Record *record, ReadError *error)
{
    PgnGame game;
    PgnError bad;
    pgn_create(&game, reader->workspace->memory, sizeof reader->workspace->memory);
    const PgnStatus status = pgn_read(&reader->text, &game, &bad);
    if (status != PGN_GAME)
        return status == PGN_END ? READ_END : refuse(error, bad.line, bad.message, bad.option);
    if (!take_game(record, &game, error))
        return READ_BAD_GAME;
    Buffer told = buffer_over(reader->warnings, sizeof reader->warnings);
    for (const PgnError *note = game.warnings; note < game.warnings + game.warning_count; note++)
        tell_fault(&told, note->line, note->message, note->option);
    reader->is_partial = game.is_partial;
    return READ_GAME;
}

static ReadStatus read_position(RecordReader *reader, Record *record, ReadError *error)
{
    Epd epd;
    const EpdStatus status = epd_read_position(&reader->text, &epd);
    if (status != EPD_POSITION)
        return status == EPD_END ? READ_END : refuse(error, epd.line, epd.message, epd.option);
    Buffer told = buffer_over(reader->warnings, sizeof reader->warnings);
    if (epd.message[0])
        tell_fault(&told, epd.line, epd.message, epd.option);

    PgnGame game;
    pgn_create(&game, reader->workspace->memory, sizeof reader->workspace->memory);
    game.start = epd.start;
    for (int i = 0; i < epd.plies; i++)
        pgn_add_move(&game, epd.moves[i]);
    if (epd.plies > 0)
        return take_game(record, &game, error) ? READ_GAME : READ_BAD_GAME;
    sargon_begin_at(record, &epd.position);
    sargon_give_move_to(record, TURN_PLAYER);
    pgn_read_ending(&game, &record->facts);
    record->facts.opened = true;
    return READ_GAME;
}

static void open_text(RecordReader *reader)
{
    if (epd_lies_ahead(&reader->text))
        reader->unit = positions;
}

static ReadStatus read_next(RecordReader *reader, Record *record, ReadError *error)
{
    return (reader->unit == positions ? read_position : read_game)(reader, record, error);
}

// PGN from elsewhere may lack its closing *, 1-0, 0-1 or 1/2-1/2, but a save without one was cut
// short. So was one that ends so inside a tag.
static bool is_whole(Decoder *text)
{
    int32_t before = ' ', last = ' ';
    bool in_tag = false;
    for (int32_t c; (c = decoder_take(text)) != DECODER_END;) {
        in_tag = c == '[' || (in_tag && !ascii_is_among(c, "]}\n"));
        if (!ascii_is_space(c)) {
            before = last;
            last = c;
        }
    }
    return !in_tag && (last == '*' || (ascii_is_digit(last) && (before == '-' || before == '/')));
}

static void tell_notes(const Record *record, int moves, RecordWorkspace *workspace, Buffer *out)
{
    PgnGame game;
    sargon_read_source(record, workspace, &game);
    if (moves <= keep_shared_moves(&game, record))
        pgn_tell_notes(&game, moves, out);
}

const RecordFormat sargon_pgn_format = {.extension = ".pgn",
                                        .nothing = "it holds no Zedcade record, PGN game or FEN",
                                        .write = write_pgn,
                                        .tidy = pgn_sort_tags,
                                        .open = open_text,
                                        .read = read_next,
                                        .is_whole = is_whole,
                                        .tell_notes = tell_notes};
