/*
 * Options, from a JSON object or from key=value arguments, into a struct, by a declared table:
 *
 *     static const gv_option VOCAB_OPTIONS[] = {
 *         GV_INTEGER_OPTION(vocab_settings, min_count, 1, 0, GV_MAX_TOKENS, "drops rarer words"),
 *         GV_OPTION_GROUP(vocab_settings, tokens, gv_token_options),
 *         {0},
 *     };
 *
 * An option has its field's name. A default may lie outside the range, to mean "not given";
 * `.computed` then says in words what is used instead.
 */
#ifndef GV_SQLITE_OPTIONS_H
#define GV_SQLITE_OPTIONS_H

#include "base/arena.h"
#include "base/limits.h"
#include "sqlite/plumbing/call.h"

typedef enum {
    GV_OPTION_INTEGER, /* int64_t */
    GV_OPTION_REAL,    /* double */
    GV_OPTION_BOOLEAN, /* bool; 0 and 1 pass too, as json_object() writes them */
    GV_OPTION_CHOICE,  /* int, a position in `text` (choices.h) */
    GV_OPTION_TEXT,    /* const char *; null gives NULL, and absence the very pointer `text` */
    GV_OPTION_ARRAY,   /* const char *, a JSON array's text; NULL by default */
    GV_OPTION_MEMBERS, /* the options of `group`, in a nested struct */
} gv_option_type;

typedef struct gv_option {
    const char *name; /* NULL ends the table */
    gv_option_type type;
    bool required; /* the implementation refuses to go without it */
    size_t offset;
    double initial, least, most;
    const char *text;
    const struct gv_option *group;
    const char *meaning;
    const char *computed; /* "the usable cores": a default that is no fixed value */
} gv_option;

/* A field of the wrong C type does not compile. */
#define GV_OPTION_AT(settings, field, c_type, option_type)                                         \
    .name = #field, .type = (option_type),                                                         \
    .offset = _Generic(((settings *)0)->field, c_type /* NOLINT(bugprone-macro-parentheses) */     \
                       : offsetof(settings, field))

/* Each ends with the meaning, which `.computed` or `.required` may follow. */
#define GV_INTEGER_OPTION(settings, field, value, low, high, ...)                                  \
    {                                                                                              \
        GV_OPTION_AT(settings, field, int64_t, GV_OPTION_INTEGER),                                 \
            .initial = (value), .least = (low), .most = (double)(high), .meaning = __VA_ARGS__     \
    }
#define GV_REAL_OPTION(settings, field, value, low, high, ...)                                     \
    {                                                                                              \
        GV_OPTION_AT(settings, field, double, GV_OPTION_REAL),                                     \
            .initial = (value), .least = (low), .most = (high), .meaning = __VA_ARGS__             \
    }
#define GV_BOOLEAN_OPTION(settings, field, value, ...)                                             \
    {                                                                                              \
        GV_OPTION_AT(settings, field, bool, GV_OPTION_BOOLEAN), .initial = (value),                \
                                                                .meaning = __VA_ARGS__             \
    }
#define GV_CHOICE_OPTION(settings, field, value, choices, ...)                                     \
    {                                                                                              \
        GV_OPTION_AT(settings, field, int, GV_OPTION_CHOICE),                                      \
            .initial = (value), .text = (choices), .meaning = __VA_ARGS__                          \
    }
#define GV_TEXT_OPTION(settings, field, value, ...)                                                \
    {                                                                                              \
        GV_OPTION_AT(settings, field, const char *, GV_OPTION_TEXT), .text = (value),              \
                                                                     .meaning = __VA_ARGS__        \
    }
#define GV_ARRAY_OPTION(settings, field, ...)                                                      \
    { GV_OPTION_AT(settings, field, const char *, GV_OPTION_ARRAY), .meaning = __VA_ARGS__ }
#define GV_OPTION_GROUP(settings, field, options)                                                  \
    {                                                                                              \
        .name = #field, .type = GV_OPTION_MEMBERS, .offset = offsetof(settings, field),            \
        .group = (options)                                                                         \
    }

#define GV_SEED_OPTION(settings, meaning)                                                          \
    GV_INTEGER_OPTION(settings, seed, 1, 0, INT64_MAX, meaning)
#define GV_THREADS_OPTION(settings)                                                                \
    GV_INTEGER_OPTION(settings, threads, 0, 1, GV_MAX_THREADS, "how many threads share the work",  \
                      .computed = "the usable cores")

static inline bool gv_option_in_range(const gv_option *option, double number) {
    return number >= option->least && number <= option->most;
}

/* INT64_MAX stands for no limit. */
static inline bool gv_option_has_most(const gv_option *option) {
    return option->most < 0x1p63;
}

/* Gives `field`, which has the option's C type, its default. */
void gv_option_reset(const gv_option *option, void *field);

/*
 * Fills the `size` bytes of `settings` from a JSON argument, by the options of the call's function.
 * The statement owns their strings.
 */
bool gv_arg_options(const gv_call *call, int index, void *settings, size_t size, gv_error *error);

/* Fills `settings` from the arguments of CREATE VIRTUAL TABLE. `strings` owns their strings. */
bool gv_parse_create_arguments(const char *const *arguments, int count, const gv_option *options,
                               void *settings, gv_arena *strings, gv_error *error);

#endif
