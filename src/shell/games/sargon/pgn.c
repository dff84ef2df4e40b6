#include "shell/games/sargon/pgn.h"

#include "games/sargon/game.h"
#include "games/sargon/reader.h"
#include "games/sargon/rules.h"
#include "notation/ascii.h"
#include "notation/epd.h"
#include "notation/pgn.h"
#include "notation/say.h"
#include "shell/games/sargon/record.h"

enum { TAG_SIZE = 4 * SQUARE_COUNT };

static const char format_tag[] = "ZedcadeFormat";
static const char seed_tag[] = "ZedcadeSeed";
static const char counted_tag[] = "ZedcadeCounted";
static const char unmoved_tag[] = "ZedcadeUnmoved";
static const char castled_tag[] = "ZedcadeCastled";
static const char queens_tag[] = "ZedcadeQueens";
static const char saw_mate_comment[] = "[%sawmate]";

typedef struct {
    char text[TAG_SIZE];
} TagText;

// "level" is kept in ZedcadeLevel.
static TagText option_tag(const OptionRow *row)
{
    TagText tag;
    Buffer out = buffer_over(tag.text, sizeof tag.text);
    say(&out, "Zedcade%c%s", row->key[0] - 'a' + 'A', row->key + 1);
    return tag;
}

static void set_number_tag(PgnGame *game, const char *name, int number)
{
    TagText value;
    Buffer out = buffer_over(value.text, sizeof value.text);
    buffer_add_number(&out, number);
    pgn_set_tag(game, name, value.text);
}

static void add_square(Buffer *out, int square)
{
    say(out, "%s", out->length > 0 ? " " : "");
    if (square == NO_SQUARE)
        say(out, "-");
    else
        say(out, "%c%c", 'a' + FILE_OF(square), '1' + RANK_OF(square));
}

// Lists the pieces whose bits under `flag` are `wanted`.
static void set_flag_tag(PgnGame *game, const char *name, const Diagram *start, int flag,
                         int wanted)
{
    TagText value;
    Buffer out = buffer_over(value.text, sizeof value.text);
    for (int square = 0; square < SQUARE_COUNT; square++) {
        if (start->squares[square] != NO_PIECE && (start->squares[square] & flag) == wanted)
            add_square(&out, square);
    }
    pgn_set_tag(game, name, out.length > 0 ? value.text : "-");
}

static void write_set_up(PgnGame *game, const Diagram *start)
{
    position_from_diagram(&game->start, start);
    set_flag_tag(game, unmoved_tag, start, PIECE_MOVED, 0);
    set_flag_tag(game, castled_tag, start, PIECE_CASTLED, PIECE_CASTLED);
    TagText value;
    Buffer out = buffer_over(value.text, sizeof value.text);
    add_square(&out, start->royal_queen[WHITE]);
    add_square(&out, start->royal_queen[BLACK]);
    pgn_set_tag(game, queens_tag, value.text);
}

static void write_tags(PgnGame *game, const Record *record)
{
    const uint16_t *options = record->options.values;
    TagText value;
    Buffer out = buffer_over(value.text, sizeof value.text);
    say(&out, "SARGON %s, level %d", options[SARGON_IMPROVED] ? "Improved" : "1978",
        options[SARGON_LEVEL]);
    pgn_set_tag(game, "Event", "Casual game");
    pgn_set_tag(game, "Site", "Zedcade");
    pgn_set_tag(game, "Round", "-");
    pgn_set_tag(game, options[SARGON_PLAYER] == BLACK ? "White" : "Black", value.text);
    pgn_set_tag(game, options[SARGON_PLAYER] == BLACK ? "Black" : "White", "Player");

    set_number_tag(game, format_tag, FIELDS_VERSION);
    for (const OptionRow *row = sargon_options; row->key; row++) {
        out = buffer_over(value.text, sizeof value.text);
        option_spell(row, options[row - sargon_options], &out);
        pgn_set_tag(game, option_tag(row).text, value.text);
    }
    set_number_tag(game, seed_tag, record->seed);
    if (record->counted)
        pgn_set_tag(game, counted_tag, words_no_yes[true]);
    const Diagram start = sargon_start(record);
    if (record->set_up)
        write_set_up(game, &start);
}

