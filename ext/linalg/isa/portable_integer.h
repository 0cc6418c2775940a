/* The integer operations of kernels/search.h, for portable.c. */
typedef int16_t ivec __attribute__((vector_size(VEC_LANES * sizeof(int32_t))));
typedef int32_t isum __attribute__((vector_size(sizeof(ivec))));

KERNEL_INLINE ivec ivec_splat(const int16_t *pair) {
    int32_t both;
    memcpy(&both, pair, sizeof both);
    return (ivec)(isum){both, both, both, both};
}

KERNEL_INLINE ivec ivec_load(const int16_t *from) {
    ivec loaded;
    memcpy(&loaded, from, sizeof loaded);
    return loaded;
}

KERNEL_INLINE isum isum_load(const int32_t *from) {
    isum loaded;
    memcpy(&loaded, from, sizeof loaded);
    return loaded;
}

KERNEL_INLINE void isum_store(int32_t *to, isum sums) {
    memcpy(to, &sums, sizeof sums);
}

KERNEL_INLINE isum isum_add(isum sums, ivec a, ivec b) {
    isum products = {a[0] * b[0] + a[1] * b[1], a[2] * b[2] + a[3] * b[3],
                     a[4] * b[4] + a[5] * b[5], a[6] * b[6] + a[7] * b[7]};
    return sums + products;
}

KERNEL_INLINE uint32_t lanes_above(const int32_t *values, int32_t bar) {
    isum bits = (isum_load(values) > bar) & (isum){1, 2, 4, 8};
    return (uint32_t)(bits[0] | bits[1] | bits[2] | bits[3]);
}
