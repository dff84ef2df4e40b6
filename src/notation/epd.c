#include "notation/epd.h"

#include "notation/ascii.h"
#include "notation/buffer.h"
#include "notation/fen.h"
#include "notation/move_text.h"

enum { WORD_SIZE = 32, MAX_LABEL = 7, MAX_SKIPPED = 16000000 };

static EpdStatus fail(Epd *epd, const char *word, const char *cause)
{
    Buffer out = buffer_over(epd->message, EPD_MESSAGE_SIZE);
    if (word) {
        buffer_add(&out, word);
        buffer_add(&out, ": ");
    }
    buffer_add(&out, cause);
    return EPD_BAD_LINE;
}

static bool ends_operation(const char *text)
{
    return !*text || *text == ';';
}

// A string in quotes may hold anything, and its closing quote is one that ends a word.
static void take_string(const char **text, Buffer *out)
{
    const char *at = *text + 1;
    for (; *at && !(*at == '"' && (ends_operation(at + 1) || ascii_is_space(at[1]))); at++) {
        at += at[0] == '\\' && ascii_is_among(at[1], "\"\\");
        buffer_add_bytes(out, at, 1);
    }
    *text = at + (*at == '"');
}

// Adds the operation's next word. False at its end.
static bool take_word(const char **text, Buffer *out)
{
    while (ascii_is_space(**text) || **text == ',')
        ++*text;
    if (ends_operation(*text))
        return false;
    const char *start = *text;
    if (*start == '"') {
        take_string(text, out);
        return true;
    }
    while (!ends_operation(*text) && !ascii_is_space(**text) && **text != ',')
        ++*text;
    buffer_add_bytes(out, start, (size_t)(*text - start));
    return true;
}

static bool is_among(const EpdMoves *list, Move move)
{
    for (int i = 0; i < list->count; i++)
        if (list->moves[i] == move)
            return true;
    return false;
}

static EpdStatus read_moves(const char **text, Epd *epd, EpdMoves *list)
{
    char memory[WORD_SIZE];
    for (Buffer word; word = buffer_over(memory, sizeof memory), take_word(text, &word);) {
        Move move;
        const char *fault = san_read(&epd->position, word.text, &move);
        if (fault)
            return fail(epd, word.text, fault);
        if (!is_among(list, move) && list->count < EPD_MAX_MOVES)
            list->moves[list->count++] = move;
    }
    return list->count ? EPD_POSITION : fail(epd, NULL, "bm or am names no move");
}

static EpdStatus read_counter(const char **text, Epd *epd, uint16_t *counter)
{
    *text = ascii_skip_spaces(*text);
    const char *fault = fen_read_counter(text, counter);
    return fault ? fail(epd, NULL, fault) : EPD_POSITION;
}

static void read_id(const char **text, Epd *epd)
{
    char memory[EPD_MAX_LINE / 64];
    Buffer id = buffer_over(epd->id, EPD_ID_SIZE);
    for (Buffer word; word = buffer_over(memory, sizeof memory), take_word(text, &word);) {
        buffer_add(&id, id.length ? " " : "");
        buffer_add(&id, word.text);
    }
    for (char *c = epd->id; *c; c++)
        if (*c == '\t')
            *c = ' ';
}

static EpdStatus read_operation(const char **text, Epd *epd)
{
    char memory[WORD_SIZE];
    Buffer opcode = buffer_over(memory, sizeof memory);
    take_word(text, &opcode);
    if (ascii_same(opcode.text, "bm"))
        return read_moves(text, epd, &epd->best);
    if (ascii_same(opcode.text, "am"))
        return read_moves(text, epd, &epd->avoid);
    if (ascii_same(opcode.text, "hmvc"))
        return read_counter(text, epd, &epd->position.quiet_plies);
    if (ascii_same(opcode.text, "fmvn"))
        return read_counter(text, epd, &epd->position.move_number);
    if (ascii_same(opcode.text, "id"))
        read_id(text, epd);
    else
        while (take_word(text, &opcode))
            continue;
    return EPD_POSITION;
}

static EpdStatus read_position(const char *text, Epd *epd)
{
    epd->id[0] = '\0';
    epd->best.count = epd->avoid.count = 0;
    const char *fault = fen_read_prefix(&text, &epd->position);
    if (fault)
        return fail(epd, NULL, fault);
    for (; *text; text += *text == ';')
        if (read_operation(&text, epd) == EPD_BAD_LINE)
            return EPD_BAD_LINE;
    if (!epd->position.move_number)
        epd->position.move_number = 1;
    return EPD_POSITION;
}

// A blank line, a comment, or the fence round a quotation.
static bool is_remark(const char *line)
{
    line = ascii_skip_spaces(line);
    return !*line || ascii_is_among(*line, "#%;{[") || ascii_after(line, "//") ||
           ascii_after(line, "```") || ascii_after(line, "---");
}

// Finds the board in a line, where a number, a label such as "FEN:" or a quote may come first.
// Returns NULL for a line that has none.
static char *find_board(char *line)
{
    if (is_remark(line))
        return NULL;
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

EpdStatus epd_read(Decoder *decoder, Epd *epd)
{
    char memory[1 + EPD_MAX_LINE + 1] = " "; // a board always has a character before it
    unsigned start = decoder->taken;
    while (decoder_peek(decoder, 0) != DECODER_END) {
        Buffer line = buffer_over(memory + 1, sizeof memory - 1);
        epd->line = decoder->line;
        take_line(decoder, &line);
        if (line.overflowed)
            return fail(epd, NULL, "a line is longer than 65535 bytes");
        char *board = find_board(line.text);
        if (board) {
            unquote(board);
            return read_position(board, epd);
        }
        if (!is_remark(line.text))
            return fail(epd, NULL, "there is no position on this line");
        if (decoder->taken - start > MAX_SKIPPED)
            decoder_abandon(decoder, "no position comes within 16 million characters");
    }
    epd->line = decoder->line;
    const char *fault = decoder_take_fault(decoder);
    return fault ? fail(epd, NULL, fault) : EPD_END;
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
        if (has_slash && (ascii_after(line, " w ") || ascii_after(line, " b ")))
            return true;
    }
    return false;
}

bool epd_lies_ahead(Decoder *decoder)
{
    char memory[DECODER_LOOKAHEAD];
    for (unsigned distance = 0; decoder_peek(decoder, distance) != DECODER_END;) {
        unsigned heading = distance;
        Buffer line = buffer_over(memory, sizeof memory);
        see_line(decoder, &distance, &line);
        const char *board = find_board(line.text);
        bool is_first = board && board - ascii_skip_spaces(line.text) <= MAX_LABEL;
        if (!is_first && opens_game(line.text))
            return false;
        if (board || (!is_remark(line.text) && names_side(line.text))) {
            while (heading--)
                decoder_take(decoder);
            return true;
        }
    }
    return false;
}

bool epd_is_test(const Epd *epd)
{
    return epd->best.count || epd->avoid.count;
}

bool epd_is_solved_by(const Epd *epd, Move move)
{
    return (!epd->best.count || is_among(&epd->best, move)) && !is_among(&epd->avoid, move);
}
