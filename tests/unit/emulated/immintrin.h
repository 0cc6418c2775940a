/* Stands in for the compiler's header under `make test-avx512`: SIMDe's intrinsics, in plain C. */
#ifndef GV_TESTS_EMULATED_IMMINTRIN_H
#define GV_TESTS_EMULATED_IMMINTRIN_H

#define SIMDE_NO_NATIVE
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <math.h>
#include <simde/x86/avx512.h>
#include <simde/x86/fma.h>

/* SIMDe 0.7 gives this alias the arguments of its masked form. */
#undef _mm512_madd_epi16
#define _mm512_madd_epi16 simde_mm512_madd_epi16 /* NOLINT(bugprone-reserved-identifier) */

/* SIMDe 0.7 lacks these two conversions. */
typedef int32_t emulated_integers __attribute__((vector_size(sizeof(__m512i))));

static inline __m512i emulated_rounding(__m512 values) {
    emulated_integers rounded;
    for (int lane = 0; lane < 16; lane++)
        rounded[lane] = (int32_t)lrintf(values[lane]);
    return (__m512i)rounded;
}

/* NOLINTBEGIN(bugprone-reserved-identifier) */
#undef _mm512_cvtps_epi32
#define _mm512_cvtps_epi32 emulated_rounding
#undef _mm512_cvtepi32_ps
#define _mm512_cvtepi32_ps(values) __builtin_convertvector((emulated_integers)(values), __m512)
/* NOLINTEND(bugprone-reserved-identifier) */

#endif
