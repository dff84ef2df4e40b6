// The catalogue as a file, which spares a start the reading of every game. It is only a cache: a
// line holds while its game's file has the stamp that it names, and the whole may be lost at any
// time.
#ifndef SHELL_ARCHIVE_INDEX_H
#define SHELL_ARCHIVE_INDEX_H

#include "shell/archive/catalogue.h"

#define INDEX_NAME "cache/index.txt"

void index_write(const Catalogue *catalogue, Block *out);

// Passes over any line that it cannot read.
void index_read(Catalogue *catalogue, const Registry *registry, const char *text);

#endif
