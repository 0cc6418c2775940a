/* The integer operations of kernels/search.h, for avx2.c. */
typedef __m256i ivec;

/* As __m256i, whose lanes are 64 bits, GCC would copy each sum at every step. */
typedef int32_t isum __attribute__((vector_size(sizeof(ivec))));

KERNEL_INLINE ivec ivec_splat(const int16_t *pair) {
    return _mm256_broadcastd_epi32(_mm_loadu_si32(pair));
}

KERNEL_INLINE ivec ivec_load(const int16_t *from) {
    return _mm256_loadu_si256((const __m256i *)from);
}

KERNEL_INLINE isum isum_load(const int32_t *from) {
    return (isum)_mm256_loadu_si256((const __m256i *)from);
}

KERNEL_INLINE void isum_store(int32_t *to, isum sums) {
    _mm256_storeu_si256((__m256i *)to, (ivec)sums);
}

KERNEL_INLINE isum isum_add(isum sums, ivec a, ivec b) {
    return sums + (isum)_mm256_madd_epi16(a, b);
}

KERNEL_INLINE uint32_t lanes_above(const int32_t *values, int32_t bar) {
    ivec above = (ivec)(isum_load(values) > bar);
    return (uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(above));
}
