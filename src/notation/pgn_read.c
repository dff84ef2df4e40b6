// Takes in the text of one game, and finds where it ends. After its first fault a game is still
// scanned to its end, so that the next one starts in the right place.
#include "notation/ascii.h"
#include "notation/epd.h"
#include "notation/move_text.h"
#include "notation/pgn_reading.h"
#include "notation/pgn_scan.h"
#include "notation/utf8.h"

typedef enum { BEFORE_GAME, IN_TAGS, IN_MOVES, AFTER_GAME } PgnSection;

typedef struct {
    uint16_t value; // or 0 if there is none
    bool is_blacks;
} MoveNumber;

typedef struct {
    PgnReading reading;
    PgnSection section;
    long last_line; // where the item before this one ended
    int plies;      // of the main line so far
    long nesting;
    MoveNumber number;      // that the next move was given
    const char *last_moved; // the main line's latest word
    bool has_passed;        // so the rest of the main line is a variation
} Scanning;

// It is dropped after a fault, so that what came before can still be played, and judged first.
static void add(Scanning *scanning, PgnKind kind, uint16_t value, const char *word)
{
    PgnGame *game = scanning->reading.game;
    if (scanning->reading.failed)
        return;
    if (word)
        pgn_add_comment(game, word);
    else
        pgn_add_item(game, kind, value);
    if (game->overflowed)
        return;
    PgnItem *item = &game->items[game->count - 1];
    item->kind = kind;
    item->line = (int32_t)scanning->reading.line;
    item->number = scanning->number.value;
    item->is_blacks = scanning->number.is_blacks;
    if (kind != PGN_GLYPH)
        scanning->number.value = 0;
}

static void read_comment(Scanning *scanning)
{
    PgnReading *reading = &scanning->reading;
    Buffer text = pgn_spare_room(reading->game);
    const char *fault = pgn_take_comment(reading->decoder, &text);
    reading->game->overflowed |= text.overflowed;
    if (fault) {
        pgn_fail(reading, NULL, NULL, fault);
        scanning->section = AFTER_GAME;
    } else if (text.length) {
        pgn_add_comment(reading->game, text.text);
    }
}

static void read_bracket(Scanning *scanning, bool opens)
{
    if (!opens && !scanning->nesting) {
        pgn_warn(&scanning->reading, "bracket", ")", "no variation is open");
        return;
    }
    scanning->nesting += opens ? 1 : -1;
    add(scanning, opens ? PGN_OPEN : PGN_CLOSE, 0, NULL);
}

static bool is_all_glyphs(const char *text)
{
    while (*text)
        if (pgn_take_glyph(&text) < 0)
            return false;
    return true;
}

// The glyphs that are joined to a move follow its last letter or digit, or its square if it cannot
// be a promotion.
static char *end_of_move(char *word)
{
    char *end = word, *square_end = NULL;
    for (const char *at = word; *at;) {
        const int32_t c = utf8_take(&at);
        if (ascii_is_digit(c))
            square_end = c > '1' && c < '8' ? word + (at - word) : NULL;
        if (ascii_is_letter(c) || ascii_is_digit(c) || (c >= u'А' && c <= u'я') ||
            piece_named(c, LANGUAGE_AUTO))
            end = word + (at - word);
    }
    return square_end && is_all_glyphs(square_end) ? square_end : end;
}

// An annotator's threat goes on as a variation of the move before it.
static void leave_main_line(Scanning *scanning, const char *pass)
{
    add(scanning, PGN_OPEN, 0, pass);
    if (scanning->last_moved)
        add(scanning, PGN_MOVE, 0, scanning->last_moved);
    scanning->has_passed = true;
}

