/* The byte stream, the encodings, folding and the tokeniser. */
#include "../harness.h"

void fuzz_one(gv_str input) {
    fuzz_file(
        "SELECT * FROM gv_read_text(?1);"
        "SELECT * FROM gv_read_text(?1, json_object('encoding', 'cp1252'));"
        "SELECT * FROM gv_vocab(?1, json_object('on_error', 'skip'));"
        "SELECT gv_fold(text), token FROM gv_read_text(?1, json_object('on_error', 'skip')) t,"
        " gv_tokenize(t.text, json_object('fold', 0)) LIMIT 20;"
        "SELECT * FROM gv_vocab(?1, json_object('pattern', '[^ ]*'));",
        input);
}
