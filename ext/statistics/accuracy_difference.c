#include "statistics/accuracy_difference.h"

#include <math.h>

#include "statistics/intervals.h"

gv_test gv_accuracy_difference(const gv_differences *all) {
    double mean = all->sum / all->count, shared = 0;
    double linked = 0; /* the pairs of questions that share an item: centring takes their part */
    double uses = 0, squared_uses = 0; /* of the items */
    for (size_t i = 0; i < all->group_count; i++) {
        const gv_question_group *group = &all->groups[i];
        double residual = group->sum - group->count * mean;
        shared += group->sign * residual * residual;
        linked += group->sign * group->count * group->count;
        uses += (group->sign > 0) * group->count;
        squared_uses += (group->sign > 0) * group->count * group->count;
    }
    double pairs = all->count * all->count;
    if (linked >= pairs)
        return gv_untested(mean);
    double variance = fmax(shared / (pairs - linked), (all->squares - all->sum * mean) / pairs);
    double deviation = sqrt(fmax(0, variance));
    size_t items = (size_t)fmax(2, round(uses * uses / squared_uses)); /* were they used evenly */
    double reach = gv_student_95((double[]){1}, &items, 1) * deviation;
    return (gv_test){{mean, mean - reach, mean + reach},
                     mean == 0 ? 1 : gv_student_p(mean / deviation, items - 1)};
}
