// SARGON's verdict on each move of a game, in turn. Each position is searched once: what is best
// after one move is what the next is measured against.
#ifndef ANALYSIS_VERDICTS_H
#define ANALYSIS_VERDICTS_H

#include "analysis/batch.h"

typedef struct {
    Position position;
    SearchResult result; // for the side to move there
} SearchedPosition;

typedef struct {
    Move played;
    SearchedPosition before; // with SARGON's own choice
    SearchedPosition after;
    bool agrees; // that choice is the move played
    bool mates;  // so `after` has no score
} MoveVerdict;

// Gives the game's next legal move, or NO_MOVE after the last.
typedef Move MoveSource(void *context);

typedef struct {
    SearchStatus status; // anything but SEARCH_DONE has ended them early

    SearchBatch *batch;
    MoveSource *source;
    void *context;
    TrackedPosition ahead;  // the first position that has not been in a batch
    bool has_ahead;         // false once the game's last one has
    Move moves[BATCH_SIZE]; // from each position of the batch
    int used;               // positions of the batch
    SearchedPosition latest;
    Move next_move; // from `latest`
} Verdicts;

// The batch brings the searchers and the limits, and is in use until the last verdict.
void verdicts_begin(Verdicts *verdicts, SearchBatch *batch, const Position *start,
                    MoveSource *source, void *context);

// False when there are no more. On one thread it searches no further than the verdict needs.
bool verdicts_next(Verdicts *verdicts, MoveVerdict *verdict);

#endif
