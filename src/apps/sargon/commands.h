// The commands of `sargon`. Each reports its own faults, and returns the status to exit with.
#ifndef APPS_SARGON_COMMANDS_H
#define APPS_SARGON_COMMANDS_H

#include "apps/common/output.h"
#include "thinker/thinker.h"

// Speaks UCI on the standard streams. The arguments are the options' first values.
Status run_uci(const Setup *setup, int level);

// The task gives the limits for each position, and the threads for all of them together.
Status run_analyse(const Task *task, char *const *paths, int path_count);

Status run_explain(const Task *task, const Position *position);
Status run_perft(const Position *position, int depth);
Status run_bench(const Task *task);

#endif
