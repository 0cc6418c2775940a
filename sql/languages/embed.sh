#!/bin/sh
# Writes C that holds the given sql/languages/<language>/<table>.tsv files (formats/language_data.h).
set -eu
echo '#include "formats/language_data.h"'
echo 'const gv_language_file gv_language_files[] = {'
for file; do
    name=${file#sql/languages/}
    echo "{\"${name%.tsv}\", (const char *)(const unsigned char[]){"
    od -An -v -tx1 "$file" | sed 's/\([0-9a-f][0-9a-f]\)/0x\1,/g'
    echo '0}},'
done
echo '{0}};'
