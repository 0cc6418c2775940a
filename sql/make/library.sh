# For the scripts that call gramvec in the sqlite3 shell, which set $here to their folder first.
# It sets $library, from $GRAMVEC_LIBRARY or where the build or the installation put it.

library=${GRAMVEC_LIBRARY:-$here/../../build/gramvec.so}
[ -n "${GRAMVEC_LIBRARY-}" ] || [ -f "$library" ] || library=$here/../../../../lib/gramvec.so
if [ ! -f "$library" ]; then
    echo "$0: gramvec.so is not there; run make, or set GRAMVEC_LIBRARY to its path" >&2
    exit 1
fi

# A SQL expression for any text, so that a path is never read as SQL or as a dot-command.
sql_text() {
    printf "CAST(x'%s' AS TEXT)" "$(printf %s "$1" | od -An -v -tx1 | tr -d ' \n')"
}
