/* Writes a model and its n-grams as fastText's .bin (formats/fasttext_file.h). */
#ifndef GV_MODEL_FASTTEXT_WRITER_H
#define GV_MODEL_FASTTEXT_WRITER_H

#include "model/model.h"
#include "model/subwords.h"

/* `subwords` may be empty; its maps are applied to it. The file appears whole or not at all. */
bool gv_write_fasttext(const char *path, const gv_model *model, gv_subwords *subwords,
                       const gv_cancel *cancel, gv_error *error);

#endif
