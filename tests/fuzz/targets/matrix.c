/* .npy and safetensors. The seeds have two rows, for the words here. */
#include "../harness.h"

void fuzz_one(gv_str input) {
    fuzz_file("SELECT word, gv_to_json(vector) FROM gv_read_vectors(?1, "
              "json_object('words', 'tests/fuzz/seeds/matrix_words/list', 'on_error', 'skip'));"
              "SELECT * FROM gv_read_vectors(?1, "
              "json_object('words', 'tests/fuzz/seeds/matrix_words/list', 'tensor', 'wte'));",
              input);
}
