// Reads one game. After its first fault a game is still scanned to its end, so that the next one
// starts in the right place.
#include "notation/ascii.h"
#include "notation/fen.h"
#include "notation/move_text.h"
#include "notation/pgn.h"
#include "notation/pgn_scan.h"
#include "notation/pgn_walk.h"

enum { QUOTED_SIZE = 40 };

typedef enum { BEFORE_GAME, IN_TAGS, IN_MOVES, AFTER_GAME } PgnSection;

typedef struct {
    Decoder *decoder;
    PgnGame *game;
    PgnError *error;
    PgnSection section;
    bool failed;
    long line;       // where the item being read began
    int tags, plies; // so far; the plies of the main line
    long nesting;    // unlike the walk's, it goes on counting after a fault
    PgnWalk walk;
} PgnReading;

// The message is "PLACE WORD: CAUSE", or less if there is no word.
static void fail_at(PgnReading *reading, const char *place, const char *word, const char *cause)
{
    if (reading->failed)
        return;
    reading->failed = true;
    reading->error->line = reading->line;
    Buffer out = buffer_over(reading->error->message, PGN_MESSAGE_SIZE);
    if (word) {
        char memory[QUOTED_SIZE];
        Buffer quoted = buffer_over(memory, sizeof memory);
        buffer_add(&quoted, word);
        buffer_add(&out, place);
        buffer_add(&out, " ");
        buffer_add(&out, quoted.text);
        buffer_add(&out, quoted.overflowed ? "...: " : ": ");
    }
    buffer_add(&out, cause);
}

static void fail(PgnReading *reading, const char *cause)
{
    fail_at(reading, NULL, NULL, cause);
}

static void fail_at_move(PgnReading *reading, const char *word, const char *cause)
{
    char memory[QUOTED_SIZE];
    Buffer place = buffer_over(memory, sizeof memory);
    buffer_add(&place, "move ");
    pgn_add_move_number(&place, &reading->walk.position);
    fail_at(reading, place.text, word, cause);
}

