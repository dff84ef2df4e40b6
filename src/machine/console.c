// No machine has this screen as hardware, so it is placed here and not by a host.
#include "machine/console.h"

ConsoleCell console_screen[CONSOLE_ROWS * CONSOLE_COLUMNS];
