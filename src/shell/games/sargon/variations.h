// Other ways for a game to have gone. Line 0 is the game itself, and each other runs from the move
// at which it leaves the game to its own end. Lines that begin alike repeat those moves.
#ifndef SHELL_GAMES_SARGON_VARIATIONS_H
#define SHELL_GAMES_SARGON_VARIATIONS_H

#include "notation/pgn.h"
#include "shell/games/sargon/record.h"

enum { MAIN_LINE = 0, NO_LINE = -1, MOST_LINES = 100, VARIATION_PLIES = 120 };

typedef struct {
    int from, end; // in plies of the game
    Move moves[VARIATION_PLIES];
} Variation;

typedef struct {
    const Record *game;
    int count;
    Variation lines[MOST_LINES];
    Variation removed; // since they were last written, so that it is not read back
} Variations;

void variations_begin(Variations *variations, const Record *game);

Move variations_move(const Variations *variations, int line, int ply); // NO_MOVE past its end

// A line that begins with these legal moves, which is made if need be; NO_LINE if there is no room.
int variations_add(Variations *variations, const Move *moves, int count);
void variations_remove(Variations *variations, int line);

// The next line after `after` that begins with `count` moves, and goes on with one that no earlier
// line has there; or NO_LINE. Start with NO_LINE.
int variations_next_choice(const Variations *variations, const Move *moves, int count, int after);

// Each as a word of a study: "@12:g1f3,b8c6#4711", where the last number is a check on the game's
// first 12 moves. Reading is false if the word has no place in the game as it is now.
void variations_write(Variations *variations, Buffer *out);
bool variations_read(Variations *variations, const char *word);

void variations_take_from_pgn(Variations *variations, const PgnGame *pgn);
// Adds all that leaves a line at the move that was last added to the PGN, or goes on from its end.
void variations_add_branches(const Variations *variations, int line, int ply, PgnGame *pgn);
// A line's moves, with all the others as PGN's variations.
void variations_add_to_pgn(const Variations *variations, int line, PgnGame *pgn);

void variations_remove_known(Variations *variations, const Variations *known);

#endif
