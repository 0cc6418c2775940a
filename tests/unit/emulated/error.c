/* The one function of base/ that the kernels link to, so that they cross-compile with no library.
 */
#include "base/error.h"

void gv_error_set(gv_error *error, gv_status status, const char *format, ...) {
    (void)format;
    error->status = status;
}
