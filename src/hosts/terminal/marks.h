// The shell's marks, over a screen that is already on the page.
#ifndef HOSTS_TERMINAL_MARKS_H
#define HOSTS_TERMINAL_MARKS_H

#include "hosts/terminal/page.h"

void marks_draw(TerminalPage *page, const Frame *frame);

#endif
