#include "linalg/product.h"

#include <string.h>

#include "linalg/kernels.h"

enum {
    ROWS = GV_PRODUCT_ROWS,
    COLUMNS = GV_PRODUCT_COLUMNS,
    DEPTH = 192,          /* a panel of `a` then takes 9 KB of the first cache */
    BLOCK = 16 * COLUMNS, /* and a block of `b` 384 KB of the second */
    ROWS_A_POLL = 64 * ROWS,
};

/* Copies a view of at most `width` rows column after column, filling up with zeros. */
static inline void pack(double *restrict panel, gv_view from, size_t width) {
    if (from.rows < width)
        memset(panel, 0, width * from.columns * sizeof *panel);
    for (size_t k = 0; k < from.columns; k++) {
        const double *column = from.values + k * from.column_step;
        if (from.rows == width) /* a constant count, which unrolls */
            for (size_t i = 0; i < width; i++)
                panel[k * width + i] = column[i * from.row_step];
        else
            for (size_t i = 0; i < from.rows; i++)
                panel[k * width + i] = column[i * from.row_step];
    }
}

typedef struct {
    gv_view sum;
    double scale;
    bool lower;
    gv_product_kernel *kernel;
    double *block; /* rows `first` up to `end` of b, packed */
    size_t first, end;
} product;

/* Adds the products of the block with a few rows of `a`, which start at `row`. */
static void add_rows(const product *self, gv_view few, size_t row) {
    _Alignas(GV_CACHE_LINE) double panel[ROWS * DEPTH], tile[ROWS * COLUMNS];
    pack(panel, few, ROWS);
    size_t end = self->lower ? gv_min_size(self->end, row + few.rows) : self->end;
    for (size_t column = self->first; column < end; column += COLUMNS) {
        self->kernel(panel, self->block + (column - self->first) * few.columns, few.columns, tile);
        for (size_t i = 0; i < few.rows; i++) {
            double *restrict to = self->sum.values + (row + i) * self->sum.row_step;
            size_t stop =
                gv_min_size(column + COLUMNS, self->lower ? gv_min_size(end, row + i + 1) : end);
            for (size_t j = column; j < stop; j++)
                to[j] += self->scale * tile[i * COLUMNS + j - column];
        }
    }
}

static bool add_block(const product *self, gv_view a, gv_view b, const gv_cancel *cancel,
                      gv_error *error) {
    for (size_t row = self->first; row < self->end; row += COLUMNS)
        pack(self->block + (row - self->first) * b.columns,
             gv_view_rows(b, row, gv_min_size(COLUMNS, self->end - row)), COLUMNS);
    for (size_t start = self->lower ? self->first : 0, row = start; row < a.rows; row += ROWS) {
        if ((row - start) % ROWS_A_POLL == 0 && !gv_proceed(cancel, error))
            return false;
        add_rows(self, gv_view_rows(a, row, gv_min_size(ROWS, a.rows - row)), row);
    }
    return true;
}

bool gv_add_product(gv_view sum, double scale, gv_view a, gv_view b, gv_product_part part,
                    const gv_cancel *cancel, gv_error *error) {
    if (a.rows == 0 || b.rows == 0 || a.columns == 0)
        return true;
    const gv_kernels *kernels = gv_kernels_choose(error);
    if (!kernels)
        return false;
    product self = {sum, scale, part == GV_LOWER, kernels->product_tile,
                    .block =
                        gv_alloc_aligned(gv_min_size(BLOCK, b.rows + COLUMNS),
                                         gv_min_size(DEPTH, a.columns) * sizeof(double), error)};
    bool ok = self.block != NULL;
    for (size_t k = 0; ok && k < a.columns; k += DEPTH) {
        size_t depth = gv_min_size(DEPTH, a.columns - k);
        for (self.first = 0; ok && self.first < b.rows; self.first = self.end) {
            self.end = gv_min_size(self.first + BLOCK, b.rows);
            ok = add_block(&self, gv_view_columns(a, k, depth), gv_view_columns(b, k, depth),
                           cancel, error);
        }
    }
    free(self.block);
    return ok;
}
