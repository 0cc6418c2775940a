#include "sqlite/functions/measured_nouns.h"

#include "bias/usable_word.h"
#include "sqlite/functions/listed_words.h"

enum { WORD, VALUE, LEMMA, WIDTH };

/* Notes the lemmas, and blanks the words that `other` lacks, if there is such a model. */
static bool sift(gv_row_list *list, const gv_model *other, gv_lemma_groups *lemmas,
                 const gv_cancel *cancel, gv_error *error) {
    for (size_t i = 0; i < list->count; i++) {
        gv_value *row = gv_row_list_row(list, i);
        uint32_t found = 0;
        if (!gv_proceed_at(cancel, i, error) ||
            !gv_lemma_groups_add(lemmas, row[WORD].bytes, row[LEMMA].bytes, error) ||
            (other && !gv_find_usable(other, row[WORD].bytes, &found, cancel, error)))
            return false;
        if (found == GV_NO_ID)
            row[WORD] = gv_null();
    }
    return true;
}

static bool gather(const gv_call *call, int models, gv_row_list *list, gv_measured_nouns *measured,
                   gv_error *error) {
    gv_model parts[2] = {0};
    gv_lemma_groups lemmas = {0};
    gv_noun_set *set = &measured->set;
    gv_noun_vectors *nouns = measured->nouns;
    bool ok = true;
    for (int i = 0; ok && i < models; i++)
        ok = gv_arg_listed_vectors(call, i, list, &parts[i], error);
    ok = ok && sift(list, models > 1 ? &parts[1] : NULL, &lemmas, call->cancel, error);
    ok = gv_noun_set_read(set, gv_row_list_finish(list, ok), parts, call->cancel, error) &&
         gv_noun_vectors_gather(nouns, parts, set, true, error);
    if (ok)
        measured->lone = gv_noun_vectors_drop_lone(nouns);
    ok = ok && gv_noun_vectors_group(nouns, set, &lemmas, error) &&
         (models == 1 ||
          gv_noun_vectors_match(&nouns[1], nouns, &parts[1], set, call->cancel, error));
    gv_lemma_groups_free(&lemmas);
    gv_model_free(&parts[0]);
    gv_model_free(&parts[1]);
    return ok;
}

bool gv_arg_measured_nouns(const gv_call *call, int models, const char *feature,
                           gv_measured_nouns *measured, gv_error *error) {
    const char *table = "";
    gv_row_list *list = NULL;
    bool ok =
        gv_arg_string(call, models, &table, error) &&
        (list = gv_list_words(gv_open_noun_table(call, table, feature, error), WIDTH, error)) &&
        gather(call, models, list, measured, error);
    for (int i = 0; ok && i < models; i++)
        ok = gv_all_pairs_measure(&measured->pairs[i], &measured->nouns[i], call->cancel, error);
    return ok;
}

void gv_measured_nouns_free(gv_measured_nouns *measured) {
    gv_noun_set_free(&measured->set);
    for (size_t i = 0; i < GV_COUNT(measured->nouns); i++) {
        gv_noun_vectors_free(&measured->nouns[i]);
        gv_all_pairs_free(&measured->pairs[i]);
    }
}
