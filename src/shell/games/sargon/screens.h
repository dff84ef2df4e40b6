// What the parts of SARGON's screens share: see descriptor.c.
#ifndef SHELL_GAMES_SARGON_SCREENS_H
#define SHELL_GAMES_SARGON_SCREENS_H

#include "shell/games/sargon/state.h"
#include "shell/session/today_view.h"

enum { LOOK_INVERSE, LOOK_TURN_BOARD, LOOK_COUNT };
enum {
    ACTION_SET_UP_COLOUR = ACTION_OWN,
    ACTION_SET_UP_PIECE,
    ACTION_SET_UP_SQUARE,
    ACTION_SET_UP_DONE,
    ACTION_CLEAR_BOARD,
    ACTION_OFFER_IMPROVED,
    ACTION_PLAY_MOVE,   // in a study, with the move
    ACTION_PLAY_BETTER, // with the ply of an error
    ACTION_SHOW_WEIGHED // with a move's place in the survey
};

// A piece without what it remembers.
#define LOOKS_OF(piece) ((piece) & (PIECE_KIND | PIECE_BLACK))

// In the stage's scratch.
enum {
    SETS_UP_BLACK,
    HELD_PIECE,     // what was chosen before its square, from 1; else 0
    CHOSEN_SQUARE,  // and the other way round
    OFFERS_IMPROVED // the answers are its levels
};

// In what the stage keeps, for Today.
enum { FLIPPED, BRUSH };

extern const OptionRow sargon_looks[LOOK_COUNT + 1];
extern const ActionRow sargon_actions[], sargon_study_actions[];
extern const TodayView sargon_today;

// Of original.c.
Screen sargon_draw(Stage *stage);
void sargon_run(Stage *stage, const Opponent *opponent);
void sargon_ask(const Stage *stage, Question *question);
void sargon_annotate(const Stage *stage, Frame *frame);

// Of questions.c, for either look.
void sargon_ask_promotion(Question *question);
void sargon_remark_on_lifting(const Stage *stage, Question *question);

#endif
