// A record as text: PGN for chess, and a few lines of our own for the other games.
#ifndef SHELL_RECORD_RECORD_TEXT_H
#define SHELL_RECORD_RECORD_TEXT_H

#include "notation/decoder.h"
#include "shell/record/fields.h"
#include "shell/record/record.h"

enum {
    RECORD_TEXT_SIZE = 512 << 10, // holds any record that is written
    RECORD_FILE_LIMIT = 16 << 20, // the most that a host should read from a file it is given
};

// Room to read or write a PGN game in. It holds nothing between calls.
typedef struct {
    Decoder decoder;
    void *pgn[(2 << 20) / sizeof(void *)];
} RecordWorkspace;

const char *record_extension(GameId game); // ".pgn" or ".txt"

void record_write(const Record *record, RecordWorkspace *workspace, Buffer *out);

// Reads a record, any PGN game (`game_number` counts from 1) or a FEN, told apart by content and in
// any usual encoding. Every move is checked against the rules. On failure `record` is spoilt, so
// read into a spare one. A chess game from elsewhere goes on with the player on move, at level 2.
bool record_read(Record *record, const void *bytes, size_t size, int game_number,
                 RecordWorkspace *workspace, ReadError *error);

// Whether the text is one record of ours, in this format, and nothing more.
bool record_is_save(const void *bytes, size_t size, RecordWorkspace *workspace);

#endif
