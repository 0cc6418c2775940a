/* A finished draft as CoNLL-U rows, each with its source word and the reason for it. */
#include "generation/forms.h"
#include "generation/generate.h"
#include "syntax/labels.h"

static const char *pos_of(const gv_node *node) {
    if (node->pos)
        return node->pos;
    if (node->part != GV_POS_OTHER)
        return gv_pos_name(node->part);
    return node->role == GV_DEP_CC     ? "CCONJ"
           : node->role == GV_DEP_MARK ? "SCONJ"
           : node->kept                ? "X"
                                       : "ADV";
}

/* The slot "VERB Ind Past 3 Sing", or the agreement, in UD's spelling and order. */
static const char *feats_of(gv_draft *draft, const gv_node *node) {
    const char *gender = gv_agreed_gender(node->agreement),
               *number = gv_number_name(node->agreement);
    gv_str parts[5];
    size_t count =
        node->slot ? gv_str_split(gv_str_of(node->slot), ' ', parts, GV_COUNT(parts)) : 0;
    if (count == 0 && node->role == GV_DEP_ADVMOD && node->form &&
        gv_same(gv_lemma(node), gv_function_word(draft, "negation")))
        return "Polarity=Neg";
    if (count == 0)
        return (gv_is_nominal(node) || node->part == GV_POS_ADJ || node->paradigm) && !node->kept
                   ? gv_draft_print(draft, "Gender=%s|Number=%s", gender, number)
                   : NULL;
    if (count == 2)
        return gv_draft_print(draft, "VerbForm=%s", parts[1].data);
    if (gv_str_is(parts[1], "Part"))
        return gv_draft_print(draft, "Gender=%.*s|Number=%s|Tense=Past|VerbForm=Part",
                              GV_SHOW(parts[2]), parts[3].data);
    const char *tense = count == 5 ? gv_draft_print(draft, "|Tense=%.*s", GV_SHOW(parts[2])) : "";
    return gv_draft_print(draft, "Mood=%.*s|Number=%s|Person=%.*s%s|VerbForm=Fin",
                          GV_SHOW(parts[1]), parts[count - 1].data, GV_SHOW(parts[count - 2]),
                          tense);
}

static const char *relation_of(gv_draft *draft, const gv_node *node) {
    const gv_clause *clause = &node->head->clause;
    if (node->relation)
        return node->relation;
    if (clause->passive && clause->construction != GV_SAY_PERIPHRASTIC && node->role == GV_DEP_AUX)
        return "aux";
    if (node->role == GV_DEP_NSUBJ &&
        (clause->construction == GV_SAY_ACTIVE || clause->construction == GV_SAY_RESULTATIVE))
        return "nsubj";
    if (node->source && node->role == node->source->dep && node->source->head)
        return gv_draft_keep(draft, node->source->relation);
    return node->role == GV_DEP_OTHER ? "dep" : gv_dep_name(node->role);
}

/* The dependents of a silent word hang from the next above it; those of a silent root, from the
 * first. */
static size_t head_of(const gv_node *node, size_t *root) {
    const gv_node *head = node->head;
    while (head && head->silent)
        head = head->head;
    if (!head && *root == 0)
        *root = node->id;
    return head ? head->id : *root == node->id ? 0 : *root;
}

void gv_add_tree_rows(gv_draft *draft, gv_row_list *list) {
    enum {
        SENTENCE,
        ID,
        FORM,
        LEMMA,
        UPOS,
        XPOS,
        FEATS,
        HEAD,
        DEPREL,
        DEPS,
        MISC,
        SENT_ID,
        SOURCE_ID,
        REASON
    };
    size_t root = 0;
    for (size_t i = 0; i < draft->said_count && !gv_failed(draft->error); i++) {
        const gv_node *node = draft->said[i];
        gv_value row[GV_GENERATED_TREE_WIDTH] = {
            [SENTENCE] = gv_integer(draft->tree->sentence),
            [SENT_ID] = gv_text(draft->tree->sent_id),
            [MISC] = gv_text_of(node->unspaced ? "SpaceAfter=No" : NULL)};
        if (node->span > 1) {
            row[ID] =
                gv_text_of(gv_draft_print(draft, "%zu-%zu", node->id, node->id + node->span - 1));
            row[FORM] = gv_text_of(node->token);
            if (!gv_row_list_add(list, row, draft->error))
                return;
            row[MISC] = gv_null();
        }
        size_t head = head_of(node, &root);
        row[ID] = gv_integer((int64_t)node->id);
        row[FORM] = gv_text_of(node->form);
        row[LEMMA] = gv_text_of(node->lemma ? node->lemma : node->form);
        row[UPOS] = gv_text_of(pos_of(node));
        row[FEATS] = gv_text_of(feats_of(draft, node));
        row[HEAD] = gv_integer((int64_t)head);
        row[DEPREL] = gv_text_of(head ? relation_of(draft, node) : "root");
        row[SOURCE_ID] = node->source ? gv_integer((int64_t)node->source->id) : gv_null();
        row[REASON] = gv_text_of(node->reason);
        if (!gv_failed(draft->error))
            gv_row_list_add(list, row, draft->error);
    }
}
