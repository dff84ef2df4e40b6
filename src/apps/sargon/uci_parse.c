#include "apps/sargon/uci_parse.h"

#include "notation/ascii.h"
#include "notation/buffer.h"
#include "notation/fen.h"
#include "notation/move_text.h"

enum { WORD_SIZE = 40 };

// Leaves room to compute with.
static const int64_t huge = 1000000000000000;

typedef struct {
    const char *rest;
    char word[WORD_SIZE]; // the last one taken, cut short if it is longer than any that we know
    UciCommand *command;
} UciParser;

static bool take_word(UciParser *parser)
{
    Buffer word = buffer_over(parser->word, WORD_SIZE);
    const char *at = ascii_skip_spaces(parser->rest);
    for (; *at && !ascii_is_space(*at); at++)
        buffer_add_character(&word, *at > ' ' && *at <= '~' ? *at : '?');
    parser->rest = at;
    return word.length > 0;
}

static bool word_is(const UciParser *parser, const char *word)
{
    return ascii_same(parser->word, word);
}

// Only a line's first fault is told.
static void remark(UciParser *parser, const char *what, const char *word, const char *cause)
{
    if (parser->command->remark[0])
        return;
    Buffer out = buffer_over(parser->command->remark, UCI_REMARK_SIZE);
    buffer_add(&out, what);
    buffer_add(&out, *word ? " " : "");
    buffer_add(&out, word);
    buffer_add(&out, *cause ? ": " : "");
    buffer_add(&out, cause);
}

// Some clients send a fraction, which is dropped.
static bool read_number(const char *text, int64_t *number)
{
    bool negative = *text == '-';
    text += negative || *text == '+';
    if (!ascii_is_digit(*text))
        return false;
    int64_t value = 0;
    for (; ascii_is_digit(*text); text++)
        value = value < huge / 10 ? value * 10 + *text - '0' : huge;
    if (*text == '.')
        while (ascii_is_digit(*++text))
            continue;
    *number = negative ? -value : value;
    return !*text;
}

static bool read_start(UciParser *parser, Position *position)
{
    take_word(parser);
    if (word_is(parser, "startpos")) {
        position_start(position);
        return true;
    }
    if (!word_is(parser, "fen")) {
        remark(parser, "position needs startpos or fen", "", "");
        return false;
    }
    const char *fault = fen_read_prefix(&parser->rest, position);
    if (fault)
        remark(parser, "illegal FEN", "", fault);
    return !fault;
}

// Clients that also play Chess960 send castling as the king taking its own rook.
static const char *read_move(const Position *position, const char *word, Move *move)
{
    static const char *const castlings[][2] = {
        {"e1h1", "e1g1"}, {"e1a1", "e1c1"}, {"e8h8", "e8g8"}, {"e8a8", "e8c8"}};
    for (size_t i = 0; i < sizeof castlings / sizeof *castlings; i++)
        if (ascii_same(word, castlings[i][0]) && !uci_move_read(position, castlings[i][1], move) &&
            position_kind_at(position, MOVE_FROM(*move)) == KING)
            return NULL;
    return uci_move_read(position, word, move);
}

static bool read_moves(UciParser *parser, TrackedPosition *game)
{
    if (take_word(parser) && !word_is(parser, "moves")) {
        remark(parser, "unexpected", parser->word, "only moves may follow the position");
        return false;
    }
    while (take_word(parser)) {
        Move move;
        const char *fault = read_move(&game->position, parser->word, &move);
        if (fault) {
            remark(parser, "illegal move", parser->word, fault);
            return false;
        }
        tracked_position_play(game, move);
    }
    return true;
}

static void parse_position(UciParser *parser)
{
    TrackedPosition *game = &parser->command->game;
    Position start;
    bool has_start = read_start(parser, &start);
    if (has_start)
        tracked_position_begin(game, &start);
    if (!has_start || !read_moves(parser, game))
        parser->command->verb = UCI_BAD_POSITION;
}

// A word that is no number is left to be read as the next parameter.
static int64_t take_limit(UciParser *parser, const char *name)
{
    const char *before = parser->rest;
    int64_t number;
    if (take_word(parser) && read_number(parser->word, &number))
        return number < 0 ? 0 : number;
    remark(parser, "go", name, "needs a number");
    parser->rest = before;
    return 0;
}

