/* The table that describes one kind of INI file: each key's field, unit and range. */
#ifndef CONFIG_KEY_H
#define CONFIG_KEY_H

#include "math/fixed.h"

#define CONFIG_TEXT_SIZE 256

typedef enum {
    CONFIG_SWITCH, /* a flag_t: 1, yes, on, true, or their opposites */
    CONFIG_WHOLE,  /* an int32_t from `low` to `high` */
    CONFIG_NUMBER, /* a fix16_t from `low` to `high`; with the unit "s", also as on a clock */
    CONFIG_CHOICE, /* an int32_t: an index into `choices` */
    CONFIG_TEXT,   /* a char[CONFIG_TEXT_SIZE] */
    CONFIG_NAMED,  /* an int32_t, as `names` reads and writes it */
} config_kind_t;

/* A truth value that fills a word, so that a struct of words has no padding to hash. */
typedef int32_t flag_t;

/* For choices that are too many to list. */
typedef struct {
    bool (*parse)(const char *text, int32_t *value);
    void (*format)(int32_t value, char text[CONFIG_TEXT_SIZE]);
    const char *description; /* of what the value may be */
} config_names_t;

typedef struct {
    const char *section;
    const char *name;
    config_kind_t kind;
    size_t offset; /* of the field, in the struct of values */
    int32_t initial, low, high;
    const char *unit; /* may be NULL */
    const char *help;
    const char *const *choices; /* ends with NULL */
    const char *initial_text;   /* may be NULL */
    const config_names_t *names;
} config_key_t;

/* The keys of one section stand together. */
typedef struct {
    const config_key_t *keys;
    size_t count;
} config_table_t;

#endif
