// The quickest inner loops for x86-64.
#if defined __x86_64__ && defined HAVE_SLIDES
#define WITH_PEXT
#include "engines/exact/x86_kernel.inc.h"

const Kernel PEXT_KERNEL = {search_tree, evaluate_move};
#else
#include "engines/exact/worker.h"
#endif
