#include "sqlite/plumbing/stored_plan.h"

/* The size is not known, so a table counts as large, and each bound as leaving a quarter of it. */
enum { ASSUMED_ROWS = 1000000, COST_A_ROW = 10, CUT_BY_A_BOUND = 4 };

static bool can_look_up(const gv_stored *table, sqlite3_index_info *info, int at) {
    const struct sqlite3_index_constraint *constraint = &info->aConstraint[at];
    return constraint->usable && constraint->op == SQLITE_INDEX_CONSTRAINT_EQ &&
           (constraint->iColumn == GV_SCAN_ROWID ||
            (table->kind->indexed >> constraint->iColumn & 1 &&
             sqlite3_stricmp(sqlite3_vtab_collation(info, at), "BINARY") == 0));
}

static void claim(sqlite3_index_info *info, int at, char letter, char *letters) {
    size_t taken = strlen(letters);
    letters[taken] = letter;
    info->aConstraintUsage[at].argvIndex = (int)taken + 1;
}

static void plan_look_up(sqlite3_index_info *info, int at, char *letters) {
    info->idxNum = info->aConstraint[at].iColumn;
    /* Given an IN's values one by one, SQLite would compare them with the wrong affinity. */
    bool list = info->idxNum != GV_SCAN_ROWID && sqlite3_vtab_in(info, at, 1);
    claim(info, at, list ? GV_PLAN_KEYS : GV_PLAN_KEY, letters);
    info->estimatedRows = 2;
    info->estimatedCost = COST_A_ROW;
}

static char bound_of(const struct sqlite3_index_constraint *constraint) {
    if (!constraint->usable || constraint->iColumn != GV_SCAN_ROWID)
        return 0;
    int op = constraint->op;
    if (op == SQLITE_INDEX_CONSTRAINT_GT || op == SQLITE_INDEX_CONSTRAINT_GE)
        return GV_PLAN_LEAST;
    if (op == SQLITE_INDEX_CONSTRAINT_LT || op == SQLITE_INDEX_CONSTRAINT_LE)
        return GV_PLAN_MOST;
    return 0;
}

static void plan_scan(sqlite3_index_info *info, char *letters) {
    info->idxNum = GV_SCAN_ALL;
    info->estimatedRows = ASSUMED_ROWS;
    for (int i = 0; i < info->nConstraint; i++) {
        char bound = bound_of(&info->aConstraint[i]);
        if (bound && !strchr(letters, bound)) {
            claim(info, i, bound, letters);
            info->estimatedRows /= CUT_BY_A_BOUND;
        }
    }
    if (!letters[0] && info->colUsed == 0)
        letters[0] = GV_PLAN_COUNT;
    info->estimatedCost = (double)info->estimatedRows * COST_A_ROW;
    info->orderByConsumed =
        info->nOrderBy == 1 && info->aOrderBy->iColumn == GV_SCAN_ROWID && !info->aOrderBy->desc;
}

int gv_stored_plan(sqlite3_vtab *vtab, sqlite3_index_info *info) {
    int best = -1;
    for (int i = 0; i < info->nConstraint; i++)
        if (can_look_up((gv_stored *)vtab, info, i) &&
            (best < 0 || info->aConstraint[i].iColumn < info->aConstraint[best].iColumn))
            best = i;
    char letters[3] = "";
    if (best >= 0)
        plan_look_up(info, best, letters);
    else
        plan_scan(info, letters);
    info->idxStr = sqlite3_mprintf("%s", letters);
    info->needToFreeIdxStr = 1;
    return info->idxStr ? SQLITE_OK : SQLITE_NOMEM;
}
