#include "statistics/accuracy_difference.h"

#include <math.h>

#include "statistics/intervals.h"

gv_test gv_accuracy_difference(const gv_differences *all) {
    double mean = all->sum / all->count, shared = 0, unevenness = 0;
    size_t items = 0;
    for (size_t i = 0; i < all->group_count; i++) {
        const gv_question_group *group = &all->groups[i];
        double residual = group->sum - group->count * mean, share = group->count / all->count;
        shared += group->sign * residual * residual;
        unevenness += group->sign * share * share;
        items += group->sign > 0;
    }
    /* `unevenness` is the chance that two questions share an item, and so what centring takes. */
    if (items < 2 || unevenness > 1 - 0.5 / (all->count * all->count))
        return gv_untested(mean);
    double variance = fmax(shared / (1 - unevenness), all->squares - all->sum * mean);
    size_t independent = (size_t)fmax(2, round(1 / unevenness));
    double reach =
        gv_student_95((double[]){1}, &independent, 1) * sqrt(fmax(0, variance)) / all->count;
    return (gv_test){{mean, mean - reach, mean + reach},
                     mean == 0 ? 1 : erfc(fabs(mean) / reach * GV_NORMAL_95 / M_SQRT2)};
}
