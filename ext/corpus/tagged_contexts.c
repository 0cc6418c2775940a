#include "base/hash.h"
#include "corpus/parsed_sentences.h"
#include "corpus/treebank_contexts.h"
#include "formats/language_data.h"

typedef struct {
    gv_encoded_corpus *corpus;
    const char *feature;
    gv_string_table parts; /* the features that go with it, as Animacy does with Gender */
    bool found;
    gv_buffer context;
} tag_encoder;

static bool list_parts(void *state, const gv_value *row, gv_error *error) {
    tag_encoder *self = state;
    gv_str names = row[1].bytes;
    uint32_t id;
    if (gv_str_is_nocase(row[0].bytes, self->feature))
        for (gv_str name; gv_str_next(&names, ' ', &name);)
            if (!gv_string_table_add(&self->parts, name, &id, error))
                return false;
    return true;
}

/* A layer, as in Gender[psor], goes with its feature: it is agreement with another word. */
static bool is_removed(tag_encoder *self, gv_str item) {
    gv_str name = {item.data, 0};
    while (name.size < item.size && item.data[name.size] != '=' && item.data[name.size] != '[')
        name.size++;
    bool is_feature = self->feature && gv_str_is_nocase(name, self->feature);
    self->found |= is_feature;
    return is_feature || gv_string_table_find(&self->parts, name) != GV_NO_ID;
}

static bool write_context(tag_encoder *self, const gv_parsed_word *word, gv_error *error) {
    bool ok = gv_buffer_set(&self->context, word->lemma.size ? word->lemma : word->word, error);
    for (gv_str feats = word->feats, item; ok && gv_str_next(&feats, '|', &item);)
        if (item.size > 0 && !is_removed(self, item))
            ok = gv_buffer_append(&self->context, gv_str_of("|"), error) &&
                 gv_buffer_append(&self->context, item, error);
    return ok;
}

static bool encode_word(tag_encoder *self, const gv_parsed_word *word, gv_error *error) {
    gv_encoded_corpus *corpus = self->corpus;
    gv_tagged_token token;
    uint32_t id;
    if (!write_context(self, word, error))
        return false;
    gv_str context = gv_buffer_str(&self->context);
    corpus->hash = gv_hash(context, gv_hash(word->word, corpus->hash));
    return gv_check_pair_word(context, error) &&
           gv_vocabulary_add(&corpus->words, word->word, 1, &token.word, error) &&
           gv_vocabulary_add(&corpus->contexts, context, 1, &token.context, error) &&
           gv_string_table_add(&corpus->tagged, GV_KEY(token), &id, error) &&
           gv_id_file_append(&corpus->ids, &id, 1, error);
}

static bool encode_sentence(void *state, const gv_parsed_word *words, size_t count,
                            gv_error *error) {
    tag_encoder *self = state;
    const uint32_t end = GV_END_OF_LINE;
    for (size_t i = 0; i < count; i++)
        if (words[i].word.size > 0 && !encode_word(self, &words[i], error))
            return false;
    self->corpus->hash = gv_hash(GV_KEY(end), self->corpus->hash);
    return gv_id_file_append(&self->corpus->ids, &end, 1, error);
}

bool gv_encode_tagged(gv_encoded_corpus *corpus, gv_rows *rows, const gv_token_settings *tokens,
                      const char *feature, bool *found, const gv_cancel *cancel, gv_error *error) {
    tag_encoder self = {.corpus = corpus, .feature = feature};
    bool ok = rows && (!feature || gv_rows_each(gv_language_data("und", "slot_features", 2, error),
                                                list_parts, &self, error));
    if (ok)
        ok = gv_parsed_sentences_each(rows, tokens, encode_sentence, &self, &corpus->skipped,
                                      cancel, error);
    else
        gv_rows_close(rows);
    *found = self.found;
    gv_string_table_free(&self.parts);
    gv_buffer_free(&self.context);
    return ok;
}
