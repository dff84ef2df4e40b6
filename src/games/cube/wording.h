// The cube's words, which are the same in every view.
#ifndef GAMES_CUBE_WORDING_H
#define GAMES_CUBE_WORDING_H

#include "games/cube/rules.h"

// The title, in its colours.
#define CUBE_TEXT_3D      "3D "
#define CUBE_TEXT_NOUGHTS "NOUGHTS"
#define CUBE_TEXT_AND     " & "
#define CUBE_TEXT_CROSSES "CROSSES"

#define CUBE_TEXT_CREDIT  "After Bill Welch"
#define CUBE_TEXT_ANY_KEY "PRESS ANY KEY"

// On either side of the highest level.
#define CUBE_TEXT_LEVEL     "WHICH SKILL LEVEL (1 TO "
#define CUBE_TEXT_LEVEL_END ")?"

#define CUBE_TEXT_FIRST    "DO YOU WANT TO GO FIRST? (Y/N)"
#define CUBE_TEXT_ANOTHER  "HOW ABOUT ANOTHER GAME?  (Y/N)"
#define CUBE_TEXT_MOVE     "YOUR MOVE (A1 TO C9)? "
#define CUBE_TEXT_THINKING "I'M THINKING ..."

// Before and after the name of a cell.
#define CUBE_TEXT_PLAYED(mover) ((mover) == CUBE_O ? "YOU PLAYED " : "I PLAYED ")
#define CUBE_TEXT_TAKEN         " IS TAKEN"

// Before each total.
#define CUBE_TEXT_YOURS " YOU: "
#define CUBE_TEXT_MINE  " ME: "

#define CUBE_INSTRUCTION_LINES 15

extern const char *const cube_instructions[CUBE_INSTRUCTION_LINES];
extern const char *const cube_level_names[CUBE_PERFECT_LEVEL];

const char *cube_verdict_text(uint8_t yours, uint8_t mine);

#endif
