#include "report/table.h"

enum { LINE = 120, COLUMN_GAP = 2, CARD_GAP = 5 };

typedef struct {
    const gv_table_layout *layout;
    gv_document *out, cell;
    size_t *widths, total;
    bool stacked; /* intervals go on a line of their own, since the table is too wide otherwise */
    size_t owed;  /* spaces to write before the next text, so that no line ends in one */
} text_table;

/* The heading of figures is broken at its last space. */
static gv_str heading_line(const gv_layout_column *column, int line) {
    gv_str heading = column->heading;
    size_t cut = column->figures ? heading.size : 0;
    while (cut > 0 && heading.data[cut - 1] != ' ')
        cut--;
    return line == 0 ? gv_str_trim((gv_str){heading.data, cut}) : gv_str_from(heading, cut);
}

/* The first or second line of a cell, valid until the next call. */
static gv_str compose(text_table *self, size_t row, size_t i, int line) {
    const gv_layout_column *column = &self->layout->columns[i];
    if (row == 0)
        return heading_line(column, line);
    static const char *const PATTERNS[GV_CELL_PARTS] = {"%t", " %t", " (%t)", " %t", " (%t)"};
    self->cell.text.size = 0;
    for (gv_cell_part part = 0; part < GV_CELL_PARTS; part++) {
        gv_str text = gv_cell_text(self->layout, row, column, part);
        if (!text.data || line != (self->stacked && part == GV_CELL_BELOW))
            continue;
        if (part == GV_CELL_BELOW && !self->stacked)
            for (size_t size = text.size; size < column->longest_below; size++)
                gv_write(&self->cell, " "); /* so that the values before the intervals line up */
        gv_number_text letter;
        if (part == GV_CELL_NOTE) {
            letter = gv_note_letter(self->layout, text);
            text = gv_str_of(letter.text);
        }
        gv_write(&self->cell, PATTERNS[part], text);
    }
    return gv_str_trim(gv_buffer_str(&self->cell.text));
}

static void measure(text_table *self) {
    self->total = 0;
    for (size_t i = 0; i < self->layout->count; i++) {
        self->widths[i] = 0;
        for (size_t row = 0; row < self->layout->table->count; row++)
            for (int line = 0; line < 2; line++)
                self->widths[i] =
                    gv_max_size(self->widths[i], gv_text_width(compose(self, row, i, line)));
        self->total += self->widths[i] + (i > 0 ? COLUMN_GAP : 0);
    }
}

static void put(text_table *self, gv_str text, size_t width, bool right) {
    size_t padding = width - gv_min_size(width, gv_text_width(text));
    self->owed += right ? padding : 0;
    for (; text.size > 0 && self->owed > 0; self->owed--)
        gv_write(self->out, " ");
    gv_write(self->out, "%m", text);
    self->owed += right ? 0 : padding;
}

static void put_row(text_table *self, size_t row, int line) {
    for (size_t i = 0; i < self->layout->count; i++) {
        self->owed += i > 0 ? COLUMN_GAP : 0;
        put(self, compose(self, row, i, line), self->widths[i], self->layout->columns[i].figures);
    }
}

/* Ends the line, unless nothing was written since `start`. */
static void end_line(text_table *self, size_t start) {
    if (self->out->text.size > start)
        gv_write(self->out, "\n");
    self->owed = 0;
}

/* Writes `count` cards side by side. Card c has the rows from starts[c] to starts[c + 1]. */
static void write_cards(text_table *self, const size_t *starts, size_t count) {
    size_t longest = 0, start = self->out->text.size;
    for (size_t card = 0; card < count; card++) {
        longest = gv_max_size(longest, starts[card + 1] - starts[card]);
        self->cell.text.size = 0;
        gv_write(&self->cell, "%t", gv_card_of(self->layout, starts[card]));
        put(self, gv_buffer_str(&self->cell.text), self->total, false);
        self->owed += CARD_GAP;
    }
    end_line(self, start);
    for (size_t at = 0; at <= longest; at++)
        for (int line = 0; line < 2; line++) {
            start = self->out->text.size;
            for (size_t card = 0; card < count; card++) {
                if (starts[card] + at <= starts[card + 1])
                    put_row(self, at == 0 ? 0 : starts[card] + at - 1, line);
                else
                    self->owed += self->total;
                self->owed += CARD_GAP;
            }
            end_line(self, start);
        }
}

void gv_write_text_table(gv_document *out, const gv_table_layout *layout) {
    text_table self = {layout, out, .cell = {.format = GV_PLAIN, .error = out->error}};
    if (!(self.widths = gv_alloc(layout->count, sizeof *self.widths, out->error)))
        return;
    measure(&self);
    if ((self.stacked = self.total > LINE))
        measure(&self);
    size_t abreast = gv_max_size(1, (LINE + CARD_GAP) / (self.total + CARD_GAP));
    size_t starts[LINE / CARD_GAP + 2] = {1}, rows = layout->table->count;
    while (starts[0] < rows) {
        size_t count = 0;
        for (; count < abreast && starts[count] < rows; count++)
            starts[count + 1] = gv_card_end(layout, starts[count]);
        gv_write(out, starts[0] > 1 ? "\n" : "");
        write_cards(&self, starts, count);
        starts[0] = starts[count];
    }
    for (uint32_t id = 0; id < layout->notes.count; id++) {
        gv_str note = layout->notes.strings[id];
        gv_write(out, "(%s) %t\n", gv_note_letter(layout, note).text, note);
    }
    gv_buffer_free(&self.cell.text);
    free(self.widths);
}
