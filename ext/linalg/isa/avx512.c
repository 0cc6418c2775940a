/* The kernels for x86-64 with AVX-512 (F and BW). */
#ifdef __x86_64__

#include <immintrin.h>

#define KERNEL_TARGET "avx2,fma,prfchw,avx512f,avx512bw"
#include "linalg/isa/target.h"

#define KERNEL_SET gv_kernels_avx512
#define KERNEL_NAME "avx512"

#include "linalg/isa/avx512_float.h"
#include "linalg/isa/avx512_integer.h"

KERNEL_INLINE isum isum_add(isum sums, ivec a, ivec b) {
    return sums + (isum)_mm512_madd_epi16(a, b);
}

#include "linalg/kernels/all.h"

#endif