static void read_move(Scanning *scanning, const char *word)
{
    PgnReading *reading = &scanning->reading;
    const bool is_pass = pgn_pass_length(word);
    const SanShape shape = is_pass ? SAN_ENGLISH : san_shape(word);
    const bool is_main = shape != SAN_WORD && !scanning->nesting;
    if (is_main && is_pass && !scanning->has_passed)
        leave_main_line(scanning, word);
    reading->has_foreign_letters |= shape == SAN_FOREIGN;
    add(scanning, PGN_MOVE, 0, word);
    if (is_main) {
        scanning->section = IN_MOVES;
        scanning->plies += scanning->plies < INT32_MAX;
        scanning->last_moved = reading->game->texts;
    }
}

static void read_marks(Scanning *scanning, const char *text)
{
    const MoveNumber number = scanning->number;
    if (!is_all_glyphs(text))
        read_move(scanning, text);
    else
        for (int glyph; *text;)
            if ((glyph = pgn_take_glyph(&text)) > 0)
                add(scanning, PGN_GLYPH, (uint16_t)glyph, NULL);
    scanning->number = number;
}

// Returns what follows the number, if the word opens with one. Too great a one is given as the
// most.
static char *take_move_number(char *word, MoveNumber *number)
{
    char *rest = word;
    int value = 0;
    for (; ascii_is_digit(*rest); rest++)
        value = value < UINT16_MAX / 10 ? value * 10 + *rest - '0' : UINT16_MAX;
    if (*rest != '.' && (rest == word || *word == '0' || (*rest && san_shape(rest) == SAN_WORD)))
        return word;
    number->value = rest > word ? (uint16_t)value : number->value;
    number->is_blacks = rest[0] == '.' && rest[1] == '.';
    while (*rest == '.')
        rest++;
    return rest;
}

// Comments on the line of the result, or straight below it, still belong to the game.
static void read_closing_comments(Scanning *scanning)
{
    Decoder *decoder = scanning->reading.decoder;
    scanning->section = AFTER_GAME;
    scanning->reading.has_result = true;
    for (int32_t c; ascii_is_among(c = decoder_peek(decoder, 0), " \t{;") ||
                    (c == '\n' && decoder_peek(decoder, 1) == '{');)
        if (c == '{' || c == ';')
            read_comment(scanning);
        else
            decoder_take(decoder);
}

static bool repeats_result_tag(const Scanning *scanning, const char *word)
{
    const char *result = scanning->nesting ? NULL : pgn_tag(scanning->reading.game, "Result");
    return result && ascii_same(word, result);
}

// Such as 1/2-0 or -:-. One that may also be a glyph or a move is not known by itself.
static bool is_odd_result(const Scanning *scanning, const char *word)
{
    return !ascii_is_letter(*word) && !ascii_is_among('.', word) &&
           repeats_result_tag(scanning, word) && !is_all_glyphs(word) && !pgn_pass_length(word) &&
           !ascii_same(word, DOUBLE_FORFEIT);
}

// No glyph does, so most words need not be looked up among them.
static bool ends_with_square(const char *word, const char *end)
{
    return end - word > 1 && ascii_is_letter(end[-2]) && ascii_is_digit(end[-1]);
}

static void read_word(Scanning *scanning)
{
    char whole[PGN_WORD_SIZE], marks[PGN_WORD_SIZE];
    Decoder *decoder = scanning->reading.decoder;
    pgn_skip(decoder, pgn_see_word(decoder, 0, whole));
    if (is_odd_result(scanning, whole)) {
        read_closing_comments(scanning);
        return;
    }
    char *word = take_move_number(whole, &scanning->number);
    const size_t pass = pgn_pass_length(word);
    char *end = pass ? word + pass : end_of_move(word);
    if (*word == '(' || *word == ')') {
        read_bracket(scanning, *word == '(');
    } else if (end == word || (!ends_with_square(word, end) && is_all_glyphs(word))) {
        read_marks(scanning, word);
    } else {
        Buffer after = buffer_over(marks, sizeof marks);
        buffer_add(&after, end);
        *end = '\0';
        read_move(scanning, word);
        read_marks(scanning, marks);
    }
}

