/* The kernels for x86-64 with AVX2 and FMA. */
#ifdef __x86_64__

#include <immintrin.h>

#define KERNEL_TARGET "avx2,fma,prfchw"
#include "linalg/isa/target.h"

#define KERNEL_SET gv_kernels_avx2
#define KERNEL_NAME "avx2"
#define VEC_LANES 8
#define VEC_REGISTERS 16

typedef __m256 vec;

KERNEL_INLINE vec vec_splat(float value) {
    return _mm256_set1_ps(value);
}

KERNEL_INLINE vec vec_load(const float *from) {
    return _mm256_loadu_ps(from);
}

KERNEL_INLINE void vec_store(float *to, vec value) {
    _mm256_storeu_ps(to, value);
}

KERNEL_INLINE vec vec_fma(vec a, vec b, vec c) {
    return _mm256_fmadd_ps(a, b, c);
}

KERNEL_INLINE vec vec_min(vec a, vec b) {
    return _mm256_min_ps(a, b);
}

KERNEL_INLINE vec vec_max(vec a, vec b) {
    return _mm256_max_ps(a, b);
}

KERNEL_INLINE __m128 add_halves(vec value) {
    return _mm256_castps256_ps128(value) + _mm256_extractf128_ps(value, 1);
}

KERNEL_INLINE float vec_sum(vec value) {
    __m128 four = add_halves(value), two = four + _mm_movehl_ps(four, four);
    return two[0] + two[1];
}

/* Shuffles and additions, which are cheaper than the horizontal-add instruction. */
KERNEL_INLINE void vec_sum4(float *to, vec a, vec b, vec c, vec d) {
    vec ab = _mm256_unpacklo_ps(a, b) + _mm256_unpackhi_ps(a, b);
    vec cd = _mm256_unpacklo_ps(c, d) + _mm256_unpackhi_ps(c, d);
    vec all = _mm256_shuffle_ps(ab, cd, 0x44) + _mm256_shuffle_ps(ab, cd, 0xee);
    _mm_storeu_ps(to, add_halves(all));
}

#include "linalg/isa/avx2_integer.h"

#include "linalg/isa/avx2_bytes.h"
#include "linalg/kernels/all.h"

#endif
