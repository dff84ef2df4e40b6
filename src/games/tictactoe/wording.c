#include "games/tictactoe/wording.h"

const char *const tictactoe_menu_labels[TICTACTOE_MENU_ENTRIES] = {
    "Start", "Players", "Points", "Time", "Draws", "Difficulty",
};
