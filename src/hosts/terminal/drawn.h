// A drawing as characters: its boxes, to half a row, and its text.
#ifndef HOSTS_TERMINAL_DRAWN_H
#define HOSTS_TERMINAL_DRAWN_H

#include "hosts/terminal/page.h"

// For a terminal of this size.
Surface drawn_surface(Capabilities capabilities);
// At the page's `screen`.
void drawn_draw(TerminalPage *page, const Drawing *drawing);

#endif
