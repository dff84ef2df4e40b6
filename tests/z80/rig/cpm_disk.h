// A CP/M disk in memory, with the BDOS calls for sequential files.
#ifndef Z80_RIG_CPM_DISK_H
#define Z80_RIG_CPM_DISK_H

#include <stdbool.h>
#include <stdint.h>

enum { CPM_RECORD = 128, CPM_MOST_FILES = 8, CPM_MOST_RECORDS = 256 };

typedef struct {
    char name[sizeof "FILENAME.TYP"]; // empty for no file
    bool is_read_only;
    int records;
    char bytes[CPM_MOST_RECORDS * CPM_RECORD + 1]; // padded with Control-Z, and then a string
} CpmFile;

typedef struct {
    CpmFile files[CPM_MOST_FILES];
    int free_records;
} CpmDisk;

// NULL if there is none. The empty name finds a free place.
CpmFile *cpm_disk_find(CpmDisk *disk, const char *name);

// Replaces any file of that name.
CpmFile *cpm_disk_add(CpmDisk *disk, const char *name, const char *text);

// Returns the BDOS's result, or -1 if the function is none for files.
int cpm_disk_serve(CpmDisk *disk, uint8_t function, uint8_t *control_block, uint8_t *buffer);

#endif
