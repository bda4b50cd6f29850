/* What a newcomer's thumb meets in the shipped levels. */
#include "content/loaded_level.h"
#include "math/random.h"
#include "sim/sim.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>

#include <cmocka.h>

enum {
    FLICKER_TICKS = 60,
    MOST_FLIPS = 7, /* in that time; going down a stair of high steps makes several */
};

static loaded_level_t *loaded;
static tuning_t tuning;
static sim_t sim;

static void open_level(const char *name)
{
    report_t report = {0};
    places_t places;
    listing_t listing;
    assert_true(places_find_data(&places, BUILD_FOLDER "/data", &report));
    assert_true(catalogue_find(&listing, &places, name, &report));
    if (loaded)
        loaded_level_free(loaded);
    loaded = loaded_level_open(&listing, &places, &(compile_options_t){.fast = true}, &report);
    assert_non_null(loaded);
    tuning = tuning_default();
    sim_start(&sim, &loaded->level, &tuning);
}

static void place(int x, int y, int z, int yaw)
{
    sim_place(&sim, &loaded->level, &tuning, vec3(x * FIX_ONE, y * FIX_ONE, z * FIX_ONE),
              ANGLE_DEG(yaw));
}

static void hold(int ticks, int right, int forward, uint16_t buttons)
{
    input_t input = {.move_right = (int8_t)(right * INPUT_AXIS_MAX),
                     .move_forward = (int8_t)(forward * INPUT_AXIS_MAX),
                     .buttons = buttons};
    for (int i = 0; i < ticks; i++)
        sim_tick(&sim, &loaded->level, &tuning, &input);
}

static void holding_up_in_the_yard_kills_nobody(void **unused)
{
    (void)unused;
    open_level("yard");
    hold(1200, 0, 1, 0);
    assert_int_equal(sim.race.falls, 0);
}

static void holding_up_passes_neither_of_the_yards_jump_lessons(void **unused)
{
    (void)unused;
    static const int far_sides[] = {-4096 + 1030, -4096 + 1580};
    open_level("yard");
    for (size_t i = 0; i < COUNT_OF(far_sides); i++) {
        place(0, far_sides[i] - 480, 0, 90);
        hold(600, 0, 1, 0);
        assert_in_range(fix16_to_int(sim.player.position.y) - far_sides[i] + 200, 0, 200);
        hold(30, 0, 1, BUTTON_JUMP);
        hold(20, 0, 1, 0);
        assert_true(fix16_to_int(sim.player.position.y) > far_sides[i]);
    }
}

static void the_yards_low_gate_lets_a_runner_under(void **unused)
{
    (void)unused;
    open_level("yard");
    place(200, -2032, -48, 0);
    hold(200, 0, 1, 0);
    assert_true(sim.player.position.x > F16(600));
}

static void only_a_slide_passes_the_yards_tunnel(void **unused)
{
    (void)unused;
    open_level("yard");
    place(620, -2048, -48, 0);
    hold(360, 0, 1, 0);
    assert_true(sim.player.position.x < F16(1100));

    place(620, -2048, -48, 0);
    hold(70, 0, 1, 0);
    hold(70, 0, 1, BUTTON_DUCK);
    assert_true(sim.player.position.x > F16(1120));
}

static void the_yards_first_ledge_needs_a_jump(void **unused)
{
    (void)unused;
    open_level("yard");
    place(1150, -2048, -144, 0);
    hold(180, 0, 1, 0);
    assert_true(sim.player.position.x < F16(1420));
    hold(20, 0, 1, BUTTON_JUMP);
    hold(70, 0, 1, 0);
    assert_true(sim.player.position.x > F16(1430));
}

static void steering_crosses_the_yards_two_walls(void **unused)
{
    (void)unused;
    open_level("yard");
    place(2048, 0, -64, 90);
    hold(110, 0, 1, 0);
    hold(25, -1, 1, BUTTON_JUMP);
    hold(42, 0, 1, 0);
    hold(20, 1, 1, BUTTON_JUMP);
    hold(150, 0, 1, 0);
    assert_int_equal(sim.race.falls, 0);
    assert_true(sim.player.position.y > F16(1300) && sim.player.position.z > F16(-70));
}

static void the_yards_first_hookshot_needs_no_aiming(void **unused)
{
    (void)unused;
    open_level("yard");
    place(-2048, -1220, 184, 270);
    hold(50, 0, 0, BUTTON_AIM);
    hold(5, 0, 0, BUTTON_AIM | BUTTON_JUMP);
    assert_int_equal(sim.player.state, STATE_HOOK);
    hold(120, 0, 1, 0);
    assert_true(sim.player.position.z > F16(330));
}

/* Holds up, and gives the states that were passed through, as bits by number. */
static uint32_t states_while_running(int ticks, uint16_t buttons)
{
    uint32_t states = 0;
    for (int i = 0; i < ticks; i++) {
        hold(1, 0, 1, buttons);
        states |= 1U << sim.player.state;
    }
    return states;
}

/* Both of the places that use it are run through toward -X. */
static void sprint_to(int x)
{
    for (int i = 0; i < 2 * TICKS_PER_SECOND && sim.player.position.x > x * FIX_ONE; i++)
        hold(1, 0, 1, 0);
}

