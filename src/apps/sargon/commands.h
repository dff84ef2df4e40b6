// The commands of `sargon`. Each reports its own faults, and returns the status to exit with.
#ifndef APPS_SARGON_COMMANDS_H
#define APPS_SARGON_COMMANDS_H

#include "analysis/search.h"
#include "apps/common/output.h"
#include "notation/decoder.h"

// Speaks UCI on the standard streams. The arguments are the options' first values.
Status run_uci(const EngineSetup *setup, int level, bool shows_byte);

// The request gives the limits for each position, and the threads for all of them together.
Status run_analyse(const SearchRequest *request, TextHints hints, char *const *paths,
                   int path_count);
Status run_review(int threads, TextHints hints, char *const *paths, int path_count);

Status run_explain(const SearchRequest *request, const Position *position);
Status run_perft(const Position *position, int depth);
Status run_bench(const SearchRequest *request);

#endif
