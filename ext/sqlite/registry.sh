#!/bin/sh
# Writes C that lists the functions and stored tables which the given files define (registry.h).
set -eu
lists=$(sed -n 's/^const gv_function \(gv_[a-z_]*\)\[\] =.*/\1/p' "$@")
kinds=$(sed -n 's/^const gv_stored_kind \(gv_[a-z_]*\) =.*/\1/p' "$@")
echo '#include "sqlite/registry.h"'
printf 'extern const gv_function %s[];\n' $lists
printf 'extern const gv_stored_kind %s;\n' $kinds
echo "const gv_function *const gv_function_lists[] = {$(printf '%s, ' $lists)NULL};"
echo "const gv_stored_kind *const gv_stored_kinds[] = {$(printf '&%s, ' $kinds)NULL};"
