/* One line on stderr that is drawn again and again. */
#ifndef GV_TRAINING_PROGRESS_BAR_H
#define GV_TRAINING_PROGRESS_BAR_H

#include <stdbool.h>
#include <stdint.h>

/* A zeroed bar has drawn nothing. */
typedef struct {
    bool drawn;
    double first_time, last_time;
    int64_t first_done;
} gv_progress_bar;

void gv_progress_bar_draw(gv_progress_bar *bar, int64_t done, int64_t total, double loss);

/* Ends the line, if there is one. */
void gv_progress_bar_end(gv_progress_bar *bar);

#endif
