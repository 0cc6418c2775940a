#!/bin/sh
# Reports on a study database, on standard output. It needs the sqlite3 shell, and not the extension.
#
#     report.sh DATABASE                        one self-contained HTML page
#     report.sh DATABASE markdown|csv [TABLE]   one table; without a name, the list of tables
set -eu

fail() {
    echo "report: $1" >&2
    exit 1
}

[ $# -ge 1 ] && [ $# -le 3 ] || fail "usage: report.sh DATABASE [markdown|csv [TABLE]]"
[ -f "$1" ] || fail "there is no database '$1'; 'make demo' writes one"
format=${2:-html}
case $format in html | markdown | csv) ;; *) fail "the format is markdown or csv, not '$format'" ;; esac
case $1 in /*) database=$1 ;; *) database=$PWD/$1 ;; esac

here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM

shell() {
    "${SQLITE3:-sqlite3}" -init /dev/null -batch -bail "$@"
}

# Names that the study lacks fall through to these empty tables, so any part may be missing.
cat "$here/../gender/schema.sql" "$here/../gender/views.sql" "$here/../transfer/schema.sql" |
    shell "$work/empty.db"
printf %s "${3:-}" >"$work/wanted"

run() {
    { echo "ATTACH 'empty.db' AS empty;" && cat "$here/tables.sql" "$@"; } |
        (cd "$work" && shell -readonly "$database")
}

# The first pass writes the SQL that reads each table's columns, and the second runs it.
run "$here/cells.sql" >"$work/cells.sql"
if [ "$format" = html ]; then
    cp "$here/style.css" "$work"
    run "$work/cells.sql" "$here/page.sql" "$here/figures.sql" "$here/sections.sql"
elif [ $# -lt 3 ] || [ -z "$3" ]; then
    run "$work/cells.sql" "$here/list.sql"
else
    run "$work/cells.sql" "$here/$format.sql" >"$work/table"
    [ -s "$work/table" ] || fail "this database has no table '$3' to report; leave the name out for a list"
    cat "$work/table"
fi
