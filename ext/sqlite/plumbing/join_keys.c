#include "sqlite/plumbing/join_keys.h"

#include "base/memory.h"

/* The collations that every connection has. A key under any other is left to SQLite. */
static const char *const COLLATIONS[] = {"BINARY", "NOCASE", "RTRIM"};

/* A plan is the columns in hexadecimal, a space, and three characters for each key. */
enum { COLUMN_CODE, COLLATION_CODE, FLAGS_CODE, KEY_SIZE };
enum { MATCHES_NULL = 1, IS_TEXT = 2 };

static int collation_of(sqlite3_index_info *info, int constraint) {
    for (int i = 0; i < (int)GV_COUNT(COLLATIONS); i++)
        if (sqlite3_stricmp(sqlite3_vtab_collation(info, constraint), COLLATIONS[i]) == 0)
            return i;
    return -1;
}

int gv_join_keys_plan(sqlite3_index_info *info, const char *declared, int taken) {
    gv_str columns[GV_MOST_COLUMNS];
    size_t width = gv_str_split(gv_str_of(declared), ',', columns, GV_MOST_COLUMNS);
    char codes[GV_MOST_KEYS * KEY_SIZE + 1] = "";
    int count = 0, varying = 0;
    for (int i = 0; i < info->nConstraint && count < GV_MOST_KEYS; i++) {
        const struct sqlite3_index_constraint *constraint = &info->aConstraint[i];
        bool matches_null = constraint->op == SQLITE_INDEX_CONSTRAINT_IS;
        /* IN would start one scan for each of its values, where a single pass can test them all. */
        if (!constraint->usable || constraint->iColumn < 0 || constraint->iColumn >= (int)width ||
            (constraint->op != SQLITE_INDEX_CONSTRAINT_EQ && !matches_null) ||
            sqlite3_vtab_in(info, i, -1) || collation_of(info, i) < 0)
            continue;
        bool is_text = gv_str_ends(columns[constraint->iColumn], " TEXT");
        char *code = codes + (ptrdiff_t)KEY_SIZE * count++;
        code[COLUMN_CODE] = (char)('0' + constraint->iColumn);
        code[COLLATION_CODE] = (char)('0' + collation_of(info, i));
        code[FLAGS_CODE] = (char)('0' + MATCHES_NULL * matches_null + IS_TEXT * is_text);
        info->aConstraintUsage[i].argvIndex = taken + count;
        sqlite3_value *literal;
        varying += sqlite3_vtab_rhs_value(info, i, &literal) != SQLITE_OK;
    }
    info->idxStr = sqlite3_mprintf("%llx %s", info->colUsed & ((1ULL << width) - 1), codes);
    info->needToFreeIdxStr = true;
    return info->idxStr ? varying : -1;
}

void gv_join_keys_read(const char *plan, sqlite3_value **values, gv_join_keys *keys) {
    char *code;
    keys->columns = strtoull(plan, &code, 16);
    keys->count = 0;
    for (code++; *code; code += KEY_SIZE)
        keys->keys[keys->count++] = (gv_join_key){
            .column = code[COLUMN_CODE] - '0',
            .collation = COLLATIONS[code[COLLATION_CODE] - '0'],
            .matches_null = (code[FLAGS_CODE] - '0') & MATCHES_NULL,
            .is_text = (code[FLAGS_CODE] - '0') & IS_TEXT,
            .value = *values++,
        };
}
