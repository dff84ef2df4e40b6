#include "shell/games/sargon/set_up_tags.h"

#include "games/sargon/game.h"
#include "games/sargon/reader.h"
#include "notation/ascii.h"
#include "notation/move_text.h"
#include "notation/say.h"
#include "shell/games/sargon/record.h"

enum { TAG_SIZE = 4 * SQUARE_COUNT };

static const char unmoved_tag[] = OWN_TAG_PREFIX "Unmoved";
static const char castled_tag[] = OWN_TAG_PREFIX "Castled";
static const char queens_tag[] = OWN_TAG_PREFIX "Queens";

static void add_square(Buffer *out, int square)
{
    say(out, "%s", out->length > 0 ? " " : "");
    if (square == NO_SQUARE)
        say(out, "-");
    else
        say_square(out, square);
}

// Lists the pieces whose bits under `flag` are `wanted`.
static void set_flag_tag(PgnGame *game, const char *name, const Diagram *start, int flag,
                         int wanted)
{
    char value[TAG_SIZE];
    Buffer out = buffer_over(value, sizeof value);
    for (int square = 0; square < SQUARE_COUNT; square++) {
        if (start->squares[square] != NO_PIECE && (start->squares[square] & flag) == wanted)
            add_square(&out, square);
    }
    pgn_set_tag(game, name, out.length > 0 ? value : "-");
}

void set_up_tags_write(PgnGame *game, const Record *record)
{
    const Diagram diagram = sargon_start(record), *start = &diagram;
    position_from_diagram(&game->start, start);
    set_flag_tag(game, unmoved_tag, start, PIECE_MOVED, 0);
    set_flag_tag(game, castled_tag, start, PIECE_CASTLED, PIECE_CASTLED);
    char value[TAG_SIZE];
    Buffer out = buffer_over(value, sizeof value);
    add_square(&out, start->royal_queen[WHITE]);
    add_square(&out, start->royal_queen[BLACK]);
    pgn_set_tag(game, queens_tag, value);
}

bool sargon_refuse_tag(ReadError *error, const PgnGame *game, const char *name,
                       const char *expected)
{
    return read_error(error, 0, "the tag %s is %s, not '%s'", name, expected, pgn_tag(game, name));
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
            return sargon_refuse_tag(error, game, name, "a list of squares");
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
            return sargon_refuse_tag(error, game, queens_tag, "two squares");
        // After an edit of the FEN the tag may be stale, and then the FEN's own queen stands.
        int queen = side == WHITE ? QUEEN : QUEEN | PIECE_BLACK;
        if (square == NO_SQUARE || (start->squares[square] & (PIECE_KIND | PIECE_BLACK)) == queen)
            start->royal_queen[side] = (uint8_t)square;
    }
    return true;
}

bool set_up_tags_read(Record *record, const PgnGame *game, ReadError *error)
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

bool set_up_tags_check_moves(const Record *record, const PgnGame *game, ReadError *error)
{
    GameState state;
    const ChessGame *chess = OWN_STATE(&state);
    record->type->rules->begin(&state, record);
    for (int i = 0; i < record->played && pgn_tag(game, unmoved_tag); i++) {
        if (!record->type->rules->play(&state, record->moves[i]))
            return read_error(error, 0, "move %d is not legal with the tag %s as it is",
                              chess->position.move_number, unmoved_tag);
    }
    return true;
}
