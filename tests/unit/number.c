/* Numbers to and from text, against the C library in the "C" locale. */
#include "base/number.h"

#include <math.h>

#include "base/random.h"
#include "check.h"

static void check_round_trips(void) {
    gv_random random = {1};
    for (int i = 0; i < 50000; i++) {
        double number = (gv_random_unit(&random) - 0.5) * pow(10, i % 60 - 30), read;
        char text[64];
        snprintf(text, sizeof text, "%.*g", 1 + i % 20, number);
        CHECK(gv_parse_real(gv_str_of(text), &read) && read == strtod(text, NULL));
        CHECK(strtod(gv_format_real(number).text, NULL) == number);
        CHECK((float)strtod(gv_format_float((float)number).text, NULL) == (float)number);
    }
}

static void check_floats_against_printf(void) {
    gv_random random = {2};
    for (int i = 0; i < 50000; i++) {
        float number = (float)((gv_random_unit(&random) - 0.5) * pow(10, i % 14 - 6));
        char text[64] = "nan";
        for (int digits = 7; strtof(text, NULL) != number; digits++)
            snprintf(text, sizeof text, "%.*g", digits, (double)number);
        CHECK(strcmp(gv_format_float(number).text, text) == 0);
    }
}

static void check_refusals(void) {
    static const char *const texts[] = {"",    "-",   ".",     "1e",  "1,5",
                                        "nan", "inf", "1e999", "0x1", "1 "};
    double real;
    int64_t integer;
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        CHECK(!gv_parse_real(gv_str_of(texts[i]), &real));
        CHECK(!gv_parse_integer(gv_str_of(texts[i]), &integer));
    }
    CHECK(!gv_parse_integer(gv_str_of("9223372036854775808"), &integer));
    CHECK(gv_parse_integer(gv_str_of("-9223372036854775808"), &integer) && integer == INT64_MIN);
}

int main(void) {
    check_round_trips();
    check_floats_against_printf();
    check_refusals();
    return 0;
}
