/* Options as JSON and as key=value, patterns, and vectors as JSON and as BLOBs. */
#include "../harness.h"

static const char SETUP[] = "CREATE VIRTUAL TABLE m USING gv_vectors;"
                            "INSERT INTO m(word, vector) VALUES ('a', '[1, 2]'), ('b', '[2, 1]');"
                            "CREATE TABLE corpus AS SELECT 'Una casa, un lago' AS text;";

static const char QUERIES[] = "SELECT * FROM gv_tokenize('Dell''acqua è qui', ?1);"
                              "SELECT * FROM gv_vocab('corpus', ?1);"
                              "SELECT * FROM gv_nearest('m', 'a', 2, ?1);"
                              "SELECT gv_to_json(gv_from_json(?1));"
                              "SELECT gv_cosine(?1, ?1), gv_normalize(?1);"
                              "SELECT gv_to_json(?2), gv_add(?2, ?2);";

static sqlite3 *db;

/* Only the first statement runs, and arguments that could name a file are left out. */
static void create_table(const char *module, gv_str arguments) {
    char *sql = sqlite3_mprintf("CREATE VIRTUAL TABLE t USING %s(%.*s)", module,
                                (int)arguments.size, arguments.data);
    sqlite3_stmt *statement = NULL;
    if (!strstr(sql, "file"))
        sqlite3_prepare_v2(db, sql, -1, &statement, NULL);
    bool made = statement && sqlite3_step(statement) == SQLITE_DONE;
    sqlite3_finalize(statement);
    sqlite3_free(sql);
    if (made)
        fuzz_run(db, "SELECT gv_info('t'); DROP TABLE t;", arguments);
}

void fuzz_one(gv_str input) {
    if (!db)
        db = fuzz_connect(SETUP);
    fuzz_run(db, QUERIES, input);
    create_table("gv_vectors", input);
    create_table("gv_lexicon", input);
}
