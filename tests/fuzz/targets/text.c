/* The byte stream, the encodings, the kinds of corpus, folding and the tokeniser. */
#include "../harness.h"

void fuzz_one(gv_str input) {
    fuzz_file(
        "SELECT * FROM gv_read_text(?1);"
        "SELECT * FROM gv_read_text(?1, json_object('encoding', 'cp1252'));"
        "SELECT * FROM gv_read_text(?1, json_object('encoding', 'shift_jis', 'on_error', 'skip'));"
        "SELECT * FROM gv_read_text(?1, json_object('format', 'jsonl', 'on_error', 'skip'));"
        "SELECT * FROM gv_read_text(?1, json_object('format', 'conllu', 'on_error', 'skip'));"
        "SELECT * FROM gv_vocab(?1, json_object('on_error', 'skip', 'fold', 'turkic'));"
        "SELECT gv_fold(text), token FROM gv_read_text(?1, json_object('on_error', 'skip')) t,"
        " gv_tokenize(t.text, json_object('fold', 0)) LIMIT 20;"
        "SELECT * FROM gv_vocab(?1, json_object('pattern', '[^ ]*'));",
        input);
}
