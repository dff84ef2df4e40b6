#include "games/cube/wording.h"

const char *const cube_instructions[CUBE_INSTRUCTION_LINES] = {
    "The three boards, A, B and C,",
    "are the layers of a cube. You",
    "play O and I play X, in turn,",
    "until all 27 spaces are full.",
    "",
    "Any straight row of three",
    "scores, on a board or through",
    "all three: A1 B1 C1 is a row,",
    "and so is A1 B5 C9. Whoever",
    "makes more of the 49 wins.",
    "",
    "To move, type a letter and a",
    "digit. After each move I blip",
    "low for each row of yours and",
    "high for each of mine.",
};

const char *const cube_level_names[CUBE_PERFECT_LEVEL] = {
    "Carefree",
    "Hopeful",
    "Watchful",
    "Unbeatable",
};

const char *cube_verdict_text(uint8_t yours, uint8_t mine)
{
    return yours > mine ? "YOU WIN!" : yours < mine ? "I WIN!" : "A DRAW.";
}
