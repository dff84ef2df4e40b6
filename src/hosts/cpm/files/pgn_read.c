// Reads the first game of a PGN file: its main line, and the tags that say how it is played.
#include "hosts/cpm/files/format.h"

#include <string.h>

#include "games/sargon/compact_moves.h"
#include "hosts/cpm/files/san.h"
#include "hosts/cpm/files/set_up.h"
#include "hosts/cpm/files/text.h"
#include "hosts/z80/games/sargon.h"

#define NEWEST_FORMAT 2
#define EITHER_SIDE   2
#define SAW_MATE      "[%sawmate]"

// In the order of their words.
enum { NO_RESULT, WHITE_LOSES, BLACK_LOSES, DRAWN, UNFINISHED };
#define RESULTS "0-1 1-0 1/2-1/2 * "

enum { FORMAT = 1, LEVEL, STYLE, PLAYER, SEED, PLAYERS, VARIANT, FEN, UNMOVED, CASTLED, QUEENS };
#define TAGS                                                                                       \
    "zedcadeformat zedcadelevel zedcadestyle zedcadeplayer zedcadeseed zedcadeplayers variant "    \
    "fen zedcadeunmoved zedcadecastled zedcadequeens zedcadeelo zedcadeclock "

// The game waits here until all of it has been read.
static struct {
    ChessOptions options;
    uint16_t seed, plies;
    bool is_ours, has_flags;
    uint8_t result;
    Diagram start;
} game;

// Its moves borrow the far half of the engine's stack, which only a search reaches.
#define MOVES ((Move *)(void *)(compact_stack + COMPACT_STACK_MOVES / 2))
_Static_assert(sizeof sargon_moves <= sizeof compact_stack / 2, "the moves fit");

static uint8_t choose_from(const char *words)
{
    uint8_t place = text_find(words);
    if (place == 0)
        text_refuse();
    return place - 1;
}

static void take_tag(uint8_t tag)
{
    switch (tag) {
    case FORMAT:
        text_number(1, NEWEST_FORMAT);
        game.is_ours = true;
        break;
    case LEVEL:
        game.options.depth = (uint8_t)text_number(1, CHESS_BOOK_LEVELS);
        break;
    case STYLE:
        choose_from("1978 ");
        break;
    case PLAYER:
        game.options.player = choose_from("white black ");
        break;
    case SEED:
        game.seed = text_number(0, UINT16_MAX);
        break;
    case PLAYERS:
        choose_from("1 ");
        break;
    case VARIANT:
        if (strcmp(text_word, "From Position") != 0)
            choose_from("standard chess ");
        break;
    case FEN:
        if (game.has_flags)
            text_fail("FEN must come before ZedcadeUnmoved");
        set_up_read_fen();
        break;
    case UNMOVED:
        set_up_read_squares(PIECE_MOVED, 0);
        game.has_flags = true;
        break;
    case CASTLED:
        set_up_read_squares(PIECE_CASTLED, PIECE_CASTLED);
        break;
    case QUEENS:
        set_up_read_queens();
        break;
    default:
        text_refuse();
    }
}

// No value that matters here has a quote in it, so the rest of one that has is passed over.
static void read_tag(void)
{
    text_skip("[");
    text_read_until(" \"");
    text_keep_key();
    uint8_t tag = text_find(TAGS);
    text_skip("");
    if (text_next != '"')
        text_fail("the tag @ has no value");
    text_advance();
    text_read_until("\"\n");
    if (tag != 0)
        take_tag(tag);
    while (text_next == '"' && *text_word != '\0' && text_word[strlen(text_word) - 1] == '\\') {
        text_advance();
        text_read_until("\"\n");
    }
    text_read_until("]\n");
    text_advance();
    text_skip("");
}

static void read_comment(bool is_main)
{
    text_read_until("}");
    if (text_next == '\0')
        text_fail("a comment is not closed");
    text_advance();
    for (const char *rest = text_word; is_main && game.plies != 0 && *rest != '\0'; rest++)
        if (memcmp(rest, SAW_MATE, sizeof SAW_MATE - 1) == 0)
            MOVES[game.plies - 1] |= CHESS_SAW_MATE;
}

static void take_word(void)
{
    const char *san = text_word + strspn(text_word, "0123456789");
    if (*san != '.' && *san != '\0')
        san = text_word;
    san += strspn(san, ".!?");
    game.result = text_find(RESULTS);
    if (game.result != NO_RESULT || *san == '\0' || *san == '$')
        return;
    Move move = san_read(san);
    if (game.plies == SARGON_MOST_PLIES)
        text_fail("the game is longer than 200 moves");
    if (text_fault == NULL) {
        MOVES[game.plies++] = move;
        chess_play(&san_position, move);
    }
}

static void read_moves(void)
{
    uint8_t depth = 0; // of variations
    while (game.result == NO_RESULT) {
        text_skip("");
        char first = text_next;
        if (first == '\0' || first == '[')
            break;
        if (first == '{') {
            read_comment(depth == 0);
        } else if (first == ';' || first == '%') {
            text_read_until("\n");
        } else if (first == '(' || (first == ')' && depth != 0)) {
            depth = first == '(' ? depth + 1 : depth - 1;
            text_advance();
        } else {
            text_read_until(depth == 0 ? " {(;" : " {(;)");
            if (depth == 0)
                take_word();
        }
    }
    if (game.result == NO_RESULT && (game.is_ours || depth != 0))
        text_fail("the game is cut short");
}

// SARGON has no way to keep a draw that was agreed, or a game that it lost on time.
static const char *take_game(void)
{
    if (game.options.player == EITHER_SIDE)
        game.options.player = san_position.side;
    chess_initial_diagram(&san_position);
    bool is_set_up = game.has_flags || memcmp(&game.start, &san_position, sizeof game.start) != 0;
    chess_game_begin(&sargon_game, &game.options, game.seed, is_set_up ? &game.start : NULL);
    memcpy(sargon_moves, MOVES, sizeof sargon_moves);
    chess_game_replay(&sargon_game, sargon_moves, game.plies);

    sargon_resigned = false;
    if (game.result % UNFINISHED == NO_RESULT || sargon_game.outcome != CHESS_UNDECIDED)
        return FORMAT_LOADED;
    if (game.result != WHITE_LOSES + game.options.player ||
        sargon_game.dialogue.asking != CHESS_ASK_MOVE)
        return "Loaded to play on, though it had ended";
    sargon_resigned = true;
    sargon_game.dialogue.asking = CHESS_ASK_ANOTHER;
    return "Loaded: you had resigned";
}

const char *format_read(void)
{
    memset(&game, 0, sizeof game);
    game.options.player = EITHER_SIDE;
    game.options.depth = CHESS_DEFAULT_DEPTH;
    chess_initial_diagram(&san_position);
    text_skip("");
    if (text_next != '[' && text_next != '1' && text_next != '{')
        text_fail("this is not PGN");
    while (text_next == '[')
        read_tag();
    game.start = san_position;
    read_moves();
    return text_fault == NULL ? take_game() : NULL;
}
