/* Lists of words and tokenizers, for a matrix of two rows. */
#include "../harness.h"

void fuzz_one(gv_str input) {
    fuzz_file("SELECT * FROM gv_read_vectors('tests/fuzz/seeds/matrix/npy', "
              "json_object('words', ?1));",
              input);
}
