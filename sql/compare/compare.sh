#!/bin/sh
# Prints rho, coverage and the gender gap of each vector file. sql/manual/compare.md explains them.
set -eu

usage() {
    cat >&2 <<EOF
usage: sh $0 -p PAIRS [-n NOUNS] [-f table|csv|markdown] VECTORS...
   or: make compare VECTORS='a.vec b.bin' PAIRS=file [NOUNS=file] [FORMAT=csv]
EOF
    exit 2
}

# A SQL expression for any text, so that a file's name is never read as SQL or as a dot-command.
sql_text() {
    printf "CAST(x'%s' AS TEXT)" "$(printf %s "$1" | od -An -v -tx1 | tr -d ' \n')"
}

pairs= nouns= mode=column
while getopts p:n:f: option; do
    case $option:${OPTARG-} in
    p:*) pairs=$OPTARG ;;
    n:*) nouns=$OPTARG ;;
    f:table) mode=column ;;
    f:csv | f:markdown) mode=$OPTARG ;;
    *) usage ;;
    esac
done
shift $((OPTIND - 1))
[ -n "$pairs" ] && [ $# -gt 0 ] || usage

here=$(dirname -- "$0")
library=${GRAMVEC_LIBRARY:-$here/../../build/gramvec.so}
[ -n "${GRAMVEC_LIBRARY-}" ] || [ -f "$library" ] || library=$here/../../../../lib/gramvec.so
if [ ! -f "$library" ]; then
    echo "$0: gramvec.so is not there; run make, or set GRAMVEC_LIBRARY to its path" >&2
    exit 1
fi

{
    echo "SELECT 1 WHERE load_extension($(sql_text "$library")) IS NOT NULL;"
    echo "CREATE TABLE input AS SELECT $(sql_text "$pairs") AS pairs,"
    echo "    nullif($(sql_text "$nouns"), '') AS nouns;"
    cat -- "$here/inputs.sql"
    count=0
    for file; do
        count=$((count + 1))
        echo "INSERT INTO models VALUES ('model_$count', $(sql_text "$file"));"
        sed "s/model_N/model_$count/g" <"$here/model.sql"
    done
    cat -- "$here/measures.sql"
} | "${SQLITE3:-sqlite3}" -init /dev/null -batch -bail -header "-$mode" :memory:
