/* The kernels for 64-bit Arm. */
#ifdef __aarch64__

#include <arm_neon.h>

#include "linalg/isa/target.h"

#define KERNEL_SET gv_kernels_neon
#define KERNEL_NAME "neon"
#define VEC_LANES 4
#define VEC_REGISTERS 32

typedef float32x4_t vec;

KERNEL_INLINE vec vec_splat(float value) {
    return vdupq_n_f32(value);
}

KERNEL_INLINE vec vec_load(const float *from) {
    return vld1q_f32(from);
}

KERNEL_INLINE void vec_store(float *to, vec value) {
    vst1q_f32(to, value);
}

KERNEL_INLINE vec vec_fma(vec a, vec b, vec c) {
    return vfmaq_f32(c, a, b);
}

KERNEL_INLINE vec vec_min(vec a, vec b) {
    return vminq_f32(a, b);
}

KERNEL_INLINE vec vec_max(vec a, vec b) {
    return vmaxq_f32(a, b);
}

KERNEL_INLINE float vec_sum(vec value) {
    return vaddvq_f32(value);
}

KERNEL_INLINE void vec_sum4(float *to, vec a, vec b, vec c, vec d) {
    vst1q_f32(to, vpaddq_f32(vpaddq_f32(a, b), vpaddq_f32(c, d)));
}

#include "linalg/isa/neon_integer.h"
#include "linalg/kernels/all.h"

#endif
