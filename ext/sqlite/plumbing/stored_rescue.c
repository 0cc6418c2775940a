#include "sqlite/plumbing/stored_rescue.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <unistd.h>

#include "corpus/id_file.h"
#include "formats/vector_writer.h"
#include "sqlite/plumbing/vector_value.h"

#define FILE_ENDING ".vec"

/* A model as rows of word and vector. */
typedef struct {
    gv_rows rows;
    const gv_model *model;
    size_t next;
    gv_buffer word;
    gv_value values[2];
} model_rows;

/*
 * A line of a vector file cannot hold a control character or a space at a word's end, so each
 * becomes Unicode's picture of it, U+2400 and on: a line break is written ␊.
 */
static bool make_writable(gv_str word, gv_buffer *writable, gv_error *error) {
    writable->size = 0;
    for (size_t at = 0; at < word.size; at++) {
        unsigned char byte = (unsigned char)word.data[at];
        const char picture[] = {'\xE2', '\x90', (char)(0x80 + byte)};
        bool fits = byte > ' ' || (byte == ' ' && at > 0 && at + 1 < word.size);
        if (!gv_buffer_append(
                writable, fits ? (gv_str){word.data + at, 1} : (gv_str){picture, sizeof picture},
                error))
            return false;
    }
    return word.size > 0 || gv_buffer_set(writable, gv_str_of("∅"), error);
}

static bool next_row(gv_rows *rows, gv_error *error) {
    model_rows *self = (model_rows *)rows;
    const gv_matrix *vectors = &self->model->vectors;
    if (self->next == vectors->rows ||
        !make_writable(self->model->words.strings[self->next], &self->word, error))
        return false;
    self->values[0] = gv_text(gv_buffer_str(&self->word));
    self->values[1] = gv_vector_value(gv_matrix_row(vectors, self->next++), vectors->dim);
    return true;
}

/* The binary format is a third the size, but a space ends its words. */
static bool suits_binary(const gv_model *model) {
    for (size_t row = 0; row < model->vectors.rows; row++)
        if (gv_str_contains(model->words.strings[row], ' '))
            return false;
    return true;
}

/* Makes a file whose name starts with `stem`, and leaves that name in `path`. */
static bool save(const gv_model *model, const char *stem, char path[PATH_MAX],
                 const gv_cancel *cancel, gv_error *error) {
    snprintf(path, PATH_MAX, "%s-unsaved-XXXXXX" FILE_ENDING, stem);
    int descriptor = mkostemps(path, strlen(FILE_ENDING), O_CLOEXEC);
    if (descriptor < 0)
        return gv_fail(error, "cannot create '%.300s': %s", path, strerror(errno));
    close(descriptor);
    model_rows source = {.rows = {.next = next_row, .values = source.values}, .model = model};
    gv_vector_export export = {.rows = &source.rows,
                               .count = (int64_t)model->vectors.rows,
                               .dim = model->vectors.dim,
                               .format = suits_binary(model) ? GV_WRITE_BINARY : GV_WRITE_TEXT,
                               .spaces = true};
    bool ok = gv_write_vector_file(path, &export, cancel, error);
    gv_buffer_free(&source.word);
    if (!ok)
        unlink(path);
    return ok;
}

static bool save_somewhere(const gv_output *output, char path[PATH_MAX], gv_error *error) {
    const gv_stored *table = output->table;
    const char *database = sqlite3_db_filename(table->connection->db, table->name.schema);
    if (database && *database &&
        save(output->content, database, path, gv_stored_cancel(table), error))
        return true;
    char stem[PATH_MAX / 2];
    snprintf(stem, sizeof stem, "%s/gramvec", gv_temporary_directory());
    gv_error_clear(error);
    return save(output->content, stem, path, gv_stored_cancel(table), error);
}

void gv_outputs_rescue(const gv_output *outputs, size_t count, gv_error *error) {
    for (const gv_output *output = outputs; output < outputs + count; output++) {
        const char *name = output->table->name.name;
        char path[PATH_MAX], told[sizeof error->message], layout[64] = "";
        gv_error failure = {0};
        if (!suits_binary(output->content)) /* or a word that ends in a number would be in doubt */
            snprintf(layout, sizeof layout, ", format=text, dim=%zu", output->content->vectors.dim);
        if (save_somewhere(output, path, &failure))
            sqlite3_snprintf(sizeof told, told,
                             "the vectors for '%s' are saved: load them with CREATE VIRTUAL TABLE "
                             "... USING gv_vectors(file=%Q%s)",
                             name, path, layout);
        else
            sqlite3_snprintf(sizeof told, told, "the vectors for '%s' are lost too: %s", name,
                             failure.message);
        gv_error cause = *error;
        gv_error_set(error, cause.status, "%s; %s", cause.message, told);
        error->host_code = cause.host_code;
    }
}
