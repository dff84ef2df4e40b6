#include "shell/games/sargon/pgn_notes.h"

#include "notation/ascii.h"
#include "notation/move_text.h"
#include "notation/pgn_walk.h"
#include "notation/say.h"
#include "shell/games/sargon/record.h"

typedef struct {
    Buffer *out;
    bool joined; // the next word follows with no gap
} Words;

static void begin_word(Words *words)
{
    say(words->out, "%s", words->joined ? "" : " ");
    words->joined = false;
}

// `command` follows a "[%". Only clocks and evaluations mean anything to a reader.
static void tell_command(Words *words, const char *command, int length)
{
    static const char *const known[][2] = {
        {"clk ", "Clock"}, {"emt ", "Took"}, {"eval ", "Evaluation"}, {"oldeval ", "Earlier"}};
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        const char *value = ascii_after(command, known[i][0]);
        if (value) {
            begin_word(words);
            say(words->out, "%s %.*s.", known[i][1], length - (int)(value - command), value);
        }
    }
}

static void tell_comment(Words *words, const char *text)
{
    while (*(text = ascii_skip_spaces(text))) {
        const bool is_command = ascii_after(text, "[%");
        int length = 1;
        while (text[length] &&
               (is_command ? text[length] != ']'
                           : !ascii_is_space(text[length]) && !ascii_after(text + length, "[%")))
            length++;
        if (is_command) {
            tell_command(words, text + 2, length - 2);
        } else {
            begin_word(words);
            say(words->out, "%.*s", length, text);
        }
        text += length + (text[length] == ']');
    }
}

static void tell_glyph(Words *words, int number)
{
    static const char *const signs[] = {
        [1] = "!",    [2] = "?",    [3] = "!!",       [4] = "??",  [5] = "!?",
        [6] = "?!",   [10] = "=",   [13] = "unclear", [14] = "+=", [15] = "=+",
        [16] = "+/-", [17] = "-/+", [18] = "+-",      [19] = "-+"};
    begin_word(words);
    if ((size_t)number < sizeof signs / sizeof *signs && signs[number])
        buffer_add(words->out, signs[number]);
    else
        say(words->out, "$%d", number);
}

static void tell_move(Words *words, const Position *position, Move move, bool numbered)
{
    char san[MOVE_TEXT_SIZE] = "--";
    begin_word(words);
    if (numbered || position->side == WHITE) {
        pgn_add_move_number(words->out, position);
        say(words->out, " ");
    }
    if (move != NO_MOVE)
        san_write(position, move, san);
    buffer_add(words->out, san);
}

static void tell_item(Words *words, const PgnItem *item, const Position *position)
{
    if (item->kind == PGN_MOVE) {
        tell_move(words, position, item->value, item[-1].kind != PGN_MOVE);
    } else if (item->kind == PGN_GLYPH) {
        tell_glyph(words, item->value);
    } else if (item->kind == PGN_COMMENT) {
        tell_comment(words, item->text);
    } else if (item->kind == PGN_OPEN) {
        begin_word(words);
        say(words->out, "(");
        words->joined = true;
    } else if (item->kind == PGN_CLOSE) {
        say(words->out, ")");
    } else if (!ascii_after(item->name, OWN_TAG_PREFIX) && item->text[0] && item->text[0] != '?') {
        say(words->out, "%s: %s\n", item->name, item->text);
        words->joined = true;
    }
}

void pgn_tell_notes(const PgnGame *game, int moves, Buffer *out)
{
    Words words = {out, .joined = true};
    PgnWalk walk;
    pgn_walk_start(&walk, &game->start);
    int made = 0;
    for (const PgnItem *item = game->items; item < game->items + game->count && made <= moves;
         item++) {
        const bool is_main_move = item->kind == PGN_MOVE && walk.nesting == 0;
        made += is_main_move;
        if (made == moves && !is_main_move)
            tell_item(&words, item, &walk.position);
        pgn_walk_step(&walk, item->kind, item->value);
    }
}
