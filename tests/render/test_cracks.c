/* No crack, no missing face, no wrong order: the plane that each pixel is given to is compared with
 * what a ray through the collision tree meets. VIEWS=n sets how many pictures a level. */
#include "compile/compile.h"
#include "level/trace.h"
#include "math/random.h"
#include "render/patch.h"
#include "render/render.h"
#include "support/map_text.h"
#include "support/unit.h"

#define WIDTH 160
#define HEIGHT 120
#define RANGE 4096.0
#define OFF_PLANE 0.25 /* a ray stops a skin and a rounding step short */

static uint32_t seed = 7;
static const pack_face_t window; /* stands for any face that shows the sky */

static bool is_unseen(const char *texture)
{
    static const char *const parts[] = {"clip", "skip", "sky", "caulk", "nodraw"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (strstr(texture, parts[i]))
            return true;
    return false;
}

static trace_t cast(const level_t *level, const view_t *view, double x, double y)
{
    vec3_t ray = vec3_along(vec3_along(view->rays[0], view->rays[1], real_to_fix(x)), view->rays[2],
                            real_to_fix(y));
    return trace_sweep(level, shape_ray(), view->eye, vec3_scale(vec3_normalize(ray), F16(RANGE)));
}

/* Scenery is seen and not solid, so with it a ray may end behind the plane that is shown. */
static bool agrees(const level_t *level, const trace_t *trace, const pack_face_t *shown,
                   bool has_scenery)
{
    if (trace->hit && is_unseen(level_texture_name(level, trace->texture)))
        return true;
    if (shown == &window)
        return has_scenery;
    if (!shown)
        return !trace->hit;
    double height = face_height(shown, &trace->end) / (double)(1 << VIEW_BITS);
    if (!trace->hit && height > 0)
        return true; /* out of range */
    return height < OFF_PLANE && (has_scenery || height > -OFF_PLANE);
}

/* On a silhouette, a pixel may show either side. A ray's skin makes a near, sharp one wider. */
static bool is_believable(const level_t *level, const view_t *view, int x, int y,
                          const pack_face_t *shown, bool has_scenery)
{
    trace_t trace = cast(level, view, x, y);
    double skin =
        10 * WIDTH * fix16_to_dbl(TRACE_SKIN) / (RANGE * fix16_to_dbl(trace.fraction) + 1);
    for (int i = 0; !agrees(level, &trace, shown, has_scenery); i++) {
        const int around = 8, rings = 12;
        if (i == around * rings)
            return false;
        double nudge = (0.2 + skin) * (int)(i / around + 1) / rings;
        trace = cast(level, view, x + nudge * real_cos(i * 360.0 / around),
                     y + nudge * real_sin(i * 360.0 / around));
    }
    return true;
}

/* Looks at a face from somewhere that can see it. */
static viewpoint_t any_viewpoint(const level_t *level)
{
    for (int tries = 0; tries < 1000; tries++) {
        const face_t *face = &level->faces.items[random_next(&seed) % level->faces.count];
        vec3_t corner = level->vertices.items[level->corners.items[face->first_corner]];
        vec3_t start = vec3_along(
            corner, normal_to_vec3(&level->surfaces.items[face->surface].plane.normal), F16(5));
        vec3_t away =
            point_to_vec3(point_scale(random_direction(&seed), random_real(&seed, 10, 500)));
        trace_t trace = trace_sweep(level, shape_sphere(VIEWPOINT_CLEARANCE), start, away);
        if (!trace.stuck)
            return (viewpoint_t){trace.end, vec3_yaw(vec3_negate(away)),
                                 vec3_pitch(vec3_negate(away)),
                                 ANGLE_DEG(random_between(&seed, 50, 110))};
    }
    /* Every face is buried in clip. */
    return (viewpoint_t){vec3_raised(level->world.bounds.max, F16(64)), .pitch = -TURN_DEG(80),
                         .fov = ANGLE_QUARTER};
}

/* Each pixel is given out once at most. Those that are not are the sky's. */
static void find_planes(const frame_t *frame, const pack_face_t *planes[HEIGHT][WIDTH])
{
    memset(planes, 0, HEIGHT * sizeof *planes);
    for (const patch_t *patch = frame->patches; patch < frame->next_patch; patch++)
        for (const span_t *span = patch->spans; span < patch->spans_end; span++)
            for (int x = span->x; x < span->x + span->count; x++) {
                assert_true(x < WIDTH && span->y < HEIGHT);
                const pack_face_t **plane = &planes[span->y][x];
                assert_true(!*plane || (*plane == &window && !patch->face));
                *plane = patch_is_window(patch) ? &window : *plane ? *plane : patch->face;
            }
}

static void check_level(const char *name, level_t *level, bool has_scenery)
{
    static const pack_face_t *planes[HEIGHT][WIDTH];
    renderer_t *renderer =
        renderer_create(level, &(render_options_t){WIDTH, HEIGHT, .threads = 2}, &(report_t){0});
    static pixel_t pixels[WIDTH * HEIGHT];
    const frame_t *frame = renderer_frame(renderer);
    for (long i = level->faces.count ? case_count("VIEWS", 6) : 0; i > 0; i--) {
        renderer_draw(renderer, &(scene_t){any_viewpoint(level), .cut = true},
                      &(canvas_t){pixels, WIDTH, HEIGHT, WIDTH});
        find_planes(frame, planes);
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++)
                if (!is_believable(level, &frame->view, x, y, planes[y][x], has_scenery))
                    fail_msg("%s: pixel %d,%d of view %ld shows the wrong thing", name, x, y, i);
    }
    renderer_destroy(renderer);
    level_close(level);
}

static void check_file(const char *path)
{
    buffer_t lvl = {0};
    level_t level;
    report_t report = {.quiet = true};
    if (!compile_file(path, &(compile_options_t){.fast = true}, &lvl, &report))
        fail_msg("%s", report.first_error);
    assert_true(level_open(&level, path, lvl.data, lvl.size, &report));
    buffer_free(&lvl);
    check_level(path, &level, true);
}

static void check_rocks(point_t centre)
{
    buffer_t map = map_begin("");
    for (int i = 0; i < 120; i++)
        map_rock(&map, &seed,
                 point_along(centre, random_direction(&seed), random_real(&seed, 0, 500)), 130);
    map_end(&map, "");
    level_t level;
    map_compile(&level, &map, true);
    check_level("rocks", &level, false);
}

TEST(test_rocks_that_cut_into_each_other)
{
    check_rocks(point(0, 0, 0));
    check_rocks(point(-15000, 15000, -15000));
}

TEST(test_a_floor_of_t_junctions)
{
    buffer_t map = map_begin("");
    for (int row = 0; row < 24; row++)
        for (int x = 0, next = 0; x < 600; x = next) {
            next = x + random_between(&seed, 3, 70);
            map_box(&map, point(x / 1.1, row * 25.3, -0.5), point(next / 1.1, (row + 1) * 25.3, 0),
                    (row + x) % 3 ? "a" : "b");
        }
    map_end(&map, "");
    level_t level;
    map_compile(&level, &map, true);
    check_level("floor", &level, false);
}

TEST(test_the_yard)
{
    check_file("data/levels/yard.map");
}

TEST(test_real_maps)
{
    if (real_maps_visit(check_file) == 0)
        skip();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_rocks_that_cut_into_each_other),
        cmocka_unit_test(test_a_floor_of_t_junctions),
        cmocka_unit_test(test_the_yard),
        cmocka_unit_test(test_real_maps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
