#!/bin/sh
# Calls gv_study in the sqlite3 shell, for the make targets.
#
#     study.sh DATABASE STUDY [SETTING=VALUE | -read FILE]...
#
# A FILE is SQL that may change the table `setting`. The findings go to standard output, by the SQL
# of $PRINT or else as gv_report's text.
set -eu
[ $# -ge 2 ] || { echo "usage: study.sh DATABASE STUDY [SETTING=VALUE | -read FILE]..." >&2; exit 2; }

case $1 in /* | :memory:) database=$1 ;; *) database=./$1 ;; esac
study=$2
shift 2

here=$(dirname -- "$0")
. "$here/library.sh"

settings() {
    while [ $# -gt 0 ]; do
        if [ "$1" = -read ]; then
            cat -- "$2" || return
            printf '\n;\n'
            shift
        elif [ -n "${1#*=}" ]; then
            echo "INSERT INTO setting VALUES ($(sql_text "${1%%=*}"), $(sql_text "${1#*=}"));"
        fi
        shift
    done
}
script=$(settings "$@")
report="SELECT gv_report(json_object('format', 'text', 'name', name)) FROM gv_studies
        ORDER BY ended DESC LIMIT 1;"

mkdir -p -- "$(dirname -- "$database")"
{
    echo ".timeout 60000"
    echo "SELECT 1 WHERE load_extension($(sql_text "$library")) NOTNULL;"
    echo "CREATE TEMP TABLE setting (name, value);"
    printf '%s\n' "$script"
    cat -- "$here/parameters.sql"
    echo ".mode off"
    echo "SELECT gv_study($(sql_text "$study"), @settings);"
    echo ".mode list"
    printf '%s\n' "${PRINT:-$report}"
} | "${SQLITE3:-sqlite3}" -init /dev/null -batch -bail "$database"
