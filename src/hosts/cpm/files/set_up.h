// The tags of a position that was set up. Those that are read change `san_position`.
#ifndef HOSTS_CPM_FILES_SET_UP_H
#define HOSTS_CPM_FILES_SET_UP_H

#include "games/sargon/chess.h"

// Writes the values for `san_position`.
void set_up_write_fen(void);
void set_up_write_queens(void);

// The squares of the pieces whose bits under `flag` are `listed`.
void set_up_write_squares(uint8_t flag, uint8_t listed);

// Each reads `text_word`. The FEN comes first, and the others refine it.
void set_up_read_fen(void);
void set_up_read_queens(void);
void set_up_read_squares(uint8_t flag, uint8_t listed);

#endif
