// A file that the player has opened, with a list of its games. It is read a game at a time.
#ifndef SHELL_ARCHIVE_GAME_FILE_H
#define SHELL_ARCHIVE_GAME_FILE_H

#include "shell/archive/archive.h"

typedef struct {
    Summary summary;
    unsigned place;
} FiledGame;

typedef struct {
    Block bytes;
    Block games;     // of FiledGame: those that can be read
    bool has_more;   // that are not listed yet
    TextHints hints; // as they were on opening, since the places depend on them
    int doubtful, bad;
    ReadError error; // about the first that cannot
    RecordReader reader;
} GameFile;

// Copies the bytes, in place of any before. False for want of memory. `file` is all zero at first.
bool game_file_open(GameFile *file, Archive *archive, const void *bytes, size_t size);
void game_file_close(GameFile *file);

// Lists one more game, or finds that there is none.
void game_file_step(GameFile *file, Archive *archive);

int game_file_count(const GameFile *file);
const Summary *game_file_at(const GameFile *file, int index); // NULL past the last

// Reads one of those listed, and has the archive recognise it. Any warning becomes a notice.
void game_file_load(const GameFile *file, Archive *archive, int index, Record *record);

// Says how many have warnings, how many cannot be read, and why the first cannot; or nothing.
void game_file_tell_faults(const GameFile *file, Buffer *out);

#endif