static void read_movetext(Scanning *scanning)
{
    PgnReading *reading = &scanning->reading;
    PgnGame *game = reading->game;
    const char *result = pgn_take_result(reading->decoder);
    scanning->section = scanning->section == IN_TAGS ? IN_TAGS : IN_MOVES;
    if (!result) {
        read_word(scanning);
    } else if (!scanning->nesting) {
        if (*result != '*' && *game->result != '*' && !ascii_same(result, game->result))
            pgn_warn(reading, "result", result, "the Result tag gives another");
        game->result = *result == '*' ? game->result : result;
        read_closing_comments(scanning);
    }
}

// The number before a move that stands here, as in "12.Nf3" or "12. Nf3"; else 0.
static int numbered_move(Decoder *decoder)
{
    char word[PGN_WORD_SIZE];
    MoveNumber number = {0};
    const unsigned length = pgn_see_word(decoder, 0, word);
    const char *move = take_move_number(word, &number);
    if (move == word || move[-1] != '.')
        return 0;
    if (!*move) {
        pgn_see_word(decoder, pgn_past_spaces(decoder, length), word);
        move = word;
    }
    return san_shape(move) >= SAN_ENGLISH ? number.value : 0;
}

// Tells a game without tags from the words around games: it starts at a numbered move, or at a
// legal one that opens a line. So no moves are passed over in silence.
static bool starts_bare_game(PgnReading *reading)
{
    int number = numbered_move(reading->decoder);
    if (number > 1)
        pgn_fail(reading, NULL, NULL,
                 "these moves do not start at move 1, and no FEN tag gives their position");
    if (number || !reading->decoder->starts_line)
        return number;
    char word[PGN_WORD_SIZE];
    pgn_see_word(reading->decoder, pgn_sees_first_move(reading->decoder), word);
    *end_of_move(word) = '\0';
    Move move;
    const char *fault = san_read_alone(&reading->game->start, word, LANGUAGE_AUTO, &move);
    return !fault || fault == san_two_readings;
}

static void skip_word(Decoder *decoder)
{
    char word[PGN_WORD_SIZE];
    pgn_skip(decoder, pgn_see_word(decoder, 0, word));
}

// A position among games is a game of its own, to which the moves on the next line belong.
static void read_position(Scanning *scanning)
{
    PgnReading *reading = &scanning->reading;
    Epd epd;
    scanning->section = AFTER_GAME;
    if (epd_read_position(reading->decoder, &epd) != EPD_POSITION) {
        const bool is_first_fault = !reading->failed;
        pgn_fail(reading, NULL, NULL, epd.message);
        if (is_first_fault)
            reading->error->option = epd.option;
        return;
    }
    reading->game->start = epd.start;
    reading->is_set_up = true;
    if (epd.message[0])
        pgn_warn(reading, NULL, NULL, epd.message);
    if (!epd.plies && epd_sees_moves(reading->decoder, 0))
        scanning->section = IN_MOVES;
    for (int i = 0; i < epd.plies; i++) {
        char word[MOVE_TEXT_SIZE];
        uci_move_write(epd.moves[i], word);
        add(scanning, PGN_MOVE, 0, word);
    }
}

// A game may have tags and no moves, and a blank line may stand among one game's tags. So the next
// game's tags are those that begin again, or those after a blank line if they repeat any.
static bool sees_next_tags(const Scanning *scanning, char name[PGN_WORD_SIZE])
{
    const PgnGame *game = scanning->reading.game;
    Decoder *decoder = scanning->reading.decoder;
    if (pgn_tag(game, name) &&
        (ascii_same(name, "Event") ||
         (game->count > 1 && game->items->kind == PGN_TAG && ascii_same(name, game->items->name))))
        return true;
    char later[PGN_WORD_SIZE];
    for (unsigned distance = 0;
         decoder->line - scanning->last_line > 1 && pgn_sees_tag(decoder, distance, true, later);) {
        if (pgn_tag(game, later))
            return true;
        while (!decoder_ends_line(decoder_peek(decoder, distance++)))
            continue;
    }
    return false;
}

