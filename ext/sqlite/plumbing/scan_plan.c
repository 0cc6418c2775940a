#include "sqlite/plumbing/scan_plan.h"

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

/*
 * Claims the constraints that can be keys, as the values after the first `taken`, and sets idxStr.
 * Gives how many of them are not literals, or -1 for no memory.
 */
static int claim_keys(sqlite3_index_info *info, const char *declared, int taken) {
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

/*
 * Nothing is known of a result's size, so the estimates only steer the order of a join. A call
 * costs far more than a table's scan, keys or none, so that it is the outer loop and streams. Keys
 * cut the rows, so that functions are joined by them before any cross product; but they leave
 * enough for SQLite to index an inner table, since a bound parameter looks like a key.
 */
static void estimate(const gv_function *function, int keys, sqlite3_index_info *info) {
    bool reads_input = function->access > GV_READS_STORED;
    info->estimatedCost = 1e7;
    info->estimatedRows = reads_input ? (keys ? 1000 : 100000) : (keys ? 250 : 1000);
    /* Never below half, at which SQLite would scan once for each side of an OR. */
    for (int i = 0; i < keys && i < 4; i++)
        info->estimatedCost *= 0.87;
}

/* The plan's number has a bit for each argument that is given. */
int gv_scan_plan(const gv_function *function, sqlite3_index_info *info) {
    int width = gv_name_count(function->columns);
    int given = 0, mentioned = 0, count = 0;
    for (int argument = 0; argument < GV_MOST_ARGUMENTS; argument++) {
        int bit = 1 << argument;
        for (int i = 0; i < info->nConstraint && !(given & bit); i++) {
            const struct sqlite3_index_constraint *constraint = &info->aConstraint[i];
            if (constraint->iColumn != width + argument ||
                constraint->op != SQLITE_INDEX_CONSTRAINT_EQ)
                continue;
            mentioned |= bit;
            if (constraint->usable) {
                given |= bit;
                info->aConstraintUsage[i].argvIndex = ++count;
                info->aConstraintUsage[i].omit = 1;
            }
        }
    }
    if (mentioned != given)
        return SQLITE_CONSTRAINT;
    int required = (1 << function->required) - 1;
    int keys = claim_keys(info, function->columns, count);
    info->idxNum = given;
    estimate(function, keys, info);
    if ((given & required) != required)
        info->estimatedCost = 1e50;
    return keys < 0 ? SQLITE_NOMEM : SQLITE_OK;
}

void gv_scan_read(int given, const char *plan, sqlite3_value **values, gv_scan_request *request) {
    for (int i = 0; i < GV_MOST_ARGUMENTS; i++)
        request->arguments[i] = given & (1 << i) ? *values++ : NULL;
    gv_join_keys *keys = &request->keys;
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
