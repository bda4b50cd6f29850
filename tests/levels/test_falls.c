/* What a fall from the Spire costs. FALLS=n sets how many are tried. */
#include "content/input_files.h"
#include "content/loaded_level.h"
#include "math/random.h"
#include "support/unit.h"

#define ABOVE F16(2000) /* 62 m, which is in the second zone */
#define A_FALL F16(300)
#define BELOW_A_ZONE F16(100) /* is its terrace */

enum {
    LONGEST_TICKS = 20 * TICKS_PER_SECOND,
    MOST_COUNTED = 2, /* zones lost */
};

static int zone_at(const level_t *level, fix16_t z)
{
    int zone = 0;
    for (int32_t i = 0; level_has_thing(level, i); i++)
        zone += level->entities.items[i].kind == ENTITY_ZONE &&
                z > level->entities.items[i].bounds.min.z - BELOW_A_ZONE;
    return zone;
}

/* A sprint and a jump in any direction, which is held for a while. Gives the height at its end. */
static fix16_t blunder(sim_t sim, const level_t *level, const tuning_t *tuning, uint32_t *seed)
{
    const int32_t held = random_between(seed, 20, 150), jumps = random_between(seed, 0, 40);
    const int8_t right = (int8_t)(random_between(seed, -1, 1) * INPUT_AXIS_MAX);
    const int8_t forward =
        (int8_t)(right ? random_between(seed, -1, 1) * INPUT_AXIS_MAX : INPUT_AXIS_MAX);
    const fix16_t start = sim.player.position.z;
    for (int32_t tick = 0; tick < LONGEST_TICKS; tick++) {
        const input_t input = {.move_right = right,
                               .move_forward = forward,
                               .buttons = tick >= jumps && tick < jumps + 20 ? BUTTON_JUMP : 0};
        sim_tick(&sim, level, tuning, tick < held ? &input : &(input_t){0});
        if (state_is_grounded(sim.player.state) &&
            (tick >= held || sim.player.position.z < start - A_FALL))
            break;
    }
    return sim.player.position.z;
}

TEST(test_a_fall_seldom_costs_more_than_the_zone_that_it_is_in)
{
    report_t report = {0};
    places_t places;
    listing_t listing;
    run_t run;
    assert_true(run_load(&run, "data/runs/spire.run", &report));
    assert_true(places_find_data(&places, BUILD_FOLDER "/data", &report));
    assert_true(catalogue_find(&listing, &places, "spire", &report));
    loaded_level_t *loaded = loaded_level_open(&listing, &places, &(compile_options_t){0}, &report);
    const level_t *level = &loaded->level;

    const int32_t spacing = int_max(run.ticks / (int32_t)case_count("FALLS", 2000), 1);
    int falls = 0, to_the_bottom = 0, by_zones_lost[MOST_COUNTED + 1] = {0};
    uint32_t seed = 1;
    sim_t sim;
    sim_start(&sim, level, &run.tuning);
    for (int32_t tick = 0; tick < run.ticks; tick++) {
        assert_true(run_replay_tick(&run, &sim, level));
        const fix16_t from = sim.player.position.z;
        if (tick % spacing != 0 || from < ABOVE || !state_is_grounded(sim.player.state))
            continue;
        const fix16_t to = blunder(sim, level, &run.tuning, &seed);
        if (to > from - A_FALL)
            continue;
        falls++;
        to_the_bottom += to < A_FALL;
        by_zones_lost[int_min(zone_at(level, from) - zone_at(level, to), MOST_COUNTED)]++;
    }
    print_message("%d falls: %d stay in their zone, %d end in the one below, %d further down; %d "
                  "go to the bottom\n",
                  falls, by_zones_lost[0], by_zones_lost[1], by_zones_lost[2], to_the_bottom);
    assert_true(falls > 100);
    assert_true(by_zones_lost[0] > falls * 2 / 3);
    assert_true(to_the_bottom < falls / 20);
    loaded_level_free(loaded);
    run_free(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_fall_seldom_costs_more_than_the_zone_that_it_is_in)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
