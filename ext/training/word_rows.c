#include "training/word_rows.h"

bool gv_word_rows_init(gv_word_rows *words, const gv_network *network, gv_error *error) {
    *words = (gv_word_rows){.network = network};
    size_t most_open = network->predicts_words ? GV_BATCH_CONTEXTS : GV_BATCH_TARGETS;
    return gv_replica_init(&words->own, &network->targets, error) &&
           (!network->bags.starts ||
            gv_replica_init(&words->subwords, &network->subwords, error)) &&
           gv_matrix_init(&words->means, 2 * most_open, words->own.own.dim, error) &&
           (words->listed = gv_alloc(network->bags.largest + 1, sizeof *words->listed, error));
}

static size_t list_rows(gv_word_rows *self, uint32_t word) {
    return gv_word_rows_list(self, word, self->listed);
}

float *gv_word_rows_open_copy(gv_word_rows *words, uint32_t word) {
    float *mean = gv_matrix_row(&words->means, 2 * words->open_count);
    words->open[words->open_count++] = word;
    words->network->kernels->training.gather(words->listed, list_rows(words, word),
                                             words->means.dim, mean, mean + words->means.stride);
    return mean;
}

void gv_word_rows_close(gv_word_rows *words) {
    for (size_t i = 0; !words->network->words_frozen && i < words->open_count; i++) {
        const float *mean = gv_matrix_row(&words->means, 2 * i);
        words->network->kernels->training.scatter(words->listed, list_rows(words, words->open[i]),
                                                  words->means.dim, mean,
                                                  mean + words->means.stride);
    }
    words->open_count = 0;
}

void gv_word_rows_expect(gv_word_rows *words, uint32_t word, gv_skipgram_batch *batch) {
    for (size_t i = 0, count = list_rows(words, word); i < count; i++)
        gv_batch_expect(batch, words->listed[i]);
}

void gv_word_rows_free(gv_word_rows *words) {
    gv_replica_free(&words->own);
    gv_replica_free(&words->subwords);
    gv_matrix_free(&words->means);
    free(words->listed);
    words->listed = NULL;
}