static void only_a_jump_that_is_braked_lands_on_the_stone_in_the_yards_pond(void **unused)
{
    (void)unused;
    const int bank = 1238, lawn = 684, water = 612;
    open_level("yard");
    for (int late = -10; late <= 10; late += 10) {
        for (int brakes = 0; brakes < 2; brakes++) {
            place(bank + 180, 6144, lawn + 1, 180);
            sprint_to(bank - late);
            hold(10, 0, 1, BUTTON_JUMP);
            for (int i = 0; i < TICKS_PER_SECOND && sim.player.state == STATE_AIR; i++)
                hold(1, 0, brakes ? -1 : 1, BUTTON_JUMP);
            hold(30, 0, 0, 0);
            assert_int_equal(fix16_to_int(sim.player.position.z), brakes ? lawn : water);
        }
    }
    assert_int_equal(sim.race.falls, 0);
}

static void the_yards_brass_ledge_is_not_passed_by_a_jump_or_a_wall_run(void **unused)
{
    (void)unused;
    const int edge = -1180, far_side = -1420, deck = 1004;
    open_level("yard");
    for (int y = 6094; y <= 6144; y += 10) {
        place(edge + 300, y, deck + 1, 180);
        sprint_to(edge - 30);
        assert_false(states_while_running(50, BUTTON_JUMP) & 1U << STATE_WALL_RUN);
        assert_true(sim.player.position.x > far_side * FIX_ONE);
    }
}

static void the_wall_behind_the_yards_lift_gives_no_hold(void **unused)
{
    (void)unused;
    const int deck = 240, top = 460;
    open_level("yard");
    place(2048, 5360, deck + 1, 90);
    uint32_t states = 0;
    for (int i = 0; i < 3 * TICKS_PER_SECOND && sim.player.position.z < top * FIX_ONE; i++)
        states |= states_while_running(1, 0);
    assert_true(sim.player.position.z >= top * FIX_ONE);
    assert_int_equal(states & ~(1U << STATE_GROUND | 1U << STATE_AIR), 0);
}

static void the_ring_of_the_yards_dome_pulls_straight_to_its_gallery(void **unused)
{
    (void)unused;
    const int terrace = 384, gallery = 720;
    open_level("yard");
    for (int aside = -50; aside <= 50; aside += 50) {
        place(-640 + aside, -640 - aside, terrace + 1, 45);
        hold(50, 0, 0, BUTTON_AIM);
        hold(5, 0, 0, BUTTON_AIM | BUTTON_JUMP);
        assert_int_equal(sim.player.state, STATE_HOOK);
        for (int i = 0; i < 2 * TICKS_PER_SECOND && sim.player.state != STATE_GROUND; i++)
            hold(1, 0, 1, 0);
        assert_int_equal(fix16_to_int(sim.player.position.z), gallery);
        assert_true(fix_abs(sim.player.position.x - sim.player.position.y) < F16(50));
    }
}

static void run_and_count_flips(int right)
{
    uint64_t flips = 0;
    for (int tick = 0; tick < 4 * TICKS_PER_SECOND; tick++) {
        state_t before = sim.player.state;
        hold(1, right, 1, 0);
        bool flipped = (before == STATE_AIR) != (sim.player.state == STATE_AIR);
        flips = (flips << 1 | flipped) & ((1ULL << FLICKER_TICKS) - 1);
        if (__builtin_popcountll(flips) > MOST_FLIPS)
            fail_msg("%s flickers at %d %d %d", loaded->listing.name,
                     fix16_to_int(sim.player.position.x), fix16_to_int(sim.player.position.y),
                     fix16_to_int(sim.player.position.z));
    }
}

static void no_edge_flickers(void **unused)
{
    (void)unused;
    static const char *const NAMES[] = {"yard", "trial1", "trial3", "spire"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        open_level(NAMES[i]);
        uint32_t chance = 1;
        for (int tries = 0; tries < 600; tries++) {
            int32_t count = (int32_t)loaded->level.entities.count;
            vec3_t near =
                loaded->level.entities.items[random_between(&chance, 0, count - 1)].origin;
            place(fix16_to_int(near.x) + random_between(&chance, -300, 300),
                  fix16_to_int(near.y) + random_between(&chance, -300, 300),
                  fix16_to_int(near.z) + 300, random_between(&chance, 0, 359));
            run_and_count_flips(tries % 3 - 1);
        }
    }
    open_level("yard");
    for (int yaw = 0; yaw < 360; yaw += 3) {
        place(2018, -1741, 116, yaw);
        run_and_count_flips(0);
    }
    open_level("trial1");
    for (int yaw = 0; yaw < 360; yaw += 3) {
        place(566, 5208, -900, yaw);
        run_and_count_flips(0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(holding_up_in_the_yard_kills_nobody),
        cmocka_unit_test(holding_up_passes_neither_of_the_yards_jump_lessons),
        cmocka_unit_test(the_yards_low_gate_lets_a_runner_under),
        cmocka_unit_test(only_a_slide_passes_the_yards_tunnel),
        cmocka_unit_test(the_yards_first_ledge_needs_a_jump),
        cmocka_unit_test(steering_crosses_the_yards_two_walls),
        cmocka_unit_test(the_yards_first_hookshot_needs_no_aiming),
        cmocka_unit_test(only_a_jump_that_is_braked_lands_on_the_stone_in_the_yards_pond),
        cmocka_unit_test(the_yards_brass_ledge_is_not_passed_by_a_jump_or_a_wall_run),
        cmocka_unit_test(the_wall_behind_the_yards_lift_gives_no_hold),
        cmocka_unit_test(the_ring_of_the_yards_dome_pulls_straight_to_its_gallery),
        cmocka_unit_test(no_edge_flickers),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    if (loaded)
        loaded_level_free(loaded);
    return failures;
}
