// The host in a text terminal, on standard input and output. A process has one at most.
#ifndef HOSTS_TERMINAL_TERMINAL_H
#define HOSTS_TERMINAL_TERMINAL_H

#include "shell/session/host.h"

// `glyphs` is "sextants", "quadrants", "ascii", or NULL to choose by the locale and the terminal.
// On failure the terminal is as it was, and `why` says what is wrong.
bool terminal_open(Host *host, const char *glyphs, char *why, size_t why_size);

// The set that the player has switched to since, to be kept for next time, or NULL.
const char *terminal_chosen_glyphs(const Host *host);

// Gives the terminal back as it was found.
void terminal_close(Host *host);

#endif
