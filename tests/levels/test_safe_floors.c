/* No unseen kill volume lies on a floor that is a few steps from a level's main route. */
#include "content/input_files.h"
#include "content/loaded_level.h"
#include "sim/run.h"

#include <glob.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>

#include <cmocka.h>

#define STRAY F16(120)
#define STEP F16(18)
#define DROP F16(72) /* a step and a jump */

static bool kills(const level_t *level, shape_t body, vec3_t feet)
{
    for (int32_t i = 0; level_has_thing(level, i); i++) {
        const entity_t *entity = &level->entities.items[i];
        if (entity->kind == ENTITY_KILL && box_contains(&entity->bounds, vec3_raised(feet, STEP)) &&
            trace_meets_trigger(level, entity, body, feet, VEC3_ZERO))
            return true;
    }
    return false;
}

static int deadly_floors_round(const level_t *level, vec3_t feet)
{
    const shape_t body = shape_capsule(F16(12), F16(56));
    int count = 0;
    for (angle_t turn = 0; turn < 8; turn++) {
        vec3_t way = vec3_scale(vec3_from_yaw(turn * ANGLE_DEG(45)), STRAY);
        trace_t aside = trace_sweep(level, body, vec3_raised(feet, STEP), way);
        trace_t floor = trace_sweep(level, body, aside.end, vec3(0, 0, -DROP));
        count += floor.hit && !floor.stuck && kills(level, body, floor.end);
    }
    return count;
}

static int deadly_floors_along(const char *path)
{
    report_t report = {0};
    places_t places;
    run_t run;
    assert_true(places_find_data(&places, BUILD_FOLDER "/data", &report));
    loaded_level_t *loaded = run_load_with_level(&run, path, NULL, &places, &report);
    assert_non_null(loaded);

    int count = 0;
    sim_t sim;
    sim_start(&sim, &loaded->level, &run.tuning);
    for (int32_t i = 0; i < run.ticks; i++) {
        assert_true(run_replay_tick(&run, &sim, &loaded->level));
        if (i % 4 == 0 && deadly_floors_round(&loaded->level, sim.player.position) > 0) {
            print_message("%s: a floor kills near tick %d\n", path, i);
            count++;
        }
    }
    loaded_level_free(loaded);
    run_free(&run);
    return count;
}

static void floors_beside_each_main_run_are_safe(void **state)
{
    (void)state;
    glob_t runs;
    assert_int_equal(glob("data/runs/*.run", 0, NULL, &runs), 0);
    int count = 0;
    for (size_t i = 0; i < runs.gl_pathc; i++)
        count += deadly_floors_along(runs.gl_pathv[i]);
    globfree(&runs);
    assert_int_equal(count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(floors_beside_each_main_run_are_safe)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
