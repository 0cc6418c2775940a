/*
 * A closed list of names, written "first|second/alias|third" in the order of its enum. Matching
 * ignores case and punctuation, so Latin1 is latin-1.
 */
#ifndef GV_SQLITE_CHOICES_H
#define GV_SQLITE_CHOICES_H

#include "base/str.h"

typedef struct {
    char text[512];
} gv_name_list;

/* The position of `name`, or -1. */
int gv_choice_find(const char *choices, gv_str name);

/* The main name at a position, or NULL. */
gv_str gv_choice_name(const char *choices, int position);

/* "first, second, third", for messages. */
gv_name_list gv_choice_list(const char *choices);
void gv_name_list_add(gv_name_list *list, gv_str name);

#endif
