#include "formats/fasttext_file.h"

#include <inttypes.h>

#include "base/limits.h"
#include "formats/vector_layout.h"
#include "linalg/matrix.h"

enum { OLDEST_MARKED_VERSION = 11, CHOICES = 3, CHUNK_FLOATS = 1 << 16 };
enum { AFTER_WORD_BYTES = 1 + sizeof(int64_t) + 1 };

static bool has_mark(gv_str head) {
    int32_t mark = GV_FASTTEXT_MARK;
    return head.size >= sizeof mark && memcmp(head.data, &mark, sizeof mark) == 0;
}

/* With no mark, the file starts with its settings, of which two are choices. */
static bool starts_with_settings(gv_str head) {
    gv_fasttext_settings settings = {0};
    memcpy(&settings, head.size ? head.data : "", gv_min_size(head.size, sizeof settings));
    return settings.dim > 0 && settings.dim <= GV_MAX_DIM && settings.loss > 0 &&
           settings.loss <= CHOICES && settings.model > 0 && settings.model <= CHOICES;
}

bool gv_is_fasttext_file(gv_file *file, bool *is_fasttext, gv_error *error) {
    gv_str head;
    if (!gv_line_reader_peek(&file->lines, sizeof(gv_fasttext_settings), &head, error))
        return false;
    *is_fasttext = has_mark(head) || starts_with_settings(head);
    return *is_fasttext || file->settings.format != GV_VECTORS_FASTTEXT ||
           gv_fail(error, "it is not a fastText .bin model; for a .vec file, or word2vec's .bin, "
                          "leave the option format out");
}

static bool truncated(const char *part, gv_error *error) {
    return gv_fail(error,
                   "the fastText model is too short for the %s that its header describes, so it is "
                   "truncated or damaged; fetch it again",
                   part);
}

static bool damaged(const char *what, gv_error *error) {
    return gv_fail(error, "the fastText model is damaged: %s; fetch it again", what);
}

static bool take(gv_file *file, void *to, size_t size, const char *part, gv_error *error) {
    gv_str bytes;
    if (!gv_line_reader_peek(&file->lines, size, &bytes, error))
        return false;
    if (bytes.size < size)
        return truncated(part, error);
    memcpy(to, bytes.data, size);
    gv_line_reader_skip(&file->lines, size);
    return true;
}

static bool check_room(const gv_file *file, uint64_t bytes, const char *part, gv_error *error) {
    int64_t left = gv_line_reader_bytes_left(&file->lines);
    return left < 0 || (uint64_t)left >= bytes || truncated(part, error);
}

static bool refuse_quantized(gv_error *error) {
    return gv_fail(error, "it is a quantized fastText model (.ftz), whose vectors are lossy codes; "
                          "use the .bin that it was made from");
}

static bool check_settings(const gv_file *file, const gv_fasttext_settings *given,
                           gv_fasttext_file *model, gv_error *error) {
    if (given->dim < 1 || given->dim > GV_MAX_DIM)
        return gv_fail(error, "the fastText model has %d dimensions; the limit is 1 to %d",
                       given->dim, GV_MAX_DIM);
    if (file->settings.dim > 0 && file->settings.dim != given->dim)
        return gv_fail(error, "it has %d dimensions, but the option dim is %" PRId64, given->dim,
                       file->settings.dim);
    if (given->buckets < 0 || given->min_n < 0 || given->max_n < 0)
        return damaged("a setting of its n-grams is negative", error);
    model->dim = (size_t)given->dim;
    if (given->buckets == 0 || given->max_n == 0 || given->max_n < given->min_n)
        return true;
    model->scheme = (gv_subword_scheme){given->min_n ? (uint32_t)given->min_n : 1,
                                        (uint32_t)given->max_n, (uint32_t)given->buckets};
    return gv_subword_scheme_valid(model->scheme) ||
           gv_fail(error,
                   "the fastText model has n-grams of up to %d characters in %d buckets, past the "
                   "limit of %d characters or 10^8 buckets",
                   given->max_n, given->buckets, GV_MAX_SUBWORD_LENGTH);
}

