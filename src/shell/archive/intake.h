// Adding a file to the archive, a game at a time, so that the caller can show progress and stop.
// The games of a backup stay the player's own; those of any other file are opened ones. Adding the
// same file again changes nothing.
#ifndef SHELL_ARCHIVE_INTAKE_H
#define SHELL_ARCHIVE_INTAKE_H

#include "shell/archive/backup.h"

typedef struct {
    int added, known, bad;
    ReadError error; // about the latest bad game, or why it could not go on
    bool failed;     // the storage takes no more

    int doubtful;                      // games that were read with warnings
    char warnings[READ_WARNINGS_SIZE]; // of the latest, a line each
    bool is_partial;                   // some have a bad move in a variation

    // The rest is its own.
    Archive *archive;
    size_t size;
    bool is_backup, done;
    RecordReader reader; // whose decoder a backup uses too
    BackupReader backup;
} Intake;

// The bytes must stay until intake_end(). Do not copy an intake.
void intake_begin(Intake *intake, Archive *archive, const void *bytes, size_t size);

// False when there is no more to do.
bool intake_step(Intake *intake);
int intake_percent(const Intake *intake);
void intake_end(Intake *intake);

// "Added 12 games. 3 were there already."
void intake_tell(const Intake *intake, Buffer *out);

#endif
