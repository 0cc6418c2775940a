/* The integer operations of kernels/search.h, but for isum_add, which the two sets define. */
typedef __m512i ivec;
typedef int32_t isum __attribute__((vector_size(sizeof(ivec))));

KERNEL_INLINE ivec ivec_splat(const int16_t *pair) {
    return _mm512_broadcastd_epi32(_mm_loadu_si32(pair));
}

KERNEL_INLINE ivec ivec_load(const int16_t *from) {
    return _mm512_loadu_si512(from);
}

KERNEL_INLINE isum isum_load(const int32_t *from) {
    return (isum)_mm512_loadu_si512(from);
}

KERNEL_INLINE void isum_store(int32_t *to, isum sums) {
    _mm512_storeu_si512(to, (ivec)sums);
}

KERNEL_INLINE uint32_t lanes_above(const int32_t *values, int32_t bar) {
    uint32_t mask = _mm512_cmpgt_epi32_mask(_mm512_loadu_si512(values), _mm512_set1_epi32(bar));
    /* gcc 12 can spill the 16-bit mask and reload 64 bits, so it is cut in a general register. */
    __asm__("" : "+r"(mask));
    return mask & 0xFFFF;
}
