#include "linalg/kernels.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

size_t gv_kernels_supported(const gv_kernels *sets[GV_MAX_KERNEL_SETS]) {
    size_t count = 0;
    sets[count++] = &gv_kernels_portable;
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        sets[count++] = &gv_kernels_avx2;
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw")) {
        sets[count++] = &gv_kernels_avx512;
        if (__builtin_cpu_supports("avx512vnni"))
            sets[count++] = &gv_kernels_avx512_vnni;
    }
#elif defined(__aarch64__)
    sets[count++] = &gv_kernels_neon;
#endif
    return count;
}

const gv_kernels *gv_kernels_choose(gv_error *error) {
    const gv_kernels *sets[GV_MAX_KERNEL_SETS];
    size_t count = gv_kernels_supported(sets);
    const char *wanted = getenv("GRAMVEC_KERNEL");
    if (!wanted || !*wanted)
        return sets[count - 1];

    char names[64] = "";
    for (size_t i = 0; i < count; i++) {
        if (strcmp(wanted, sets[i]->name) == 0)
            return sets[i];
        size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, "%s%s", i ? ", " : "", sets[i]->name);
    }
    gv_error_set(error, GV_INVALID,
                 "GRAMVEC_KERNEL is '%.80s', which this CPU cannot run; unset it or use one of: %s",
                 wanted, names);
    return NULL;
}
