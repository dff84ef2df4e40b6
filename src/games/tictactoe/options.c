// Checks options that come from outside the menu, such as from a file.
#include "games/tictactoe/rules.h"

static bool in_steps(uint8_t value, uint8_t first, uint8_t step, uint8_t last)
{
    return value >= first && value <= last && (value - first) % step == 0;
}

static bool is_name(const char *name, bool may_be_empty)
{
    for (uint8_t length = 0; length <= TICTACTOE_NAME_LENGTH; length++) {
        if (name[length] == '\0')
            return length > 0 || may_be_empty;
        if (name[length] < ' ' || name[length] > '~')
            break;
    }
    return false;
}

bool tictactoe_options_valid(const TictactoeOptions *options)
{
    return in_steps(options->players, 1, 1, 2) && in_steps(options->points, 1, 1, 5) &&
           in_steps(options->seconds, 5, 5, 30) && in_steps(options->draw_limit, 3, 2, 9) &&
           in_steps(options->level, 1, 1, TICTACTOE_PERFECT_LEVEL) &&
           is_name(options->names[TICTACTOE_X], false) &&
           is_name(options->names[TICTACTOE_O], options->players == 1);
}
