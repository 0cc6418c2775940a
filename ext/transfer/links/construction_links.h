/* Follows word links from any constructions of the source to those of the target. */
#ifndef GV_TRANSFER_LINKS_CONSTRUCTION_LINKS_H
#define GV_TRANSFER_LINKS_CONSTRUCTION_LINKS_H

#include "base/row_list.h"
#include "base/string_table.h"

/* Rows by their first two values, a sentence and an id. Zeroed, it is empty. */
typedef struct {
    gv_string_table places;
    gv_row_list *rows; /* by place */
} gv_rows_by_word;

/* Zeroed, it is ready for use. The functions that take rows close them; NULL rows have failed. */
typedef struct {
    gv_rows_by_word links, targets;
    gv_row_list *result;
} gv_construction_linker;

/* Rows: sentence, id, target_sentence, target_id, segment, probability. A word's likeliest counts.
 */
bool gv_construction_linker_add_links(gv_construction_linker *linker, gv_rows *rows,
                                      gv_error *error);

/* Rows: sentence, id, construction. A word may have only one. */
bool gv_construction_linker_add_targets(gv_construction_linker *linker, gv_rows *rows,
                                        gv_error *error);

/* For the source's rows of that kind, those of gv_construction_links. */
gv_rows *gv_link_constructions(gv_construction_linker *linker, gv_rows *rows, gv_error *error);

void gv_construction_linker_free(gv_construction_linker *linker);

#endif
