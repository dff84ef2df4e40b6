// One text file at a time, on a CP/M disk. A function that returns text returns NULL, or the fault.
#ifndef HOSTS_CPM_FILES_FILE_H
#define HOSTS_CPM_FILES_FILE_H

#include <stdbool.h>

#define FILE_LONGEST_NAME (sizeof "A:FILENAME.TYP" - 1)

// Chooses the file, by a name in capitals. A name with no type takes that of `usual`.
bool file_choose(const char *name, const char *usual);

// False if there is no such file.
bool file_open(void);

// '\0' at the end, and from then on.
char file_get(void);

// What is written goes to NAME.$$$, which takes the file's place only when it is whole.
const char *file_create(void);
void file_put(char character);
const char *file_finish(void);

#endif
