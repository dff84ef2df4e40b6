// Finding the positions in a text, and reading each as far as it says where the pieces stand.
#include "notation/epd.h"

#include "notation/ascii.h"
#include "notation/epd_words.h"
#include "notation/fen.h"
#include "notation/move_text.h"
#include "notation/say.h"

enum { MAX_LABEL = 7, MAX_SKIPPED = 16000000, BOARD_BEGINS_WITHIN = 40 };

EpdStatus epd_fail(Epd *epd, const char *word, const char *cause)
{
    Buffer out = buffer_over(epd->message, EPD_MESSAGE_SIZE);
    say(&out, "%s%s%s", word, *word ? ": " : "", cause);
    epd->option = cause == san_two_readings ? LETTERS_OPTION : NULL;
    return EPD_BAD_LINE;
}

bool epd_is_opcode(const char *text)
{
    static const char opcodes[][5] = {"bm", "am", "dm",  "id",  "c0",  "c9",   "ce",
                                      "pv", "sm", "acd", "acn", "acs", "hmvc", "fmvn"};
    for (size_t i = 0; i < sizeof opcodes / sizeof *opcodes; i++) {
        const char *rest = ascii_after(text, opcodes[i]);
        if (rest && (!*rest || ascii_is_among(*rest, " \t\"")))
            return true;
    }
    return false;
}

static bool ends_word(char c)
{
    return !c || ascii_is_space(c) || ascii_is_among(c, ",;\"");
}

// A slash parts two moves, but not e8/Q.
static bool ends_move(const char *text)
{
    return ends_word(*text) ||
           (*text == '/' && text[1] && (ascii_is_letter(text[2]) || ascii_is_digit(text[2])));
}

bool epd_take_move_word(const char **text, char word[EPD_WORD_SIZE])
{
    for (;;) {
        Buffer out = buffer_over(word, EPD_WORD_SIZE);
        while (**text && **text != ';' && ends_move(*text))
            ++*text;
        if (ends_word(**text) || epd_is_opcode(*text))
            return false;
        const char *at = *text;
        while (ascii_is_digit(*at))
            at++;
        for (at = *at == '.' ? at : *text; *at == '.';)
            at++;
        // A promotion may have blanks round its sign.
        for (const char *next; !ends_move(at); at = next) {
            buffer_add_bytes(&out, at, 1);
            next = ascii_skip_spaces(at + 1);
            if (!ascii_is_among(at[*at == '=' ? -1 : 0], "18 ") || (*at != '=' && *next != '='))
                next = at + 1;
        }
        *text = at;
        if (san_shape(word) != SAN_WORD ||
            (ascii_is_letter(word[0]) && !ascii_same(word, "or") && !ascii_same(word, "e.p.")))
            return true;
    }
}

static EpdStatus play_moves(const char **text, Language language, Epd *epd)
{
    for (char word[EPD_WORD_SIZE]; epd_take_move_word(text, word);) {
        Move *move = &epd->moves[epd->plies];
        const char *fault = epd->plies == EPD_MAX_PLIES
                                ? "more than 4096 moves follow the position"
                                : san_read_alone(&epd->position, word, language, move);
        if (fault)
            return epd_fail(epd, word, fault);
        position_play(&epd->position, *move);
        epd->plies++;
    }
    return EPD_POSITION;
}

// Without a number or the word "moves" before it, it may as well be an answer. One with an operand
// is an opcode, such as c3 or D4.
static void warn_of_bare_move(const char *text, Epd *epd)
{
    char word[EPD_WORD_SIZE];
    Move move;
    if (epd_take_move_word(&text, word) && !san_read(&epd->position, word, &move) &&
        !ascii_is_among(*ascii_skip_spaces(text), "\"0123456789"))
        epd_fail(epd, word, "it is not played, since the word \"moves\" does not come before it");
}

static bool opens_moves(const char *text)
{
    const char *rest = text;
    while (ascii_is_digit(*rest))
        rest++;
    if (rest == text || *rest != '.')
        return false;
    while (*rest == '.' || *rest == ' ')
        rest++;
    return ascii_is_letter(*rest) || (uint8_t)*rest >= 0x80;
}

