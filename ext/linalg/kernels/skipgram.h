/*
 * One step of skip-gram with negative sampling, as three small matrix products (Ji et al.'s
 * HogBatch): scores = T C', then T += G C and C += G' T, where G holds the scores' gradients.
 *
 * Threads share the rows with no lock (Hogwild). Everything here is inlined into skipgram_step,
 * so a race detector can suppress those accesses by that one name.
 */

typedef int int_vec __attribute__((vector_size(sizeof(vec))));

enum {
    SCORE_TARGETS = 4, /* the block of scores that is summed in registers */
    SCORE_CONTEXTS = 3,
    FLOAT_FRACTION_BITS = 23,
    FLOAT_EXPONENT_BIAS = 127,
    LINE_FLOATS = 16,
};

/* The logistic function is flat to 1 in 160,000 beyond this. */
#define SCORE_LIMIT 12.0f
#define LOG_OF_2 0.69314718f

KERNEL_INLINE void score_block(float *const *targets, const int target_count,
                               float *const *contexts, const int context_count, size_t dim,
                               float *scores) {
    vec sums[SCORE_CONTEXTS][SCORE_TARGETS] = {0};
    for (size_t at = 0; target_count > 0 && at < dim; at += VEC_LANES) {
        vec context[SCORE_CONTEXTS];
        UNROLLED for (int c = 0; c < context_count; c++) {
            context[c] = vec_load(contexts[c] + at);
        }
        UNROLLED for (int t = 0; t < target_count; t++) {
            vec target = vec_load(targets[t] + at);
            UNROLLED for (int c = 0; c < context_count; c++) {
                sums[c][t] = vec_fma(target, context[c], sums[c][t]);
            }
        }
    }
    UNROLLED for (int c = 0; c < context_count; c++) {
        vec_sum4(scores + c * GV_BATCH_TARGETS, sums[c][0], sums[c][1], sums[c][2], sums[c][3]);
    }
}

KERNEL_INLINE void score_contexts(const gv_skipgram_batch *batch, const int target_count,
                                  size_t first, const int context_count, size_t dim,
                                  float *scores) {
    const int half = target_count < SCORE_TARGETS ? target_count : SCORE_TARGETS;
    scores += first * GV_BATCH_TARGETS;
    score_block(batch->targets, half, batch->contexts + first, context_count, dim, scores);
    score_block(batch->targets + half, target_count - half, batch->contexts + first, context_count,
                dim, scores + SCORE_TARGETS);
}

KERNEL_INLINE void score_batch(const gv_skipgram_batch *batch, const int target_count, size_t dim,
                               float *scores) {
    size_t done = 0, count = batch->context_count;
    /* Two blocks of two keep the adders busy, where three and one would not. */
    for (; count - done >= SCORE_CONTEXTS && count - done != 4; done += SCORE_CONTEXTS)
        score_contexts(batch, target_count, done, SCORE_CONTEXTS, dim, scores);
    for (; count - done >= 2; done += 2)
        score_contexts(batch, target_count, done, 2, dim, scores);
    if (done < count)
        score_contexts(batch, target_count, done, 1, dim, scores);
    for (int t = 0; t < GV_BATCH_TARGETS; t++)
        scores[count * GV_BATCH_TARGETS + t] = 0;
}

/* e^x to 4 digits, for small |x|: 2^n from the exponent's bits, times a Taylor series. */
KERNEL_INLINE vec exponential(vec x) {
    const vec rounder = vec_splat(0x1.8p23f); /* adding it leaves an integer in the low bits */
    vec shifted = vec_fma(x, vec_splat(1 / LOG_OF_2), rounder);
    vec rest = vec_fma(shifted - rounder, vec_splat(-LOG_OF_2), x);
    vec series = vec_fma(rest, vec_splat(1.0f / 24), vec_splat(1.0f / 6));
    series = vec_fma(series, rest, vec_splat(0.5f));
    series = vec_fma(series, rest, vec_splat(1));
    series = vec_fma(series, rest, vec_splat(1));
    int_vec exponent = ((int_vec)shifted + FLOAT_EXPONENT_BIAS) & 0xff;
    return series * (vec)(exponent << FLOAT_FRACTION_BITS);
}

/* The logarithm of x in [1, 2), to 4 digits, as 2 artanh((x - 1) / (x + 1)). */
KERNEL_INLINE vec logarithm(vec x) {
    vec ratio = (x - 1) / (x + 1), square = ratio * ratio;
    vec series = vec_fma(square, vec_splat(2.0f / 7), vec_splat(2.0f / 5));
    return ratio * vec_fma(vec_fma(series, square, vec_splat(2.0f / 3)), square, vec_splat(2));
}