static const char *result_of(const Record *record)
{
    GameState state;
    const ChessGame *chess = OWN_STATE(&state);
    record_rebuild(record, &state);
    if (chess->outcome == CHESS_CHECKMATE)
        return chess->position.side == WHITE ? "0-1" : "1-0";
    return chess->outcome == CHESS_UNDECIDED ? "*" : "1/2-1/2";
}

static void write_pgn(const Record *record, RecordWorkspace *workspace, Buffer *out)
{
    PgnGame game;
    pgn_create(&game, workspace->memory, sizeof workspace->memory);
    write_tags(&game, record);
    for (int i = 0; i < record->played; i++) {
        pgn_add_move(&game, CHESS_PLAIN(record->moves[i]));
        if (record->moves[i] & CHESS_SAW_MATE)
            pgn_add_comment(&game, saw_mate_comment);
    }
    game.result = result_of(record);
    pgn_write(&game, out);
    out->overflowed |= game.overflowed;
}

static bool bad_tag(ReadError *error, const PgnGame *game, const char *name, const char *expected)
{
    return read_error(error, 0, "the tag %s is %s, not '%s'", name, expected, pgn_tag(game, name));
}

static bool read_options(Record *record, const PgnGame *game, ReadError *error)
{
    for (const OptionRow *row = sargon_options; row->key; row++) {
        TagText name = option_tag(row);
        const char *value = pgn_tag(game, name.text);
        if (value && !option_parse(row, value, &record->options.values[row - sargon_options])) {
            TagText range;
            Buffer out = buffer_over(range.text, sizeof range.text);
            option_tell_range(row, &out);
            return bad_tag(error, game, name.text, range.text);
        }
    }
    const char *seed_text = pgn_tag(game, seed_tag);
    uint32_t seed = 0;
    if (seed_text && !fields_parse_number(seed_text, UINT16_MAX, &seed))
        return bad_tag(error, game, seed_tag, "0 to 65535");
    record->seed = (uint16_t)seed;
    const char *counted = pgn_tag(game, counted_tag);
    record->counted = counted && ascii_same(counted, words_no_yes[true]);
    return true;
}

// Takes a square, or a dash for NO_SQUARE, and the blanks around it. Returns -1 for anything else.
static int take_square(const char **text)
{
    const char *word = ascii_skip_spaces(*text);
    int square = *word == '-' ? NO_SQUARE : chess_square_named(word);
    if (square == NO_SQUARE && *word != '-')
        return -1;
    *text = ascii_skip_spaces(word + (*word == '-' ? 1 : 2));
    return square;
}

// Gives the listed pieces `listed` under `flag`, and all others the opposite.
static bool read_flag_tag(Diagram *start, const PgnGame *game, const char *name, int flag,
                          int listed, ReadError *error)
{
    const char *text = pgn_tag(game, name);
    if (!text)
        return true;
    bool is_listed[SQUARE_COUNT + 1] = {false};
    while (*text) {
        int square = take_square(&text);
        if (square < 0)
            return bad_tag(error, game, name, "a list of squares");
        is_listed[square] = true;
    }
    for (int square = 0; square < SQUARE_COUNT; square++) {
        uint8_t *piece = &start->squares[square];
        if (*piece != NO_PIECE)
            *piece = (uint8_t)((*piece & ~flag) | (is_listed[square] ? listed : listed ^ flag));
    }
    return true;
}

static bool read_queens(Diagram *start, const PgnGame *game, ReadError *error)
{
    const char *text = pgn_tag(game, queens_tag);
    for (int side = WHITE; text && side <= BLACK; side++) {
        int square = take_square(&text);
        if (square < 0)
            return bad_tag(error, game, queens_tag, "two squares");
        // After an edit of the FEN the tag may be stale, and then the FEN's own queen stands.
        int queen = side == WHITE ? QUEEN : QUEEN | PIECE_BLACK;
        if (square == NO_SQUARE || (start->squares[square] & (PIECE_KIND | PIECE_BLACK)) == queen)
            start->royal_queen[side] = (uint8_t)square;
    }
    return true;
}

