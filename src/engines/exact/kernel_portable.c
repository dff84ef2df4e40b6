// The inner loops for any processor.
#include "engines/exact/tree.h"

const Kernel PORTABLE_KERNEL = {search_tree, evaluate_move, appraise_fully};
