/* Errors and warnings, in the form `file:line: what is wrong, and what to do`. */
#ifndef BASE_REPORT_H
#define BASE_REPORT_H

#include "base/common.h"

#define REPORT_MAX_LENGTH 768

/* All zeros is a report that prints to standard error. */
typedef struct {
    bool quiet; /* keep the messages, and print none */
    int errors;
    int warnings;
    char first_error[REPORT_MAX_LENGTH];
    char last_warning[REPORT_MAX_LENGTH];
} report_t;

/* A `line` of 0 means the file as a whole. Returns false, so that a failing function can end with
 * `return report_error(...)`. */
bool report_error(report_t *report, const char *file, int line, const char *format, ...)
    PRINTF_LIKE(4, 5);

void report_warning(report_t *report, const char *file, int line, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Counts the messages of `other` in `report` too, and prints nothing again. */
void report_add(report_t *report, const report_t *other);

#endif
