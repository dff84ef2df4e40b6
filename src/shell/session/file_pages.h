// The pages for finding a file and for pasting.
#ifndef SHELL_SESSION_FILE_PAGES_H
#define SHELL_SESSION_FILE_PAGES_H

#include "shell/session/page_row.h"

// Opens the file at a path, or shows the folder there; or else says why not.
void file_pages_go_to(Session *session, const char *path);

#endif
