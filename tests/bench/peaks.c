/*
 * Prints one core's float32 FMA peak in GFLOP/s, and its memory bandwidth in GB/s. Each is the best
 * of many short trials. Compile it for the machine that it measures.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "base/cancel.h"

#if defined(__AVX512F__)
#define VECTOR_BYTES 64
#elif defined(__AVX__)
#define VECTOR_BYTES 32
#else
#define VECTOR_BYTES 16
#endif

/* Independent sums, enough to hide the latency of an FMA. */
#ifdef __aarch64__
#define CHAINS 24
#else
#define CHAINS 12
#endif

typedef float vec __attribute__((vector_size(VECTOR_BYTES)));

enum { STEPS = 1 << 18, FMA_TRIALS = 1000, READ_TRIALS = 48, MOST_STREAMS = 8 };
enum { HUGE_PAGE = 2 << 20, READ_BYTES = 16 << 20, WINDOWS = 64 };

/* `opaque` is 0, which the compiler cannot know. */
static double fma_rate(volatile float *opaque) {
    vec zero = {0}, factor = zero + *opaque, sums[CHAINS];
    for (int chain = 0; chain < CHAINS; chain++)
        sums[chain] = zero + *opaque;
    double start = gv_seconds();
    for (int step = 0; step < STEPS; step++)
        _Pragma("GCC unroll 24") for (int chain = 0; chain < CHAINS; chain++) {
            sums[chain] = sums[chain] * factor + factor;
        }
    for (int chain = 1; chain < CHAINS; chain++)
        sums[0] += sums[chain];
    *opaque = sums[0][0];
    return 2.0 * STEPS * CHAINS * VECTOR_BYTES / sizeof(float) / (gv_seconds() - start);
}

/* Reads a float of each cache line, at several places at once, as some cores need to go fastest. */
static double read_rate(const float *memory, size_t streams, volatile float *opaque) {
    const size_t line = 64 / sizeof *memory, length = READ_BYTES / sizeof *memory / streams - line;
    float sums[MOST_STREAMS] = {0};
    double start = gv_seconds();
    for (size_t at = 0; at < length; at += line)
        for (size_t stream = 0; stream < streams; stream++)
            sums[stream] += memory[stream * length + at];
    for (size_t stream = 0; stream < streams; stream++)
        *opaque += sums[stream];
    return READ_BYTES / (gv_seconds() - start);
}

static double larger(double a, double b) {
    return a > b ? a : b;
}

int main(void) {
    volatile float opaque = 0;
    double flops = 0, bytes = 0;
    for (int trial = 0; trial < FMA_TRIALS; trial++)
        flops = larger(flops, fma_rate(&opaque));

    /* Each trial reads the next window, which has long left the caches. */
    const size_t size = (size_t)WINDOWS * READ_BYTES;
    float *memory = aligned_alloc(HUGE_PAGE, size);
    if (!memory)
        return EXIT_FAILURE;
#ifdef MADV_HUGEPAGE
    madvise(memory, size, MADV_HUGEPAGE);
#endif
    memset(memory, 1, size);
    for (size_t trial = 0, window = 0; trial < READ_TRIALS; trial++) {
        for (size_t streams = 1; streams <= MOST_STREAMS; streams *= 2, window++) {
            const float *start = memory + window % WINDOWS * READ_BYTES / sizeof *memory;
            bytes = larger(bytes, read_rate(start, streams, &opaque));
        }
    }
    free(memory);
    printf("%f %f\n", flops / 1e9, bytes / 1e9);
    return 0;
}
