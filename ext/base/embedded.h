/* The files of sql/languages/, sql/studies/ and sql/report/, which the build compiles in. */
#ifndef GV_BASE_EMBEDDED_H
#define GV_BASE_EMBEDDED_H

typedef struct {
    const char *path; /* below sql/, such as "languages/it/fixes.tsv" */
    const char *text;
} gv_embedded_file;

/* Written by embed.sh, in the order of the paths; ends with a NULL path. */
extern const gv_embedded_file gv_embedded_files[];

/* The text of the file whose path `format` gives, in any letter case, or NULL. */
__attribute__((format(printf, 1, 2))) const char *gv_embedded_text(const char *format, ...);

#endif
