/*
 * Runs an extractor over a treebank in one pass. Whether a file's labels of *se* deserve trust is
 * known only at its end, so until then a sentence with *se* is read both ways.
 *
 * "Se vendió la casa" with its *se* labelled expl:pv gives nsubj by labels and nsubj_RP by rules.
 * Both rows wait. If the file turns out to label no *se* as passive, only the second is given.
 */
#ifndef GV_SYNTAX_EXTRACTION_H
#define GV_SYNTAX_EXTRACTION_H

#include "syntax/analysis.h"
#include "syntax/treebank.h"

typedef enum { GV_SE_AUTO, GV_SE_LABELS, GV_SE_RULES } gv_se_mode;
#define GV_SE_MODE_NAMES "auto|labels|rules"

/* The reading of *se* under which a row holds. */
typedef enum {
    GV_EVIDENCE_ANY,
    GV_EVIDENCE_LABELS,
    GV_EVIDENCE_RULES,
    GV_EVIDENCE_COUNT
} gv_passive_evidence;

/* Set the first three fields and zero the rest. */
typedef struct {
    gv_treebank *treebank; /* owned */
    const gv_extractor *extractor;
    gv_se_mode mode;
    gv_passive_evidence reading; /* of the row that the sink is being given */
    gv_passive_evidence verdict; /* after a file's last sentence, the reading that won; else ANY */
    int64_t se_count, labelled_count; /* in the current file */
    gv_tree_analysis analysis;
} gv_extraction;

/* Gives `sink` the rows of the next sentence. False at the end and on failure. */
bool gv_extraction_step(gv_extraction *extraction, const gv_row_sink *sink, gv_error *error);

void gv_extraction_free(gv_extraction *extraction);

/* The extractor's rows. Takes over `treebank`; a NULL one has failed. */
gv_rows *gv_extract_rows(gv_treebank *treebank, const gv_extractor *extractor, gv_se_mode mode,
                         gv_error *error);

#endif