static void add_search_move(UciParser *parser, const Position *position, MoveList *only)
{
    Move move;
    const char *fault = read_move(position, parser->word, &move);
    if (fault) {
        remark(parser, "searchmoves", parser->word, fault);
        return;
    }
    if (!move_list_has(only, move))
        only->moves[only->count++] = move;
}

static void parse_go(UciParser *parser, const Position *position)
{
    static const char *const names[GO_NUMBER_COUNT] = {
        "wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime",
    };
    UciGo *go = &parser->command->go;
    *go = (UciGo){0};
    for (int i = 0; i < GO_NUMBER_COUNT; i++)
        go->numbers[i] = GO_NOT_GIVEN;

    bool in_moves = false;
    while (take_word(parser)) {
        int named = 0;
        while (named < GO_NUMBER_COUNT && !word_is(parser, names[named]))
            named++;
        if (named < GO_NUMBER_COUNT)
            go->numbers[named] = take_limit(parser, names[named]);
        else if (word_is(parser, "infinite"))
            go->infinite = true;
        else if (word_is(parser, "ponder"))
            go->ponder = true;
        else if (word_is(parser, "searchmoves"))
            in_moves = true;
        else if (in_moves)
            add_search_move(parser, position, &go->only);
        else
            remark(parser, "go", parser->word, "unknown, and ignored");
    }
}

static bool read_value(UciParser *parser, const UciOption *option, int *value)
{
    if (option->type != UCI_SPIN) {
        *value = word_is(parser, option->words[1]);
        if (*value || word_is(parser, option->words[0]))
            return true;
        remark(parser, "option", option->name,
               option->type == UCI_CHECK ? "needs true or false" : "has no such choice");
        return false;
    }
    int64_t number;
    if (!read_number(parser->word, &number)) {
        remark(parser, "option", option->name, "needs a number");
        return false;
    }
    *value = number < option->least  ? option->least
             : number > option->most ? option->most
                                     : (int)number;
    if (*value != number)
        remark(parser, "option", option->name, "out of range, so the nearest value is used");
    return true;
}

static bool parse_option(UciParser *parser)
{
    char memory[WORD_SIZE];
    Buffer name = buffer_over(memory, sizeof memory);
    if (!take_word(parser) || !word_is(parser, "name")) {
        remark(parser, "setoption needs a name", "", "");
        return false;
    }
    while (take_word(parser) && !word_is(parser, "value")) {
        buffer_add(&name, name.length ? " " : "");
        buffer_add(&name, parser->word);
    }
    take_word(parser);
    for (UciOptionId id = 0; id < UCI_OPTION_COUNT; id++) {
        if (ascii_same(name.text, UCI_OPTIONS[id].name)) {
            parser->command->option.id = id;
            return read_value(parser, &UCI_OPTIONS[id], &parser->command->option.value);
        }
    }
    remark(parser, "option", name.text, "unknown");
    return false;
}

// The protocol has unknown words passed over, in case a known one follows.
static UciVerb take_verb(UciParser *parser)
{
    static const struct {
        const char *word;
        UciVerb verb;
    } verbs[] = {
        {"uci", UCI_IDENTIFY},        {"isready", UCI_IS_READY},     {"setoption", UCI_SET_OPTION},
        {"ucinewgame", UCI_NEW_GAME}, {"position", UCI_POSITION},    {"go", UCI_GO},
        {"stop", UCI_STOP},           {"ponderhit", UCI_PONDER_HIT}, {"quit", UCI_QUIT},
        {"debug", UCI_NOTHING},       {"register", UCI_NOTHING},
    };
    const char *line = parser->rest;
    while (take_word(parser))
        for (size_t i = 0; i < sizeof verbs / sizeof *verbs; i++)
            if (word_is(parser, verbs[i].word))
                return verbs[i].verb;
    parser->rest = line;
    if (take_word(parser))
        remark(parser, "unknown command", parser->word, "");
    return UCI_NOTHING;
}

void uci_parse(const char *line, const Position *position, UciCommand *command)
{
    UciParser parser = {.rest = line, .command = command};
    command->remark[0] = '\0';
    command->verb = take_verb(&parser);
    if (command->verb == UCI_POSITION)
        parse_position(&parser);
    else if (command->verb == UCI_GO)
        parse_go(&parser, position);
    else if (command->verb == UCI_SET_OPTION && !parse_option(&parser))
        command->verb = UCI_NOTHING;
}
