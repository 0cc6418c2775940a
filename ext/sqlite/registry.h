/* Everything that the entry points register. registry.sh gathers each `const gv_function gv_...[]`
   of functions/ and each `const gv_stored_kind` of tables/ when the library is built. */
#ifndef GV_SQLITE_REGISTRY_H
#define GV_SQLITE_REGISTRY_H

#include "sqlite/plumbing/function.h"
#include "sqlite/plumbing/stored.h"

/* Ends in NULL, as gv_stored_kinds does. */
extern const gv_function *const gv_function_lists[];

#endif
