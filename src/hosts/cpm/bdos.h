// CP/M's system calls, and the places in its first page that a program may use.
#ifndef HOSTS_CPM_BDOS_H
#define HOSTS_CPM_BDOS_H

#include <stdint.h>

#define BDOS_READ        0xFF
#define BDOS_RECORD_SIZE 128

// Direct console I/O, with no echo and no line editing. Prints `character`; or, for BDOS_READ,
// returns the key that is waiting, or 0.
uint8_t bdos_console(uint8_t character);

uint8_t bdos_call(uint8_t function, uintptr_t argument);

// At first the command's arguments, after their length; then the record that is read or written.
extern char bdos_buffer[BDOS_RECORD_SIZE];

#endif
