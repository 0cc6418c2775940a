/* Dictionaries, delimited and in JSON. */
#include "../harness.h"

void fuzz_one(gv_str input) {
    fuzz_file("SELECT * FROM gv_read_dictionary(?1, json_object('on_error', 'skip'));"
              "SELECT * FROM gv_read_dictionary(?1, json_object('columns', 'pos,target,source'));",
              input);
}
