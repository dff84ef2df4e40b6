// Portable Game Notation. A game is a flat list of items in the order of its text, held in the
// caller's memory. A reader takes one game at a time, so a file may be of any size.
//
// Every move in a game that was read is legal where it stands. A variation replaces the move before
// it, and only in a variation may a side pass: from a pass on, a main line is read as one.
#ifndef NOTATION_PGN_H
#define NOTATION_PGN_H

#include "engines/board/position.h"
#include "notation/buffer.h"
#include "notation/decoder.h"

enum {
    PGN_MAX_NESTING = 255,
    PGN_MAX_TAGS = 1000,
    PGN_MAX_TEXT = 16000000, // characters from the end of one game to the end of the next
    PGN_MESSAGE_SIZE = 200,
    PGN_MAX_WARNINGS = 12,
};

// Zedcade's own games have this tag, and are in English whatever the user's language.
#define PGN_OWN_GAME_TAG "ZedcadeFormat"

typedef enum { PGN_TAG, PGN_MOVE, PGN_GLYPH, PGN_COMMENT, PGN_OPEN, PGN_CLOSE } PgnKind;

typedef struct {
    PgnKind kind;
    uint16_t value; // a Move (NO_MOVE for a pass), or the number of a glyph such as $6
    union {
        const char *name; // of a tag
        struct {          // of a word or a bracket, only while the game is being read
            int32_t line;
            uint16_t number; // that the move was given, or 0
            bool is_blacks;  // by the dots after that number
            bool is_played;
        };
    };
    const char *text; // of a tag or a comment, in UTF-8
} PgnItem;

typedef struct {
    long line;
    char message[PGN_MESSAGE_SIZE]; // such as "move 2... Nf9: not a move"
    const char *option;             // that would settle it; or NULL
    const void *cause;              // only to tell one kind from another
} PgnError;

typedef struct {
    Position start;
    const char *result; // 1-0, 0-1, 1/2-1/2 or *
    PgnItem *items;
    size_t count;
    bool overflowed; // something was added that did not fit

    // What was doubtful in reading it.
    PgnError warnings[PGN_MAX_WARNINGS];
    int warning_count;
    bool is_partial; // a variation has a bad move, and is a comment from there on

    // Items grow up from the start of the memory, and their text down from its end.
    char *texts, *end;
    char no_room;
} PgnGame;

// An empty game from the usual start, in `size` bytes at `memory`, which is aligned for pointers.
// A move takes sizeof(PgnItem), and text its length besides.
void pgn_create(PgnGame *game, void *memory, size_t size);
void pgn_clear(PgnGame *game);

// These copy their text. Setting a tag again replaces its value.
void pgn_set_tag(PgnGame *game, const char *name, const char *value);
void pgn_add_move(PgnGame *game, Move move);
void pgn_add_comment(PgnGame *game, const char *text);
void pgn_add_item(PgnGame *game, PgnKind kind, uint16_t value);
void pgn_add_copy(PgnGame *game, const PgnItem *item); // of another game's

// The unused memory, for composing the text of the next tag or comment in.
Buffer pgn_spare_room(PgnGame *game);

// A tag's value, or NULL. Letter case does not count in the name.
const char *pgn_tag(const PgnGame *game, const char *name);

// The index of the main line's next move from `item` on, or the count of items if none is left.
// `item` must lie outside every variation.
size_t pgn_next_main_move(const PgnGame *game, size_t item);

typedef enum { PGN_GAME, PGN_BAD_GAME, PGN_END } PgnStatus;

// Replaces `game` with the next one in the text. A bad game is passed over, so that the next call
// reads the one after it. Words between games, as on a web page, are ignored, but a position
// there is a game.
PgnStatus pgn_read(Decoder *decoder, PgnGame *game, PgnError *error);

// Adds the game in export format, with a blank line after it. The seven required tags come first,
// with ? for those not set; Result, SetUp and FEN follow `result` and `start`.
void pgn_write(const PgnGame *game, Buffer *out);

// Its two steps. The first leaves the further tags in the order in which they were set, and the
// second puts those of the game at `text` in ASCII order.
void pgn_write_unsorted(const PgnGame *game, Buffer *out);
void pgn_sort_tags(char *text);

#endif
