#include "hosts/cpm/files/file.h"

#include <string.h>

#include "hosts/cpm/bdos.h"

enum { RESET_DISKS = 13, SELECT_DISK, OPEN, CLOSE, DELETE = 19, READ, WRITE, MAKE, RENAME };
enum { CURRENT_DISK = 25 };

#define FAILED       0xFF
#define END_OF_TEXT  0x1A
#define READ_ONLY    0x80 // in the type's first letter
#define LAST_DRIVE   16
#define SCRATCH_TYPE "$$$"

typedef struct {
    uint8_t drive; // 0 for the current one, 1 for A
    char name[8], type[3];
} Name;

static struct {
    Name name;
    uint8_t extent[4];
    Name new_name;
    uint8_t rest[8];
} block;

static Name chosen;
static uint8_t used; // of bdos_buffer
static bool has_failed;

// Returns what follows, or NULL if it is too long or has a character that CP/M reserves.
static const char *take_part(char *part, uint8_t room, const char *text)
{
    for (; *text != '\0' && *text != '.'; room--) {
        if (room == 0 || strchr(" <>,;:=?*[]|/\\", *text) != NULL)
            return NULL;
        *part++ = *text++;
    }
    return text;
}

bool file_choose(const char *name, const char *usual)
{
    memset(&chosen, ' ', sizeof chosen);
    chosen.drive = 0;
    if (name[1] == ':') {
        chosen.drive = (uint8_t)(name[0] - 'A' + 1);
        if (chosen.drive == 0 || chosen.drive > LAST_DRIVE)
            return false;
        name += 2;
    }
    name = take_part(chosen.name, sizeof chosen.name, *name != '\0' ? name : usual);
    if (name == NULL || chosen.name[0] == ' ')
        return false;
    name = take_part(chosen.type, sizeof chosen.type, (*name ? name : strchr(usual, '.')) + 1);

    // Or a disk that has been changed would be read-only.
    uint8_t disk = bdos_call(CURRENT_DISK, 0);
    bdos_call(RESET_DISKS, 0);
    bdos_call(SELECT_DISK, disk);
    return name != NULL && *name == '\0';
}

static uint8_t call(uint8_t function)
{
    return bdos_call(function, (uintptr_t)&block);
}

static bool call_on(uint8_t function, bool is_scratch)
{
    memset(&block, 0, sizeof block);
    block.name = chosen;
    if (is_scratch)
        memcpy(block.name.type, SCRATCH_TYPE, sizeof chosen.type);
    if (function == RENAME)
        block.new_name = chosen;
    has_failed = false;
    return call(function) != FAILED;
}

bool file_open(void)
{
    used = BDOS_RECORD_SIZE;
    return call_on(OPEN, false);
}

char file_get(void)
{
    if (used == BDOS_RECORD_SIZE) {
        if (call(READ) != 0)
            bdos_buffer[0] = END_OF_TEXT;
        used = 0;
    }
    char character = bdos_buffer[used];
    if (character == END_OF_TEXT || character == '\0')
        return '\0';
    used++;
    return character;
}

// CP/M would end the program at an attempt to change a read-only file.
const char *file_create(void)
{
    if (file_open() && block.name.type[0] & READ_ONLY)
        return "That file is read-only";
    if (memcmp(chosen.type, SCRATCH_TYPE, sizeof chosen.type) == 0 || call_on(OPEN, true))
        return "A file of that name and type " SCRATCH_TYPE " is in the way";
    used = 0;
    return call_on(MAKE, true) ? NULL : "Not saved: the directory is full";
}

static void put_byte(char byte)
{
    bdos_buffer[used++] = byte;
    if (used == BDOS_RECORD_SIZE) {
        used = 0;
        if (!has_failed)
            has_failed = call(WRITE) != 0;
    }
}

void file_put(char character)
{
    if (character == '\n')
        put_byte('\r');
    put_byte(character);
}

const char *file_finish(void)
{
    while (used != 0)
        put_byte(END_OF_TEXT);
    if (call(CLOSE) == FAILED || has_failed) {
        call_on(DELETE, true);
        return "Not saved: the disk is full";
    }
    call_on(DELETE, false);
    return call_on(RENAME, true) ? NULL : "Saved, but with the type " SCRATCH_TYPE;
}
