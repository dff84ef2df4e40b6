// Sifts a side's quiet moves by what they can at best threaten and control, so that those which
// cannot pass alpha are never made. It serves on the last ply, and one ply higher with the reply
// already on the board.
#ifndef ENGINES_EXACT_SIEVE_INC_H
#define ENGINES_EXACT_SIEVE_INC_H

#include "engines/exact/bundles.inc.h"
#include "engines/exact/control.inc.h"

// With more room than this, counting control costs more than it saves.
enum { ROOM_FOR_CONTROL = 16 };

typedef struct {
    const Position *position;
    Bitboard reply;  // where it ended; empty on the last ply
    int room;        // the points that a move must pass, by threats and control
    bool by_control; // otherwise every move is taken to get all the control that counts
    Prospects prospects;
    ControlProspects control;
} Sieve;

// Too little to sift by is less than -CONTROL_LIMIT.
INLINE int room_below(int alpha, int gain)
{
    bool bounded = bounds_hold(gain) && alpha >= unwrapped_points(-MATERIAL_LIMIT) + CONTROL_LIMIT;
    return bounded ? alpha - MATERIAL_WEIGHT * gain : INT8_MIN;
}

// Needs the position, the reply, the room and the prospects' reach to be there.
INLINE void sieve_prepare(Sieve *sieve, const ExactNode *node, int root_control)
{
    survey_prospects(node, &sieve->prospects);
    sieve->by_control = (sieve->reply || sieve->room < ROOM_FOR_CONTROL) &&
                        survey_control(sieve->position, &sieve->prospects, root_control,
                                       node->opening_plies > 0, &sieve->control);
}

INLINE int threat_points(const Sieve *sieve, bool replied, Bitboard threats)
{
    return MATERIAL_WEIGHT * (replied ? most_lost_after_moving(sieve->position, threats)
                                      : most_lost_before_moving(sieve->position, threats));
}

// PTSCK puts the control to 0. For the mover's own piece that is worth less than the piece's loss,
// but a threat to the piece that replied may bring both.
INLINE bool may_pass(const Sieve *sieve, bool replied, Bitboard threats, int control)
{
    int least = replied && (threats & sieve->reply) ? 0 : -CONTROL_LIMIT;
    control = control > CONTROL_LIMIT ? CONTROL_LIMIT : control < least ? least : control;
    return threat_points(sieve, replied, threats) + control > sieve->room;
}

// Those of one piece's `targets`, all empty squares, that might pass alpha.
INLINE Bitboard sift_moves(const Sieve *sieve, bool replied, int kind, int from, Bitboard targets)
{
    const Position *position = sieve->position;
    const Prospects *prospects = &sieve->prospects;
    Bitboard threats = threats_on_leaving(prospects, from), prey = prospects->prey[kind];
    Bitboard hopeful = targets & loud_targets(prospects, kind, from);
    if (kind != PAWN &&
        may_pass(sieve, replied, threats, sieve->by_control ? -CONTROL_LIMIT : CONTROL_LIMIT))
        return targets;
    if (kind != PAWN && !may_pass(sieve, replied, threats | prey, CONTROL_LIMIT))
        return hopeful;
    int on_leaving =
        sieve->by_control ? control_on_leaving(position, &sieve->control, kind, from) : 0;
    for (targets ^= hopeful; targets;) {
        int to = pop_square(&targets);
        Bitboard attacks = attacked_on_arriving(&prospects->reach, position->side, kind, to);
        int control =
            sieve->by_control
                ? on_leaving + control_on_arriving(position, &sieve->control, kind, to, attacks)
                : CONTROL_LIMIT;
        hopeful |= (Bitboard)may_pass(sieve, replied, threats | (attacks & prey), control) << to;
    }
    return hopeful;
}

// Most pawn steps attack nothing and open or close no line, and are all worth the same.
INLINE Bitboard sift_pawn_steps(const Sieve *sieve, bool replied, const Bundle *bundle,
                                Bitboard targets)
{
    const Prospects *prospects = &sieve->prospects;
    int side = sieve->position->side;
    Bitboard openers = prospects->unmaskers |
                       (sieve->by_control ? sieve->control.screens : prospects->reach.screens);
    Bitboard eventful = prospects->loud[PAWN] | pawn_attacks(!side, prospects->prey[PAWN]) |
                        targets_from(bundle, openers) |
                        (sieve->by_control ? sieve->control.enemy_rays : 0);
    int control = sieve->by_control ? sieve->control.now : CONTROL_LIMIT;
    Bitboard hopeful = may_pass(sieve, replied, prospects->at_risk, control) ? targets : 0;
    for (targets &= eventful & ~hopeful; targets;) {
        int to = pop_square(&targets);
        hopeful |= sift_moves(sieve, replied, PAWN, origin_of(bundle, to), BIT(to));
    }
    return hopeful;
}

INLINE Bitboard sift_bundle(const Sieve *sieve, bool replied, const Bundle *bundle,
                            Bitboard targets)
{
    if (!targets)
        return 0;
    return bundle->kind == PAWN ? sift_pawn_steps(sieve, replied, bundle, targets)
                                : sift_moves(sieve, replied, bundle->kind, bundle->origin, targets);
}

#endif
