#!/bin/sh
# Prints the compare study's tables for some vector files. sql/manual/compare.md explains them.
set -eu

usage() {
    cat >&2 <<EOF
usage: sh $0 [-p PAIRS] [-n NOUNS] [-a ANALOGIES] [-w WEAT [-l LANGUAGE]]
           [-f table|csv|markdown] [-t results|analogies|weat|differences] VECTORS...
   or: make compare VECTORS='a.vec b.bin' PAIRS=file [NOUNS=file] [ANALOGIES=file] [WEAT=file] [FORMAT=csv]
EOF
    exit 2
}

pairs= nouns= analogies= weat= language= tables= mode=column
while getopts p:n:a:w:l:f:t: option; do
    case $option:${OPTARG-} in
    p:*) pairs=$OPTARG ;;
    n:*) nouns=$OPTARG ;;
    a:*) analogies=$OPTARG ;;
    w:*) weat=$OPTARG ;;
    l:*) language=$OPTARG ;;
    t: | t:results | t:analogies | t:weat | t:differences) tables=$OPTARG ;;
    f:table) mode=column ;;
    f:csv | f:markdown) mode=$OPTARG ;;
    *) usage ;;
    esac
done
shift $((OPTIND - 1))
[ -n "$pairs$nouns$analogies$weat" ] && [ $# -gt 0 ] || usage

# A terminal gets every table, and the formats that programs read get the first.
if [ -z "$tables" ]; then
    [ -z "$pairs$nouns" ] || tables='results '
    tables="$tables${analogies:+analogies }${weat:+weat }"
    [ $# -eq 1 ] || tables="${tables}differences"
    [ $mode = column ] || tables=${tables%% *}
fi

for file; do
    shift
    set -- "$@" "vectors=$file"
done
here=$(dirname -- "$0")
PRINT=$(printf '.mode %s\n.headers on\n' "$mode")
gap=
for table in $tables; do
    PRINT=$(printf '%s\n' "$PRINT" $gap && cat -- "$here/$table.sql")
    gap=.print
done
PRINT=$PRINT exec sh "$here/../make/study.sh" :memory: compare "pairs=$pairs" "nouns=$nouns" \
    "analogies=$analogies" "weat=$weat" "language=$language" progress=false "$@"
