#include "formats/tabular/layout.h"

#include <utf8proc.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"

/* A title that could pass for data is one only if a gap and a header come within this many rows. */
enum { MOST_TITLE_ROWS = 8 };

#define DIGITS "0123456789"

typedef enum { DATA, TITLE, LIKELY_HEADER, HEADER } verdict;

typedef struct {
    gv_sample sample;
    gv_columns columns; /* as the cells alone suggest, or as the user said */
    bool named;         /* the user said */
} finder;

static gv_str cell_of(const finder *self, const gv_record *record, gv_role role) {
    return gv_cell(self->sample.records, record, self->columns.of[role]);
}

bool gv_is_comment(const gv_records *records, const gv_record *record, char separator) {
    gv_str first = gv_cell(records, record, 0);
    return record->hash && (record->filled < 2 || gv_str_starts(first, "# ") ||
                            gv_str_starts(first, "##") || (separator == ' ' && first.size == 1));
}

static bool has_word(const gv_records *records, const gv_record *record) {
    for (size_t column = 0; column < record->width; column++)
        if (gv_cell_is_word(gv_cell(records, record, column)))
            return true;
    return false;
}

static size_t commonest_width(const gv_sample *sample) {
    size_t width = 0, most = 0;
    for (size_t row = 0; row < sample->count; row++) {
        size_t count = 0;
        for (size_t other = 0; other < sample->count; other++)
            count += sample->rows[other]->width == sample->rows[row]->width;
        if (count >= most)
            most = count, width = sample->rows[row]->width;
    }
    return width;
}

static void collect_rows(gv_sample *sample, size_t start, bool only_plain) {
    const gv_records *records = sample->records;
    for (size_t i = start; i < records->count && sample->count < GV_SAMPLE_ROWS; i++) {
        const gv_record *record = &records->items[i];
        if (record->filled >= 2 &&
            (only_plain ? !record->hash && has_word(records, record)
                        : !gv_is_comment(records, record, sample->separator)))
            sample->rows[sample->count++] = record;
    }
}

/* Lines of gender codes and lines under # would blur the columns, unless they are all there is. */
static void take_sample(gv_sample *sample, size_t start) {
    sample->count = 0;
    collect_rows(sample, start, true);
    if (sample->count == 0)
        collect_rows(sample, start, false);
    sample->width = commonest_width(sample);
}

/* Until the header is known, the later half of the rows stands for the data. */
static void drop_first_half(gv_sample *sample) {
    size_t dropped = sample->count / 2;
    sample->count -= dropped;
    memmove(sample->rows, sample->rows + dropped, sample->count * sizeof *sample->rows);
    sample->width = commonest_width(sample);
}

/* R's write.table gives its column of row names no heading. */
static size_t shift_of(const gv_sample *sample, const gv_record *header) {
    return header->width + 1 == sample->width && header->width >= 2 &&
           gv_column_content(sample, 0) == GV_OF_NUMBERS;
}

/* pandas heads unnamed columns 0, 1, 2, after an empty cell for its index. */
static bool counts_from_zero(const gv_sample *sample, const gv_record *record) {
    size_t start = gv_cell(sample->records, record, 0).size == 0;
    for (size_t column = start; column < record->width; column++) {
        int64_t number;
        if (!gv_parse_integer(gv_cell(sample->records, record, column), &number) ||
            number != (int64_t)(column - start))
            return false;
    }
    return sample->count > 0 && record->width == sample->width &&
           has_word(sample->records, sample->rows[0]);
}

static bool is_capitalised(gv_str cell) {
    return cell.size > 0 && cell.data[0] != gv_ascii_lower(cell.data[0]);
}

/* `English` beside a name that is not listed, both in capitals above rows that have none. */
static bool stands_out(const finder *self, gv_str first, gv_str second) {
    const gv_labels *labels = self->sample.labels;
    size_t capitalised = 0;
    for (size_t row = 0; row < self->sample.count; row++)
        capitalised += is_capitalised(cell_of(self, self->sample.rows[row], GV_WORD1));
    return 2 * capitalised < self->sample.count && is_capitalised(first) &&
           is_capitalised(second) &&
           !gv_label(labels, GV_LABEL_HEADING, first) !=
               !gv_label(labels, GV_LABEL_HEADING, second);
}

static bool has_known_headings(const finder *self, const gv_record *record) {
    const gv_sample *sample = &self->sample;
    size_t shift = shift_of(sample, record);
    gv_columns named = self->named ? self->columns : gv_guess_columns(sample, record, shift);
    if (named.of[GV_WORD2] == GV_NO_COLUMN)
        return false;
    gv_str first = gv_cell(sample->records, record, named.of[GV_WORD1] - shift);
    gv_str second = gv_cell(sample->records, record, named.of[GV_WORD2] - shift);
    return gv_headings_pair_up(sample->labels, first, second) || stands_out(self, first, second);
}

/* `1.5x`, `about 1.5` and `inf` are damaged scores, not headings. */
static bool may_head_numbers(gv_str cell) {
    for (size_t i = 1; i + 1 < cell.size; i++)
        if (strchr(".,", cell.data[i]) && strchr(DIGITS, cell.data[i - 1]) &&
            strchr(DIGITS, cell.data[i + 1]))
            return false;
    size_t at = 0;
    utf8proc_category_t first = utf8proc_category(gv_utf8_next(cell, &at));
    return first >= UTF8PROC_CATEGORY_LU && first <= UTF8PROC_CATEGORY_LO &&
           !gv_cell_is_not_finite(cell);
}

