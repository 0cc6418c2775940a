#!/bin/sh
# Calls gv_report on a study's database. sql/manual/reports.md explains it.
set -eu

fail() {
    printf 'report: %s\n' "$1" >&2
    exit 1
}

usage() {
    cat >&2 <<EOF
usage: sh $0 [-n RUN] DATABASE [html|markdown|csv|latex|svg|text [TABLE]]
   or: sh $0 [-n RUN] -o PAGE DATABASE     (with -o '', the page goes beside the database)
EOF
    exit 2
}

# Whether gramvec wrote this page. Those of 0.1.0 do not say so, and are known by their heading.
is_report() {
    [ "$(head -c 15 "$1")" = '<!DOCTYPE html>' ] &&
        head -n 80 "$1" | grep -qxF -e '<header><h1>Study report</h1></header><nav>' \
            -e '<html lang="en"><head><meta charset="utf-8"><meta name="generator" content="gramvec">'
}

run= page= to_file=false
while getopts n:o: option; do
    case $option in
    n) run=$OPTARG ;;
    o) page=$OPTARG to_file=true ;;
    *) usage ;;
    esac
done
shift $((OPTIND - 1))
[ $# -ge 1 ] && [ $# -le 3 ] || usage
[ $# -eq 1 ] || ! $to_file || usage
[ -f "$1" ] || fail "there is no database '$1'; 'make demo' writes one"
# With ./ in front, no program takes a path for an option or a URI.
case $1 in /*) database=$1 ;; *) database=./$1 ;; esac

if $to_file; then
    [ -n "$page" ] || case ${1##*/} in ?*.*) page=${1%.*}.html ;; *) page=$1.html ;; esac
    case $page in /*) target=$page ;; *) target=./$page ;; esac
    if [ -e "$target" ]; then
        [ -f "$target" ] && { [ ! -s "$target" ] || is_report "$target"; } ||
            fail "'$page' is not a page that gramvec wrote, so it stays; move it, or name another file with REPORT= or -o"
    fi
fi

here=$(dirname -- "$0")
. "$here/../make/library.sh"

# query_only, unlike -readonly, lets SQLite roll back what a killed writer left half done. The text
# passes through this script because the sqlite3 shell does not notice when a write fails.
text=$("${SQLITE3:-sqlite3}" -init /dev/null -batch -bail -list -noheader "$database" \
    '.timeout 10000' 'PRAGMA query_only = ON' 'PRAGMA trusted_schema = OFF' \
    "SELECT 1 WHERE load_extension($(sql_text "$library")) IS NOT NULL" \
    "SELECT gv_report(json_object('format', $(sql_text "${2:-html}"),
        'table', nullif($(sql_text "${3-}"), ''), 'name', nullif($(sql_text "$run"), '')))")

if ! $to_file; then
    [ -z "$text" ] || printf '%s\n' "$text" || fail "the report could not be written; is the disk full?"
    exit
fi

new=$target.$$.new
trap 'rm -f "$new"' EXIT
trap 'exit 130' HUP INT TERM
# Starting from a copy keeps the old page's permissions.
{ [ ! -f "$target" ] || cp -p "$target" "$new"; } && printf '%s\n' "$text" >"$new" && mv -f "$new" "$target" ||
    fail "'$page' could not be written, and is as it was; check its folder and the room on the disk"
printf 'The report is in %s.\n' "$page"
