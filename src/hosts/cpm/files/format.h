// What each board game supplies for Save and Load. docs/files.md has the formats.
#ifndef HOSTS_CPM_FILES_FORMAT_H
#define HOSTS_CPM_FILES_FORMAT_H

// With its type.
extern const char format_usual_name[];

#define FORMAT_NO_GAME "No game to save"
#define FORMAT_LOADED  "Loaded"

// NULL, or why the game cannot be saved.
const char *format_refusal(void);

void format_write(void);

// Returns what to say. If it leaves a `text_fault`, the game is as it was.
const char *format_read(void);

#endif
