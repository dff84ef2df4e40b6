// The inner loops for x86-64 processors that have POPCNT, BMI2 and AVX2. Only they are compiled for
// those, so the file that includes this can have code for any processor too.
#ifndef ENGINES_EXACT_X86_KERNEL_INC_H
#define ENGINES_EXACT_X86_KERNEL_INC_H

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("popcnt,lzcnt,bmi,bmi2,avx2"))),                \
                             apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("popcnt,lzcnt,bmi,bmi2,avx2,tune=znver2")
#endif

#ifdef WITH_PEXT
#include "engines/exact/pext_slides.inc.h"
#endif
#include "engines/exact/tree.inc.h"

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

#endif
