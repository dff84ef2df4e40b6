// The launcher in 80x22: the name, a card for each game, and the picked game's story and choices.
#ifndef HOSTS_TERMINAL_LAUNCHER_H
#define HOSTS_TERMINAL_LAUNCHER_H

#include "hosts/terminal/page.h"

void launcher_draw(TerminalPage *page, const Frame *frame);

#endif
