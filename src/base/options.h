/* Command lines. One table gives a program its options and its --help, and every program answers
 * bad usage in the same way. These functions end the process, so only a `main` should use them. */
#ifndef BASE_OPTIONS_H
#define BASE_OPTIONS_H

#include "base/common.h"

#define OPTIONS_MAX_REPEATS 512

enum {
    STATUS_OK = 0,
    STATUS_BAD_INPUT = 1,
    STATUS_BAD_USAGE = 2,
};

typedef struct {
    const char *name;  /* with its dashes: "--size", "-o" */
    const char *value; /* what --help calls its value, or NULL if it takes none */
    const char *help;
} option_t;

typedef struct {
    const char *program;
    const char *usage; /* what follows the program's name; it may go on for more lines */
    const option_t *table;
    int count;
    char **next; /* start it at argv + 1 */

    const char *name, *value; /* of the option or the word that was read last */
    bool only_words;          /* `--` has been seen */
} options_t;

enum {
    OPTION_END = -1,
    OPTION_WORD = -2, /* an argument that is not an option */
};

/* The next option's place in the table, or one of the two above. It takes `--name value` and
 * `--name=value`, and answers --help and --version itself. */
int options_next(options_t *options);

/* The last option's value, which must be a whole number in the range. */
int32_t options_integer(const options_t *options, int32_t low, int32_t high);

/* The last option's value as WxH, with both in the range. */
void options_size(const options_t *options, int low, int high, int *width, int *height);

/* Keeps the last option's value in `kept`, which must still be NULL: no file is passed over. */
void options_keep(const options_t *options, const char **kept);

/* Adds the last option's value to the `count` that it has had before. */
void options_append(const options_t *options, const char *values[OPTIONS_MAX_REPEATS], int *count);

/* Says what is wrong, and exits with STATUS_BAD_USAGE. */
_Noreturn void options_fail(const options_t *options, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
