/* Stands in for the compiler's header under `make test-avx512`: SIMDe's intrinsics, in plain C. */
#ifndef GV_TESTS_EMULATED_IMMINTRIN_H
#define GV_TESTS_EMULATED_IMMINTRIN_H

#define SIMDE_NO_NATIVE
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
#include <simde/x86/fma.h>

/* SIMDe 0.7 gives this alias the arguments of its masked form. */
#undef _mm512_madd_epi16
#define _mm512_madd_epi16 simde_mm512_madd_epi16 /* NOLINT(bugprone-reserved-identifier) */

#endif
