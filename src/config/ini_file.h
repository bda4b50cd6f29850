/* INI text to entries. minIni does the parsing. It reports no faults and no line numbers, so each
 * line is checked first, and it is given only the lines that it will read as they were meant. */
#ifndef CONFIG_INI_FILE_H
#define CONFIG_INI_FILE_H

#include "base/report.h"

#include <stdio.h>

#define INI_MAX_FILE_BYTES MEBIBYTE
#define INI_MAX_LINE_LENGTH 400 /* without its comment */
#define INI_MAX_ERRORS 100      /* of form, or of content, after which the rest is not read */

typedef struct {
    const char *file;
    int line;
    int section_line;
    const char *section;
    const char *key;
    const char *value;
    bool may_be_cut; /* its comment starts as text might go on: `Level #2`, or `up; down` */
} ini_entry_t;

typedef void ini_entry_fn(void *context, const ini_entry_t *entry);

/* Calls `visit` for each sound `key = value` in the C string `text`, in order, and reports the
 * other lines. */
void ini_file_browse(const char *name, const char *text, ini_entry_fn *visit, void *context,
                     report_t *report);

/* minIni reads only named files. The build has it call this in place of fopen, so the name that it
 * is given is the text itself, and it needs no file system. */
FILE *ini_file_open_text(const char *text, const char *mode);

#endif
