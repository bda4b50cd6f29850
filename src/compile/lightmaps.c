#include "compile/lightmaps.h"

#include "base/workers.h"
#include "compile/numbering.h"
#include "compile/palette.h"

#include <stdlib.h>
#include <string.h>

#define BLOCK 8         /* samples a side that are lit together */
#define LIFT 0.25       /* of a sample, off its surface and in from its edge */
#define TOLERANCE 0.035 /* the most that a coarser grid may be off: about one step of RGB565 */
/* Of the brightest, since the renderer's texture contrast follows the dimmest. */
#define MIN_CHANNEL_SHARE 0.45
#define BATCH 256 /* surfaces between reports of progress */
#define FIRST_PERCENT 15

typedef struct {
    sample_t sample;
    double gap; /* from its place in the grid to the nearest face; FAR_AWAY if no pixel needs it */
} node_t;

typedef struct {
    node_t *nodes;
    int width, height;
} grid_t;

typedef struct {
    const lighting_t *lighting;
    const sheet_t *sheets;
    surface_t *surfaces;
    uint8_t *results[BATCH]; /* on the heap; NULL if memory ran out */
    uint32_t first;
    bool fast;
} batch_t;

static node_t *node_at(const grid_t *grid, int x, int y)
{
    return &grid->nodes[int_min(y, grid->height - 1) * grid->width + int_min(x, grid->width - 1)];
}

static uint32_t finest_shift(const sheet_t *sheet, double spacing)
{
    const double halfway_to_next = 1.42;
    double texel = sqrt(point_length(sheet->step[0]) * point_length(sheet->step[1]));
    uint32_t shift = SURFACE_MIN_LIGHT_SHIFT;
    while (shift < SURFACE_MAX_LIGHT_SHIFT && (1 << shift) * texel * halfway_to_next < spacing)
        shift++;
    return shift;
}

/* A sample that falls off the surface would be inside a wall or round a corner, and so leak dark
 * or light. Each is moved to the nearest point of a piece. */
static void place_samples(grid_t *grid, const sheet_t *sheet, double texels,
                          const polygon_t *polygon)
{
    bounds_t cells = bounds_empty();
    for (int i = 0; i < polygon->count; i++) {
        point_t offset = point_scale(point_sub(polygon->corners[i], sheet->origin), 1 / texels);
        bounds_add(&cells,
                   point(point_dot(offset, sheet->axis[0]), point_dot(offset, sheet->axis[1]), 0));
    }
    point_t centre = polygon_centre(polygon);
    double reach = texels * (point_length(sheet->step[0]) + point_length(sheet->step[1]));
    int last_x = int_min((int)ceil(cells.max.x), grid->width - 1);
    int last_y = int_min((int)ceil(cells.max.y), grid->height - 1);
    for (int y = int_max((int)cells.min.y, 0); y <= last_y; y++)
        for (int x = int_max((int)cells.min.x, 0); x <= last_x; x++) {
            point_t place = point_along(point_along(sheet->origin, sheet->step[0], x * texels),
                                        sheet->step[1], y * texels);
            point_t nearest = polygon_nearest(polygon, sheet->flat.normal, place);
            double gap = point_length(point_sub(nearest, place));
            node_t *node = node_at(grid, x, y);
            if (gap > reach || gap >= node->gap)
                continue;
            point_t inward = point_normalize(point_sub(centre, nearest));
            node->gap = gap;
            node->sample.position =
                point_along(nearest, point_add(inward, sheet->flat.normal), LIFT);
        }
}

static point_t displayable(point_t colour)
{
    double brightest = real_max(colour.x, real_max(colour.y, colour.z));
    for (int i = 0; i < 3; i++)
        colour.axis[i] =
            real_max(colour.axis[i], brightest * MIN_CHANNEL_SHARE) / real_max(brightest, 1);
    return colour;
}

