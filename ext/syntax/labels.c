#include "syntax/labels.h"

#include "formats/language_data.h"

/* A file is judged at its end, or after this many words, which one odd sentence cannot sway. */
enum { ENOUGH_WORDS = 1000 };

enum { LONGEST_SHOWN = 30 }; /* bytes of a label in a message */

struct gv_label {
    bool known;
    gv_relation relation;
    unsigned scheme;
    gv_pos pos;
    gv_str feats;
};
typedef struct gv_label label;

static const char *const DEP_NAMES[] = {[GV_DEP_NSUBJ] = "nsubj",
                                        [GV_DEP_OBJ] = "obj",
                                        [GV_DEP_IOBJ] = "iobj",
                                        [GV_DEP_OBL] = "obl",
                                        [GV_DEP_NMOD] = "nmod",
                                        [GV_DEP_POSS] = "nmod:poss",
                                        [GV_DEP_AMOD] = "amod",
                                        [GV_DEP_ADVMOD] = "advmod",
                                        [GV_DEP_COMPOUND] = "compound",
                                        [GV_DEP_APPOS] = "appos",
                                        [GV_DEP_CONJ] = "conj",
                                        [GV_DEP_CSUBJ] = "csubj",
                                        [GV_DEP_CCOMP] = "ccomp",
                                        [GV_DEP_XCOMP] = "xcomp",
                                        [GV_DEP_ADVCL] = "advcl",
                                        [GV_DEP_ACL] = "acl",
                                        [GV_DEP_AUX] = "aux",
                                        [GV_DEP_COP] = "cop",
                                        [GV_DEP_CASE] = "case",
                                        [GV_DEP_MARK] = "mark",
                                        [GV_DEP_DET] = "det",
                                        [GV_DEP_FIXED] = "fixed",
                                        [GV_DEP_PARTICLE] = "compound:prt",
                                        [GV_DEP_EXPL] = "expl",
                                        [GV_DEP_CC] = "cc",
                                        [GV_DEP_PREP] = "prep",
                                        [GV_DEP_POBJ] = "pobj",
                                        [GV_DEP_PCOMP] = "pcomp",
                                        [GV_DEP_ATTR] = "attr",
                                        [GV_DEP_OTHER] = "dep"};

static const struct {
    const char *name;
    gv_subtype subtype;
} SUBTYPES[] = {
    {"nsubj:pass", GV_SUBTYPE_PASS},    {"csubj:pass", GV_SUBTYPE_PASS},
    {"aux:pass", GV_SUBTYPE_PASS},      {"expl:pass", GV_SUBTYPE_PASS},
    {"expl:impers", GV_SUBTYPE_IMPERS}, {"expl:pv", GV_SUBTYPE_PRONOMINAL},
    {"obl:agent", GV_SUBTYPE_AGENT},    {"nsubj:outer", GV_SUBTYPE_OUTER},
    {"csubj:outer", GV_SUBTYPE_OUTER},
};

static const char *const POS_NAMES[] = {"NOUN", "PROPN", "VERB", "ADJ", "ADV",   "PRON",
                                        "AUX",  "ADP",   "DET",  "NUM", "PUNCT", "X"};

const char *gv_pos_name(gv_pos pos) {
    return POS_NAMES[pos];
}

const char *gv_dep_name(gv_dep dep) {
    return DEP_NAMES[dep];
}

/* The last of the names stands for all others. */
static size_t position_of(gv_str name, const char *const *names, size_t count) {
    size_t at = 0;
    while (at + 1 < count && !gv_str_is(name, names[at]))
        at++;
    return at;
}

/* `lower` is `given` in lower case. A label that is UD's already keeps its spelling. */
static label relation_named(gv_str given, gv_str lower) {
    gv_str renamed = gv_language_data_key("und", "relations", lower), base = {0};
    gv_str name = renamed.data ? renamed : lower;
    gv_str_split(lower, ':', &base, 1);
    gv_str scheme = gv_language_data_key("und", "relation_schemes", base);
    gv_relation relation = {.name = renamed.data ? renamed : given};
    relation.dep = (gv_dep)position_of(name, DEP_NAMES, GV_COUNT(DEP_NAMES));
    if (relation.dep == GV_DEP_OTHER) { /* obl:tmod, or UD v1's dobj:lvc */
        gv_str_split(name, ':', &base, 1);
        gv_str plain = gv_language_data_key("und", "relations", base);
        gv_str_split(plain.data ? plain : base, ':', &base, 1);
        relation.dep = (gv_dep)position_of(base, DEP_NAMES, GV_COUNT(DEP_NAMES));
    }
    for (size_t i = 0; i < GV_COUNT(SUBTYPES); i++)
        if (gv_str_is(name, SUBTYPES[i].name))
            relation.subtype = SUBTYPES[i].subtype;
    label found = {.known = scheme.data || renamed.data || relation.dep != GV_DEP_OTHER};
    found.scheme = gv_str_is(scheme, "spacy") ? GV_SCHEME_OF_SPACY
                   : gv_str_is(given, "ROOT") ? GV_SCHEME_OF_SPACY_ROOT
                   : gv_str_is(scheme, "ud") || gv_str_contains(given, ':') ? GV_SCHEME_OF_UD
                                                                            : 0;
    found.relation = relation;
    return found;
}