static bool is_plain_chess(const char *variant)
{
    static const char *const names[] = {"", "?", "standard", "chess", "normal", "from position"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (ascii_same(variant, names[i]))
            return true;
    return false;
}

static void read_start(PgnReading *reading, const char *fen)
{
    Decoder decoder;
    char memory[PGN_WORD_SIZE];
    Buffer plain = buffer_over(memory, sizeof memory);
    decoder_open_bytes(&decoder, fen, ascii_length(fen));
    for (int32_t c; (c = decoder_take(&decoder)) != DECODER_END;)
        buffer_add_character(&plain, decoder_plain(c));
    const char *fault = fen_read(plain.text, &reading->game->start);
    if (fault)
        fail_at(reading, "the", "FEN tag", fault);
    pgn_walk_start(&reading->walk, &reading->game->start);
}

static void heed_tag(PgnReading *reading, const char *name, const char *value)
{
    if (ascii_same(name, "FEN") && *value)
        read_start(reading, value);
    else if (ascii_same(name, "Variant") && !is_plain_chess(value))
        fail_at(reading, "variant", value, "only standard chess can be read");
    else if (ascii_same(name, "Result") && pgn_result_named(value))
        reading->game->result = pgn_result_named(value);
}

static void read_tag(PgnReading *reading, const char *name)
{
    reading->section = IN_TAGS;
    Buffer value = pgn_spare_room(reading->game);
    const char *fault = pgn_take_tag_value(reading->decoder, &value);
    reading->game->overflowed |= value.overflowed;
    if (fault)
        fail_at(reading, "tag", name, fault);
    if (++reading->tags > PGN_MAX_TAGS)
        fail(reading, "a game has more than 1000 tags");
    if (reading->failed)
        return;
    heed_tag(reading, name, value.text);
    pgn_set_tag(reading->game, name, value.text);
}

static void read_comment(PgnReading *reading)
{
    Buffer text = pgn_spare_room(reading->game);
    const char *fault = pgn_take_comment(reading->decoder, &text);
    reading->game->overflowed |= text.overflowed;
    if (fault) {
        fail(reading, fault);
        reading->section = AFTER_GAME;
    } else if (text.length) {
        pgn_add_comment(reading->game, text.text);
    }
}

// A variation with no move leaves only its comments.
static void drop_empty_variation(PgnGame *game)
{
    size_t open = game->count - 1;
    while (game->items[open].kind != PGN_OPEN)
        open--;
    for (game->count--; open < game->count; open++)
        game->items[open] = game->items[open + 1];
}

static void read_bracket(PgnReading *reading, const char *word)
{
    PgnKind kind = *word == '(' ? PGN_OPEN : PGN_CLOSE;
    reading->nesting += kind == PGN_OPEN ? 1 : reading->nesting ? -1 : 0;
    if (reading->failed)
        return;
    bool is_empty = !reading->walk.branches[reading->walk.nesting].has_move;
    const char *fault = pgn_walk_step(&reading->walk, kind, NO_MOVE);
    if (fault)
        fail_at_move(reading, word, fault);
    else if (kind == PGN_CLOSE && is_empty)
        drop_empty_variation(reading->game);
    else
        pgn_add_item(reading->game, kind, 0);
}

static bool is_all_glyphs(const char *text)
{
    while (*text)
        if (pgn_take_glyph(&text) < 0)
            return false;
    return true;
}

static void add_glyphs(PgnGame *game, const char *text)
{
    while (*text) {
        int glyph = pgn_take_glyph(&text);
        if (glyph > 0)
            pgn_add_item(game, PGN_GLYPH, (uint16_t)glyph);
    }
}

static bool is_pass(const char *word)
{
    return ascii_same(word, "--") || ascii_same(word, "Z0") || ascii_same(word, "0000") ||
           ascii_same(word, "@@@@");
}

// Reads a move, and finds the glyphs that are joined to it: they follow its last letter or digit.
static const char *parse_move(const Position *position, const char *word, Move *move,
                              const char **glyphs)
{
    size_t length = ascii_length(word);
    *move = NO_MOVE;
    *glyphs = word + length;
    if (is_pass(word))
        return NULL;
    while (length && !ascii_is_letter(word[length - 1]) && !ascii_is_digit(word[length - 1]))
        length--;
    *glyphs = word + length;
    char memory[PGN_WORD_SIZE];
    Buffer san = buffer_over(memory, sizeof memory);
    buffer_add_bytes(&san, word, length);
    return san_read(position, is_all_glyphs(*glyphs) ? san.text : word, move);
}

static const char *past_move_number(const char *word)
{
    if (*word == '0') // castling
        return word;
    while (ascii_is_digit(*word))
        word++;
    while (*word == '.')
        word++;
    return word;
}

static void read_move(PgnReading *reading, const char *word)
{
    Move move;
    const char *glyphs;
    reading->plies += !reading->nesting;
    if (reading->failed)
        return;
    const char *fault = parse_move(&reading->walk.position, word, &move, &glyphs);
    if (!fault)
        fault = pgn_walk_step(&reading->walk, PGN_MOVE, move);
    if (fault) {
        fail_at_move(reading, word, fault);
        return;
    }
    pgn_add_move(reading->game, move);
    if (is_all_glyphs(glyphs))
        add_glyphs(reading->game, glyphs);
}

static void read_word(PgnReading *reading)
{
    char whole[PGN_WORD_SIZE];
    pgn_skip(reading->decoder, pgn_see_word(reading->decoder, 0, whole));
    const char *word = past_move_number(whole);
    if (*word == '(' || *word == ')')
        read_bracket(reading, word);
    else if (is_all_glyphs(word))
        add_glyphs(reading->game, word);
    else
        read_move(reading, word);
}

// Comments on the line of the result still belong to the game.
static void read_closing_comments(PgnReading *reading)
{
    reading->section = AFTER_GAME;
    for (int32_t c; ascii_is_among(c = decoder_peek(reading->decoder, 0), " \t{");)
        if (c == '{')
            read_comment(reading);
        else
            decoder_take(reading->decoder);
}

static void read_movetext(PgnReading *reading)
{
    reading->section = IN_MOVES;
    const char *result = pgn_take_result(reading->decoder);
    if (!result) {
        read_word(reading);
    } else if (!reading->nesting) {
        if (*result != '*')
            reading->game->result = result;
        read_closing_comments(reading);
    }
}

static bool has_square(const char *word)
{
    for (; *word; word++)
        if (ascii_is_among(ascii_lower(word[0]), "abcdefgh") && ascii_is_among(word[1], "12345678"))
            return true;
    return false;
}

// The number before a move that stands here, as in "12.Nf3" or "12. Nf3"; else 0. Only 1 is told
// from greater numbers.
static int numbered_move(Decoder *decoder)
{
    char word[PGN_WORD_SIZE];
    unsigned length = pgn_see_word(decoder, 0, word);
    const char *move = past_move_number(word);
    if (move == word || move[-1] != '.')
        return 0;
    int number = ascii_after(word, "1.") ? 1 : 2;
    if (!*move) {
        pgn_see_word(decoder, pgn_past_spaces(decoder, length), word);
        move = word;
    }
    return has_square(move) ? number : 0;
}

// Tells a game without tags from the words around games: it starts at a numbered move, or at a
// legal one that opens a line. So no moves are passed over in silence.
static bool starts_bare_game(PgnReading *reading)
{
    int number = numbered_move(reading->decoder);
    if (number > 1)
        fail(reading, "these moves do not start at move 1, and no FEN tag gives their position");
    if (number || !reading->decoder->starts_line)
        return number;
    char word[PGN_WORD_SIZE];
    pgn_see_word(reading->decoder, pgn_sees_first_move(reading->decoder), word);
    Move move;
    const char *glyphs;
    return !parse_move(&reading->game->start, word, &move, &glyphs) && move != NO_MOVE;
}

static void skip_word(Decoder *decoder)
{
    char word[PGN_WORD_SIZE];
    pgn_skip(decoder, pgn_see_word(decoder, 0, word));
}

// A game that lacks its result ends where the next one starts.
static bool sees_next_game(const PgnReading *reading, const char *tag)
{
    if (tag)
        return reading->section == IN_MOVES ||
               (ascii_same(tag, "Event") && pgn_tag(reading->game, tag));
    return reading->plies > 1 && !reading->nesting && reading->decoder->starts_line &&
           pgn_sees_first_move(reading->decoder);
}

static void read_item(PgnReading *reading, int32_t first)
{
    char name[PGN_WORD_SIZE];
    bool is_tag = first == '[' && pgn_sees_tag(reading->decoder, reading->section == IN_TAGS, name);
    bool in_prose = reading->section == BEFORE_GAME && !reading->decoder->starts_line;
    if (first == DECODER_END || sees_next_game(reading, is_tag ? name : NULL))
        reading->section = reading->section == BEFORE_GAME ? BEFORE_GAME : AFTER_GAME;
    else if (is_tag)
        read_tag(reading, name);
    else if (first == '{' || (first == ';' && !in_prose))
        read_comment(reading);
    else if (reading->section != BEFORE_GAME || starts_bare_game(reading))
        read_movetext(reading);
    else
        skip_word(reading->decoder);
}

static PgnStatus conclude(PgnReading *reading)
{
    const char *fault = decoder_take_fault(reading->decoder);
    if (fault) {
        reading->line = reading->decoder->line;
        fail(reading, fault);
    }
    if (reading->nesting)
        fail(reading, "a variation is not closed with )");
    return reading->failed ? PGN_BAD_GAME : reading->section == BEFORE_GAME ? PGN_END : PGN_GAME;
}

PgnStatus pgn_read(Decoder *decoder, PgnGame *game, PgnError *error)
{
    PgnReading reading = {.decoder = decoder, .game = game, .error = error};
    pgn_clear(game);
    pgn_walk_start(&reading.walk, &game->start);
    unsigned start = decoder->taken;
    for (int32_t first = 0; reading.section != AFTER_GAME && first != DECODER_END;) {
        long last_line = decoder->line;
        first = pgn_skip_filler(decoder, start, PGN_MAX_TEXT);
        reading.line = decoder->line;
        read_item(&reading, first);
        if (reading.section == AFTER_GAME)
            reading.line = last_line;
        if (game->overflowed)
            fail(&reading, "the game is too long");
    }
    return conclude(&reading);
}
