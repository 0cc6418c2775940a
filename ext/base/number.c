#include "base/number.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { LARGEST_EXACT_POWER = 22, MOST_DIGITS = 400, EXPONENT_CAP = 100000 };

static const double POWERS[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

/* Removes a leading sign, and tells whether it was a minus. */
static bool take_sign(gv_str *text) {
    bool negative = text->size > 0 && text->data[0] == '-';
    if (negative || (text->size > 0 && text->data[0] == '+'))
        *text = gv_str_from(*text, 1);
    return negative;
}

bool gv_parse_integer(gv_str text, int64_t *number) {
    int sign = take_sign(&text) ? -1 : 1;
    int64_t value = 0;
    for (size_t i = 0; i < text.size; i++)
        if (!is_digit(text.data[i]) || __builtin_mul_overflow(value, 10, &value) ||
            __builtin_add_overflow(value, sign * (text.data[i] - '0'), &value))
            return false;
    *number = value;
    return text.size > 0;
}

/* strtod is safe from the locale once the number is spelt with no decimal point. */
static double round_slowly(gv_str mantissa, int64_t exponent) {
    char plain[MOST_DIGITS + 32];
    size_t size = 0;
    for (size_t i = 0; i < mantissa.size; i++)
        if (is_digit(mantissa.data[i]))
            plain[size++] = mantissa.data[i];
    snprintf(plain + size, sizeof plain - size, "e%lld", (long long)exponent);
    return strtod(plain, NULL);
}

bool gv_parse_real(gv_str text, double *number) {
    bool negative = take_sign(&text);
    uint64_t digits = 0;
    size_t at = 0;
    for (; at < text.size && is_digit(text.data[at]); at++)
        digits = digits * 10 + (uint64_t)(text.data[at] - '0');
    size_t whole = at, fraction = 0;
    if (at < text.size && text.data[at] == '.')
        for (at++; at < text.size && is_digit(text.data[at]); at++, fraction++)
            digits = digits * 10 + (uint64_t)(text.data[at] - '0');
    if (whole + fraction == 0 || whole + fraction > MOST_DIGITS)
        return false;
    int64_t exponent = 0;
    if (at < text.size && (gv_ascii_lower(text.data[at]) != 'e' ||
                           !gv_parse_integer(gv_str_from(text, at + 1), &exponent) ||
                           exponent > EXPONENT_CAP || exponent < -EXPONENT_CAP))
        return false;
    exponent -= (int64_t)fraction;

    double value;
    if (whole + fraction > 19 || digits >> DBL_MANT_DIG || llabs(exponent) > LARGEST_EXACT_POWER)
        value = round_slowly((gv_str){text.data, at}, exponent);
    else /* both operands are exact, so the one operation rounds correctly */
        value =
            exponent < 0 ? (double)digits / POWERS[-exponent] : (double)digits * POWERS[exponent];
    *number = negative ? -value : value;
    return isfinite(value);
}

static gv_number_text print_digits(double number, int digits) {
    char local[sizeof(gv_number_text)];
    gv_number_text printed = {""};
    size_t size = 0;
    snprintf(local, sizeof local, "%.*g", digits, number);
    for (const char *at = local; *at; at++) {
        /* Whatever else the locale printed, in one byte or several, is its decimal point. */
        if (is_digit(*at) || strchr("+-einfa", *at))
            printed.text[size++] = *at;
        else if (size > 0 && printed.text[size - 1] != '.')
            printed.text[size++] = '.';
    }
    return printed;
}

static gv_number_text print_shortest(double number, int digits, int most, bool single) {
    for (;; digits++) {
        gv_number_text printed = print_digits(number, digits);
        double read;
        if (digits == most || !gv_parse_real(gv_str_of(printed.text), &read) ||
            (single ? (double)(float)read : read) == number)
            return printed;
    }
}

gv_number_text gv_format_real(double number) {
    return print_shortest(number, DBL_DIG, DBL_DECIMAL_DIG, false);
}

/* Spells `scaled` / 10^`decimals` with no trailing zeros. */
static gv_number_text print_scaled(bool negative, uint32_t scaled, int decimals) {
    for (; decimals > 0 && scaled % 10 == 0; decimals--)
        scaled /= 10;
    char reversed[sizeof(gv_number_text)];
    int count = 0;
    for (; scaled > 0 || count <= decimals; scaled /= 10)
        reversed[count++] = (char)('0' + scaled % 10);
    gv_number_text printed = {"-"};
    for (size_t size = negative; count-- > 0;) {
        printed.text[size++] = reversed[count];
        if (count == decimals && count > 0)
            printed.text[size++] = '.';
    }
    return printed;
}

/* The usual sizes need no printf: a float times a power of ten up to 10^12 is an exact double. */
gv_number_text gv_format_float(float number) {
    double size = fabs((double)number);
    if (size >= 1e-4 && size < 1e6) {
        int decimals = 1;
        while (size * POWERS[decimals] < 1e6) /* until it has seven digits */
            decimals++;
        for (;; decimals++) {
            double scaled = rint(size * POWERS[decimals]);
            if ((double)(float)(scaled / POWERS[decimals]) == size)
                return print_scaled(number < 0, (uint32_t)scaled, decimals);
        }
    }
    return print_shortest(number, FLT_DIG + 1, FLT_DECIMAL_DIG, true);
}
