/*
 * The hot loops, compiled once for each instruction set and chosen at run time.
 *
 * A file in isa/ defines a vector type and its operations, then includes kernels/all.h, where the
 * loops are written once. To add a kernel, declare it in gv_kernels and list it in kernels/all.h.
 */
#ifndef GV_LINALG_KERNELS_H
#define GV_LINALG_KERNELS_H

#include <stddef.h>

#include "base/error.h"
#include "linalg/dense_kernels.h"
#include "linalg/search_kernels.h"
#include "linalg/skipgram_batch.h"

typedef struct {
    const char *name; /* as GRAMVEC_KERNEL and gv_build() spell it */

    gv_training_kernels training;
    gv_search_kernels search;
    gv_product_kernel *product_tile;
} gv_kernels;

enum { GV_MAX_KERNEL_SETS = 4 };

/* Lists the sets that this CPU can run, from the portable one to the fastest, and counts them. */
size_t gv_kernels_supported(const gv_kernels *sets[GV_MAX_KERNEL_SETS]);

/*
 * The fastest set, or the one that the environment variable GRAMVEC_KERNEL names. Fails if this CPU
 * cannot run that one. Call it once for each piece of work.
 */
const gv_kernels *gv_kernels_choose(gv_error *error);

/* Only the sets of the architecture being compiled for are defined. */
extern const gv_kernels gv_kernels_portable, gv_kernels_avx2, gv_kernels_avx512,
    gv_kernels_avx512_vnni, gv_kernels_neon;

#endif
