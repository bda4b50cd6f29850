#include "compile/compile.h"

#include "base/text.h"
#include "base/workers.h"
#include "compile/collision.h"
#include "compile/draw_tree.h"
#include "compile/entities.h"
#include "compile/lightmaps.h"

static void run_stages(job_t *job, const char *text, buffer_t *lvl)
{
    output_t output = {0};
    job_progress(job, "reading", 0);
    map_t map = map_parse(job, text);
    entities_world(job, &map);
    solid_list_t solids = solids_gather(job, &map);
    entities_compile(job, &map, &solids, &output);
    lighting_t lighting = lighting_prepare(job, &map, &solids, &output);

    job_progress(job, "building collision", 3);
    collision_compile(job, &solids, &output);

    job_progress(job, "cutting hidden faces", 7);
    piece_list_t pieces = hidden_cut(job, &solids);
    surfaces_t surfaces = surfaces_compile(job, &pieces, &output);

    job_progress(job, "sorting faces", 10);
    draw_tree_compile(job, &surfaces.pieces, &output);

    lightmaps_compile(job, &lighting, &surfaces, &output);
    job_progress(job, "writing", 100);
    output_write(job, &output, lvl);
}

/* In a function of its own, so that no local that outlives a longjmp is in doubt. */
static bool try_stages(job_t *job, const char *text, buffer_t *lvl)
{
    if (setjmp(job->way_out))
        return false;
    run_stages(job, text, lvl);
    return true;
}

bool compile_text(const char *name, const char *text, const compile_options_t *options,
                  buffer_t *lvl, report_t *report)
{
    job_t job = {.name = name, .options = options, .report = report};
    if (!options->fast)
        job.workers = workers_create(options->threads ? options->threads : workers_cpu_count());
    bool compiled = try_stages(&job, text, lvl);
    workers_destroy(job.workers);
    arena_free(&job.memory);
    return compiled;
}

bool compile_file(const char *path, const compile_options_t *options, buffer_t *lvl,
                  report_t *report)
{
    buffer_t text = {0};
    if (!text_read(path, COMPILE_MAX_MAP_BYTES, &text, report))
        return false;
    bool compiled = compile_text(path, (const char *)text.data, options, lvl, report);
    buffer_free(&text);
    return compiled;
}
