/* The vector type and operations of kernels/all.h, for avx512.c and avx512_vnni.c. */
#define VEC_LANES 16
#define VEC_REGISTERS 32

typedef __m512 vec;

KERNEL_INLINE vec vec_splat(float value) {
    return _mm512_set1_ps(value);
}

KERNEL_INLINE vec vec_load(const float *from) {
    return _mm512_loadu_ps(from);
}

KERNEL_INLINE void vec_store(float *to, vec value) {
    _mm512_storeu_ps(to, value);
}

KERNEL_INLINE vec vec_fma(vec a, vec b, vec c) {
    return _mm512_fmadd_ps(a, b, c);
}

KERNEL_INLINE vec vec_min(vec a, vec b) {
    return _mm512_min_ps(a, b);
}

KERNEL_INLINE vec vec_max(vec a, vec b) {
    return _mm512_max_ps(a, b);
}

KERNEL_INLINE __m128 add_quarters(vec value) {
    return (_mm512_castps512_ps128(value) + _mm512_extractf32x4_ps(value, 1)) +
           (_mm512_extractf32x4_ps(value, 2) + _mm512_extractf32x4_ps(value, 3));
}

KERNEL_INLINE float vec_sum(vec value) {
    __m128 four = add_quarters(value), two = four + _mm_movehl_ps(four, four);
    return two[0] + two[1];
}

KERNEL_INLINE void vec_sum4(float *to, vec a, vec b, vec c, vec d) {
    vec ab = _mm512_unpacklo_ps(a, b) + _mm512_unpackhi_ps(a, b);
    vec cd = _mm512_unpacklo_ps(c, d) + _mm512_unpackhi_ps(c, d);
    vec all = _mm512_unpacklo_ps(ab, cd) + _mm512_unpackhi_ps(ab, cd); /* a, c, b, d */
    __m128 sums = add_quarters(all);
    _mm_storeu_ps(to, _mm_shuffle_ps(sums, sums, 0xd8));
}
