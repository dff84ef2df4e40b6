// A chess record as standard PGN. What PGN and FEN cannot say goes in tags of our own, which other
// programs keep or ignore.
#ifndef SHELL_RECORD_RECORD_PGN_H
#define SHELL_RECORD_RECORD_PGN_H

#include "shell/record/record_text.h"

void record_write_pgn(const Record *record, RecordWorkspace *workspace, Buffer *out);

// These two read from the workspace's decoder.
bool record_is_saved_pgn(RecordWorkspace *workspace);
bool record_read_pgn(Record *record, int game_number, RecordWorkspace *workspace, ReadError *error);

#endif
