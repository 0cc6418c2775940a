#include "formats/lexicon/table.h"

#include "formats/tabular/columns.h"

static bool take_named_columns(gv_sheet *sheet, gv_error *error) {
    static const char *const meanings[GV_LEXICON_TEXTS] = {"form",   "lemma", "pos", "gender",
                                                           "number", "feats", "tag"};
    for (int role = 0; role < GV_LEXICON_TEXTS; role++)
        if (!gv_take_only(sheet, role, gv_columns_named(sheet, meanings[role]), error))
            return false;
    return gv_take_only(sheet, GV_LEXICON_FORM, gv_columns_named(sheet, "word"), error);
}

static const gv_sheet_kind KIND = {.roles = "form lemma pos gender number feats tag",
                                   .words = 2,
                                   .headings = {"form word", "lemma"},
                                   .separators = "\t,; ",
                                   .example = "form,lemma,,tag",
                                   .literal = true,
                                   .choose = take_named_columns};

static gv_str unless_missing(gv_str cell) {
    return gv_str_is(cell, "_") || gv_cell_is_missing(cell) ? (gv_str){0} : cell;
}

/* UD's own spelling of `verb` or `f`. Anything else stays, to be refused. */
static gv_str respell(const gv_sheet *sheet, gv_label_kind kind, gv_str cell) {
    const char *name = cell.data ? gv_label(sheet, kind, cell) : NULL;
    return name && (kind == GV_LABEL_GENDER || gv_str_is_nocase(cell, name)) ? gv_str_of(name)
                                                                             : cell;
}

static void fill_entry(const gv_sheet *sheet, const gv_record *row, const gv_dialect *dialect,
                       gv_str *entry) {
    const size_t *columns = sheet->columns;
    entry[GV_LEXICON_FORM] = gv_cell(&sheet->records, row, columns[GV_LEXICON_FORM]);
    entry[GV_LEXICON_LEMMA] = gv_cell(&sheet->records, row, columns[GV_LEXICON_LEMMA]);
    if (dialect->table) { /* a header may call native tags anything */
        size_t tags = columns[GV_LEXICON_TAG] != GV_NO_COLUMN     ? columns[GV_LEXICON_TAG]
                      : columns[GV_LEXICON_FEATS] != GV_NO_COLUMN ? columns[GV_LEXICON_FEATS]
                                                                  : columns[GV_LEXICON_POS];
        entry[GV_LEXICON_TAG] = gv_cell(&sheet->records, row, tags);
        return;
    }
    for (int role = GV_LEXICON_POS; role < GV_LEXICON_TEXTS; role++)
        entry[role] = unless_missing(gv_cell(&sheet->records, row, columns[role]));
    entry[GV_LEXICON_POS] = respell(sheet, GV_LABEL_POS, entry[GV_LEXICON_POS]);
    entry[GV_LEXICON_GENDER] = respell(sheet, GV_LABEL_GENDER, entry[GV_LEXICON_GENDER]);
}

/* A bare `NOUN` is a tag of Morph-it!, but beside a further column that may hold the features. */
static size_t score_sample(const gv_sheet *sheet, gv_dialect *dialect, bool further,
                           gv_error *error) {
    size_t score = 0;
    bool features = false;
    for (size_t row = 0; row < sheet->sample_count; row++) {
        gv_str entry[GV_LEXICON_TEXTS] = {0};
        fill_entry(sheet, sheet->sample[row], dialect, entry);
        score += gv_entry_score(dialect, entry, error);
        gv_str tag = entry[GV_LEXICON_TAG], pos = respell(sheet, GV_LABEL_POS, tag);
        features = features || pos.data == tag.data;
    }
    return further && dialect->table && !features ? 0 : score;
}

typedef struct {
    gv_dialect *dialect;
    const char *order; /* NULL where the columns are named */
    size_t score;
} layout;

static void try_layout(gv_sheet *sheet, layout tried, layout *best, gv_error *error) {
    size_t first = gv_first_column(sheet), needed = 0;
    if (tried.order) {
        gv_assign_columns(sheet, tried.order, first, &(gv_error){0});
        needed = first + gv_str_split(gv_str_of(tried.order), ',', &(gv_str){0}, 1);
    }
    bool further = tried.order && gv_profile_column(sheet, needed).present > 0;
    tried.score = needed > sheet->width ? 0 : score_sample(sheet, tried.dialect, further, error);
    if (!best->dialect || tried.score > best->score)
        *best = tried;
}

gv_dialect *gv_lexicon_table_open(gv_sheet *sheet, gv_file *file, gv_dialect *dialects,
                                  size_t count, gv_error *error) {
    if (!gv_sheet_open(sheet, &KIND, file, 0, error))
        return NULL;
    bool named = sheet->columns[GV_LEXICON_FORM] != GV_NO_COLUMN &&
                 sheet->columns[GV_LEXICON_LEMMA] != GV_NO_COLUMN;
    layout best = {0};
    size_t perfect = GV_BEST_ENTRY_SCORE * sheet->sample_count;
    for (size_t i = 0; i < count && (!best.dialect || best.score < perfect); i++)
        for (size_t j = 0; j < (named ? 1 : GV_MOST_ORDERS) && dialects[i].orders[j]; j++)
            try_layout(sheet, (layout){&dialects[i], named ? NULL : dialects[i].orders[j], 0},
                       &best, error);
    if (gv_failed(error))
        return NULL;
    if (best.order) {
        gv_assign_columns(sheet, best.order, gv_first_column(sheet), error);
        for (size_t role = 0; role < GV_LEXICON_TEXTS; role++) /* so that short rows are refused */
            sheet->width = gv_max_size(sheet->width, sheet->columns[role] + 1);
    }
    if (best.score > 0 || count == 1 || file->settings.companion || named ||
        sheet->position == sheet->records.count)
        return best.dialect;
    gv_ask_for_columns(
        sheet, "the lexicon's format or its tags (the option tags describes a new tag set)", error);
    return NULL;
}

bool gv_lexicon_table_next(gv_sheet *sheet, gv_file *file, const gv_dialect *dialect, gv_str *entry,
                           gv_error *error) {
    if (!gv_sheet_next(sheet, file, error))
        return false;
    size_t width = sheet->row->width; /* an editor may have trimmed an empty further column */
    for (size_t role = 0; role < GV_LEXICON_TEXTS && width < sheet->width; role++)
        if (sheet->columns[role] != GV_NO_COLUMN && sheet->columns[role] >= width &&
            sheet->splitter.separator)
            return gv_sheet_refuse(sheet, error, "the row has only %zu of %zu cells", width,
                                   sheet->width);
    fill_entry(sheet, sheet->row, dialect, entry);
    const char *empty = entry[GV_LEXICON_FORM].size == 0                    ? "form"
                        : entry[GV_LEXICON_LEMMA].size == 0                 ? "lemma"
                        : dialect->table && entry[GV_LEXICON_TAG].size == 0 ? "tag"
                                                                            : NULL;
    return gv_sheet_check_width(sheet, error) &&
           (!empty || gv_sheet_refuse(sheet, error, "the %s is empty", empty));
}
