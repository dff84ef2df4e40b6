// A record as text: a few lines of our own, unless its game has a standard format.
#ifndef SHELL_RECORD_RECORD_TEXT_H
#define SHELL_RECORD_RECORD_TEXT_H

#include "shell/record/record.h"

enum {
    RECORD_TEXT_SIZE = 512 << 10, // holds any record that is written
    RECORD_FILE_LIMIT = 16 << 20, // the most that a host should read from a file it is given
};

// Room to read or write a game in. It holds nothing between calls.
typedef struct {
    Decoder decoder;
    void *memory[(2 << 20) / sizeof(void *)];
} RecordWorkspace;

// Those that read do so from the workspace's decoder, into a record that has its game's defaults.
struct RecordFormat {
    const char *extension;
    void (*write)(const Record *record, RecordWorkspace *workspace, Buffer *out);
    bool (*read)(Record *record, int game_number, RecordWorkspace *workspace, ReadError *error);
    bool (*is_save)(RecordWorkspace *workspace);
    bool (*is_whole)(RecordWorkspace *workspace, ReadError *error); // a save was not cut short
};

const char *record_extension(const GameType *type);

void record_write(const Record *record, RecordWorkspace *workspace, Buffer *out);

// Reads one game (`game_number` counts from 1), telling formats apart by content, in any usual
// encoding. Every move is checked against the rules. On failure `record` is spoilt.
bool record_read(Record *record, const Registry *registry, const void *bytes, size_t size,
                 int game_number, RecordWorkspace *workspace, ReadError *error);

// Whether the text is one record of ours, in this format, and nothing more.
bool record_is_save(const Registry *registry, const void *bytes, size_t size,
                    RecordWorkspace *workspace);

#endif
