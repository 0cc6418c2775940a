/* The integer operations of kernels/search.h, for neon.c. */
#include <string.h>

typedef int16x8_t ivec;

/* The two products of a pair are summed apart, and meet only in isum_store. */
typedef struct {
    int32x4_t low, high;
} isum;

KERNEL_INLINE ivec ivec_splat(const int16_t *pair) {
    int32_t both;
    memcpy(&both, pair, sizeof both);
    return vreinterpretq_s16_s32(vdupq_n_s32(both));
}

KERNEL_INLINE ivec ivec_load(const int16_t *from) {
    return vld1q_s16(from);
}

KERNEL_INLINE isum isum_load(const int32_t *from) {
    int32x4_t values = vld1q_s32(from), zeros = vdupq_n_s32(0);
    return (isum){vzip1q_s32(values, zeros), vzip2q_s32(values, zeros)};
}

KERNEL_INLINE void isum_store(int32_t *to, isum sums) {
    vst1q_s32(to, vpaddq_s32(sums.low, sums.high));
}

KERNEL_INLINE isum isum_add(isum sums, ivec a, ivec b) {
    return (isum){vmlal_s16(sums.low, vget_low_s16(a), vget_low_s16(b)),
                  vmlal_high_s16(sums.high, a, b)};
}

KERNEL_INLINE uint32_t lanes_above(const int32_t *values, int32_t bar) {
    const uint32x4_t bits = {1, 2, 4, 8};
    return vaddvq_u32(vandq_u32(vcgtq_s32(vld1q_s32(values), vdupq_n_s32(bar)), bits));
}
