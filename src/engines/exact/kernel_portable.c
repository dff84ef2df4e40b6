// The inner loops for any processor. The files named *.inc.h are their source, which is compiled
// here and again in each other kernel_*.c.
#include "engines/exact/tree.inc.h"

const Kernel PORTABLE_KERNEL = {search_tree, evaluate_move};