// What follows the opcode in the first operation that has it; or NULL.
static const char *find_operation(const char *text, const char *opcode)
{
    for (bool is_quoted = false, is_first = true; *text; text++) {
        const char *rest = is_first ? ascii_after(text, opcode) : NULL;
        if (rest && !ascii_is_letter(*rest))
            return ascii_skip_spaces(rest);
        is_quoted ^= *text == '"';
        is_first = !is_quoted && (*text == ';' || (is_first && ascii_is_space(*text)));
    }
    return NULL;
}

static void read_counter(const char *operations, const char *opcode, uint16_t *counter)
{
    const char *operand = find_operation(operations, opcode);
    if (operand)
        fen_read_counter(&operand, counter);
}

static const char *after_usual_start(const char *text)
{
    const char *rest = ascii_after(text, "position ");
    return ascii_after(rest ? rest : text, "startpos");
}

EpdStatus epd_parse_position(const char **text, Language language, Epd *epd)
{
    const char *rest = after_usual_start(*text);
    position_start(&epd->start);
    epd->plies = 0;
    epd->message[0] = '\0';
    const char *fault = rest ? NULL : fen_read_fields(text, &epd->start);
    if (fault)
        return epd_fail(epd, "", fault);
    *text = rest ? rest : *text;

    // A counter that cannot be read stays as it is at the start of a game.
    while (fen_read_counters(text, &epd->start) && !opens_moves(*text))
        while (!ascii_is_among(*++*text, " \t;") && **text)
            continue;
    read_counter(*text, "hmvc", &epd->start.quiet_plies);
    read_counter(*text, "fmvn", &epd->start.move_number);
    if (epd->start.move_number == 0)
        epd->start.move_number = 1;

    epd->position = epd->start;
    const char *moves = opens_moves(*text) ? *text : find_operation(*text, "moves");
    if (!moves)
        warn_of_bare_move(*text, epd);
    return moves ? play_moves(&moves, language, epd) : EPD_POSITION;
}

// A blank line, a comment, or the fence round a quotation.
static bool is_remark(const char *line)
{
    line = ascii_skip_spaces(line);
    return !*line || (ascii_is_among(*line, "#%;{[") && !ascii_after(line, "[FEN ")) ||
           ascii_after(line, "//") || ascii_after(line, "```") || ascii_after(line, "---");
}

// Finds the board in a line, where a number, a label such as "FEN:" or a quote may come first.
// Returns NULL for a line that has none.
static char *find_board(char *line)
{
    if (is_remark(line))
        return NULL;
    char *start = line + (ascii_skip_spaces(line) - line);
    if (after_usual_start(start))
        return start;
    for (char *at = line; *at; at++) {
        bool starts_word = at == line || ascii_is_among(at[-1], " \t\"'`:>,");
        if (starts_word && !ascii_is_among(*at, " \t\"'`:>,") && fen_resembles(at))
            return at;
    }
    return NULL;
}

// Undoes the quotes that a spreadsheet or a web page puts round a position.
static void unquote(char *board)
{
    char quote = board[-1], *to = board;
    if (!ascii_is_among(quote, "\"'`"))
        return;
    for (const char *from = board; *from; from++)
        if (*from != quote)
            *to++ = *from;
        else if (from[1] == quote)
            *to++ = *from++;
        else
            *to++ = ';';
    *to = '\0';
}

static void see_line(Decoder *decoder, unsigned *distance, Buffer *line)
{
    for (int32_t c; !decoder_ends_line(c = decoder_peek(decoder, (*distance)++));)
        buffer_add_character(line, decoder_plain(c));
}

static void take_line(Decoder *decoder, Buffer *line)
{
    for (int32_t c; !decoder_ends_line(c = decoder_take(decoder));)
        buffer_add_character(line, decoder_plain(c));
}

EpdStatus epd_take_line(Decoder *decoder, Epd *epd, EpdLine *memory)
{
    unsigned start = decoder->taken;
    memory->text[0] = ' '; // a board always has a character before it
    while (decoder_peek(decoder, 0) != DECODER_END) {
        Buffer line = buffer_over(memory->text + 1, sizeof memory->text - 1);
        epd->line = decoder->line;
        take_line(decoder, &line);
        if (line.overflowed)
            return epd_fail(epd, "", "a line is longer than 65535 bytes");
        char *board = find_board(line.text);
        if (board) {
            unquote(board);
            memory->operations = board;
            return epd_parse_position(&memory->operations, decoder->hints.language, epd);
        }
        if (!is_remark(line.text))
            return epd_fail(epd, "", "there is no position on this line");
        if (decoder->taken - start > MAX_SKIPPED)
            decoder_abandon(decoder, "no position comes within 16 million characters");
    }
    epd->line = decoder->line;
    const char *fault = decoder_take_fault(decoder);
    return fault ? epd_fail(epd, "", fault) : EPD_END;
}