static void read_item(Scanning *scanning, int32_t first)
{
    char name[PGN_WORD_SIZE];
    PgnReading *reading = &scanning->reading;
    Decoder *decoder = reading->decoder;
    const PgnSection section = scanning->section;
    const bool opens_line = decoder->starts_line && !scanning->nesting;
    const unsigned tag = first == '[' || (opens_line && section != IN_MOVES)
                             ? pgn_sees_tag(decoder, 0, section == IN_TAGS, name)
                             : 0;
    const bool is_position =
        !tag && (opens_line || section == BEFORE_GAME) && epd_see(decoder) != EPD_SEES_NOTHING;

    // A game that lacks its result ends where the next one starts.
    if (section != BEFORE_GAME &&
        (first == DECODER_END || is_position ||
         (tag ? section == IN_MOVES || scanning->nesting || sees_next_tags(scanning, name)
              : scanning->plies > 1 && opens_line && pgn_sees_first_move(decoder)))) {
        scanning->section = AFTER_GAME;
    } else if (tag) {
        scanning->section = IN_TAGS;
        pgn_read_tag(reading, name, tag);
    } else if (is_position) {
        read_position(scanning);
    } else if (first == '{' || (first == ';' && (section != BEFORE_GAME || opens_line))) {
        read_comment(scanning);
    } else if (section != BEFORE_GAME || starts_bare_game(reading)) {
        read_movetext(scanning);
    } else {
        skip_word(decoder);
    }
}

// Its Result tag tells a double forfeit from castling.
static void drop_forfeit(Scanning *scanning)
{
    PgnGame *game = scanning->reading.game;
    PgnItem *last = scanning->reading.has_result ? NULL : pgn_last_move_word(game);
    if (last && !last->number && ascii_same(last->text, DOUBLE_FORFEIT) &&
        repeats_result_tag(scanning, last->text))
        pgn_remove_item(game, last);
}

static PgnStatus conclude(Scanning *scanning)
{
    PgnReading *reading = &scanning->reading;
    drop_forfeit(scanning);
    if (scanning->has_passed)
        add(scanning, PGN_CLOSE, 0, NULL);
    if (reading->game->overflowed)
        pgn_fail(reading, NULL, NULL, "the game is too long");
    const char *fault = decoder_take_fault(reading->decoder);
    if (fault) {
        reading->line = reading->decoder->line;
        pgn_fail(reading, NULL, NULL, fault);
    }
    if (scanning->nesting)
        pgn_fail(reading, NULL, NULL, "a variation is not closed with )");
    if (scanning->section == BEFORE_GAME && !reading->failed)
        return PGN_END;
    pgn_play_words(reading);
    if (reading->failed)
        return PGN_BAD_GAME;

    char words[PGN_MESSAGE_SIZE];
    Buffer doubt = buffer_over(words, sizeof words);
    reading->line = decoder_take_doubt(reading->decoder, &doubt);
    PgnError *warning = reading->line ? pgn_warn(reading, NULL, NULL, words) : NULL;
    if (warning)
        warning->option = ENCODING_OPTION;
    return PGN_GAME;
}

PgnStatus pgn_read(Decoder *decoder, PgnGame *game, PgnError *error)
{
    Scanning scanning = {.reading = {.decoder = decoder, .game = game, .error = error}};
    PgnReading *reading = &scanning.reading;
    pgn_clear(game);
    unsigned start = decoder->taken;
    for (int32_t first = 0; scanning.section != AFTER_GAME && first != DECODER_END;) {
        scanning.last_line = decoder->line;
        first = pgn_skip_filler(decoder, start);
        reading->line = decoder->line;
        read_item(&scanning, first);
        if (scanning.section == AFTER_GAME)
            reading->line = scanning.last_line;
        if (game->overflowed)
            pgn_fail(reading, NULL, NULL, "the game is too long");
    }
    return conclude(&scanning);
}
