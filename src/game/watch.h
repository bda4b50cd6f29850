/* Notices when the files behind a course are saved. It looks at a few each tick. */
#ifndef GAME_WATCH_H
#define GAME_WATCH_H

#include "game/course.h"

typedef enum {
    WATCH_LEVEL,
    WATCH_TUNING,
    WATCH_MATERIALS,
    WATCH_PICTURES,
    WATCH_KIND_COUNT,
    WATCH_NOTHING = WATCH_KIND_COUNT,
} watch_kind_t;

typedef struct {
    uint32_t stamps[WATCH_KIND_COUNT]; /* of the files as they were last read */
    uint32_t seen[WATCH_KIND_COUNT];   /* at the last look */
    uint32_t ticks;
    uint32_t next_picture, pictures_so_far;
} watch_t;

typedef struct {
    const course_t *course;
    const places_t *places;
    const char *tuning_file; /* or NULL */
} watched_t;

/* Takes the files of one kind as they are now. Call it just before they are read. */
void watch_mark(watch_t *watch, const watched_t *watched, watch_kind_t kind);

/* A kind of file that has changed, and has then been still for long enough to be whole. */
watch_kind_t watch_tick(watch_t *watch, const watched_t *watched);

#endif
