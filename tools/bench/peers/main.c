/* Times the renderer against llvmpipe and the traces against Bullet, in one run on this machine.
 *
 * Usage: peers DATA LEVEL.lvl X,Y,Z...
 * From each point the view turns 3 degrees a frame, all the way round. It prints one table row. */
#include "base/folder.h"
#include "bench/peers/bullet.h"
#include "bench/peers/llvmpipe.h"
#include "common/png.h"
#include "level/trace.h"
#include "math/random.h"
#include "render/render.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

#define TURN_FRAMES 120
#define MAX_EYES 16
#define TRIES 4 /* the best counts, since other programs share the machine */
#define SWEEPS 20000
#define RADIUS 12
#define HEIGHT 56

typedef struct {
    arena_t memory;
    report_t report;
    level_t level;
    const char *folders[2];
    vec3_t eyes[MAX_EYES];
    int eye_count;
} bench_t;

typedef void draw_fn(void *drawer, const viewpoint_t *viewpoint, const canvas_t *canvas);

static double now_ms(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static void *needed(void *pointer)
{
    if (!pointer)
        exit(1);
    return pointer;
}

static void draw_ours(void *renderer, const viewpoint_t *viewpoint, const canvas_t *canvas)
{
    renderer_draw(renderer, &(scene_t){.viewpoint = *viewpoint}, canvas);
}

static void draw_theirs(void *peer, const viewpoint_t *viewpoint, const canvas_t *canvas)
{
    (void)canvas;
    llvmpipe_draw(peer, viewpoint);
}

/* Leaves its last picture in the working folder, to be looked at. */
static double time_frames(bench_t *bench, draw_fn *draw, void *drawer, const canvas_t *canvas,
                          const char *picture)
{
    double total = 0;
    for (int eye = 0; eye < bench->eye_count; eye++) {
        double best = INFINITY;
        for (int try = 0; try < TRIES; try++) {
            double start = now_ms();
            for (int i = 0; i < TURN_FRAMES; i++)
                draw(drawer, &(viewpoint_t){bench->eyes[eye], ANGLE_DEG(3 * i), 0, ANGLE_QUARTER},
                     canvas);
            best = fmin(best, now_ms() - start);
        }
        total += best;
    }
    png_save(canvas, picture, &bench->report);
    return total / (bench->eye_count * TURN_FRAMES);
}

static double time_ours(bench_t *bench, const canvas_t *canvas, int threads)
{
    const render_options_t options = {canvas->width, canvas->height, threads, false,
                                      bench->folders};
    renderer_t *renderer = needed(renderer_create(&bench->level, &options, &bench->report));
    double time = time_frames(bench, draw_ours, renderer, canvas, "handhold.png");
    renderer_destroy(renderer);
    return time;
}

static void compare_drawing(bench_t *bench, int width, int height, bool with_threads)
{
    const canvas_t canvas = {needed(ARENA_NEW(&bench->memory, pixel_t, (size_t)(width * height))),
                             width, height, width};
    llvmpipe_t *peer = needed(
        llvmpipe_create(&bench->memory, &bench->level, bench->folders, &canvas, &bench->report));
    double theirs = time_frames(bench, draw_theirs, peer, &canvas, "llvmpipe.png");
    llvmpipe_destroy(peer);
    double ours = time_ours(bench, &canvas, 1);
    printf("| %.2f ms, %.1fx ", ours, theirs / ours);
    if (with_threads)
        printf("| %.2fx ", ours / time_ours(bench, &canvas, 2));
}

static bullet_t *load_bullet(bench_t *bench)
{
    const level_t *level = &bench->level;
    bullet_t *peer = bullet_create(RADIUS, HEIGHT);
    for (uint32_t i = 0; i < level->brushes.count; i++) {
        const brush_t *brush = &level->brushes.items[i];
        float(*planes)[4] = needed(arena_alloc(&bench->memory, brush->face_count, sizeof *planes));
        for (uint32_t j = 0; j < brush->face_count; j++) {
            const brush_side_t *side = &level->sides.items[brush->first_side + j];
            const normal_t *normal = &level->normals.items[side_normal(side)];
            planes[j][0] = (float)normal->x / FINE_ONE;
            planes[j][1] = (float)normal->y / FINE_ONE;
            planes[j][2] = (float)normal->z / FINE_ONE;
            planes[j][3] = fix16_to_float(side->distance);
        }
        bullet_add_brush(peer, (const float(*)[4])planes, (int)brush->face_count);
    }
    bullet_balance(peer);
    return peer;
}

typedef struct {
    vec3_t start, delta;
    float from[3], to[3];
    bool hits[2];
} sweep_t;

/* Short sweeps from just off a face, as a runner's are. */
static sweep_t any_sweep(const level_t *level, shape_t capsule, uint32_t *seed)
{
    sweep_t sweep = {0};
    do {
        vec3_t corner = level->vertices.items[random_next(seed) % level->vertices.count];
        for (int i = 0; i < 3; i++) {
            sweep.start.axis[i] = corner.axis[i] + random_between(seed, F16(-48), F16(48));
            sweep.delta.axis[i] = random_between(seed, F16(-24), F16(24));
            sweep.from[i] = fix16_to_float(sweep.start.axis[i]) + (i == 2 ? HEIGHT / 2.0F : 0);
            sweep.to[i] = sweep.from[i] + fix16_to_float(sweep.delta.axis[i]);
        }
    } while (!trace_fits(level, capsule, sweep.start));
    return sweep;
}

static void compare_traces(bench_t *bench)
{
    const shape_t capsule = shape_capsule(F16(RADIUS), F16(HEIGHT));
    sweep_t *sweeps = needed(ARENA_NEW(&bench->memory, sweep_t, SWEEPS));
    uint32_t seed = 1;
    for (int i = 0; i < SWEEPS; i++)
        sweeps[i] = any_sweep(&bench->level, capsule, &seed);
    bullet_t *peer = load_bullet(bench);
    double best[2] = {INFINITY, INFINITY};
    for (int try = 0; try < 2 * TRIES; try++) {
        int side = try % 2;
        double start = now_ms();
        for (sweep_t *sweep = sweeps; sweep < sweeps + SWEEPS; sweep++)
            sweep->hits[side] =
                side ? bullet_sweep(peer, sweep->from, sweep->to) < 1
                     : trace_sweep(&bench->level, capsule, sweep->start, sweep->delta).hit;
        best[side] = fmin(best[side], now_ms() - start);
    }
    bullet_destroy(peer);
    int agreed = 0;
    for (int i = 0; i < SWEEPS; i++)
        agreed += sweeps[i].hits[0] == sweeps[i].hits[1];
    printf("| %.2f us, %.1fx | %.1f%% ", best[0] * 1000 / SWEEPS, best[1] / best[0],
           100.0 * agreed / SWEEPS);
}

int main(int argc, char **argv)
{
    if (argc < 4 || argc > 3 + MAX_EYES) {
        (void)fprintf(stderr, "usage: %s DATA LEVEL.lvl X,Y,Z...\n", argv[0]);
        return 2;
    }
    bench_t bench = {.folders = {argv[1]}, .eye_count = argc - 3};
    for (int i = 0; i < bench.eye_count; i++) {
        char *next = argv[3 + i];
        for (int axis = 0; axis < 3; axis++, next += *next == ',')
            bench.eyes[i].axis[axis] = fix16_from_dbl(strtod(next, &next));
    }
    if (!level_load(&bench.level, argv[2], &bench.report))
        return 1;
    compare_drawing(&bench, 320, 240, false);
    compare_drawing(&bench, 640, 480, true);
    compare_traces(&bench);
    printf("|\n");
    level_close(&bench.level);
    arena_free(&bench.memory);
    return 0;
}
