/* The tuning in effect is made of layers, each read over the last: the shipped tuning.ini, the
 * level's own, the player's own, the file given with --tuning, and each --set. The level's is kept
 * apart from the others: it is a part of the level, and they decide the player's league. Faults are
 * handled as in config.h. */
#ifndef CONTENT_TUNING_LAYERS_H
#define CONTENT_TUNING_LAYERS_H

#include "config/tuning.h"
#include "content/catalogue.h"

#define TUNING_FILE "tuning.ini"
#define LEVEL_TUNING_ENDING ".tuning.ini"

/* What the command line asks for. */
typedef struct {
    const char *file;        /* or NULL */
    const char *const *sets; /* each is section.key=value */
    int set_count;
} tuning_request_t;

bool tuning_read_shipped(tuning_t *tuning, const places_t *places, report_t *report);
bool tuning_read_request(tuning_t *tuning, const tuning_request_t *request, report_t *report);

/* Reads NAME.tuning.ini, from beside a player's level, over `tuning`. */
bool tuning_read_level(tuning_t *tuning, const listing_t *listing, report_t *report);

/* The level's tuning, with each key that the player has changed from its default laid over it. */
tuning_t tuning_over_level(const tuning_t *own, const tuning_t *level);

/* Every layer but the level's. */
bool tuning_read_all(tuning_t *tuning, const places_t *places, const tuning_request_t *request,
                     report_t *report);

/* Saves how `tuning` differs from the shipped one as the player's own layer, and gives its path. */
bool tuning_save(const tuning_t *tuning, const places_t *places, char path[FILE_MAX_PATH],
                 report_t *report);

#endif
