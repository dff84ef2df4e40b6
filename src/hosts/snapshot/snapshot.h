// Files that the player asks for: screenshots and copies of a record.
#ifndef HOSTS_SNAPSHOT_SNAPSHOT_H
#define HOSTS_SNAPSHOT_SNAPSHOT_H

#include "shell/session/host.h"

// Writes an original screen at its own size, and else the whole drawing. On failure `why` has the
// cause.
bool snapshot_write_png(const char *path, const Frame *frame, char *why, size_t why_size);

// For a Host. Both write in the current folder, or at home if that cannot be written to, and number
// the file so as to overwrite nothing.
void snapshot_screenshot(void *context, const Frame *frame, Receipt *receipt);
void snapshot_save_file(void *context, const char *name, const char *text, Receipt *receipt);

#endif
