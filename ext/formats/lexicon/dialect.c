#include "formats/lexicon/dialect.h"

enum { SCORED_LINES = 300 };

/* What a line adds to a dialect's score. */
enum { UNTAGGED_LINE = 1, ODD_LINE = 2, PERFECT_LINE = 3 };

static bool add_column(gv_form_analysis *analysis, const char *key, gv_str value, gv_error *error) {
    return !value.data || gv_form_analysis_add(analysis, gv_str_of(key), value, error);
}

bool gv_analyse_entry(const gv_dialect *dialect, const gv_str *entry, gv_form_analysis *analysis,
                      gv_error *error) {
    gv_form_analysis_start(analysis);
    if (dialect->translate)
        return !entry[GV_LEXICON_TAG].data ||
               dialect->translate(entry[GV_LEXICON_TAG], analysis, error);
    analysis->pos = gv_unless_blank(entry[GV_LEXICON_POS]);
    if (gv_str_is(analysis->pos, "CONJ")) /* as version 1 of UD called it */
        analysis->pos = gv_str_of("CCONJ");
    return gv_lexicon_check_tags(analysis->pos, entry[GV_LEXICON_GENDER], error) &&
           gv_form_analysis_add_feats(analysis, gv_unless_blank(entry[GV_LEXICON_FEATS]),
                                      (gv_str){0}, error) &&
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

static size_t score_line(gv_line_parser *parser, gv_str line, gv_error *error) {
    gv_str entry[GV_LEXICON_WIDTH] = {0};
    gv_form_analysis analysis;
    bool had_columns = parser->width > 0;
    if (!parser->dialect->parse(parser, line, entry, error)) {
        bool was_header = !had_columns && parser->width > 0 && !gv_failed(error);
        return was_header ? UNTAGGED_LINE : 0;
    }
    if (!gv_analyse_entry(parser->dialect, entry, &analysis, error))
        return 0;
    if (!analysis.pos.data)
        return parser->dialect->translate ? 0 : UNTAGGED_LINE;
    return !analysis.odd ? PERFECT_LINE : gv_str_is(analysis.pos, "X") ? 0 : ODD_LINE;
}

bool gv_dialect_score(const gv_dialect *dialect, gv_str sample, size_t *score, gv_error *error) {
    gv_line_parser parser = {.dialect = dialect};
    gv_str line;
    *score = 0;
    for (int i = 0; i < SCORED_LINES && !gv_failed(error) && gv_sample_next_line(&sample, &line);
         i++) {
        *score += score_line(&parser, line, error);
        if (error->status != GV_NO_MEMORY)
            gv_error_clear(error);
    }
    gv_line_parser_free(&parser);
    return !gv_failed(error);
}

void gv_line_parser_free(gv_line_parser *parser) {
    gv_buffer_free(&parser->form);
    gv_buffer_free(&parser->lemma);
    gv_buffer_free(&parser->line);
    gv_records_free(&parser->cells);
    *parser = (gv_line_parser){0};
}