static bool read_start(Record *record, const PgnGame *game, ReadError *error)
{
    sargon_begin_at(record, &game->start);
    if (!pgn_tag(game, unmoved_tag))
        return true;
    Diagram start;
    position_to_diagram(&game->start, &start);
    const bool read =
        read_flag_tag(&start, game, unmoved_tag, PIECE_MOVED, 0, error) &&
        read_flag_tag(&start, game, castled_tag, PIECE_CASTLED, PIECE_CASTLED, error) &&
        read_queens(&start, game, error);
    sargon_set_up(record, &start);
    return read;
}

static bool mentions(const char *text, const char *phrase)
{
    while (*text && !ascii_after(text, phrase))
        text++;
    return *text != '\0';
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
            mentions(item->text, saw_mate_comment))
            record->moves[record->played - 1] |= CHESS_SAW_MATE;
    }
    return true;
}

// PGN has checked the moves against the FEN, but the moved flags may forbid one still.
static bool check_moves(const Record *record, ReadError *error)
{
    GameState state;
    const ChessGame *chess = OWN_STATE(&state);
    record->type->rules->begin(&state, record);
    for (int i = 0; i < record->played; i++) {
        if (!record->type->rules->play(&state, record->moves[i]))
            return read_error(error, 0, "move %d is not legal with the tag %s as it is",
                              chess->position.move_number, unmoved_tag);
    }
    return true;
}

static bool find_game(Decoder *decoder, PgnGame *game, int game_number, ReadError *error)
{
    PgnError bad = {0};
    PgnStatus status = PGN_END;
    int found = 0;
    while (found < game_number && (status = pgn_read(decoder, game, &bad)) != PGN_END)
        found++;
    if (status == PGN_BAD_GAME)
        return read_error(error, bad.line, "%s", bad.message);
    if (status == PGN_END && decoder->fault)
        return read_error(error, 0, "%s", decoder->fault);
    if (found == 0)
        return read_error(error, 0, "it holds no Zedcade record, PGN game or FEN");
    if (status == PGN_END)
        return read_error(error, 0, "there is no game %d: the last is game %d", game_number, found);
    return true;
}

static bool read_pgn(Record *record, int game_number, RecordWorkspace *workspace, ReadError *error)
{
    PgnGame game;
    pgn_create(&game, workspace->memory, sizeof workspace->memory);
    if (!find_game(&workspace->decoder, &game, game_number, error))
        return false;
    const char *format = pgn_tag(&game, format_tag);
    uint32_t version = FIELDS_VERSION;
    if (format && !fields_parse_number(format, INT32_MAX, &version))
        return bad_tag(error, &game, format_tag, "a number");
    if (version > FIELDS_VERSION)
        return read_error_newer(error, version);

    if (!read_start(record, &game, error) || !read_main_line(record, &game, error))
        return false;
    sargon_give_move_to(record, TURN_PLAYER);
    return read_options(record, &game, error) && check_moves(record, error);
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
    sargon_begin_at(record, &epd.position);
    sargon_give_move_to(record, TURN_PLAYER);
    return true;
}

static bool read_any(Record *record, int number, RecordWorkspace *workspace, ReadError *error)
{
    return epd_lies_ahead(&workspace->decoder)
               ? read_position(record, &workspace->decoder, number, error)
               : read_pgn(record, number, workspace, error);
}

static bool is_save(RecordWorkspace *workspace)
{
    PgnGame game;
    PgnError error;
    pgn_create(&game, workspace->memory, sizeof workspace->memory);
    if (pgn_read(&workspace->decoder, &game, &error) != PGN_GAME)
        return false;
    const char *format = pgn_tag(&game, format_tag);
    uint32_t version;
    return format && fields_parse_number(format, FIELDS_VERSION, &version) &&
           pgn_read(&workspace->decoder, &game, &error) == PGN_END;
}

// PGN from elsewhere may lack its closing *, 1-0, 0-1 or 1/2-1/2, but a save without one was cut
// short.
static bool is_whole(RecordWorkspace *workspace, ReadError *error)
{
    int32_t before = ' ', last = ' ';
    for (int32_t c; (c = decoder_take(&workspace->decoder)) != DECODER_END;) {
        if (!ascii_is_space(c)) {
            before = last;
            last = c;
        }
    }
    return last == '*' || (ascii_is_digit(last) && (before == '-' || before == '/')) ||
           read_error(error, 0, "the text stops short, before the result or *");
}

const RecordFormat sargon_pgn_format = {".pgn", write_pgn, read_any, is_save, is_whole};
