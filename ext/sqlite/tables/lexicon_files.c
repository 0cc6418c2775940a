#include "sqlite/tables/lexicon_files.h"

#include "sqlite/plumbing/corpus.h"

static const gv_option READING_OPTIONS[] = GV_SHEET_OPTIONS(GV_LEXICON_FORMAT_NAMES);

const gv_option gv_lexicon_file_options[] = {
    GV_OPTION_GROUP(gv_lexicon_file_settings, reading, READING_OPTIONS),
    GV_TEXT_OPTION(gv_lexicon_file_settings, tags, NULL,
                   "a table or file of pattern, pos and feats that describes the tag set"),
    {0},
};

static gv_tag_set *read_tags(const gv_call *call, const char *name, gv_error *error) {
    static const gv_column columns[] = {{"pattern", GV_TEXT, GV_NOT_NULL},
                                        {"pos", GV_TEXT, GV_NULLABLE},
                                        {"feats", GV_TEXT, GV_OPTIONAL},
                                        {0}};
    gv_rows *rows = gv_read_table_or_files(call, name, columns, &gv_tag_table_format,
                                           &(gv_read_settings){0}, error);
    gv_tag_set *tags = gv_tag_set_read("the given tag set", rows, call->cancel, error);
    if (!tags)
        gv_error_prefix(error, "option 'tags'");
    return tags;
}

gv_rows *gv_read_lexicon_files(const gv_call *call, const char *pattern,
                               const gv_lexicon_file_settings *settings, gv_error *error) {
    gv_read_settings reading = settings->reading;
    if (settings->tags && !(reading.companion = read_tags(call, settings->tags, error)))
        return NULL;
    return gv_lexicon_rows(gv_read_files(call, &gv_lexicon_format, pattern, &reading, error),
                           reading.companion, error);
}