static bool read_entries(gv_fasttext_file *model, gv_file *file, size_t count, gv_error *error) {
    size_t capacity = 0;
    if (!check_room(file, count * AFTER_WORD_BYTES, "dictionary", error))
        return false;
    for (; model->words < count; model->words++) {
        gv_str bytes;
        if (!gv_proceed_at(file->cancel, model->words, error) ||
            !GV_RESERVE(model->entries, capacity, model->words + 1, error) ||
            !gv_line_reader_peek(&file->lines, GV_MAX_WORD_BYTES + AFTER_WORD_BYTES, &bytes, error))
            return false;
        size_t size = strnlen(bytes.data, gv_min_size(bytes.size, GV_MAX_WORD_BYTES + 1));
        if (size > GV_MAX_WORD_BYTES)
            return gv_fail(error, "a word is over the limit of %d bytes (64 KiB)",
                           GV_MAX_WORD_BYTES);
        if (size + AFTER_WORD_BYTES > bytes.size)
            return truncated("dictionary", error);
        gv_fasttext_entry *entry = &model->entries[model->words];
        memcpy(&entry->count, bytes.data + size + 1, sizeof entry->count);
        if (entry->count < 0)
            return damaged("a word's count is negative", error);
        entry->word =
            (gv_str){gv_arena_copy(&model->text, (gv_str){bytes.data, size}, error), size};
        if (!entry->word.data)
            return false;
        gv_line_reader_skip(&file->lines, size + AFTER_WORD_BYTES);
    }
    return true;
}

/* Only supervised models can be quantized, and that shows only after the dictionary. */
static bool read_dictionary(gv_fasttext_file *model, gv_file *file, bool marked, bool supervised,
                            gv_error *error) {
    enum { ENTRIES, WORDS, LABELS, SIZES };
    int32_t sizes[SIZES];
    int64_t tokens, pruned = -1;
    char quantized = 0;
    if (!take(file, sizes, sizeof sizes, "dictionary", error) ||
        !take(file, &tokens, sizeof tokens, "dictionary", error) ||
        (marked && !take(file, &pruned, sizeof pruned, "dictionary", error)))
        return false;
    if (sizes[WORDS] < 0 || sizes[LABELS] < 0 ||
        sizes[ENTRIES] != (int64_t)sizes[WORDS] + sizes[LABELS])
        return damaged("the sizes of its dictionary disagree", error);
    if (sizes[ENTRIES] > GV_MAX_WORDS)
        return gv_fail(error, "the file has more than the limit of 10^8 words");
    if (!read_entries(model, file, (size_t)sizes[ENTRIES], error) ||
        (marked && pruned <= 0 && !take(file, &quantized, 1, "vectors", error)))
        return false;
    model->words = (size_t)sizes[WORDS]; /* labels come last, and have no rows */
    if (quantized || pruned >= 0)
        return refuse_quantized(error);
    return !supervised ||
           gv_fail(error, "it is a supervised fastText model, a classifier whose vectors were "
                          "fitted to its labels; use a skipgram or cbow model, or its .vec file");
}

static bool read_input(gv_fasttext_file *model, gv_file *file, int32_t buckets, gv_error *error) {
    int64_t shape[2];
    if (!take(file, shape, sizeof shape, "vectors", error))
        return false;
    if (shape[0] != (int64_t)model->words + buckets || shape[1] != (int64_t)model->dim)
        return damaged("its matrix does not fit its words, buckets and dimension", error);
    size_t floats = (size_t)shape[0] * model->dim, capacity = 0;
    if (!check_room(file, floats * sizeof(float), "vectors", error) ||
        (gv_line_reader_bytes_left(&file->lines) >= 0 &&
         !GV_RESERVE(model->input, capacity, floats, error)))
        return false;
    for (size_t at = 0, size; at < floats; at += size) {
        size = gv_min_size(floats - at, CHUNK_FLOATS);
        if (!gv_proceed(file->cancel, error) ||
            !GV_RESERVE(model->input, capacity, at + size, error) ||
            !take(file, model->input + at, size * sizeof(float), "vectors", error))
            return false;
        if (gv_finite_prefix(model->input + at, size) < size)
            return damaged("a vector is NaN or infinite", error);
    }
    return true;
}

