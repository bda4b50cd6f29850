#include "compile/compile.h"

#include "base/text.h"
#include "base/workers.h"
#include "compile/collision.h"
#include "compile/draw_tree.h"
#include "compile/entities.h"
#include "compile/foreign.h"
#include "compile/lightmaps.h"
#include "compile/spelling.h"
#include "compile/traps.h"
#include "compile/workings.h"

/* Adds the faces of the world or of one mover, and gives the root of their tree. */
static uint32_t add_faces(job_t *job, const solid_list_t *solids, bool is_lit_evenly,
                          sheet_list_t *sheets, output_t *output)
{
    piece_list_t pieces = hidden_cut(job, solids);
    surfaces_t surfaces = surfaces_compile(job, &pieces, output);
    for (uint32_t i = 0; i < surfaces.sheets.count; i++) {
        surfaces.sheets.items[i].is_lit_evenly |= is_lit_evenly;
        LIST_ADD(job, *sheets, surfaces.sheets.items[i]);
    }
    job_progress(job, "sorting faces", 10);
    return draw_tree_compile(job, &surfaces.pieces, output);
}

/* A map that may have too many surfaces is tried for that before its collision is built. */
static void refuse_early(job_t *job, const solid_list_t *solids)
{
    uint32_t faces = 0;
    for (uint32_t i = 0; i < solids->count; i++)
        faces += (uint32_t)solids->items[i].face_count;
    if (faces <= SURFACES_MOST)
        return;
    const piece_list_t pieces = hidden_cut(job, solids);
    surfaces_count(job, &pieces);
}

static void run_stages(job_t *job, const char *text, buffer_t *lvl)
{
    output_t output = {0};
    job_progress(job, "reading", 0);
    map_t map = map_parse(job, text);
    foreign_translate(job, &map);
    spelling_settle(job, &map);
    entities_world(job, &map);
    wiring_t wiring = wiring_read(job, &map);
    solid_list_t solids = solids_gather(job, &map);
    part_list_t parts = movers_gather(&wiring);
    workings_add_lines(&wiring, &parts, &solids);
    refuse_early(job, &solids);

    job_progress(job, "building collision", 3);
    collision_compile(job, &solids, &output);
    entities_compile(&wiring, &solids, &parts, &output);
    lighting_t lighting = lighting_prepare(job, &map, &solids, &output);

    job_progress(job, "cutting hidden faces", 7);
    sheet_list_t sheets = {0};
    add_faces(job, &solids, false, &sheets, &output);
    for (uint32_t i = 0; i < parts.count; i++) {
        mover_t *mover = &output.movers.items[i];
        /* A shadow that was baked on at rest would travel along. Indoors there are only lamps. */
        bool roams = !lighting.sealed && (mover_turns(mover) || mover->motion == MOTION_PATH);
        mover->draw_root = add_faces(job, &parts.items[i].solids, roams, &sheets, &output);
    }

    traps_report(job, &output);
    lightmaps_compile(job, &lighting, &sheets, &output);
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
