/* Seeded traces against the brute-force reference. TRACES=n sets how many in all. */
#include "base/file.h"
#include "level/trace.h"
#include "math/random.h"
#include "reference.h"
#include "support/map_text.h"
#include "support/unit.h"

#define SCENES 5
#define ROUNDING 0.001 /* units: the most that a shape may be inside its true distance */
#define POSED_ROUNDING 0.005
#define RAY_EARLY_BY 0.05

static uint32_t seed = 2;

typedef struct {
    reference_t reference;
    level_t level;
    terrain_t terrain;
    double rounding;
    double deepest, fattest, earliest_ray;
    long done, hits, stuck;
} scene_t;

static point_t to_point(vec3_t v)
{
    return point(fix16_to_dbl(v.x), fix16_to_dbl(v.y), fix16_to_dbl(v.z));
}

static double distance_along(const scene_t *scene, shape_t shape, vec3_t start, vec3_t delta)
{
    return reference_distance(&scene->reference, to_point(vec3_raised(start, shape.low)),
                              to_point(vec3_raised(start, shape.high)), to_point(delta),
                              2 * fix16_to_dbl(shape.radius) + 1, scene->rounding);
}

/* A trace that stops or sticks must have something near enough to blame. */
static void check_is_near(scene_t *scene, shape_t shape, double distance, double slack)
{
    double radius = fix16_to_dbl(shape.radius);
    double early = distance - radius - slack - scene->rounding;
    if (radius > 0)
        scene->fattest = real_max(scene->fattest, early / radius);
    else
        scene->earliest_ray = real_max(scene->earliest_ray, early);
    if (early > (radius > 0 ? radius * fix16_to_dbl(TRACE_EDGE_ERROR) : RAY_EARLY_BY))
        fail_msg("radius %g was stopped %g from any brush", radius, distance);
}

static vec3_t check_trace(scene_t *scene, shape_t shape, vec3_t start, vec3_t delta)
{
    trace_t trace = terrain_sweep(&scene->terrain, shape, start, delta);
    assert_int_equal(trace.stuck, !terrain_fits(&scene->terrain, shape, start));
    if (trace.stuck) {
        scene->stuck++;
        check_is_near(scene, shape, distance_along(scene, shape, start, VEC3_ZERO), 0);
        return start;
    }
    double depth = fix16_to_dbl(shape.radius) -
                   distance_along(scene, shape, start, vec3_sub(trace.end, start));
    scene->deepest = real_max(scene->deepest, depth);
    if (depth > scene->rounding)
        fail_msg("radius %g went %g into a brush", fix16_to_dbl(shape.radius), depth);
    assert_true(terrain_fits(&scene->terrain, shape, trace.end));
    if (trace.hit) {
        scene->hits++;
        double step = 2 * point_length(to_point(delta)) / FIX_ONE;
        /* The skin is square to the face, so on a grazing path it is a long way. */
        fix16_t skin = fix16_min(fix_div(TRACE_SKIN, int_max(-vec3_dot(trace.normal, delta), 1)),
                                 FIX_ONE - trace.fraction);
        check_is_near(scene, shape,
                      distance_along(scene, shape, trace.end, vec3_scale(delta, skin)),
                      fix16_to_dbl(TRACE_SKIN) * 1.14 + step);
        assert_true(vec3_dot_wide(trace.normal, delta) < (wide_t)vec3_length(delta));
    } else {
        vec3_t end = vec3_add(start, delta);
        assert_memory_equal(&trace.end, &end, sizeof end);
    }
    return trace.end;
}

static shape_t any_shape(void)
{
    fix16_t radius = random_between(&seed, F16(3), F16(16));
    int kind = random_between(&seed, 0, 3);
    return kind == 0   ? shape_ray()
           : kind == 1 ? shape_sphere(radius)
                       : shape_capsule(radius, 2 * radius + random_between(&seed, 0, F16(64)));
}

/* Each start is near a brush's corner, and goes on from where it stops, as a body does. */
static void check_traces(scene_t *scene, long count)
{
    const solid_list_t *solids = &scene->reference.solids;
    long done = 0;
    while (done < count) {
        const solid_t *solid = &solids->items[random_next(&seed) % solids->count];
        point_t target =
            solid->faces[random_between(&seed, 0, solid->face_count - 1)].polygon.corners[0];
        point_t away = point_scale(random_direction(&seed), random_real(&seed, 8, 150));
        vec3_t position = point_to_vec3(point_add(target, away));
        shape_t shape = any_shape();
        for (int step = 0;
             step < 4 && (step == 0 || terrain_fits(&scene->terrain, shape, position));
             step++, done++) {
            point_t wobble = point_scale(random_direction(&seed), random_real(&seed, 0, 60));
            point_t delta = point_scale(point_sub(wobble, away),
                                        pow(2, random_real(&seed, step ? -10 : -1, step ? 1 : 3)));
            position = check_trace(scene, shape, position, point_to_vec3(delta));
        }
    }
    scene->done += done;
}

static void report_on(const char *name, const scene_t *scene)
{
    print_message("%s: %ld traces, %ld hit, %ld stuck; at most %.5f too deep, %.3f radii too fat, "
                  "rays %.3f early\n",
                  name, scene->done, scene->hits, scene->stuck, scene->deepest, scene->fattest,
                  scene->earliest_ray);
    assert_in_range(scene->hits, (unsigned long)scene->done / 10,
                    (unsigned long)scene->done * 9 / 10);
}

