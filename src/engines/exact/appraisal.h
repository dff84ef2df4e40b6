// SARGON's static evaluation with its working shown, under the book's own labels.
#ifndef ENGINES_EXACT_APPRAISAL_H
#define ENGINES_EXACT_APPRAISAL_H

#include "engines/board/position.h"

typedef struct {
    uint8_t pinned;
    uint8_t pinner;
    uint8_t royal; // the king or queen behind it
} Pin;

// Four royal pieces, eight directions.
enum { MAX_PINS = 32 };

typedef struct {
    int count; // NPINS
    Pin pins[MAX_PINS];
} PinList;

// Material is in half pawns. Sums are White's less Black's, and do not wrap.
typedef struct {
    int material;     // MTRL
    int control;      // BRDC
    int worst_loss;   // PTSL: the most that the side that moved stands to lose
    int best_gain;    // PTSW1
    int second_gain;  // PTSW2
    bool mover_hangs; // PTSCK
} Appraisal;

// At most 27 along the lines, and 8 knights.
enum { MAX_ATTACKERS = 36 };

// The fight for one occupied square.
typedef struct {
    int counts[2];
    uint8_t squares[2][MAX_ATTACKERS]; // each side's attackers, in the order that ATTACK meets them
    int loss;                          // XCHNG: what the owner stands to lose, in half pawns
} Fight;

// PINFND.
void appraisal_pins(const Position *position, PinList *pins);

// PINFND and POINTS, as if `mover` had just moved a piece to `destination` (or NO_SQUARE). The
// position's move number decides the penalty for early rook and queen moves.
void appraise(const Position *position, int mover, int destination, Appraisal *appraisal);

// The same after `move`, as EVAL does it: the move number stays what it was before the move.
void appraise_move(const Position *position, Move move, Appraisal *appraisal);

// VALM: 2 to 254 against the root's figures, lower being better for `mover`.
uint8_t appraisal_value(const Appraisal *appraisal, const Appraisal *root, int mover);

// What BRDC is the sum of.
typedef struct {
    int8_t attacks[SQUARE_COUNT]; // White's on each square, less Black's
    int development;
} BoardControl;

void appraisal_control(const Position *position, BoardControl *control);

void appraisal_fight(const Position *position, int square, Fight *fight);

#endif
