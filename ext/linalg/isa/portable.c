/* The kernels for any CPU, on the compiler's generic vectors. */
#include <string.h>

#include "linalg/isa/target.h"

#define KERNEL_SET gv_kernels_portable
#define KERNEL_NAME "portable"
#define VEC_LANES 4
#define VEC_REGISTERS 16

typedef float vec __attribute__((vector_size(VEC_LANES * sizeof(float))));

KERNEL_INLINE vec vec_splat(float value) {
    return (vec){value, value, value, value};
}

KERNEL_INLINE vec vec_load(const float *from) {
    vec loaded;
    memcpy(&loaded, from, sizeof loaded);
    return loaded;
}

KERNEL_INLINE void vec_store(float *to, vec value) {
    memcpy(to, &value, sizeof value);
}

KERNEL_INLINE vec vec_fma(vec a, vec b, vec c) {
    return a * b + c;
}

KERNEL_INLINE vec vec_min(vec a, vec b) {
    for (int lane = 0; lane < VEC_LANES; lane++)
        a[lane] = a[lane] < b[lane] ? a[lane] : b[lane];
    return a;
}

KERNEL_INLINE vec vec_max(vec a, vec b) {
    for (int lane = 0; lane < VEC_LANES; lane++)
        a[lane] = a[lane] > b[lane] ? a[lane] : b[lane];
    return a;
}

KERNEL_INLINE float vec_sum(vec value) {
    return (value[0] + value[1]) + (value[2] + value[3]);
}

KERNEL_INLINE void vec_sum4(float *to, vec a, vec b, vec c, vec d) {
    vec_store(to, (vec){vec_sum(a), vec_sum(b), vec_sum(c), vec_sum(d)});
}

#include "linalg/isa/portable_integer.h"
#include "linalg/kernels/all.h"
