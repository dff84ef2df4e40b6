// What the engine says to a GUI. Any thread may speak: each line goes out whole, and at once.
#ifndef APPS_SARGON_UCI_REPLY_H
#define APPS_SARGON_UCI_REPLY_H

#include <stdatomic.h>

#include "analysis/search.h"
#include "analysis/wdl.h"
#include "apps/common/output.h"
#include "apps/sargon/uci_options.h"
#include "system/system.h"

typedef struct {
    Monitor *turn;
    atomic_bool unheard; // a write has failed
} Voice;

void uci_say(Voice *voice, const char *format, ...) PRINTF_LIKE(2);
void uci_say_identity(Voice *voice, const int defaults[UCI_OPTION_COUNT]);
void uci_say_result(Voice *voice, const SearchResult *result, const Wdl *wdl); // `wdl` may be NULL
void uci_say_best_move(Voice *voice, const Line *line);

#endif