EpdStatus epd_read_position(Decoder *decoder, Epd *epd)
{
    EpdLine line;
    return epd_take_line(decoder, epd, &line);
}

static bool opens_game(const char *line)
{
    line = ascii_skip_spaces(line);
    if (*line == '[')
        return ascii_is_among('"', line);
    const char *rest = ascii_after(line, "1.");
    return *line == '{' || (rest && ascii_is_letter(*ascii_skip_spaces(rest)));
}

// A line with a side to move in it is meant for a position, however broken its board.
static bool names_side(const char *line)
{
    for (bool has_slash = false; *line; line++) {
        has_slash |= *line == '/';
        if (has_slash && ascii_is_space(line[0]) && ascii_is_among(line[1], "wbWB") &&
            ends_word(line[2]))
            return true;
    }
    return false;
}

// Nothing but a short label, such as a number, stands before it.
static bool opens_line(const char *board, const char *line)
{
    line = ascii_skip_spaces(line);
    return board && board - line <= MAX_LABEL && *line != '[';
}

bool epd_sees_moves(Decoder *decoder, unsigned distance)
{
    char memory[DECODER_LOOKAHEAD], word[EPD_WORD_SIZE];
    Buffer line = buffer_over(memory, sizeof memory);
    see_line(decoder, &distance, &line);
    const char *text = ascii_skip_spaces(line.text);
    return opens_moves(text) && !find_board(line.text) && epd_take_move_word(&text, word) &&
           san_shape(word) >= SAN_ENGLISH;
}

bool epd_lies_ahead(Decoder *decoder)
{
    char memory[DECODER_LOOKAHEAD];
    const unsigned start = decoder->taken;
    bool only_remarks = true;
    for (unsigned distance = 0; decoder_peek(decoder, distance) != DECODER_END;) {
        unsigned heading = distance;
        Buffer line = buffer_over(memory, sizeof memory);
        see_line(decoder, &distance, &line);
        const char *board = find_board(line.text);
        if (opens_line(board, line.text) ? epd_sees_moves(decoder, distance)
                                         : opens_game(line.text))
            return false;
        if (board || (!is_remark(line.text) && names_side(line.text))) {
            while (heading--)
                decoder_take(decoder);
            return true;
        }
        // A long notice would use up the look-ahead. What PGN would keep as a comment must stay.
        only_remarks &=
            is_remark(line.text) && !ascii_is_among(*ascii_skip_spaces(line.text), "{[;");
        if (only_remarks && distance > DECODER_LOOKAHEAD / 2 && distance <= DECODER_LOOKAHEAD &&
            decoder->taken - start < MAX_SKIPPED)
            for (; distance > 0; distance--)
                decoder_take(decoder);
    }
    return false;
}

// Every line of every game is asked about, so most are turned down at a glance.
static bool may_be_position(Decoder *decoder)
{
    int slashes = 0;
    int32_t c = decoder_peek(decoder, 0);
    if (c == 'p' || c == 's')
        return true;
    for (unsigned i = 1; i < BOARD_BEGINS_WITHIN && !decoder_ends_line(c) && c != '{'; i++) {
        slashes += c == '/';
        c = decoder_peek(decoder, i);
    }
    return slashes > 1;
}

EpdSight epd_see(Decoder *decoder)
{
    if (!may_be_position(decoder))
        return EPD_SEES_NOTHING;
    char memory[DECODER_LOOKAHEAD];
    Buffer line = buffer_over(memory, sizeof memory);
    see_line(decoder, &(unsigned){0}, &line);
    const char *board = find_board(line.text);
    if (!opens_line(board, line.text) ||
        !(names_side(board) || ascii_contains(board, "k") || after_usual_start(board)))
        return EPD_SEES_NOTHING;
    return ascii_contains(board, " moves ") ? EPD_SEES_MOVES : EPD_SEES_POSITION;
}
