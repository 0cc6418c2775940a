#include "training/checkpoint.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

#include "base/hash.h"
#include "formats/output_file.h"

#define MAGIC "gramvec checkpoint 1\n"

typedef struct {
    char magic[24];
    uint64_t fingerprint;
    int64_t epochs_done, pairs;
    uint64_t hash;
} header;

static uint64_t hash_bytes(const void *bytes, size_t size, uint64_t seed) {
    return gv_hash((gv_str){bytes, size}, seed);
}

static uint64_t hash_header(const header *head) {
    return hash_bytes(head, offsetof(header, hash), 0);
}

/* Reads or writes, so that one function lays out the file for both. */
typedef struct {
    FILE *input;
    gzFile output;
    uint64_t hash;
} transfer;

static bool transfer_bytes(transfer *self, void *bytes, size_t size) {
    size_t done =
        self->input ? fread(bytes, 1, size, self->input) : gzfwrite(bytes, 1, size, self->output);
    self->hash = hash_bytes(bytes, size, self->hash);
    return done == size;
}

/* False with no error set if the bytes ran out, or a write failed, or the hash differs. */
static bool transfer_state(transfer *self, const gv_checkpoint *checkpoint, const header *head,
                           gv_error *error) {
    gv_trained *trained = checkpoint->trained;
    const gv_matrix *matrices[] = {&trained->words.vectors, &trained->contexts.vectors,
                                   &trained->subwords.vectors};
    self->hash = head->hash;
    bool ok = transfer_bytes(self, trained->losses, (size_t)head->epochs_done * sizeof(double));
    for (size_t i = 0; i < GV_COUNT(matrices); i++)
        for (size_t row = 0; ok && row < matrices[i]->rows; row++)
            ok = gv_proceed_at(checkpoint->cancel, row, error) &&
                 transfer_bytes(self, gv_matrix_row(matrices[i], row),
                                matrices[i]->dim * sizeof(float));
    uint64_t computed = self->hash, stored = computed;
    return ok && transfer_bytes(self, &stored, sizeof stored) && stored == computed;
}

static bool refuse(const gv_checkpoint *self, const char *fault, gv_error *error) {
    return gv_fail(error,
                   "option 'checkpoint': '%.400s' %s. It was left as it is; to train from the "
                   "start, remove it or name another file",
                   self->path, fault);
}

static bool read_file(const gv_checkpoint *self, FILE *file, gv_error *error) {
    header head = {0};
    bool whole = fread(&head, sizeof head, 1, file) == 1;
    if (memcmp(head.magic, MAGIC, sizeof MAGIC) != 0)
        return refuse(self, "is damaged, or is not a checkpoint of this version", error);
    if (!whole || head.hash != hash_header(&head))
        return refuse(self, "is damaged", error);
    if (head.fingerprint != self->fingerprint)
        return refuse(self, "is from other inputs: the corpus, a map, init or an option differs",
                      error);
    if (head.epochs_done < 1 || head.epochs_done > self->epochs || head.pairs < 0 ||
        head.pairs > INT64_MAX / 2 ||
        !transfer_state(&(transfer){.input = file}, self, &head, error) || fgetc(file) != EOF)
        return !gv_failed(error) && refuse(self, "is damaged", error);
    self->trained->pairs = head.pairs;
    self->trained->resumed = head.epochs_done;
    return true;
}

static bool blame_option(gv_error *error) {
    if (error->status == GV_INVALID)
        gv_error_prefix(error, "option 'checkpoint'");
    return false;
}

static bool check_writable(const char *path, gv_error *error) {
    gv_output_file file = {0};
    bool ok = gv_output_file_open(&file, path, false, error);
    gv_output_file_close(&file);
    return ok || blame_option(error);
}

bool gv_checkpoint_resume(const gv_checkpoint *checkpoint, gv_error *error) {
    struct stat status;
    if (stat(checkpoint->path, &status) != 0)
        return check_writable(checkpoint->path, error);
    if (!S_ISREG(status.st_mode))
        return refuse(checkpoint, "is not an ordinary file", error);
    FILE *file = fopen(checkpoint->path, "rbe");
    if (!file)
        return gv_fail(error, "option 'checkpoint': cannot read '%.400s': %s", checkpoint->path,
                       strerror(errno));
    bool ok = read_file(checkpoint, file, error);
    fclose(file);
    return ok && (checkpoint->trained->resumed == checkpoint->epochs ||
                  check_writable(checkpoint->path, error));
}

bool gv_checkpoint_save(const gv_checkpoint *checkpoint, int64_t epochs_done, gv_error *error) {
    header head = {MAGIC, checkpoint->fingerprint, epochs_done, checkpoint->trained->pairs, 0};
    head.hash = hash_header(&head);
    gv_output_file file = {0};
    bool ok = gv_output_file_open(&file, checkpoint->path, false, error);
    transfer writing = {.output = file.stream};
    if (ok && transfer_bytes(&writing, &head, sizeof head))
        transfer_state(&writing, checkpoint, &head, error);
    ok = !gv_failed(error) && gv_output_file_check(&file, true, error) &&
         gv_output_file_commit(&file, error);
    gv_output_file_close(&file);
    return ok || blame_option(error);
}

static uint64_t hash_vocabulary(const gv_model *model, uint64_t hash) {
    for (size_t row = 0; row < model->vectors.rows; row++)
        hash = gv_hash(model->words.strings[row], hash + (uint64_t)model->counts[row]);
    return hash;
}

uint64_t gv_training_fingerprint(const gv_pairing *pairing, const gv_training_settings *settings,
                                 const gv_start *start, const gv_trained *trained) {
    const gv_pairing_settings *pairs = &pairing->settings;
    gv_subword_scheme scheme = trained->subwords.scheme;
    int64_t numbers[] = {settings->architecture, settings->cbow_side, settings->dim,
                         settings->negative,     settings->epochs,    settings->shuffle,
                         scheme.min_n,           scheme.max_n,        scheme.buckets,
                         pairs->window,          pairs->min_count,    pairs->seed};
    double rates[] = {settings->alpha, pairs->sample};
    uint64_t hash = hash_bytes(numbers, sizeof numbers, start->input_hash);
    hash = hash_bytes(rates, sizeof rates, hash);
    return hash_vocabulary(&trained->contexts, hash_vocabulary(&trained->words, hash));
}
