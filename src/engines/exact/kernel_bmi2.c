// The same inner loops for x86-64 processors that have POPCNT, BMI2 and AVX2, and the choice
// between the two at run time.
#ifdef __x86_64__

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("popcnt,lzcnt,bmi,bmi2,avx2"))),                \
                             apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("popcnt,lzcnt,bmi,bmi2,avx2,tune=znver2")
#endif

#include "engines/exact/tree.inc.h"

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

static const Kernel BMI2_KERNEL = {search_tree, evaluate_move, appraise_fully};

const Kernel *best_kernel(void)
{
    bool able = __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("avx2");
    return able ? &BMI2_KERNEL : &PORTABLE_KERNEL;
}

#else

#include "engines/exact/worker.h"

const Kernel *best_kernel(void)
{
    return &PORTABLE_KERNEL;
}

#endif
