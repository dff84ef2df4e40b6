// The choice among the kernels, at run time.
#include "engines/exact/worker.h"

const Kernel *usable_kernel(KernelRank most)
{
#ifdef __x86_64__
    if (most >= BMI2_CODE && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("avx2")) {
#ifdef HAVE_SLIDES
        // On AMD's processors before Zen 3, PEXT takes hundreds of cycles.
        if (most >= PEXT_CODE && !__builtin_cpu_is("amdfam15h") && !__builtin_cpu_is("amdfam17h"))
            return &PEXT_KERNEL;
#endif
        return &BMI2_KERNEL;
    }
#endif
    (void)most;
    return &PORTABLE_KERNEL;
}
