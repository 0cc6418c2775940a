/*
 * One step of skip-gram with negative sampling, as three small matrix products (Ji et al.'s
 * HogBatch): scores = T C', then T += G C and C += G' T, where G holds the scores' gradients.
 *
 * Threads share the rows with no lock (Hogwild). Everything here is inlined into the four kernels,
 * so a race detector can suppress those accesses by their names.
 */

typedef int int_vec __attribute__((vector_size(sizeof(vec))));

enum {
    SCORE_TARGETS = 4, /* the block of scores that is summed in registers */
    SCORE_CONTEXTS = 3,
    FLOAT_FRACTION_BITS = 23,
    FLOAT_EXPONENT_BIAS = 127,
    LINE_FLOATS = 16,
    MOST_SLICES = 4,
};

/* The logistic function is flat to 1 in 160,000 beyond this. */
#define SCORE_LIMIT 12.0f
#define LOG_OF_2 0.69314718f

KERNEL_INLINE void score_block(float *const *targets, float *const *contexts,
                               const int context_count, size_t dim, float *scores) {
    vec sums[SCORE_CONTEXTS][SCORE_TARGETS] = {0};
    for (size_t at = 0; at < dim; at += VEC_LANES) {
        vec context[SCORE_CONTEXTS];
        UNROLLED for (int c = 0; c < context_count; c++) {
            context[c] = vec_load(contexts[c] + at);
        }
        UNROLLED for (int t = 0; t < SCORE_TARGETS; t++) {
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

KERNEL_INLINE void score_contexts(const gv_skipgram_batch *batch, size_t first,
                                  const int context_count, size_t dim, float *scores) {
    for (size_t t = 0; t < GV_BATCH_TARGETS; t += SCORE_TARGETS)
        score_block(batch->targets + t, batch->contexts + first, context_count, dim,
                    scores + first * GV_BATCH_TARGETS + t);
}

KERNEL_INLINE void score_batch(const gv_skipgram_batch *batch, size_t dim, float *scores) {
    size_t done = 0, count = batch->context_count;
    /* Two blocks of two keep the adders busy, where three and one would not. */
    for (; count - done >= SCORE_CONTEXTS && count - done != 4; done += SCORE_CONTEXTS)
        score_contexts(batch, done, SCORE_CONTEXTS, dim, scores);
    for (; count - done >= 2; done += 2)
        score_contexts(batch, done, 2, dim, scores);
    if (done < count)
        score_contexts(batch, done, 1, dim, scores);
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

/*
 * The logarithm of x >= 1, to 5 digits: that of its exponent, plus a polynomial for the rest
 * (Abramowitz and Stegun, 4.1.43).
 */
KERNEL_INLINE vec logarithm(vec x) {
    int_vec bits = (int_vec)x, exponent = (bits >> FLOAT_FRACTION_BITS) - FLOAT_EXPONENT_BIAS;
    vec rest = (vec)(bits - (exponent << FLOAT_FRACTION_BITS)) - 1;
    vec series = vec_fma(rest, vec_splat(0.03215845f), vec_splat(-0.13606275f));
    series = vec_fma(series, rest, vec_splat(0.28947478f));
    series = vec_fma(series, rest, vec_splat(-0.49190896f));
    series = vec_fma(series, rest, vec_splat(0.99949556f));
    return vec_fma(__builtin_convertvector(exponent, vec), vec_splat(LOG_OF_2), series * rest);
}

/* Turns each score into its step, and returns the loss: the sum of |weight| log(1 + e^miss). */
KERNEL_INLINE float scores_to_steps(const float *weights, size_t count, float alpha,
                                    float *scores) {
    const int_vec sign_bit = (int_vec)vec_splat(-0.0f);
    vec loss = vec_splat(0);
    for (size_t at = 0; at < count; at += VEC_LANES) {
        vec weight = vec_load(weights + at);
        vec miss = (vec)((int_vec)vec_load(scores + at) ^ (~(int_vec)weight & sign_bit));
        miss = vec_max(vec_min(miss, vec_splat(SCORE_LIMIT)), vec_splat(-SCORE_LIMIT));
        vec odds = exponential(miss), whole = odds + 1;
        vec_store(scores + at, alpha * weight * odds / whole);
        loss = vec_fma((vec)((int_vec)weight & ~sign_bit), logarithm(whole), loss);
    }
    return vec_sum(loss);
}

/* Both updates in one pass over a slice of every row, so that each step is loaded once. */
KERNEL_INLINE void update_slice(const gv_skipgram_batch *batch, size_t context_count,
                                const float *steps, size_t at) {
    vec targets[GV_BATCH_TARGETS], changes[GV_BATCH_TARGETS];
    UNROLLED for (int t = 0; t < GV_BATCH_TARGETS; t++) {
        targets[t] = vec_load(batch->targets[t] + at);
        changes[t] = vec_splat(0);
    }
    for (size_t c = 0; c < context_count; c++, steps += GV_BATCH_TARGETS) {
        float *slice = batch->contexts[c] + at;
        /* Two sums, since one chain of additions would wait on itself. */
        vec context = vec_load(slice), updated[2] = {context, vec_splat(0)};
        UNROLLED for (int t = 0; t < GV_BATCH_TARGETS; t++) {
            vec step = vec_splat(steps[t]);
            changes[t] = vec_fma(step, context, changes[t]);
            if (t == 1)
                updated[1] = step * targets[t];
            else
                updated[t % 2] = vec_fma(step, targets[t], updated[t % 2]);
        }
        vec_store(slice, updated[0] + updated[1]);
    }
    UNROLLED for (int t = 0; t < GV_BATCH_TARGETS; t++) {
        float *slice = batch->targets[t] + at; /* read again, in case it is listed twice */
        vec_store(slice, vec_load(slice) + changes[t]);
    }
}

KERNEL float skipgram_step(const gv_skipgram_batch *batch, size_t dim, float alpha) {
    _Alignas(vec) float steps[sizeof batch->weights / sizeof(float)];
    size_t context_count = batch->context_count, ahead_count = batch->ahead_count;
    score_batch(batch, dim, steps);
    float loss = scores_to_steps(batch->weights, context_count * GV_BATCH_TARGETS, alpha, steps);
    for (size_t at = 0; at < dim; at += VEC_LANES) {
        for (size_t row = 0; at % LINE_FLOATS == 0 && row < ahead_count; row++)
            __builtin_prefetch(batch->ahead[row] + at, 1);
        update_slice(batch, context_count, steps, at);
    }
    return loss;
}

KERNEL float step_each(float *const *targets, float *const *rows, const float *weights, size_t dim,
                       float alpha) {
    _Alignas(vec) float padded[LINE_FLOATS] = {0}, steps[LINE_FLOATS] = {0};
    vec sums[GV_BATCH_TARGETS] = {0};
    for (size_t at = 0; at < dim; at += VEC_LANES)
        UNROLLED for (int t = 0; t < GV_BATCH_TARGETS; t++) {
            sums[t] = vec_fma(vec_load(targets[t] + at), vec_load(rows[t] + at), sums[t]);
        }
    UNROLLED for (int t = 0; t < GV_BATCH_TARGETS; t += 4) {
        vec_sum4(steps + t, sums[t], sums[t + 1], sums[t + 2], sums[t + 3]);
    }
    __builtin_memcpy(padded, weights, GV_BATCH_TARGETS * sizeof *weights);
    float loss = scores_to_steps(padded, GV_BATCH_TARGETS, alpha, steps);
    for (int t = 0; t < GV_BATCH_TARGETS; t++) {
        float *target = targets[t], *row = rows[t];
        vec step = vec_splat(steps[t]);
        for (size_t at = 0; at < dim; at += VEC_LANES) {
            vec old = vec_load(target + at), other = vec_load(row + at);
            vec_store(target + at, vec_fma(step, other, old));
            vec_store(row + at, vec_fma(step, old, other));
        }
    }
    return loss;
}

KERNEL_INLINE void gather_slices(float *const *rows, size_t count, size_t at, const int slices,
                                 float *mean, float *copy) {
    vec sums[MOST_SLICES] = {0};
    for (size_t row = 0; row < count; row++)
        UNROLLED for (int s = 0; s < slices; s++) {
            sums[s] += vec_load(rows[row] + at + s * VEC_LANES);
        }
    UNROLLED for (int s = 0; s < slices; s++) {
        vec share = sums[s] * (1 / (float)count);
        vec_store(mean + at + s * VEC_LANES, share);
        vec_store(copy + at + s * VEC_LANES, share);
    }
}

KERNEL_INLINE void scatter_slices(float *const *rows, size_t count, size_t at, const int slices,
                                  const float *changed, const float *copy) {
    vec changes[MOST_SLICES];
    UNROLLED for (int s = 0; s < slices; s++) {
        changes[s] = vec_load(changed + at + s * VEC_LANES) - vec_load(copy + at + s * VEC_LANES);
    }
    for (size_t row = 0; row < count; row++) {
        float *slice = rows[row] + at;
        UNROLLED for (int s = 0; s < slices; s++) {
            vec_store(slice + s * VEC_LANES, vec_load(slice + s * VEC_LANES) + changes[s]);
        }
    }
}

/* Covers a row with runs of 4, 2 and 1 vectors, each of which stays in registers. */
#define FOR_SLICES(function, rows, count, dim, ...)                                                \
    for (size_t at = 0, left = ((dim) + VEC_LANES - 1) / VEC_LANES, slices; left > 0;              \
         left -= slices, at += slices * VEC_LANES) {                                               \
        slices = left >= MOST_SLICES ? MOST_SLICES : left >= 2 ? 2 : 1;                            \
        if (slices == MOST_SLICES)                                                                 \
            function(rows, count, at, MOST_SLICES, __VA_ARGS__);                                   \
        else if (slices == 2)                                                                      \
            function(rows, count, at, 2, __VA_ARGS__);                                             \
        else                                                                                       \
            function(rows, count, at, 1, __VA_ARGS__);                                             \
    }

KERNEL void gather_rows(float *const *rows, size_t count, size_t dim, float *mean, float *copy) {
    FOR_SLICES(gather_slices, rows, count, dim, mean, copy);
}

KERNEL void scatter_rows(float *const *rows, size_t count, size_t dim, const float *changed,
                         const float *copy) {
    FOR_SLICES(scatter_slices, rows, count, dim, changed, copy);
}

#define TRAINING_KERNELS                                                                           \
    { skipgram_step, step_each, gather_rows, scatter_rows }
