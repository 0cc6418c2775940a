#include "sqlite/functions/measured_nouns.h"

#include "bias/usable_word.h"
#include "sqlite/tables/vectors_model.h"

enum { WORD, VALUE, LEMMA };

/* Passes the table's rows on, noting their lemmas and leaving out the words that `other` lacks. */
typedef struct {
    gv_rows rows;
    gv_rows *table;
    const gv_model *other; /* may be NULL */
    gv_lemma_groups lemmas;
    const gv_cancel *cancel;
} noun_rows;

static bool next_noun(gv_rows *rows, gv_error *error) {
    noun_rows *self = (noun_rows *)rows;
    while (gv_rows_next(self->table, error)) {
        const gv_value *row = rows->values = self->table->values;
        uint32_t found = 0;
        if (row[WORD].type == GV_NULL)
            continue;
        if (self->other &&
            !gv_find_usable(self->other, row[WORD].bytes, &found, self->cancel, error))
            return false;
        if (found != GV_NO_ID)
            return gv_lemma_groups_add(&self->lemmas, row[WORD].bytes, row[LEMMA].bytes, error);
    }
    return false;
}

static void locate_noun(const gv_rows *rows, gv_error *error) {
    gv_rows_locate(((const noun_rows *)rows)->table, error);
}

static void close_nouns(gv_rows *rows) {
    gv_rows_close(((noun_rows *)rows)->table);
}

bool gv_arg_measured_nouns(const gv_call *call, int models, const char *feature,
                           gv_measured_nouns *measured, gv_error *error) {
    noun_rows source = {.rows = {.next = next_noun, .locate = locate_noun, .close = close_nouns},
                        .cancel = call->cancel};
    const gv_model *model = gv_arg_model(call, 0, error);
    const char *table = "";
    gv_noun_vectors *nouns = measured->nouns;
    bool ok = model && (models == 1 || (source.other = gv_arg_model(call, 1, error))) &&
              gv_arg_string(call, models, &table, error) &&
              (source.table = gv_open_noun_table(call, table, feature, error)) &&
              gv_noun_set_read(&measured->set, &source.rows, model, call->cancel, error) &&
              gv_noun_vectors_gather(nouns, model, &measured->set, true, error);
    if (ok)
        measured->lone = gv_noun_vectors_drop_lone(nouns);
    ok = ok && gv_noun_vectors_group(nouns, &measured->set, &source.lemmas, error) &&
         (!source.other || gv_noun_vectors_match(&nouns[1], nouns, source.other, &measured->set,
                                                 call->cancel, error));
    gv_lemma_groups_free(&source.lemmas);
    for (int i = 0; ok && i < models; i++)
        ok = gv_all_pairs_measure(&measured->pairs[i], &nouns[i], call->cancel, error);
    return ok;
}

void gv_measured_nouns_free(gv_measured_nouns *measured) {
    gv_noun_set_free(&measured->set);
    for (size_t i = 0; i < GV_COUNT(measured->nouns); i++) {
        gv_noun_vectors_free(&measured->nouns[i]);
        gv_all_pairs_free(&measured->pairs[i]);
    }
}
