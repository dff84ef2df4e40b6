// What the tests of the fast engine share.
#ifndef ENGINE_FIXTURE_H
#define ENGINE_FIXTURE_H

#include "engines/exact/exact.h"
#include "support/chance.h"

typedef struct {
    void *memory;
    Exact *exact;
} Engine;

Engine engine_open(size_t table_bytes, int threads);
void engine_close(Engine *engine);

// Searches to the end, on real threads if the engine has several.
ExactResult engine_search(const Engine *engine, const Position *position, ExactRequest request);

Position position_of(const char *fen);
Move move_of(const Position *position, const char *text);

// The position after moves in UCI form, with spaces between.
Position position_after(const char *fen, const char *moves);

// Plays any legal move. False if there is none.
bool play_at_random(Position *position, uint64_t *chance);

// Whether a mate can be forced within the plies, by trying everything. The side to move `attacks`,
// or else defends.
bool can_mate(const Position *position, int plies, bool attacks);

#endif
