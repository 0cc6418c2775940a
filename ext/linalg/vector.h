/*
 * Arithmetic on single vectors, summed in double precision and in one fixed order. These define
 * the similarities that users see, whichever kernel found the candidates.
 */
#ifndef GV_LINALG_VECTOR_H
#define GV_LINALG_VECTOR_H

#include <stdbool.h>
#include <stddef.h>

double gv_dot(const float *a, const float *b, size_t dim);
double gv_norm(const float *vector, size_t dim);

/* NaN if either vector is zero. */
double gv_cosine(const float *a, const float *b, size_t dim);

/* The same value as gv_cosine, from parts that are already known. */
double gv_cosine_of(double dot, double norm_a, double norm_b);

/* `unit` may be `vector`. A zero vector is copied, and gives false. */
bool gv_normalize(const float *vector, float *unit, size_t dim);

#endif