/*
 * Turns each score into its step, and returns the loss: the sum of log(1 + e^(-sign score)). It is
 * taken as the logarithm of one product, whose exponent is kept apart so that it cannot overflow.
 */
KERNEL_INLINE float scores_to_steps(const gv_skipgram_batch *batch, float alpha, float *scores) {
    const int_vec one = (int_vec)vec_splat(1);
    vec product = vec_splat(1);
    int_vec exponents = {0};
    for (size_t at = 0; at < batch->context_count * GV_BATCH_TARGETS; at += VEC_LANES) {
        vec sign = vec_load(batch->signs + at);
        vec miss = vec_min(-sign * vec_load(scores + at), vec_splat(SCORE_LIMIT));
        vec odds = sign * exponential(vec_max(miss, vec_splat(-SCORE_LIMIT)));
        vec whole = vec_fma(odds, sign, vec_splat(1));
        vec_store(scores + at, alpha * odds / whole);
        int_vec bits = (int_vec)(product * whole);
        exponents += (bits >> FLOAT_FRACTION_BITS) - FLOAT_EXPONENT_BIAS;
        product = (vec)((bits & ((1 << FLOAT_FRACTION_BITS) - 1)) | one);
    }
    vec doublings = __builtin_convertvector(exponents, vec);
    return vec_sum(vec_fma(doublings, vec_splat(LOG_OF_2), logarithm(product)));
}

/* Both updates in one pass over a slice of every row, so that each step is loaded once. */
KERNEL_INLINE void update_slice(const gv_skipgram_batch *batch, const int target_count,
                                size_t context_count, const float *steps, size_t at) {
    vec targets[GV_BATCH_TARGETS], changes[GV_BATCH_TARGETS];
    UNROLLED for (int t = 0; t < target_count; t++) {
        targets[t] = vec_load(batch->targets[t] + at);
        changes[t] = vec_splat(0);
    }
    for (size_t c = 0; c < context_count; c++, steps += GV_BATCH_TARGETS) {
        float *slice = batch->contexts[c] + at;
        /* Two sums, since one chain of additions would wait on itself. */
        vec context = vec_load(slice), updated[2] = {context, vec_splat(0)};
        UNROLLED for (int t = 0; t < target_count; t++) {
            vec step = vec_splat(steps[t]);
            changes[t] = vec_fma(step, context, changes[t]);
            if (t == 1)
                updated[1] = step * targets[t];
            else
                updated[t % 2] = vec_fma(step, targets[t], updated[t % 2]);
        }
        vec_store(slice, updated[0] + updated[1]);
    }
    UNROLLED for (int t = 0; t < target_count; t++) {
        float *slice = batch->targets[t] + at; /* read again, in case it is listed twice */
        vec_store(slice, vec_load(slice) + changes[t]);
    }
}

KERNEL_INLINE void prefetch_slice(const gv_skipgram_batch *batch, size_t at) {
    for (size_t c = 0; c < batch->context_count; c++)
        __builtin_prefetch(batch->contexts[c] + at, 1);
    for (size_t t = 0; t < batch->target_count; t++)
        __builtin_prefetch(batch->targets[t] + at, 1);
}

KERNEL_INLINE float skipgram_step_of(const gv_skipgram_batch *batch, const int target_count,
                                     const gv_skipgram_batch *next, size_t dim, float alpha) {
    _Alignas(vec) float steps[sizeof batch->signs / sizeof(float)];
    score_batch(batch, target_count, dim, steps);
    float loss = scores_to_steps(batch, alpha, steps);
    for (size_t at = 0; at < dim; at += VEC_LANES) {
        if (at % LINE_FLOATS == 0)
            prefetch_slice(next, at);
        update_slice(batch, target_count, batch->context_count, steps, at);
    }
    return loss;
}

/* A copy of the loops for each number of targets, so that a small batch costs only its size. */
KERNEL float skipgram_step(const gv_skipgram_batch *batch, const gv_skipgram_batch *next,
                           size_t dim, float alpha) {
    switch (batch->target_count) {
#define STEP_OF(count)                                                                             \
    case count:                                                                                    \
        return skipgram_step_of(batch, count, next, dim, alpha)
        STEP_OF(1);
        STEP_OF(2);
        STEP_OF(3);
        STEP_OF(4);
        STEP_OF(5);
        STEP_OF(6);
        STEP_OF(7);
        STEP_OF(8);
#undef STEP_OF
    default:
        return 0;
    }
}
