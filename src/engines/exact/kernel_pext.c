// The quickest inner loops for x86-64, and the choice among them all at run time.
#ifdef __x86_64__
#define WITH_PEXT
#include "engines/exact/x86_kernel.inc.h"

static const Kernel PEXT_KERNEL = {search_tree, evaluate_move, appraise_fully};

static const Kernel *usable[KERNEL_COUNT] = {&PORTABLE_KERNEL};
static int usable_count = 1;

// Before main(), so that no thread can meet the tables half made.
__attribute__((constructor(101))) static void choose_kernels(void)
{
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("avx2"))
        return;
    usable[usable_count++] = &BMI2_KERNEL;
    if (__builtin_cpu_is("amdfam15h") || __builtin_cpu_is("amdfam17h"))
        return;
    tabulate_slides();
    usable[usable_count++] = &PEXT_KERNEL;
}

#else
#include "engines/exact/worker.h"

static const Kernel *const usable[] = {&PORTABLE_KERNEL};
static const int usable_count = 1;
#endif

const Kernel *usable_kernel(int rank)
{
    return usable[rank < usable_count ? rank : usable_count - 1];
}