/* It is not needed, but a file that lacks its end is not to be trusted. */
static bool pass_output(const gv_fasttext_file *model, gv_file *file, bool marked,
                        gv_error *error) {
    static const char PART[] = "output matrix";
    int64_t shape[2];
    char byte;
    if ((marked && !take(file, &byte, 1, PART, error)) ||
        !take(file, shape, sizeof shape, PART, error))
        return false;
    if (shape[0] < 0 || shape[0] > (int64_t)model->words ||
        (shape[0] > 0 && shape[1] != (int64_t)model->dim))
        return damaged("its output matrix does not fit its words and dimension", error);
    uint64_t bytes = (uint64_t)shape[0] * model->dim * sizeof(float);
    gv_str rest; /* reaching the end has a packed file's checksum checked */
    return (bytes == 0 || (gv_line_reader_jump(&file->lines, bytes - 1, error) &&
                           take(file, &byte, 1, PART, error))) &&
           gv_line_reader_peek(&file->lines, 1, &rest, error);
}

bool gv_fasttext_read(gv_fasttext_file *model, gv_file *file, gv_error *error) {
    gv_fasttext_settings settings;
    int32_t start[2] = {0};
    gv_str head;
    if (!gv_line_reader_peek(&file->lines, sizeof start, &head, error))
        return false;
    bool marked = model->is_marked = has_mark(head);
    model->is_recoded = file->lines.encoding != NULL;
    if (marked && !take(file, start, sizeof start, "settings", error))
        return false;
    if (marked && (start[1] < OLDEST_MARKED_VERSION || start[1] > GV_FASTTEXT_VERSION))
        return gv_fail(error,
                       "it is a fastText model of version %d, and only %d and older are read",
                       start[1], GV_FASTTEXT_VERSION);
    return take(file, &settings, sizeof settings, "settings", error) &&
           check_settings(file, &settings, model, error) &&
           read_dictionary(model, file, marked, settings.model == GV_FASTTEXT_SUPERVISED, error) &&
           read_input(model, file, settings.buckets, error) &&
           pass_output(model, file, marked, error);
}

bool gv_fasttext_next(gv_fasttext_file *model, gv_file *file, gv_str *word, float *vector,
                      gv_error *error) {
    if (model->given == model->words)
        return false;
    size_t dim = model->dim, row = model->given++;
    gv_bucket_list *list = &model->buckets;
    file->lines.line++;
    *word = model->entries[row].word;
    list->count = 0;
    if (!(model->is_marked ? gv_hash_subwords : gv_hash_any_subwords)(model->scheme, *word, list,
                                                                      error))
        return false;
    float share = 1 / (float)(list->count + 1);
    for (size_t at = 0; at < dim; at++)
        vector[at] = share * model->input[row * dim + at];
    for (size_t i = 0; i < list->count; i++) {
        const float *bucket = model->input + (model->words + list->buckets[i]) * dim;
        for (size_t at = 0; at < dim; at++)
            vector[at] += share * bucket[at];
    }
    return gv_line_reader_decode(&file->lines, word, error) && gv_check_word_size(*word, error);
}

void gv_fasttext_free(gv_fasttext_file *model) {
    free(model->entries);
    free(model->input);
    free(model->buckets.buckets);
    gv_arena_free(&model->text);
    *model = (gv_fasttext_file){0};
}
