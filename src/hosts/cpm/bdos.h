// The one system call that we need of CP/M. It is in start.s.
#ifndef HOSTS_CPM_BDOS_H
#define HOSTS_CPM_BDOS_H

#include <stdint.h>

#define BDOS_READ 0xFF

// Direct console I/O, with no echo and no line editing. Prints `character`; or, for BDOS_READ,
// returns the key that is waiting, or 0.
uint8_t bdos_console(uint8_t character);

#endif
