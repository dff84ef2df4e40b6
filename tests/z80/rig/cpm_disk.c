#include "z80/rig/cpm_disk.h"

#include <stdio.h>
#include <string.h>

#include "z80/linked.h"

enum { RESET_DISKS = 13, SELECT_DISK, OPEN, CLOSE, DELETE = 19, READ, WRITE, MAKE, RENAME };
enum { CURRENT_DISK = 25, FAILED = 0xFF, END_OF_TEXT = 0x1A };

// In a file control block.
enum { TYPE = 9, EXTENT = 12, NEW_NAME = 16, RECORD = 32, RECORDS_TO_AN_EXTENT = 128 };

CpmFile *cpm_disk_find(CpmDisk *disk, const char *name)
{
    for (CpmFile *file = disk->files; file < disk->files + CPM_MOST_FILES; file++)
        if (strcmp(file->name, name) == 0)
            return file;
    return NULL;
}

CpmFile *cpm_disk_add(CpmDisk *disk, const char *name, const char *text)
{
    CpmFile *file = cpm_disk_find(disk, cpm_disk_find(disk, name) ? name : "");
    size_t length = strlen(text);
    if (!file)
        return NULL;
    if (length >= sizeof file->bytes)
        give_up("%s is too long for the rig's disk", name);
    memset(file, 0, sizeof *file);
    snprintf(file->name, sizeof file->name, "%s", name);
    file->records = (int)(length + CPM_RECORD - 1) / CPM_RECORD;
    memset(file->bytes, END_OF_TEXT, (size_t)file->records * CPM_RECORD);
    for (size_t i = 0; i < length; i++)
        file->bytes[i] = text[i];
    return file;
}

static const char *name_in(const uint8_t *block)
{
    static char name[sizeof "FILENAME.TYP"];
    char *end = name;
    for (int i = 1; i < EXTENT; i++) {
        if (i == TYPE)
            *end++ = '.';
        if ((block[i] & 0x7F) != ' ')
            *end++ = (char)(block[i] & 0x7F);
    }
    *end = '\0';
    return name;
}

static int transfer(CpmDisk *disk, CpmFile *file, bool writes, uint8_t *block, uint8_t *buffer)
{
    int record = block[EXTENT] * RECORDS_TO_AN_EXTENT + block[RECORD];
    char *bytes = file->bytes + record * CPM_RECORD;
    if (writes ? disk->free_records == 0 || record == CPM_MOST_RECORDS : record >= file->records)
        return writes ? 2 : 1;
    if (writes) {
        memcpy(bytes, buffer, CPM_RECORD);
        file->records = record + 1;
        disk->free_records--;
    } else {
        memcpy(buffer, bytes, CPM_RECORD);
    }
    block[EXTENT] = (uint8_t)((record + 1) / RECORDS_TO_AN_EXTENT);
    block[RECORD] = (uint8_t)((record + 1) % RECORDS_TO_AN_EXTENT);
    return 0;
}

// CP/M 2.2 does not look whether a new name is taken, and then has two files of that name.
static void check_is_free(CpmDisk *disk, const char *name)
{
    if (cpm_disk_find(disk, name))
        give_up("a second file was named %s", name);
}

int cpm_disk_serve(CpmDisk *disk, uint8_t function, uint8_t *control_block, uint8_t *buffer)
{
    if (function == RESET_DISKS || function == SELECT_DISK || function == CURRENT_DISK)
        return 0;
    if (function != OPEN && function != CLOSE && (function < DELETE || function > RENAME))
        return -1;
    if (function == MAKE) {
        check_is_free(disk, name_in(control_block));
        return cpm_disk_add(disk, name_in(control_block), "") ? 0 : FAILED;
    }
    CpmFile *file = cpm_disk_find(disk, name_in(control_block));
    if (!file)
        return FAILED;
    if (file->is_read_only && function >= DELETE && function != READ)
        give_up("BDOS error: %s is read-only", file->name);
    if (function == READ || function == WRITE)
        return transfer(disk, file, function == WRITE, control_block, buffer);
    if (function == OPEN && file->is_read_only)
        control_block[TYPE] |= 0x80;
    if (function == DELETE) {
        disk->free_records += file->records;
        file->name[0] = '\0';
    }
    if (function == RENAME) {
        check_is_free(disk, name_in(control_block + NEW_NAME));
        memcpy(file->name, name_in(control_block + NEW_NAME), sizeof file->name);
    }
    return 0;
}
