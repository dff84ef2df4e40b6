// A game or a position as the part of an address from `#` on, which a browser sends to no server:
//
//     #GAME&v=1&level=2&first=human&seed=7&moves=B5_A1&done
//
// It holds what the rules need, and no clocks, comments or review.
#ifndef SHELL_RECORD_LINK_H
#define SHELL_RECORD_LINK_H

#include "shell/record/record.h"

enum { LINK_FORMAT = 1, LINK_LIMIT = 16000, LINK_SIZE = LINK_LIMIT + 1, ADDRESS_SIZE = 2048 };

// Without it, a link that a message has cut short would pass for an earlier state of its game.
#define LINK_END "&done"

// With its ending; and if it is played by link, with what makes it the same game at the other end.
void link_write_game(const Record *record, Buffer *out);

// Only so many of its moves.
void link_write_moves(const Record *record, int moves, Buffer *out);

// For a game whose rules can write one.
void link_write_position(const GameType *type, const GameState *state, Buffer *out);

// Where a link lies in a text. Each is NULL if there is none.
typedef struct {
    const char *address; // what stands before it in its word
    const char *mark;    // its `#`
    const char *end;     // of the text
} FoundLink;

// The words of a message may stand round it. One in a PGN tag or comment is not looked for.
FoundLink link_find(const void *bytes, size_t size);

// Leaves `site` as it is, unless the link has the address of a page before it.
void link_take_site(FoundLink link, char site[ADDRESS_SIZE]);

// Checks every move against the rules. The game is an opened one, unless it is played by link.
bool link_read(Record *record, const Registry *registry, FoundLink link, ReadError *error);

#endif
