#include "engines/exact/appraisal.h"

#include "engines/exact/node.h"

void appraisal_pins(const Position *position, PinList *pins)
{
    Pins found;
    pins->count = 0;
    find_pins(position, &found, pins);
}

// leaf_points() with nothing left out.
void appraise(const Position *position, int mover, int destination, Appraisal *appraisal)
{
    Pins pins;
    find_pins(position, &pins, NULL);
    AttackMap maps[2] = {map_attacks(position, &pins, WHITE), map_attacks(position, &pins, BLACK)};
    Risks risks[2];
    for (int side = WHITE; side <= BLACK; side++) {
        Bitboard threatened = threatened_pieces(position, &pins, side, &maps[side], &maps[!side]);
        risks[side] =
            weigh_risks(position, &pins, side, threatened, destination, &maps[side], &maps[!side]);
    }
    bool hangs = risks[mover].includes_newcomer;
    *appraisal = (Appraisal){
        .material = material_on(position) - risks[WHITE].count + risks[BLACK].count,
        .control = maps[WHITE].count - maps[BLACK].count +
                   development(position, position->move_number <= LAST_OPENING_MOVE),
        .worst_loss = risks[mover].worst,
        .best_gain = hangs ? risks[!mover].second : risks[!mover].worst,
        .second_gain = hangs ? 0 : risks[!mover].second,
        .mover_hangs = hangs,
    };
}

void appraise_move(const Position *position, Move move, Appraisal *appraisal)
{
    Position after = *position;
    position_play(&after, move);
    after.move_number = position->move_number;
    appraise(&after, position->side, MOVE_TO(move), appraisal);
}

uint8_t appraisal_value(const Appraisal *appraisal, const Appraisal *root, int mover)
{
    int gain = for_side(mover, appraisal->material - root->material) -
               cost_of_loss(appraisal->worst_loss) + reward_for_fork(appraisal->second_gain);
    int control = appraisal->mover_hangs ? 0 : for_side(mover, appraisal->control - root->control);
    return (uint8_t)(SCORE_LEVEL - material_points(mover, gain) -
                     limited(mover, control, CONTROL_LIMIT));
}

void appraisal_fight(const Position *position, int square, Fight *fight)
{
    Pins pins;
    find_pins(position, &pins, NULL);
    for (int side = WHITE; side <= BLACK; side++) {
        Bitboard attackers = listed_attackers(position, &pins, side, square);
        for (fight->counts[side] = 0; attackers; fight->counts[side]++)
            fight->squares[side][fight->counts[side]] =
                (uint8_t)pop_in_scan_order(&attackers, square);
    }
    fight->loss = exchange_loss(position, &pins, owner_of(position, square), square);
}

void appraisal_control(const Position *position, BoardControl *control)
{
    Pins pins;
    find_pins(position, &pins, NULL);
    for (int square = 0; square < SQUARE_COUNT; square++)
        control->attacks[square] =
            (int8_t)(count_squares(listed_attackers(position, &pins, WHITE, square)) -
                     count_squares(listed_attackers(position, &pins, BLACK, square)));
    control->development = development(position, position->move_number <= LAST_OPENING_MOVE);
}
