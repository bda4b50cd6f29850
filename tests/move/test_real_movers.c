/* The doors, buttons, lifts and trains of other games' maps, under $HANDHOLD_MAPS. */
#include "compile/compile.h"
#include "sim/sim.h"
#include "support/map_text.h"
#include "support/unit.h"

#define PATIENCE (20 * TICKS_PER_SECOND)

static level_t level;
static tuning_t tuning;
static sim_t sim;
static struct {
    int doors, switched, lifts, trains;
} worked;

static bool comes_to_move(uint32_t mover)
{
    const vec3_t start = machinery_place(&sim.machinery, &level, mover).at;
    for (int tick = 0; tick < PATIENCE; tick++) {
        sim_tick(&sim, &level, &tuning, &(input_t){0});
        if (!vec3_is_near(machinery_place(&sim.machinery, &level, mover).at, start, FIX_HALF))
            return true;
    }
    return false;
}

/* From each side of it in turn, since some are in a wall. */
static bool works_when_approached(uint32_t number)
{
    const box_t *box = &level_mover(&level, number)->bounds;
    for (int side = 0; side < 6; side++) {
        vec3_t feet = vec3_lerp(box->min, box->max, FIX_HALF);
        feet.z = box->min.z;
        feet.axis[side / 2] =
            side % 2 ? box->max.axis[side / 2] + F16(12.5) : box->min.axis[side / 2] - F16(12.5);
        sim_start(&sim, &level, &tuning);
        sim_place(&sim, &level, &tuning, feet, 0);
        if (comes_to_move(number))
            return true;
    }
    return false;
}

static bool lifts_its_rider(uint32_t number)
{
    const mover_t *mover = level_mover(&level, number);
    vec3_t feet = vec3_lerp(mover->bounds.min, mover->bounds.max, FIX_HALF);
    feet.z = mover->bounds.max.z + mover->from.z + FIX_ONE;
    sim_start(&sim, &level, &tuning);
    sim_place(&sim, &level, &tuning, feet, 0);
    for (int tick = 0; tick < PATIENCE; tick++) {
        sim_tick(&sim, &level, &tuning, &(input_t){0});
        if (sim.player.ride.mover == number &&
            sim.machinery.timers[level.entities.items[mover->entity].timer] >= mover->travel)
            return true;
    }
    return false;
}

/* Sets off everything that the runner could. */
static bool works_when_switched(uint32_t number)
{
    sim_start(&sim, &level, &tuning);
    for (int32_t i = 0; level_has_thing(&level, i); i++)
        if (level.entities.items[i].flags)
            machinery_set_off(&sim.machinery, &level, &level.entities.items[i]);
    return comes_to_move(number);
}

static bool works(uint32_t number)
{
    const mover_t *mover = level_mover(&level, number);
    const uint32_t flags = level.entities.items[mover->entity].flags;
    if (mover->motion == MOTION_PATH)
        return works_when_switched(number) && ++worked.trains;
    if (flags == ENTITY_BY_RIDING)
        return lifts_its_rider(number) && ++worked.lifts;
    if (flags & ENTITY_BY_ENTERING)
        return works_when_approached(number) && ++worked.doors;
    return works_when_switched(number) && ++worked.switched;
}

/* Quake's mappers give a door a name that nothing uses, to lock it. */
static bool is_shut_for_good(const entity_t *door)
{
    for (int32_t i = 0; level_has_thing(&level, i); i++)
        if (level.entities.items[i].target == door->name)
            return false;
    return door->name && !door->flags;
}

static void check_map(const char *path)
{
    buffer_t image = {0};
    report_t report = {.quiet = true};
    assert_true(compile_file(path, &(compile_options_t){.fast = true}, &image, &report));
    assert_true(level_open(&level, path, image.data, image.size, &report));
    for (uint32_t number = 1; number <= level.movers.count; number++) {
        const mover_t *mover = level_mover(&level, number);
        const bool goes_nowhere =
            mover->motion == MOTION_SLIDE && vec3_is_near(mover->from, mover->to, FIX_ONE);
        if (!goes_nowhere && !is_shut_for_good(&level.entities.items[mover->entity]) &&
            !works(number))
            fail_msg("%s: the mover at %d %d %d does not work", path, fix16_to_int(mover->pivot.x),
                     fix16_to_int(mover->pivot.y), fix16_to_int(mover->pivot.z));
    }
    level_close(&level);
    buffer_free(&image);
}

TEST(test_every_mover_of_the_real_maps_works)
{
    tuning = tuning_default();
    if (real_maps_visit(check_map) == 0)
        skip();
    print_message("%d doors open when neared, %d movers when set off; %d lifts and %d trains run\n",
                  worked.doors, worked.switched, worked.lifts, worked.trains);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_every_mover_of_the_real_maps_works)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
