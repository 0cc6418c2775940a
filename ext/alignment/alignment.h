/*
 * Rotates one language's vectors into another's space, by MUSE's supervised method (Conneau et al.
 * 2018): Procrustes on a dictionary, which is round 0, and then again and again on the pairs that
 * the rotation finds.
 *
 * Those rounds can drift away from the truth, and MUSE's own criterion, the mean cosine of the
 * matches, rises all the same, since that is what each round fits. So the number of rounds is
 * chosen by a trial, which starts from most of the dictionary and is judged on the rest. If the
 * held-out pairs' mean cosine goes .364, .366, .365, .362, and only the last is clearly under the
 * best, the trial stops there, and the whole dictionary is fitted and refined once. If none is
 * clearly under the best, every round is made.
 */
#ifndef GV_ALIGNMENT_ALIGNMENT_H
#define GV_ALIGNMENT_ALIGNMENT_H

#include "alignment/rotation.h"

/* MUSE's number: rarer words have poor vectors. */
enum { GV_REFINEMENT_WORDS = 15000 };

/* Zero it first, and free its model and its rotation even after a failure. */
typedef struct {
    gv_model model; /* the source, rotated; its vectors keep their lengths */
    gv_affine rotation;
    gv_fit first, kept; /* on the dictionary, and in the round that was kept */
    size_t kept_round;
    size_t refinements; /* the last round that was made, in the trial or after it */
    size_t held_out;    /* the pairs that judged the trial */
} gv_alignment;

/* The models have one dimension. There is at least one pair, and a word's pairs lie together. */
bool gv_align(const gv_anchors *dictionary, size_t refinements, const gv_search_means *means,
              gv_alignment *result, gv_error *error);

#endif
