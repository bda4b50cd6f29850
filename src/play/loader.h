/* Loads a level and its textures on a thread of its own, so that the game can show progress, or
 * play on while a changed map is compiled. */
#ifndef PLAY_LOADER_H
#define PLAY_LOADER_H

#include "play/play.h"

#include <pthread.h>

typedef struct {
    listing_t listing;
    const places_t *places;
    picture_format_t format;
    const char *theme; /* a song to read along with the level's own */
    bool fast;         /* a .map that is not in the cache gets no light bake */
} load_request_t;

/* The taker frees both. They are NULL after a failure, which is in `report`. */
typedef struct {
    loaded_level_t *loaded;
    stage_t *stage;
    report_t report;
} load_result_t;

/* All zeros is an idle loader. */
typedef struct {
    bool busy;
    load_request_t request;

    bool threaded;
    pthread_t thread;
    load_result_t result;
    _Atomic(const char *) step;
    _Atomic int percent;
    _Atomic int done, cancelled;
} loader_t;

/* The same work in the caller's thread. */
void load_now(const load_request_t *request, load_result_t *result);
void load_discard(load_result_t *result);

/* Cancels any load that is under way. */
void loader_start(loader_t *loader, const load_request_t *request);
void loader_cancel(loader_t *loader);

/* True, once, when the load has ended. */
bool loader_take(loader_t *loader, load_result_t *result);

#endif
