#include "formats/lexicon/dialect.h"

enum { SCORED_LINES = 300, MOST_TAGS_FOR_ADVICE = 50 };

/* Scores. An odd entry has a piece that its tag set does not list. */
enum { UNTAGGED_ENTRY = 1, ODD_ENTRY = 2, PERFECT_ENTRY = GV_BEST_ENTRY_SCORE };

static bool add_column(gv_form_analysis *analysis, const char *key, gv_str value, gv_error *error) {
    return !value.data || gv_form_analysis_add(analysis, gv_str_of(key), value, error);
}

static bool load_tags(gv_dialect *dialect, gv_error *error) {
    return dialect->tags || (dialect->tags = gv_built_in_tag_set(dialect->table, dialect->title,
                                                                 dialect->cancel, error));
}

bool gv_dialect_take_analysis(gv_dialect *dialect, gv_str *rest, gv_str *tag, gv_error *error) {
    if (dialect->table && rest->data)
        return load_tags(dialect, error) && gv_tag_take_analysis(dialect->tags, rest, tag, error);
    *tag = *rest;
    *rest = (gv_str){0};
    return true;
}

static bool translate(gv_dialect *dialect, gv_str tag, gv_form_analysis *analysis,
                      gv_error *error) {
    gv_tag_translator *translator = dialect->translate ? dialect->translate : gv_tag_translate;
    return load_tags(dialect, error) && translator(dialect->tags, tag, analysis, error) &&
           (analysis->pos.data || gv_refuse_tag(dialect->tags, tag, error));
}

bool gv_analyse_entry(gv_dialect *dialect, const gv_str *entry, gv_form_analysis *analysis,
                      gv_error *error) {
    gv_form_analysis_start(analysis);
    if (dialect->table)
        return !entry[GV_LEXICON_TAG].data ||
               translate(dialect, entry[GV_LEXICON_TAG], analysis, error);
    analysis->pos = gv_unless_blank(entry[GV_LEXICON_POS]);
    if (gv_str_is(analysis->pos, "CONJ")) /* as version 1 of UD called it */
        analysis->pos = gv_str_of("CCONJ");
    return gv_lexicon_check_tags(analysis->pos, entry[GV_LEXICON_GENDER], error) &&
           gv_form_analysis_add_feats(analysis, gv_unless_blank(entry[GV_LEXICON_FEATS]), error) &&
           add_column(analysis, "Gender", entry[GV_LEXICON_GENDER], error) &&
           add_column(analysis, "Number", entry[GV_LEXICON_NUMBER], error);
}

bool gv_sample_next_line(gv_str *sample, gv_str *line) {
    while (sample->size > 0) {
        size_t size = 0;
        while (size < sample->size && sample->data[size] != '\n' && sample->data[size] != '\r')
            size++;
        *line = (gv_str){sample->data, size};
        *sample = gv_str_from(*sample, gv_min_size(size + 1, sample->size));
        if (gv_str_trim(*line).size > 0)
            return true;
    }
    return false;
}

size_t gv_entry_score(gv_dialect *dialect, const gv_str *entry, gv_error *error) {
    gv_form_analysis analysis;
    gv_str first[GV_LEXICON_TEXTS], rest = entry[GV_LEXICON_TAG];
    memcpy(first, entry, sizeof first);
    if (gv_failed(error) ||
        !gv_dialect_take_analysis(dialect, &rest, &first[GV_LEXICON_TAG], error) ||
        !gv_analyse_entry(dialect, first, &analysis, error)) {
        if (error->status == GV_BAD_ROW)
            gv_error_clear(error);
        return 0;
    }
    if (!analysis.pos.data)
        return dialect->table ? 0 : UNTAGGED_ENTRY;
    return !analysis.odd ? PERFECT_ENTRY : gv_str_is(analysis.pos, "X") ? 0 : ODD_ENTRY;
}

/* Entries must outnumber the other lines that have several cells, as a table's do. */
bool gv_dialect_fits(gv_dialect *dialect, gv_str sample, bool *fits, gv_error *error) {
    gv_line_parser parser = {0};
    size_t entries = 0, rows = 0;
    gv_str line;
    for (int i = 0; i < SCORED_LINES && !gv_failed(error) && gv_sample_next_line(&sample, &line);
         i++) {
        gv_str entry[GV_LEXICON_TEXTS] = {0};
        size_t cells = gv_str_split(gv_str_trim(line), '\t', entry, 0);
        bool is_entry = cells < 3 && dialect->parse(&parser, line, entry, error) &&
                        gv_entry_score(dialect, entry, error) > 0;
        entries += is_entry;
        rows += !is_entry && (cells > 1 || gv_str_split(line, ' ', entry, 0) > 2);
        if (error->status == GV_BAD_ROW)
            gv_error_clear(error);
    }
    gv_line_parser_free(&parser);
    *fits = entries > rows;
    return !gv_failed(error);
}

const char *gv_dialect_advice(gv_dialect *dialect, gv_str sample, gv_error *error) {
    size_t tries = dialect->encoding_advice ? MOST_TAGS_FOR_ADVICE : 0;
    for (size_t at = 0, start = 0; tries > 0 && at <= sample.size; at++) {
        if (at < sample.size && !strchr("\t,;\" \r\n", sample.data[at]))
            continue;
        gv_str entry[GV_LEXICON_TEXTS] = {[GV_LEXICON_TAG] = {sample.data + start, at - start}};
        start = at + 1;
        if (!gv_str_contains(entry[GV_LEXICON_TAG], ':'))
            continue;
        if (gv_entry_score(dialect, entry, error) == PERFECT_ENTRY)
            return dialect->encoding_advice;
        tries--;
    }
    return NULL;
}

void gv_line_parser_free(gv_line_parser *parser) {
    gv_buffer_free(&parser->form);
    gv_buffer_free(&parser->lemma);
}
