/* Vector files, in text and binary. */
#include "../harness.h"

void fuzz_one(gv_str input) {
    fuzz_file(
        "SELECT * FROM gv_read_vectors(?1);"
        "SELECT word, gv_to_json(vector) FROM gv_read_vectors(?1, json_object('on_error', 'skip'));"
        "SELECT * FROM gv_read_vectors(?1, json_object('format', 'binary'));"
        "SELECT * FROM gv_read_vectors(?1, json_object('format', 'glove', 'dim', 2));",
        input);
}
