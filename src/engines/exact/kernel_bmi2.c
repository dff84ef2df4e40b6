// The inner loops for x86-64 processors whose PEXT is slow.
#ifdef __x86_64__
#include "engines/exact/x86_kernel.inc.h"

const Kernel BMI2_KERNEL = {search_tree, evaluate_move};
#else
#include "engines/exact/worker.h"
#endif
