/* Notices when the files behind a level are saved. It looks at them on a thread of its own, so
 * that a slow card never holds up a frame. */
#ifndef CONTENT_WATCH_H
#define CONTENT_WATCH_H

#include "content/loaded_level.h"

typedef enum {
    WATCH_LEVEL,
    WATCH_TUNING,
    WATCH_LEVEL_TUNING,
    WATCH_MATERIALS,
    WATCH_CARD,
    WATCH_PICTURES,
    WATCH_KIND_COUNT,
    WATCH_NOTHING = WATCH_KIND_COUNT,
} watch_kind_t;

typedef struct watch watch_t;

/* `tuning_file` may be NULL. Both must outlive it. NULL if there is not enough memory. */
watch_t *watch_create(const places_t *places, const char *tuning_file);
void watch_destroy(watch_t *watch);

/* Takes a level's file as it is now, and forgets all others. Call it just before that is read. A
 * shipped level is seldom edited, so only its INI files are watched, and at leisure. */
void watch_begin(watch_t *watch, const listing_t *listing);

/* Watches the rest of a shipped level's files too, from now on. */
void watch_closely(watch_t *watch, const loaded_level_t *loaded);

/* Takes the files of one kind as they are now. */
void watch_mark(watch_t *watch, const loaded_level_t *loaded, watch_kind_t kind);

/* A kind of file that has changed, and has then been still for long enough to be whole. */
watch_kind_t watch_tick(watch_t *watch);

/* Returns when no look is under way. */
void watch_wait(watch_t *watch);

#endif
