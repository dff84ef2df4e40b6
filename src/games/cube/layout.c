#include "games/cube/layout.h"

const char cube_grid[CUBE_GRID_ROWS][CUBE_GRID_WIDTH + 1] = {
    ",--f--f--f ", ",` ,` ,` ,`", ",h-fh-fh-f`", ",` ,` ,` ,`",
    ",h-fh-fh-f`", ",` ,` ,` ,`", " h--h--h--`",
};
