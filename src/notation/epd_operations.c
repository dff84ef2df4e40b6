// The operations that name a position and make a test of it.
#include "notation/ascii.h"
#include "notation/epd_words.h"
#include "notation/move_text.h"

enum { LONGEST_OPERAND = 1024, MOST_POINTS = 30000 };

static bool ends_operation(const char *text)
{
    return !*text || *text == ';';
}

// A string in quotes may hold anything, and its closing quote is one that ends a word. One that
// has none ends with its operation.
static void take_string(const char **text, Buffer *out)
{
    const char *at = *text + 1;
    const char last = ascii_is_among('"', at) ? '\0' : ';';
    for (; *at && *at != last && !(*at == '"' && (ends_operation(at + 1) || ascii_is_space(at[1])));
         at++) {
        at += at[0] == '\\' && ascii_is_among(at[1], "\"\\");
        buffer_add_bytes(out, at, 1);
    }
    *text = at + (*at == '"');
}

static void skip_gap(const char **text)
{
    while (ascii_is_space(**text) || **text == ',')
        ++*text;
}

static void take_word(const char **text, Buffer *out)
{
    const char *start = *text;
    if (*start == '"') {
        take_string(text, out);
        return;
    }
    while (!ends_operation(*text) && !ascii_is_space(**text) && **text != ',')
        ++*text;
    buffer_add_bytes(out, start, (size_t)(*text - start));
}

// In a remark, "am" or "dm" may be only a word.
static bool opens_test(const char *opcode)
{
    const char *operand = opcode + 2;
    char word[EPD_WORD_SIZE];
    if (ascii_after(opcode, "dm"))
        return ascii_is_digit(*ascii_skip_spaces(operand));
    return ascii_after(opcode, "bm") ||
           (ascii_after(opcode, "am") && epd_take_move_word(&operand, word) &&
            san_shape(word) >= SAN_ENGLISH);
}

// Where a semicolon was forgotten, a string ends its operation, and so does the next test.
static void take_operands(const char **text, Buffer *out)
{
    for (bool was_string = false; skip_gap(text), !ends_operation(*text);) {
        if (epd_is_opcode(*text) && (was_string || opens_test(*text)))
            return;
        was_string = **text == '"';
        buffer_add(out, out->length ? " " : "");
        take_word(text, out);
    }
}

static int index_in(const EpdMoves *list, Move move)
{
    for (int i = 0; i < list->count; i++)
        if (list->moves[i] == move)
            return i;
    return -1;
}

static bool add_move(EpdMoves *list, Move move)
{
    const bool is_added = index_in(list, move) < 0 && list->count < EPD_MAX_MOVES;
    if (is_added)
        list->moves[list->count++] = move;
    return is_added;
}

// False, with nothing taken, unless a whole number stands here.
static bool take_number(const char **text, int *number)
{
    const char *digits = *text + ascii_is_among(**text, "+-"), *at = digits;
    int value = 0;
    for (; ascii_is_digit(*at) && value <= MOST_POINTS; at++)
        value = value * 10 + *at - '0';
    if (at == digits || !(ends_operation(at) || ascii_is_space(*at) || *at == ','))
        return false;
    *number = **text == '-' ? -value : value;
    *text = at;
    return true;
}

// "#3" or "#-3", also with M for the sign, or a blank after it.
static bool take_mate(const char **text, Epd *epd)
{
    const char *rest = ascii_skip_spaces(*text);
    if (!ascii_is_among(*rest, "#M"))
        return false;
    rest = ascii_skip_spaces(rest + 1);
    if (!take_number(&rest, &epd->mate))
        return false;
    *text = rest;
    return true;
}

static EpdStatus read_moves(const char **text, Language language, Epd *epd, EpdMoves *list)
{
    bool names_mate = false, lacks_move = false;
    for (char word[EPD_WORD_SIZE];;) {
        names_mate |= list == &epd->best && take_mate(text, epd);
        if (!epd_take_move_word(text, word))
            break;
        Move move;
        const char *fault = san_read_alone(&epd->position, word, language, &move);
        if (!fault) {
            add_move(list, move);
            continue;
        }
        // Beside a best move, one to avoid decides nothing.
        epd_fail(epd, word, fault);
        if (list == &epd->best || !(epd->best.count || ascii_contains(*text, "bm ")))
            return EPD_BAD_LINE;
        lacks_move = true;
    }
    return list->count || names_mate || lacks_move ? EPD_POSITION
                                                   : epd_fail(epd, "", "bm or am names no move");
}

