/* The kernels for x86-64 with AVX-512 VNNI, which multiplies and adds integers in one step. */
#ifdef __x86_64__

#include <immintrin.h>

#define KERNEL_TARGET "avx2,fma,prfchw,avx512f,avx512bw,avx512vnni"
#include "linalg/isa/target.h"

#define KERNEL_SET gv_kernels_avx512_vnni
#define KERNEL_NAME "avx512_vnni"

#include "linalg/isa/avx512_float.h"
#include "linalg/isa/avx512_integer.h"

KERNEL_INLINE isum isum_add(isum sums, ivec a, ivec b) {
    return (isum)_mm512_dpwssd_epi32((ivec)sums, a, b);
}

#include "linalg/isa/avx512_bytes.h"
#include "linalg/kernels/all.h"

#endif
