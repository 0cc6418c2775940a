#include "linalg/vector.h"

#include <math.h>

#include "linalg/dot_lanes.h"

double gv_dot(const float *a, const float *b, size_t dim) {
    return gv_lanes_dot(a, b, dim);
}

double gv_norm(const float *vector, size_t dim) {
    return sqrt(gv_dot(vector, vector, dim));
}

double gv_cosine_of(double dot, double norm_a, double norm_b) {
    if (norm_a == 0 || norm_b == 0)
        return NAN;
    double cosine = dot / (norm_a * norm_b);
    return cosine > 1 ? 1 : cosine < -1 ? -1 : cosine;
}

double gv_cosine(const float *a, const float *b, size_t dim) {
    return gv_cosine_of(gv_dot(a, b, dim), gv_norm(a, dim), gv_norm(b, dim));
}

bool gv_normalize(const float *vector, float *unit, size_t dim) {
    double norm = gv_norm(vector, dim), scale = norm > 0 ? 1 / norm : 0;
    for (size_t i = 0; i < dim; i++)
        unit[i] = (float)(vector[i] * scale);
    return norm > 0;
}
