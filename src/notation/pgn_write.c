// Writes a game in PGN's export format.
#include "notation/ascii.h"
#include "notation/fen.h"
#include "notation/move_text.h"
#include "notation/pgn.h"
#include "notation/pgn_walk.h"

enum { LINE_WIDTH = 79 };

static const struct {
    const char *name, *unknown;
} roster[] = {
    {"Event", "?"}, {"Site", "?"},  {"Date", "????.??.??"},
    {"Round", "?"}, {"White", "?"}, {"Black", "?"},
};
enum { ROSTER_SIZE = sizeof roster / sizeof *roster };

static void write_tag(Buffer *out, const char *name, const char *value)
{
    buffer_add(out, "[");
    buffer_add(out, name);
    buffer_add(out, " \"");
    for (; *value; value++) {
        if (*value == '"' || *value == '\\')
            buffer_add(out, "\\");
        buffer_add_bytes(out, (uint8_t)*value < ' ' ? " " : value, 1);
    }
    buffer_add(out, "\"]\n");
}

static bool has_own_place(const char *name)
{
    for (int i = 0; i < ROSTER_SIZE; i++)
        if (ascii_same(name, roster[i].name))
            return true;
    return ascii_same(name, "Result") || ascii_same(name, "SetUp") || ascii_same(name, "FEN");
}

static void write_tags(const PgnGame *game, Buffer *out)
{
    for (int i = 0; i < ROSTER_SIZE; i++) {
        const char *value = pgn_tag(game, roster[i].name);
        write_tag(out, roster[i].name, value ? value : roster[i].unknown);
    }
    write_tag(out, "Result", game->result);

    char fen[FEN_SIZE];
    fen_write(&game->start, fen);
    if (pgn_tag(game, "FEN") || !same_bytes(fen, FEN_START, sizeof FEN_START)) {
        write_tag(out, "SetUp", "1");
        write_tag(out, "FEN", fen);
    }
    for (size_t i = 0; i < game->count; i++)
        if (game->items[i].kind == PGN_TAG && !has_own_place(game->items[i].name))
            write_tag(out, game->items[i].name, game->items[i].text);
    buffer_add(out, "\n");
}

// Fills lines with words: the last gap turns into a line end once the words after it prove too
// long.
typedef struct {
    Buffer *out;
    size_t line_start;
    size_t gap;  // the last on this line, or 0
    bool joined; // the next word follows with no gap
} Filler;

static void add(Filler *filler, const char *text, size_t length)
{
    Buffer *out = filler->out;
    buffer_add_bytes(out, text, length);
    if (filler->gap && !out->overflowed && out->length - filler->line_start > LINE_WIDTH) {
        out->text[filler->gap] = '\n';
        filler->line_start = filler->gap + 1;
        filler->gap = 0;
    }
}

static void add_text(Filler *filler, const char *text)
{
    add(filler, text, ascii_length(text));
}

static void add_word(Filler *filler, const char *word)
{
    if (!filler->joined) {
        filler->gap = filler->out->length;
        buffer_add(filler->out, " ");
    }
    filler->joined = false;
    add_text(filler, word);
}

// No line starts with [ or %, which some readers heed even in a comment, and none ends inside a
// command such as [%eval 0.5]. PGN has no way to put } in a comment.
static void write_comment(Filler *filler, const char *text)
{
    bool in_command = false;
    add_word(filler, "{");
    for (; *text; text++) {
        in_command = (in_command && *text != ']') || (text[0] == '[' && text[1] == '%');
        if ((uint8_t)*text > ' ')
            add(filler, *text == '}' ? ")" : text, 1);
        else if (in_command || ascii_is_among(text[1], "[%"))
            add_text(filler, " ");
        else
            add_word(filler, "");
    }
    add_text(filler, "}");
}

static void write_move(Filler *filler, const Position *position, Move move, bool numbered)
{
    char memory[32], san[MOVE_TEXT_SIZE] = "--";
    Buffer word = buffer_over(memory, sizeof memory);
    if (numbered || position->side == WHITE) {
        pgn_add_move_number(&word, position);
        buffer_add(&word, " ");
    }
    if (move != NO_MOVE)
        san_write(position, move, san);
    buffer_add(&word, san);
    add_word(filler, word.text);
}

static void write_glyph(Filler *filler, int number)
{
    char memory[8];
    Buffer word = buffer_over(memory, sizeof memory);
    buffer_add(&word, "$");
    buffer_add_number(&word, number);
    add_word(filler, word.text);
}

// A move's glyphs are all those of its line up to the next move: wherever they stood, readers want
// them straight after it.
static void write_glyphs(Filler *filler, const PgnItem *move, const PgnItem *first,
                         const PgnItem *end)
{
    int nesting = 0;
    for (const PgnItem *item = first; item < end && nesting >= 0; item++) {
        nesting += (item->kind == PGN_OPEN) - (item->kind == PGN_CLOSE);
        if (nesting == 0 && item->kind == PGN_MOVE && item != move)
            return;
        if (nesting == 0 && item->kind == PGN_GLYPH)
            write_glyph(filler, item->value);
    }
}

static void write_movetext(const PgnGame *game, Buffer *out)
{
    Filler filler = {.out = out, .line_start = out->length, .joined = true};
    PgnWalk walk;
    pgn_walk_start(&walk, &game->start);
    bool interrupted = true; // so that Black's move needs its number
    const PgnItem *line_start = game->items, *end = game->items + game->count;
    for (const PgnItem *item = game->items; item < end; item++) {
        switch (item->kind) {
        case PGN_TAG:
        case PGN_GLYPH:
            continue;
        case PGN_MOVE:
            write_move(&filler, &walk.position, item->value, interrupted);
            write_glyphs(&filler, item, walk.branches[walk.nesting].has_move ? item : line_start,
                         end);
            break;
        case PGN_COMMENT:
            write_comment(&filler, item->text);
            break;
        case PGN_OPEN:
            add_word(&filler, "(");
            filler.joined = true;
            line_start = item + 1;
            break;
        case PGN_CLOSE:
            add_text(&filler, ")");
            break;
        }
        interrupted = item->kind != PGN_MOVE;
        pgn_walk_step(&walk, item->kind, item->value);
    }
    add_word(&filler, game->result);
}

void pgn_write_unsorted(const PgnGame *game, Buffer *out)
{
    write_tags(game, out);
    write_movetext(game, out);
    buffer_add(out, "\n\n");
}

static char *next_line(char *line)
{
    while (*line && *line++ != '\n')
        continue;
    return line;
}

static void reverse(char *first, char *end)
{
    for (; first < --end; first++) {
        const char kept = *first;
        *first = *end;
        *end = kept;
    }
}

// A name ends at a blank, which is below all that it can hold.
static bool comes_before(const char *line, const char *other)
{
    while (*line == *other && *line > ' ') {
        line++;
        other++;
    }
    return *line < *other;
}

void pgn_sort_tags(char *text)
{
    for (int i = 0; i <= ROSTER_SIZE; i++)
        text = next_line(text);
    for (char *line = text, *end; *line == '['; line = end) {
        char *place = text;
        end = next_line(line);
        while (place < line && !comes_before(line, place))
            place = next_line(place);
        reverse(place, line);
        reverse(line, end);
        reverse(place, end);
    }
}

void pgn_write(const PgnGame *game, Buffer *out)
{
    const size_t start = out->length;
    pgn_write_unsorted(game, out);
    pgn_sort_tags(out->text + start);
}
