#include "game/loader.h"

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

static void *load(void *context)
{
    loader_t *loader = context;
    const load_request_t *request = &loader->request;
    load_result_t *result = &loader->result;
    compile_options_t options = {
        .fast = request->fast, .progress = note_progress, .context = loader};
    result->course = course_load(&request->listing, request->places, &options, &result->report);
    if (result->course)
        result->stage =
            play_create_stage(result->course, request->places, &request->format, &result->report);
    if (!result->stage) {
        course_free(result->course);
        result->course = NULL;
    }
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
    if (result.stage)
        stage_destroy(result.stage);
    course_free(result.course);
}

bool loader_take(loader_t *loader, load_result_t *result)
{
    if (!loader->busy || !loader->done)
        return false;
    *result = finish(loader);
    return true;
}
