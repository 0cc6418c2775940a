/*
 *     SELECT word, vector FROM gv_read_vectors('wiki.it.vec');
 *     SELECT gv_write_vectors('model', 'model.bin');
 */
#include <sys/stat.h>

#include "formats/vector_reader.h"
#include "formats/vector_writer.h"
#include "model/fasttext_writer.h"
#include "sqlite/plumbing/corpus.h"
#include "sqlite/plumbing/stored_handle.h"
#include "sqlite/registry.h"
#include "sqlite/tables/vectors.h"
#include "sqlite/tables/vectors_load.h"
#include "sqlite/tables/vectors_model.h"
#include "sqlite/tables/vectors_subwords.h"

static gv_rows *read_vectors(const gv_call *call, gv_error *error) {
    return gv_call_reader(call, &gv_vector_file_format, error);
}

typedef struct {
    int format;
} write_settings;

static const gv_option WRITE_OPTIONS[] = {
    GV_CHOICE_OPTION(write_settings, format, GV_WRITE_AUTO, GV_EXPORT_FORMAT_NAMES,
                     "how to write the file; auto goes by the name's ending, else text"),
    {0},
};

static bool check_not_a_database(sqlite3 *db, const char *path, gv_error *error) {
    struct stat target, database;
    const char *schema;
    bool exists = stat(path, &target) == 0;
    for (int i = 0; exists && (schema = sqlite3_db_name(db, i)); i++) {
        const char *file = sqlite3_db_filename(db, schema);
        if (file && stat(file, &database) == 0 && database.st_dev == target.st_dev &&
            database.st_ino == target.st_ino)
            return gv_fail(error, "'%.400s' is the open database; name another file", path);
    }
    return true;
}

static bool write_fasttext(const gv_call *call, gv_stored *table, const char *path,
                           gv_error *error) {
    gv_subwords subwords = {0};
    const gv_model *model = gv_vectors_model(table, error);
    bool ok = model && gv_vectors_read_subwords(table, &subwords, error) &&
              gv_write_fasttext(path, model, &subwords, call->cancel, error);
    gv_subwords_free(&subwords);
    return ok && gv_return(call, gv_integer((int64_t)model->vectors.rows));
}

static bool write_vectors(const gv_call *call, gv_error *error) {
    const char *path = "";
    write_settings settings;
    gv_value count;
    gv_vector_export export = {.word_column = 1};
    gv_stored *table = gv_arg_stored(call, 0, &gv_vectors_kind, error);
    if (!table || !gv_arg_string(call, 1, &path, error) ||
        !gv_arg_options(call, 2, &settings, sizeof settings, error) ||
        !check_not_a_database(call->db, path, error) ||
        !gv_stored_integer(table, "SELECT count(*) FROM @gvrows", NULL, 0, &count, error) ||
        !gv_vectors_dim(table, &export.dim, error))
        return false;
    if (settings.format == GV_WRITE_FASTTEXT)
        return write_fasttext(call, table, path, error);
    export.count = count.integer;
    export.format = (gv_export_format)settings.format;
    export.rows = gv_vectors_scan(table, GV_SCAN_ALL, gv_null(), error);
    bool ok = export.rows && gv_write_vector_file(path, &export, call->cancel, error);
    gv_rows_close(export.rows);
    return ok && gv_return(call, count);
}

const gv_function gv_vector_files_functions[] = {
    {"gv_read_vectors", "path, options", 1, GV_UNTRUSTED, .rows = read_vectors,
     .columns = "word TEXT, vector BLOB, file TEXT, line INTEGER",
     .options = gv_vector_file_options, .summary = "The words and vectors in a vector file."},
    {"gv_write_vectors", "model, path, options", 2, GV_UNTRUSTED, .scalar = write_vectors,
     .options = WRITE_OPTIONS,
     .summary = "Writes a model to a file, and gives the number of rows."},
    {0},
};
