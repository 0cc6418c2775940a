/* Pair lists and dictionaries, delimited and in JSON. */
#include "../harness.h"

void fuzz_one(gv_str input) {
    fuzz_file("SELECT * FROM gv_read_pairs(?1, json_object('on_error', 'skip'));"
              "SELECT * FROM gv_read_dictionary(?1, json_object('on_error', 'skip'));",
              input);
    if (input.size % 4 == 0) /* options are the rarer case */
        fuzz_file(
            "SELECT * FROM gv_read_pairs(?1, json_object('header', 1));"
            "SELECT * FROM gv_read_dictionary(?1, json_object('columns', 'pos,target,source'));",
            input);
}
