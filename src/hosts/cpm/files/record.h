// What the records of tic-tac-toe and the cube have in common.
#ifndef HOSTS_CPM_FILES_RECORD_H
#define HOSTS_CPM_FILES_RECORD_H

#include <stdbool.h>
#include <stdint.h>

// A record is its heading, a line for each option, record_write_seed(), its moves and its end.
void record_write_heading(const char *game);
void record_write_option(const char *key, uint16_t value);
void record_write_seed(uint16_t seed);
void record_write_move(const char *move);
void record_write_end(void);

// `game` ends in a space.
void record_read_heading(const char *game);

// Reads on to the next of `keys`, which are as text_find() has them, and returns its place, with
// its value in `text_word`; or 0 at the moves. It passes the facts, and refuses any other key.
uint8_t record_next_option(const char *keys);

// Read on the way.
extern uint16_t record_seed;
extern bool record_computer_is_first;

// False at the end. Else the move is in `text_word`.
bool record_next_move(void);

#endif