// A comment that is not wholly a list of moves with their points is only a comment.
static void read_points(const char *text, Language language, Epd *epd)
{
    EpdMoves *list = &epd->rewarded;
    for (list->count = 0; skip_gap(&text), *text;) {
        char memory[EPD_WORD_SIZE];
        Buffer word = buffer_over(memory, sizeof memory);
        while (*text && !(*text == '=' && ascii_is_digit(*ascii_skip_spaces(text + 1))))
            buffer_add_bytes(&word, text++, 1);
        text = ascii_skip_spaces(text + (*text == '='));
        Move move;
        int points;
        if (!take_number(&text, &points) || san_shape(word.text) < SAN_ENGLISH) {
            list->count = 0;
            return;
        }
        const char *fault = san_read_alone(&epd->position, word.text, language, &move);
        if (fault)
            epd_fail(epd, word.text, fault);
        else if (add_move(list, move))
            epd->points[list->count - 1] = points;
    }
}

static void set_id(const char *text, Epd *epd)
{
    Buffer id = buffer_over(epd->id, EPD_ID_SIZE);
    buffer_add(&id, text);
    for (char *c = epd->id; *c; c++)
        if (*c == '\t')
            *c = ' ';
}

static EpdStatus read_operation(const char **text, Language language, Epd *epd)
{
    char name[EPD_WORD_SIZE], memory[LONGEST_OPERAND];
    Buffer opcode = buffer_over(name, sizeof name), operands = buffer_over(memory, sizeof memory);
    skip_gap(text);
    if (epd_is_opcode(*text))
        while (ascii_is_letter(**text) || ascii_is_digit(**text))
            buffer_add_bytes(&opcode, (*text)++, 1);
    else
        take_word(text, &opcode);
    if (ascii_same(name, "bm") || ascii_same(name, "bm:"))
        return read_moves(text, language, epd, &epd->best);
    if (ascii_same(name, "am") || ascii_same(name, "am:"))
        return read_moves(text, language, epd, &epd->avoid);
    skip_gap(text);
    if (ascii_same(name, "dm"))
        return take_mate(text, epd) || take_number(text, &epd->mate)
                   ? EPD_POSITION
                   : epd_fail(epd, "", "dm needs the number of moves to the mate");
    take_operands(text, &operands);
    if (ascii_same(name, "id"))
        set_id(operands.text, epd);
    else if (ascii_same(name, "c0"))
        read_points(operands.text, language, epd);
    return EPD_POSITION;
}

EpdStatus epd_read(Decoder *decoder, Epd *epd)
{
    EpdLine line;
    epd->id[0] = '\0';
    epd->best.count = epd->avoid.count = epd->rewarded.count = epd->mate = 0;
    EpdStatus status = epd_take_line(decoder, epd, &line);
    for (; status == EPD_POSITION && *line.operations; line.operations += *line.operations == ';')
        status = read_operation(&line.operations, decoder->hints.language, epd);
    return status;
}

int epd_points(const Epd *epd, Move move)
{
    const int index = index_in(&epd->rewarded, move);
    return index < 0 ? 0 : epd->points[index];
}

int epd_most_points(const Epd *epd)
{
    int most = 0;
    for (int i = 0; i < epd->rewarded.count; i++)
        most = epd->points[i] > most ? epd->points[i] : most;
    return most;
}

bool epd_is_test(const Epd *epd)
{
    return epd->best.count || epd->avoid.count || epd->mate || epd->rewarded.count;
}

bool epd_is_solved_with(const Epd *epd, Move move, int mate)
{
    if (epd->best.count || epd->avoid.count)
        return (!epd->best.count || index_in(&epd->best, move) >= 0) &&
               index_in(&epd->avoid, move) < 0;
    if (epd->mate)
        return epd->mate > 0 ? mate > 0 && mate <= epd->mate : mate < 0 && mate >= epd->mate;
    return epd_points(epd, move) == epd_most_points(epd);
}
