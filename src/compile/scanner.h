/* The words and numbers of .map text. What is not there when it is expected fails the job. */
#ifndef COMPILE_SCANNER_H
#define COMPILE_SCANNER_H

#include "compile/job.h"

typedef struct {
    job_t *job;
    const char *next;
    int line;
} scanner_t;

/* Skips spaces, line ends and comments, and gives the next character; 0 at the end. */
char scanner_peek(scanner_t *scanner);

/* Steps over the numbers that come next on this line, whatever their size. */
void scanner_skip_numbers(scanner_t *scanner);

bool scanner_accept(scanner_t *scanner, char symbol);
void scanner_expect(scanner_t *scanner, char symbol, const char *what);
double scanner_number(scanner_t *scanner, const char *what);

/* What is between quotes, or else up to the next space, as a string in the job's memory. */
char *scanner_word(scanner_t *scanner, const char *what);

/* Fails with "expected WHAT, and found ...". */
_Noreturn void scanner_fail(scanner_t *scanner, const char *what);

/* Reads a number at `*text` and steps over it. Unlike strtod it ignores the locale, and gives the
 * same bits with every C library. */
bool scan_number(const char **text, double *value);

#endif