static void bake_block(const lighting_t *lighting, bundle_t *bundle, const grid_t *grid,
                       const sheet_t *sheet, double width, int corner_x, int corner_y)
{
    sample_t *samples[BLOCK * BLOCK];
    int count = 0;
    for (int y = corner_y; y < int_min(corner_y + BLOCK, grid->height); y++)
        for (int x = corner_x; x < int_min(corner_x + BLOCK, grid->width); x++)
            if (node_at(grid, x, y)->gap < FAR_AWAY)
                samples[count++] = &node_at(grid, x, y)->sample;
    if (count > 0)
        lighting_bake(lighting, bundle, &sheet->flat, width, samples, count);
    for (int i = 0; i < count; i++)
        samples[i]->colour = displayable(samples[i]->colour);
}

/* Small mip levels read samples that no face is near. Each takes the colour of the nearest baked
 * one, found by a sweep down the grid and a sweep back. */
static void fill_unbaked(const grid_t *grid)
{
    int count = grid->width * grid->height;
    for (int i = 0; i < 2 * count; i++) {
        int back = i < count ? -1 : 1;
        int at = i < count ? i : 2 * count - 1 - i;
        int x = at % grid->width, y = at / grid->width;
        node_t *node = &grid->nodes[at];
        const node_t *neighbours[2] = {node_at(grid, int_max(x + back, 0), y),
                                       node_at(grid, x, int_max(y + back, 0))};
        for (int j = 0; j < 2 && node->gap >= FAR_AWAY; j++) {
            double gap = real_max(neighbours[j]->gap, FAR_AWAY) + 1;
            if (gap < node->gap)
                *node = (node_t){neighbours[j]->sample, gap};
        }
    }
}

/* Whether every `stride`th sample is enough to give the baked ones between. */
static bool stride_is_enough(const grid_t *grid, int stride)
{
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++) {
            if (node_at(grid, x, y)->gap >= FAR_AWAY)
                continue;
            int left = x - x % stride, top = y - y % stride;
            point_t rows[2];
            for (int i = 0; i < 2; i++)
                rows[i] = point_lerp(node_at(grid, left, top + i * stride)->sample.colour,
                                     node_at(grid, left + stride, top + i * stride)->sample.colour,
                                     (double)(x - left) / stride);
            point_t error = point_sub(point_lerp(rows[0], rows[1], (double)(y - top) / stride),
                                      node_at(grid, x, y)->sample.colour);
            if (fabs(error.axis[point_main_axis(error)]) > TOLERANCE)
                return false;
        }
    return true;
}

static uint8_t *pack(const grid_t *grid, const surface_t *surface, int stride)
{
    int width = surface_light_count(surface, 0), height = surface_light_count(surface, 1);
    uint8_t *bytes = calloc((size_t)width * (size_t)height, RGB_BYTES);
    uint8_t *next = bytes;
    for (int y = 0; y < height && bytes; y++)
        for (int x = 0; x < width; x++)
            for (int i = 0; i < RGB_BYTES; i++)
                *next++ = (uint8_t)real_round(
                    node_at(grid, x * stride, y * stride)->sample.colour.axis[i] * UINT8_MAX);
    return bytes;
}

static uint8_t *bake_grid(const lighting_t *lighting, bundle_t *bundle, grid_t *grid,
                          const sheet_t *sheet, surface_t *surface)
{
    double texels = 1 << surface->light_shift;
    double width = texels * sqrt(point_length(sheet->step[0]) * point_length(sheet->step[1]));
    for (int i = 0; i < grid->width * grid->height; i++)
        grid->nodes[i].gap = 2 * FAR_AWAY;
    for (uint32_t i = 0; i < sheet->piece_count; i++)
        place_samples(grid, sheet, texels, &sheet->pieces[i].polygon);
    for (int y = 0; y < grid->height; y += BLOCK)
        for (int x = 0; x < grid->width; x += BLOCK)
            bake_block(lighting, bundle, grid, sheet, width, x, y);
    fill_unbaked(grid);

    int stride = 1;
    while (surface->light_shift < SURFACE_MAX_LIGHT_SHIFT &&
           stride < int_max(grid->width, grid->height) - 1 && stride_is_enough(grid, 2 * stride)) {
        stride *= 2;
        surface->light_shift++;
    }
    return pack(grid, surface, stride);
}