static label tag_named(gv_str upper) {
    gv_str name = gv_language_data_key("und", "parts_of_speech", upper);
    return (label){.known = name.data != NULL,
                   .pos = (gv_pos)position_of(name.data ? name : gv_str_of(""), POS_NAMES,
                                              GV_COUNT(POS_NAMES)),
                   .feats = gv_language_data_key("und", "tag_features", upper)};
}

static bool look_up(gv_tree_labels *self, gv_label_column *column, gv_str name, uint32_t *id,
                    gv_error *error) {
    size_t count = column->names.count;
    if (!GV_RESERVE(column->meanings, column->capacity, count + 1, error) ||
        !gv_string_table_add(&column->names, name, id, error))
        return false;
    if (*id < count)
        return true;
    if (!gv_buffer_set(&self->scratch, name, error))
        return false;
    bool is_tag = column == &self->tags;
    for (char *byte = self->scratch.data; byte < self->scratch.data + name.size; byte++)
        *byte = (char)(is_tag ? gv_ascii_upper(*byte) : gv_ascii_lower(*byte));
    gv_str cased = gv_buffer_str(&self->scratch);
    column->meanings[*id] =
        is_tag ? tag_named(cased) : relation_named(column->names.strings[*id], cased);
    return true;
}

static void count_word(gv_label_column *column, uint32_t id) {
    column->words++;
    if (column->meanings[id].known)
        return;
    column->unknown++;
    for (size_t i = 0; i < column->shown_count; i++)
        if (column->shown[i] == id)
            return;
    if (column->shown_count < GV_LABELS_SHOWN)
        column->shown[column->shown_count++] = id;
}

bool gv_tree_labels_read(gv_tree_labels *labels, const gv_label_fields *fields, gv_word *word,
                         gv_error *error) {
    uint32_t relation, tag, fine_tag;
    if (!look_up(labels, &labels->relations, fields->deprel, &relation, error) ||
        !look_up(labels, &labels->tags, fields->upos.size ? fields->upos : fields->xpos, &tag,
                 error))
        return false;
    gv_set_relation(word, labels->relations.meanings[relation].relation);
    labels->schemes |= labels->relations.meanings[relation].scheme;
    word->pos = labels->tags.meanings[tag].pos;
    if (word->pos == GV_POS_PUNCT)
        return true;
    count_word(&labels->tags, tag);
    if (!fields->is_root)
        count_word(&labels->relations, relation);
    if (fields->feats.size > 0)
        return true;
    fine_tag = tag;
    if (fields->xpos.size && !look_up(labels, &labels->tags, fields->xpos, &fine_tag, error))
        return false;
    word->feats = labels->tags.meanings[fine_tag].feats;
    return true;
}

static bool check_column(gv_label_column *column, const char *name, const char *wanted,
                         bool ends_file, gv_buffer *list, gv_error *error) {
    if (!ends_file && column->words < ENOUGH_WORDS)
        return true;
    if (column->unknown * 2 <= column->words) {
        if (ends_file) {
            column->words = column->unknown = 0;
            column->shown_count = 0;
        }
        return true;
    }
    list->size = 0;
    for (size_t i = 0; i < column->shown_count; i++) {
        gv_str shown = column->names.strings[column->shown[i]];
        shown.size = gv_min_size(shown.size, LONGEST_SHOWN);
        if (!gv_buffer_append(list, gv_str_of(i ? ", '" : "'"), error) ||
            !gv_buffer_append(list, shown.size ? shown : gv_str_of("_"), error) ||
            !gv_buffer_append(list, gv_str_of("'"), error))
            return false;
    }
    return gv_fail(error,
                   "most labels in the column %s are missing or unknown (%s); use a parser "
                   "that gives those of Universal Dependencies, or %s",
                   name, list->data, wanted);
}

bool gv_tree_labels_check(gv_tree_labels *labels, bool needs_tags, bool ends_file,
                          gv_error *error) {
    return check_column(&labels->relations, "deprel", "of spaCy's English models", ends_file,
                        &labels->scratch, error) &&
           (!needs_tags || check_column(&labels->tags, "upos", "the Penn Treebank's", ends_file,
                                        &labels->scratch, error));
}

static void free_column(gv_label_column *column) {
    gv_string_table_free(&column->names);
    free(column->meanings);
}

void gv_tree_labels_free(gv_tree_labels *labels) {
    free_column(&labels->relations);
    free_column(&labels->tags);
    gv_buffer_free(&labels->scratch);
}