/* How a record's cells, other than the words, compare with the columns under them. */
typedef struct {
    size_t fitting; /* a number over numbers, or a tag over tags */
    size_t names;   /* text where the column has no such thing */
} comparison;

static comparison compare_with_columns(const finder *self, const gv_record *record) {
    const gv_sample *sample = &self->sample;
    comparison found = {0};
    for (size_t column = 0; column < gv_min_size(record->width, sample->width); column++) {
        gv_str cell = gv_cell(sample->records, record, column);
        gv_content content = gv_column_content(sample, column);
        double number;
        if (column == self->columns.of[GV_WORD1] || column == self->columns.of[GV_WORD2] ||
            content == GV_OF_NOTHING || content == GV_OF_WORDS)
            continue;
        if (content == GV_OF_NUMBERS ? gv_cell_number(cell, &number)
                                     : gv_label(sample->labels, GV_LABEL_POS, cell) ||
                                           gv_cell_gender(sample->labels, cell))
            found.fitting++;
        else if (gv_cell_is_missing(cell))
            found.names += column < self->columns.of[GV_WORD1];
        else if (content == GV_OF_NUMBERS)
            found.names += may_head_numbers(cell);
        else /* `ADJJ` beside lower-case words is a damaged tag */
            found.names += !is_capitalised(cell) ||
                           is_capitalised(cell_of(self, record, GV_WORD1)) ||
                           gv_label(sample->labels, GV_LABEL_HEADING, cell);
    }
    return found;
}

static bool gap_follows(const gv_records *records, const gv_record *record) {
    return record + 1 < records->items + records->count && record[1].after_gap;
}

static verdict judge(const finder *self, const gv_record *record) {
    const gv_sample *sample = &self->sample;
    if (record->filled < 2)
        return sample->separator && sample->count > 0 ? TITLE : DATA;
    if (counts_from_zero(sample, record))
        return HEADER;
    comparison found = compare_with_columns(self, record);
    size_t width = record->width + shift_of(sample, record);
    bool whole = width == sample->width;
    if (found.fitting > 0 && found.names == 0 && (whole || !record->hash))
        return gv_is_comment(sample->records, record, sample->separator) ? TITLE : DATA;
    if (has_known_headings(self, record) && (whole || (!record->hash && sample->separator != ' ')))
        return HEADER;
    if (record->hash &&
        !(whole && gv_str_is(gv_cell(sample->records, record, 0), "#") && sample->separator != ' '))
        return TITLE;
    if (found.names > found.fitting)
        return whole || sample->separator != ' ' ? LIKELY_HEADER : TITLE;
    return !whole && found.fitting == 0 && gap_follows(sample->records, record) ? TITLE : DATA;
}

/* A header just under rows that have a gap after them or the wrong width makes titles of them. */
static const gv_record *header_under_titles(const finder *self, size_t start) {
    const gv_records *records = self->sample.records;
    bool narrow = true;
    for (size_t i = start; i + 1 < gv_min_size(records->count, start + MOST_TITLE_ROWS); i++) {
        const gv_record *record = &records->items[i];
        if (compare_with_columns(self, record).fitting > 0 && record->width == self->sample.width)
            break;
        narrow = narrow && record->width != self->sample.width;
        verdict next = judge(self, record + 1);
        if ((next == HEADER && record[1].after_gap) || (next >= LIKELY_HEADER && narrow))
            return record + 1;
    }
    return NULL;
}

static void find_start(const finder *self, gv_header_setting setting, gv_layout *layout) {
    const gv_records *records = self->sample.records;
    for (; layout->start < records->count; layout->start++) {
        const gv_record *record = &records->items[layout->start], *below;
        verdict found = judge(self, record);
        if (found == TITLE)
            continue;
        if (setting == GV_HEADER_NO && !record->hash)
            return;
        if (found == DATA && !layout->header &&
            (below = header_under_titles(self, layout->start))) {
            layout->start = (size_t)(below - records->items) - 1;
            continue;
        }
        if (found == DATA && (layout->header || setting != GV_HEADER_YES))
            return;
        /* Under a header of the right width, a second one is a damaged row. */
        if (found == LIKELY_HEADER && layout->header && layout->header->width == record->width)
            return;
        layout->header = record;
        if (found != LIKELY_HEADER && !record->hash) {
            layout->start++;
            return;
        }
    }
}

bool gv_find_layout(const gv_records *records, const gv_labels *labels, char separator,
                    const gv_read_settings *settings, gv_layout *layout, gv_error *error) {
    finder self = {.sample = {.records = records, .labels = labels, .separator = separator},
                   .named = settings->columns != NULL};
    gv_sample *sample = &self.sample;
    take_sample(sample, 0);
    drop_first_half(sample);
    if (!self.named)
        self.columns = gv_guess_columns(sample, NULL, 0);
    else if (!gv_parse_columns(settings->columns, &self.columns, error))
        return false;
    *layout = (gv_layout){0};
    if (!separator && settings->header == GV_HEADER_YES && records->count > 0)
        *layout = (gv_layout){.header = records->items, .start = 1};
    else
        find_start(&self, (gv_header_setting)settings->header, layout);

    take_sample(sample, layout->start);
    size_t shift = layout->header ? shift_of(sample, layout->header) : 0;
    layout->width = layout->header ? layout->header->width + shift : sample->width;
    layout->columns = self.named ? self.columns : gv_guess_columns(sample, layout->header, shift);
    return layout->columns.of[GV_WORD2] != GV_NO_COLUMN ||
           gv_fail(error, "it has no two columns of words; name them with the option columns");
}
