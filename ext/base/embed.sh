#!/bin/sh
# Writes C that holds the given files of sql/ (base/embedded.h).
set -eu
echo '#include "base/embedded.h"'
echo 'const gv_embedded_file gv_embedded_files[] = {'
for file; do
    echo "{\"${file#sql/}\", (const char *)(const unsigned char[]){"
    od -An -v -tx1 "$file" | sed 's/\([0-9a-f][0-9a-f]\)/0x\1,/g'
    echo '0}},'
done
echo '{0}};'