static void light_surface(void *context, int number)
{
    batch_t *batch = context;
    const sheet_t *sheet = &batch->sheets[batch->first + (uint32_t)number];
    const lighting_t *lighting =
        lighting_at(batch->lighting, polygon_centre(&sheet->pieces[0].polygon));
    surface_t *surface = &batch->surfaces[batch->first + (uint32_t)number];
    if (batch->fast || sheet->is_lit_evenly) {
        node_t only = {.sample.colour = displayable(lighting_plain(lighting, sheet->flat.normal))};
        surface->light_shift = SURFACE_MAX_LIGHT_SHIFT;
        batch->results[number] = pack(&(grid_t){&only, 1, 1}, surface, 1);
        return;
    }
    surface->light_shift = finest_shift(sheet, lighting->spacing);
    grid_t grid = {NULL, surface_light_count(surface, 0), surface_light_count(surface, 1)};
    grid.nodes = calloc((size_t)grid.width * (size_t)grid.height, sizeof *grid.nodes);
    bundle_t bundle = {&lighting->shadows, malloc((lighting->shadows.count + 1) * sizeof(uint32_t)),
                       0};
    batch->results[number] =
        grid.nodes && bundle.casters ? bake_grid(lighting, &bundle, &grid, sheet, surface) : NULL;
    free(grid.nodes);
    free(bundle.casters);
}

/* Moves a batch's results to the job's memory. It cannot fail midway, which would leak the rest. */
static bool collect(job_t *job, batch_t *batch, int count, uint8_t **samples, size_t *total)
{
    bool complete = true;
    for (int i = 0; i < count; i++) {
        surface_t *surface = &batch->surfaces[batch->first + (uint32_t)i];
        size_t size = surface_light_samples(surface) * RGB_BYTES;
        uint8_t *kept = arena_alloc(&job->memory, size, 1);
        complete &= kept && batch->results[i];
        if (complete)
            samples[batch->first + (uint32_t)i] = memcpy(kept, batch->results[i], size);
        free(batch->results[i]);
        *total += size;
    }
    return complete && *total <= LEVEL_MAX_FILE_BYTES;
}

/* Many surfaces are lit alike, and share their samples. */
static void store(job_t *job, uint8_t *const *samples, size_t total, output_t *output)
{
    palette_t palette = {0};
    for (uint32_t i = 0; i < output->surfaces.count; i++)
        palette_count(job, &palette, samples[i], surface_light_samples(&output->surfaces.items[i]));
    palette_choose(job, &palette, output->world.light_colours);

    numbering_t distinct = {0};
    uint32_t *starts = JOB_NEW(job, uint32_t, output->surfaces.count), count = 0;
    output->light.items = JOB_NEW(job, uint8_t, total / RGB_BYTES);
    for (uint32_t i = 0; i < output->surfaces.count; i++) {
        surface_t *surface = &output->surfaces.items[i];
        size_t size = surface_light_samples(surface);
        palette_apply(&palette, samples[i], size);
        uint32_t number = job_number(job, &distinct, samples[i], size);
        if (number == count) {
            starts[count++] = output->light.count;
            memcpy(output->light.items + output->light.count, samples[i], size);
            output->light.count += (uint32_t)size;
        }
        surface->first_light = starts[number];
    }
}

void lightmaps_compile(job_t *job, const lighting_t *lighting, const sheet_list_t *sheets,
                       output_t *output)
{
    uint32_t count = output->surfaces.count;
    uint8_t **samples = JOB_NEW(job, uint8_t *, count);
    size_t total = 0;
    batch_t batch = {lighting, sheets->items, output->surfaces.items, .fast = job->options->fast};
    for (; batch.first < count; batch.first += BATCH) {
        job_progress(job, "baking light",
                     FIRST_PERCENT + (int)((100 - FIRST_PERCENT) * (uint64_t)batch.first / count));
        int size = int_min((int)(count - batch.first), BATCH);
        workers_run(job->workers, light_surface, &batch, size);
        if (!collect(job, &batch, size, samples, &total))
            job_fail(
                job, 0,
                "the baked light does not fit in memory; raise worldspawn's \"light_spacing\"");
    }
    store(job, samples, total, output);
}
