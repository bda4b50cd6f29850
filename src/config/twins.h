/* The table of other games' entities that have a twin here. data/twins.ini describes its keys. */
#ifndef CONFIG_TWINS_H
#define CONFIG_TWINS_H

#include "base/bytes.h"
#include "base/report.h"
#include "math/fixed.h"

#define TWINS_FILE "twins.ini"
#define TWIN_WORD_SIZE 64
#define TWIN_MAX_SETS 8

typedef char twin_word_t[TWIN_WORD_SIZE];

/* The key is empty if the table does not give it. */
typedef struct {
    twin_word_t key, value;
} twin_pair_t;

typedef struct {
    int line; /* of its section */
    twin_word_t foreign, class, texture, travel;
    twin_pair_t when, unless, sets[TWIN_MAX_SETS];
    int set_count;
    fix16_t raise, turn, wait;
    fix16_t box[2]; /* width and height */
} twin_t;

/* Fills the empty buffer `twins`. With no file, it stays empty. Faults are handled as in config.h.
 */
bool twins_load(buffer_t *twins, const char *path, report_t *report);

#endif
