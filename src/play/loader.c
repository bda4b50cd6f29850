#include "play/loader.h"

#include "play/missing.h"

#include <string.h>

#define STACK_BYTES (2 * MEBIBYTE) /* some C libraries give a thread only 128 KiB */

static bool note_progress(void *context, const char *step, int percent)
{
    loader_t *loader = context;
    loader->step = step;
    loader->percent = percent;
    if (loader->cancelled)
        loader->result.report.quiet = true;
    return !loader->cancelled;
}

static void load_with(const load_request_t *request, const compile_options_t *options,
                      load_result_t *result)
{
    const places_t *places = request->places;
    report_t *report = &result->report;
    loaded_level_t *loaded = loaded_level_open(&request->listing, places, options, report);
    result->stage = loaded ? play_create_stage(loaded, places, &request->format, report) : NULL;
    if (!result->stage) {
        loaded_level_free(loaded);
        return;
    }
    missing_report(&loaded->level, loaded->listing.path, places, report);
    if (places->levels[0] && strncmp(loaded->folder, places->levels, strlen(places->levels)) == 0)
        missing_report_stray_tuning(loaded, report);
    loaded_level_read_songs(loaded, places, report);
    songs_add(&loaded->songs, request->theme, loaded->listing.path, places, report);
    result->loaded = loaded;
}

void load_now(const load_request_t *request, load_result_t *result)
{
    load_with(request, &(compile_options_t){.fast = request->fast}, result);
}

void load_discard(load_result_t *result)
{
    stage_destroy(result->stage);
    loaded_level_free(result->loaded);
}

static void *load(void *context)
{
    loader_t *loader = context;
    compile_options_t options = {
        .fast = loader->request.fast, .progress = note_progress, .context = loader};
    load_with(&loader->request, &options, &loader->result);
    loader->done = true;
    return NULL;
}

void loader_start(loader_t *loader, const load_request_t *request)
{
    load_request_t copy = *request;
    loader_cancel(loader);
    loader->busy = true;
    loader->request = copy;
    loader->result = (load_result_t){0};
    loader->step = NULL;
    loader->percent = loader->done = loader->cancelled = 0;

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    loader->threaded = pthread_create(&loader->thread, &attributes, load, loader) == 0;
    pthread_attr_destroy(&attributes);
    if (!loader->threaded)
        load(loader);
}

static load_result_t finish(loader_t *loader)
{
    if (loader->threaded)
        pthread_join(loader->thread, NULL);
    loader->busy = false;
    return loader->result;
}

void loader_cancel(loader_t *loader)
{
    if (!loader->busy)
        return;
    loader->cancelled = true;
    load_result_t result = finish(loader);
    load_discard(&result);
}

bool loader_take(loader_t *loader, load_result_t *result)
{
    if (!loader->busy || !loader->done)
        return false;
    *result = finish(loader);
    return true;
}
