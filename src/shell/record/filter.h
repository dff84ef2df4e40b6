// Which games a list shows.
#ifndef SHELL_RECORD_FILTER_H
#define SHELL_RECORD_FILTER_H

#include "shell/record/summary.h"

typedef enum {
    SHOW_ANY,
    SHOW_WON,
    SHOW_DRAWN,
    SHOW_LOST,
    SHOW_UNFINISHED,
    SHOW_FIRST_WINS,
    SHOW_SECOND_WINS,
    SHOW_REMOVED, // which no other shows
    SHOW_COUNT
} ResultFilter;

extern const char *const result_filter_words[SHOW_COUNT];

// All zero, it shows every game that is not removed.
typedef struct {
    const GameType *type;
    ResultFilter result;
    const char *name; // a part of either player's, or of the title
} GameFilter;

bool filter_shows(const GameFilter *filter, const Summary *game);

#endif
