#include "training/progress_bar.h"

#include <math.h>
#include <stdio.h>

#include "base/cancel.h"

#define FULL_BAR "=============================="
#define SECONDS_BETWEEN_DRAWINGS 0.1

void gv_progress_bar_draw(gv_progress_bar *bar, int64_t done, int64_t total, double loss) {
    double now = gv_seconds(), share = (double)done / (double)total;
    if (!bar->drawn)
        *bar = (gv_progress_bar){.drawn = true, .first_time = now, .first_done = done};
    else if (done < total && now < bar->last_time + SECONDS_BETWEEN_DRAWINGS)
        return;
    bar->last_time = now;

    char left[48] = "";
    if (done > bar->first_done && done < total) {
        double pace = (now - bar->first_time) / (double)(done - bar->first_done);
        long seconds = lround(pace * (double)(total - done));
        snprintf(left, sizeof left, "%ld:%02ld:%02ld left", seconds / 3600, seconds / 60 % 60,
                 seconds % 60);
    }
    int width = (int)sizeof FULL_BAR - 1;
    long thousandths = isfinite(loss) ? lround(loss * 1000) : 0; /* "%f" follows the locale */
    fprintf(stderr, "\rtraining [%-*.*s] %3d%%  loss %ld.%03ld  %-14s", width, (int)(share * width),
            FULL_BAR, (int)(share * 100), thousandths / 1000, thousandths % 1000, left);
    fflush(stderr);
}

void gv_progress_bar_end(gv_progress_bar *bar) {
    if (bar->drawn)
        fputc('\n', stderr);
    bar->drawn = false;
}
