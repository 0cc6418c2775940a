/* How a function is compiled for one instruction set. Define KERNEL_TARGET first, if it needs one.
 */
#ifndef GV_LINALG_ISA_TARGET_H
#define GV_LINALG_ISA_TARGET_H

#include "linalg/kernels.h"

#ifdef KERNEL_TARGET
#define KERNEL static __attribute__((target(KERNEL_TARGET)))
#else
#define KERNEL static
#endif

/* Always inlined, so that constant arguments unroll its loops and keep its arrays in registers. */
#define KERNEL_INLINE KERNEL inline __attribute__((always_inline, unused))

/* Put before a loop with a small constant count. */
#define UNROLLED _Pragma("GCC unroll 16")

#endif