static void check_scene(const char *name, buffer_t map)
{
    static scene_t scene;
    scene = (scene_t){.terrain = terrain_still(&scene.level), .rounding = ROUNDING};
    reference_open(&scene.reference, (const char *)map.data);
    map_compile(&scene.level, &map, true);
    check_traces(&scene, case_count("TRACES", 40000) / SCENES);
    report_on(name, &scene);
    level_close(&scene.level);
    reference_close(&scene.reference);
}

/* Rocks in a func_rotating, against the same rocks turned in double precision. */
static void check_posed(scene_t *scene, point_t axis, point_t pivot, long count)
{
    const double speed = 45;
    buffer_t still = map_begin(""), moving = map_begin("");
    map_box(&moving, point(0, 0, -9000), point(8, 8, -8992), "stone");
    buffer_printf(
        &moving,
        "}\n{\n\"classname\" \"func_rotating\"\n\"speed\" \"%g\"\n\"axis\" \"%.12f %.12f %.12f\"\n",
        speed, axis.x, axis.y, axis.z);
    map_box(&moving, point_sub(pivot, point(4, 4, 4)), point_add(pivot, point(4, 4, 4)), "origin");
    for (int i = 0; i < 6; i++) {
        const point_t at = point_along(pivot, random_direction(&seed), random_real(&seed, 0, 500));
        const double size = random_real(&seed, 20, 200);
        for (buffer_t *map = &still; map; map = map == &still ? &moving : NULL) {
            uint32_t same = seed;
            if (i % 2)
                map_rock(map, &same, at, size);
            else
                map_box(map, at, point_add(at, point(size, 2 * size, 4)), "stone");
        }
    }
    map_end(&still, "");
    map_end(&moving, "");
    reference_open(&scene->reference, (const char *)still.data);
    map_compile(&scene->level, &moving, true);

    static terrain_room_t room;
    const machinery_t machinery = {.clock =
                                       (uint32_t)random_between(&seed, 0, 8 * INSTANTS_A_SECOND)};
    const angle_t angle = level_mover(&scene->level, 1)->rate * machinery.clock;
    reference_turn(&scene->reference, pivot, axis, angle / 4294967296.0 * 360);
    scene->terrain =
        terrain_around(&room, &scene->level, &machinery, point_to_vec3(pivot), F16(1000));
    check_traces(scene, count);
    level_close(&scene->level);
    reference_close(&scene->reference);
    buffer_free(&still);
}

TEST(test_posed_movers)
{
    enum {
        POSES = 20,
    };
    static scene_t scene = {.rounding = POSED_ROUNDING};
    for (int i = 0; i < POSES; i++)
        check_posed(&scene, i % 2 ? random_direction(&seed) : point_on_axis(i / 2 % 3, 1),
                    point_scale(point(14000, -14000, 14000), i % 4 < 2),
                    case_count("TRACES", 40000) / SCENES / POSES);
    report_on("posed", &scene);
}

static buffer_t rocks_round(point_t centre)
{
    buffer_t map = map_begin("");
    for (int i = 0; i < 60; i++) {
        point_t offset = point_scale(random_direction(&seed), random_real(&seed, 0, 700));
        map_rock(&map, &seed, point_add(centre, offset), random_real(&seed, 20, 200));
    }
    map_end(&map, "");
    return map;
}

TEST(test_the_yard)
{
    buffer_t map = {0};
    assert_true(file_read("data/levels/yard.map", 16 * MEBIBYTE, &map, &(report_t){0}));
    check_scene("yard", map);
}

TEST(test_sloped_brushes)
{
    check_scene("sloped", rocks_round(point(0, 0, 0)));
}

TEST(test_brushes_far_from_the_origin)
{
    check_scene("far", rocks_round(point(15200, -15200, 15200)));
}

TEST(test_thin_boxes_off_the_grid)
{
    buffer_t map = map_begin("");
    for (int i = 0; i < 80; i++) {
        point_t low = point_scale(random_direction(&seed), random_real(&seed, 0, 600)), high = low;
        for (int axis = 0; axis < 3; axis++)
            high.axis[axis] += axis == i % 3 ? 0.125 : random_real(&seed, 1, 300);
        map_box(&map, low, high, "stone");
    }
    map_end(&map, "");
    check_scene("off-grid", map);
}

TEST(test_a_seam_in_a_floor_cannot_be_felt)
{
    buffer_t map = map_begin("");
    for (int i = 0; i < 8; i++)
        map_box(&map, point(i * 33.3, -64, -16), point((i + 1) * 33.3, 64, 0), "stone");
    map_end(&map, "");
    level_t level;
    map_compile(&level, &map, true);
    shape_t body = shape_capsule(F16(12), F16(56));
    for (fix16_t x = 0; x < F16(200); x += F16(0.37)) {
        trace_t down = trace_sweep(&level, body, vec3(x, 0, F16(9)), vec3(0, 0, F16(-20)));
        assert_int_equal(down.normal.z, FIX_ONE);
        assert_in_range(down.end.z, TRACE_SKIN / 2, 2 * TRACE_SKIN);
        assert_false(trace_sweep(&level, body, down.end, vec3(F16(60), 0, 0)).hit);
    }
    level_close(&level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_yard),
        cmocka_unit_test(test_sloped_brushes),
        cmocka_unit_test(test_brushes_far_from_the_origin),
        cmocka_unit_test(test_thin_boxes_off_the_grid),
        cmocka_unit_test(test_posed_movers),
        cmocka_unit_test(test_a_seam_in_a_floor_cannot_be_felt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
