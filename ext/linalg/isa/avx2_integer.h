/* The integer operations of kernels/search.h, for avx2.c. */
typedef __m256i ivec, isum;

KERNEL_INLINE ivec ivec_splat(const int16_t *pair) {
    return _mm256_broadcastd_epi32(_mm_loadu_si32(pair));
}

KERNEL_INLINE ivec ivec_load(const int16_t *from) {
    return _mm256_loadu_si256((const __m256i *)from);
}

KERNEL_INLINE ivec ivec_widen(const int8_t *from) {
    return _mm256_cvtepi8_epi16(_mm_loadu_si128((const __m128i *)from));
}

KERNEL_INLINE isum isum_load(const int32_t *from) {
    return _mm256_loadu_si256((const __m256i *)from);
}

KERNEL_INLINE void isum_store(int32_t *to, isum sums) {
    _mm256_storeu_si256((__m256i *)to, sums);
}

/* Written out because compilers put every product first, and then run out of registers. */
KERNEL_INLINE isum isum_add(isum sums, ivec a, ivec b) {
    ivec products;
    __asm__("vpmaddwd %3, %2, %1\n\tvpaddd %1, %0, %0"
            : "+x"(sums), "=&x"(products)
            : "x"(a), "x"(b));
    return sums;
}

KERNEL_INLINE uint32_t lanes_above(const int32_t *values, int32_t bar) {
    isum above = _mm256_cmpgt_epi32(isum_load(values), _mm256_set1_epi32(bar));
    return (uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(above));
}
