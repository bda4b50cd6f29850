/* A part of a spliced level must be what it was by itself, in every stance. */
#include "base/file.h"
#include "level/relight.h"
#include "level/splice.h"
#include "level/trace.h"
#include "math/random.h"
#include "support/unit.h"

#define CLOSE (FIX_ONE / 64)

static void load(level_t *level, const char *name)
{
    char path[FILE_MAX_PATH];
    assert_true(file_path(path, "build/data/pieces/1/%s.lvl", name));
    assert_true(level_load(level, path, &(report_t){0}));
}

static splice_part_t part_of(const level_t *level, stance_t stance)
{
    return (splice_part_t){level, stance, stance_box(&stance, level->world.bounds), true, NULL};
}

static const char *join(level_t *whole, const splice_part_t *parts, int count)
{
    const entity_t start = {ENTITY_START, .next = ENTITY_NONE};
    return splice_levels(whole, &(splice_t){parts, count, &start, 1, "Whole", "day", "yard",
                                            parts->level->world.ambience, 0xffffff, 0x808080});
}

static trace_t sweep_at(const level_t *level, uint32_t clock, vec3_t start, vec3_t delta)
{
    static terrain_room_t room;
    machinery_t machinery;
    machinery_start(&machinery, level);
    machinery.clock = clock;
    const terrain_t terrain = terrain_around(&room, level, &machinery, start, F16(600));
    return terrain_sweep(&terrain, shape_capsule(F16(12), F16(56)), start, delta);
}

/* Every other sweep is aimed at a mover. Returns how many met one. */
static int compare_sweeps(const level_t *alone, const level_t *whole, const stance_t *stance,
                          uint32_t *chance)
{
    int met = 0;
    for (int i = 0; i < 300; i++) {
        const box_t *box = i % 2 ? &alone->movers.items->reach : &alone->world.bounds;
        const uint32_t clock = random_next(chance) % (10 * INSTANTS_A_SECOND);
        vec3_t start, delta;
        for (int axis = 0; axis < 3; axis++) {
            start.axis[axis] =
                random_between(chance, int_max(box->min.axis[axis], F16(-400)) - F16(60),
                               box->max.axis[axis] + F16(60));
            delta.axis[axis] = random_between(chance, F16(-200), F16(200));
        }
        const trace_t due = sweep_at(alone, clock, start, delta);
        const trace_t got =
            sweep_at(whole, clock, stance_point(stance, start), stance_direction(stance, delta));
        assert_int_equal(got.hit, due.hit);
        assert_int_equal(got.stuck, due.stuck);
        assert_true(vec3_is_near(got.end, stance_point(stance, due.end), 4 * CLOSE));
        if (due.hit && !due.stuck)
            assert_string_equal(level_texture_name(whole, got.texture),
                                level_texture_name(alone, due.texture));
        met += due.mover != MOVER_NONE;
    }
    return met;
}

TEST(test_walls_and_movers_stop_a_sweep_where_they_did)
{
    static const char *const names[] = {"pendulums", "dial", "ferries", "embers"};
    uint32_t chance = 1;
    level_t other, alone, whole;
    load(&other, "lilies");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        load(&alone, names[i]);
        for (int way = 0; way < 8; way++) {
            const stance_t stance = {way >= 4, way & 3, vec3(F16(-7001), F16(5003), F16(907))};
            const splice_part_t parts[] = {part_of(&other, (stance_t){0}), part_of(&alone, stance)};
            assert_null(join(&whole, parts, 2));
            assert_true(compare_sweeps(&alone, &whole, &stance, &chance) > 0);
            level_close(&whole);
        }
        level_close(&alone);
    }
    level_close(&other);
}

TEST(test_a_mirrored_face_still_runs_clockwise_and_lies_on_its_surface)
{
    level_t alone, whole;
    load(&alone, "crescent");
    const splice_part_t part = part_of(&alone, (stance_t){true, 1, vec3(F16(900), F16(-40), 0)});
    assert_null(join(&whole, &part, 1));
    assert_int_equal(whole.faces.count, alone.faces.count);
    for (const face_t *face = whole.faces.items; face < whole.faces.items + whole.faces.count;
         face++) {
        const plane_t *plane = &whole.surfaces.items[face->surface].plane;
        const uint32_t *corners = &whole.corners.items[face->first_corner];
        const vec3_t first = whole.vertices.items[corners[0]];
        int64_t turn = 0;
        for (uint32_t i = 2; i < face->corner_count; i++) {
            const vec3_t a = vec3_normalize(vec3_sub(whole.vertices.items[corners[i - 1]], first));
            const vec3_t b = vec3_normalize(vec3_sub(whole.vertices.items[corners[i]], first));
            turn += normal_dot(&plane->normal, vec3_cross(a, b));
        }
        assert_true(turn <= 0);
        assert_true(fix_abs(normal_dot(&plane->normal, first) - plane->distance) < 4 * CLOSE);
    }
    level_close(&whole);
    level_close(&alone);
}

TEST(test_parts_that_overlap_or_leave_the_world_are_refused)
{
    level_t alone, whole;
    load(&alone, "sluices");
    splice_part_t parts[] = {part_of(&alone, (stance_t){0}),
                             part_of(&alone, (stance_t){.shift = vec3(F16(600), 0, 0)})};
    assert_string_equal(join(&whole, parts, 2), "its parts overlap");
    parts[1] = part_of(&alone, (stance_t){.shift = vec3(F16(16000), 0, 0)});
    assert_non_null(join(&whole, parts, 2));
    level_close(&alone);
}

TEST(test_light_under_its_own_sky_is_within_a_step_of_what_was_baked)
{
    const int step = 14;
    level_t level;
    uint8_t indices[LIGHT_COLOURS];
    load(&level, "flue");
    world_t again = level.world;
    relight_make_colours(&again);
    relight_match(&level.world, indices);
    for (uint32_t i = 0; i < level.light.count; i++) {
        const uint32_t baked = level.world.light_colours[level.light.items[i]];
        const uint32_t mixed = again.light_colours[indices[level.light.items[i]]];
        for (int shift = 0; shift <= 16; shift += 8)
            assert_true(abs((int)(baked >> shift & 255) - (int)(mixed >> shift & 255)) <= step);
    }
    level_close(&level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_walls_and_movers_stop_a_sweep_where_they_did),
        cmocka_unit_test(test_a_mirrored_face_still_runs_clockwise_and_lies_on_its_surface),
        cmocka_unit_test(test_parts_that_overlap_or_leave_the_world_are_refused),
        cmocka_unit_test(test_light_under_its_own_sky_is_within_a_step_of_what_was_baked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
