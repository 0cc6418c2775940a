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

for file; do
    shift
    set -- "$@" "vectors=$file"
done
here=$(dirname -- "$0")
PRINT=$(printf '.mode %s\n.headers on\n' "$mode" && cat -- "$here/table.sql") \
    exec sh "$here/../make/study.sh" :memory: compare "pairs=$pairs" "nouns=$nouns" progress=false "$@"
