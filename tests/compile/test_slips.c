/* Maps as new mappers and other editors write them, and the slips that could trap a player. */
#include "base/file.h"
#include "compile/compile.h"
#include "sim/sim.h"
#include "support/map_text.h"
#include "support/unit.h"

#define START(keys) "{\n\"classname\" \"info_player_start\"\n" keys "\n}\n"
#define ON_THE_LAWN "\"origin\" \"0 0 24\"\n"

static report_t report;
static level_t level;
static tuning_t tuning;
static sim_t sim;

/* A thick lawn from x = -200 to 400, and a second from 600 to 1200. */
static buffer_t lawns(const char *keys)
{
    buffer_t map = map_begin(keys);
    map_box(&map, point(-200, -200, -300), point(400, 200, 0), "stone");
    map_box(&map, point(600, -200, -300), point(1200, 200, 0), "stone");
    return map;
}

static void add_trigger(buffer_t *map, const char *class, const char *keys, point_t low,
                        point_t high)
{
    char head[FILE_MAX_PATH];
    assert_true(file_path(head, "}\n{\n\"classname\" \"%s\"\n%s\n", class, keys));
    buffer_put(map, head, strlen(head));
    map_box(map, low, high, "trigger");
}

static bool play(buffer_t *map, const char *entities)
{
    buffer_t lvl = {0}, twins = {0};
    report = (report_t){.quiet = true};
    map_end(map, entities);
    assert_true(twins_load(&twins, "data/" TWINS_FILE, &report));
    const compile_options_t options = {
        .fast = true, .twins = (const void *)twins.data, .twin_count = BUFFER_COUNT(twins, twin_t)};
    const bool compiled = compile_text("a.map", (const char *)map->data, &options, &lvl, &report);
    if (compiled) {
        level_close(&level);
        assert_true(level_open(&level, "a.lvl", lvl.data, lvl.size, &report));
        tuning = tuning_default();
        sim_start(&sim, &level, &tuning);
    }
    buffer_free(&lvl);
    buffer_free(&twins);
    buffer_free(map);
    return compiled;
}

static void wait_at(int x, int z)
{
    sim_place(&sim, &level, &tuning, vec3(x * FIX_ONE, 0, z * FIX_ONE), 0);
    for (int i = 0; i < 5 * TICKS_PER_SECOND; i++)
        sim_tick(&sim, &level, &tuning, &(input_t){0});
}

TEST(test_other_spellings_are_read)
{
    buffer_t map = lawns("\"fog_color\" \"255 0 0\"\n\"_sun_color\" \"0 1 0\"\n\"fog_edn\" \"9\"\n"
                         "{\n( 0 0 0 ) ( 0 1 0 ) ( 0 0 1 ) a 0 0 0 1 1 1073741824 0 0\n"
                         "( 0 0 0 ) ( 0 0 1 ) ( 1 0 0 ) a 0 0 0 1 1 4294967295 0 0\n"
                         "( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) a 0 0 0 1 1\n"
                         "( 8 0 0 ) ( 0 0 8 ) ( 0 8 0 ) a 0 0 0 1 1\n}\n");
    assert_true(play(&map, START(ON_THE_LAWN "\"angles\" \"0 90 0\"") //
                     "{\n\"classname\" \"light\"\n\"light\" \"255 128 0\"\n}\n"));
    assert_int_equal(level.world.ambience.fog_colour, 0xff0000);
    assert_int_equal(level.world.sun_colour, 0x00ff00);
    assert_int_equal(sim.player.heading, ANGLE_DEG(90));
    assert_contains(report.last_warning, "\"fog_edn\" of worldspawn (the nearest is \"fog_end\")");
}

TEST(test_celeste_entities_have_twins)
{
    buffer_t map = lawns("");
    add_trigger(&map, "MovingBlock", "\"target\" \"end\"", point(0, 300, 0), point(64, 364, 16));
    add_trigger(&map, "DeathBlock", "", point(400, -200, -99), point(600, 200, -50));
    assert_true(play(&map, "{\n\"classname\" \"PlayerSpawn\"\n\"origin\" \"800 0 0\"\n}\n"
                           "{\n\"classname\" \"Strawberry\"\n\"origin\" \"0 0 40\"\n}\n"
                           "{\n\"classname\" \"Spring\"\n\"origin\" \"200 0 0\"\n}\n"
                           "{\n\"classname\" \"Node\"\n\"targetname\" \"end\"\n"
                           "\"origin\" \"400 332 8\"\n}\n"));
    assert_int_equal(report.warnings, 0);
    assert_int_equal(fix16_to_int(sim.player.position.x), 800);
    assert_int_equal(race_count(&level, ENTITY_COLLECTABLE), 1);
    assert_int_equal(race_count(&level, ENTITY_PUSH), 1);
    assert_int_equal(race_count(&level, ENTITY_KILL), 1);
    assert_int_equal(level.movers.count, 1);
}

/* Reaches the checkpoint at `x`, falls down the gap, and must then stay put. */
static void assert_one_fall(int x, const char *warning)
{
    assert_contains(report.last_warning, warning);
    sim_place(&sim, &level, &tuning, vec3(x * FIX_ONE, 0, 0), 0);
    sim_tick(&sim, &level, &tuning, &(input_t){0});
    assert_int_equal(sim.race.split_count, 1);
    const int32_t falls = sim.race.falls;
    wait_at(500, -100);
    assert_int_equal(sim.race.falls, falls + 1);
    assert_int_equal(sim.player.state, STATE_GROUND);
}

TEST(test_a_misplaced_checkpoint_never_loops)
{
    const char *moved = "this checkpoint is not on firm ground";
    buffer_t map = lawns("");
    add_trigger(&map, "trigger_checkpoint", "", point(450, -99, 0), point(550, 99, 99));
    assert_true(play(&map, START(ON_THE_LAWN)));
    assert_one_fall(500, moved);
    assert_in_range(fix16_to_int(sim.player.position.x), 300, 400);

    map = lawns("");
    add_trigger(&map, "trigger_checkpoint", "", point(800, -99, -256), point(900, 99, 99));
    assert_true(play(&map, START(ON_THE_LAWN)));
    assert_one_fall(850, moved);
    assert_int_equal(fix16_to_int(sim.player.position.x), 850);

    map = lawns("");
    add_trigger(&map, "trigger_checkpoint", "", point(700, -99, 0), point(1000, 99, 99));
    add_trigger(&map, "trigger_kill", "", point(820, -200, 0), point(1200, 200, 20));
    assert_true(play(&map, START(ON_THE_LAWN)));
    assert_one_fall(720, moved);

    map = lawns("");
    add_trigger(&map, "trigger_checkpoint", "", point(3000, -99, 0), point(3100, 99, 99));
    assert_true(play(&map, START(ON_THE_LAWN)));
    assert_one_fall(3050, "a.map:20: warning: this checkpoint has no firm ground");
}

TEST(test_a_start_over_the_void_goes_to_the_nearest_floor)
{
    buffer_t map = lawns("");
    assert_true(play(&map, START("\"origin\" \"5000 0 24\"")));
    assert_contains(report.last_warning, "not on firm ground, so the runner is put at 900 0 0");
    assert_int_equal(sim.player.state, STATE_GROUND);
}

TEST(test_a_finish_may_need_its_checkpoints)
{
    buffer_t map = lawns("");
    add_trigger(&map, "trigger_finish", "\"checkpoints\" \"All\"", point(-150, -99, 0),
                point(-50, 99, 99));
    add_trigger(&map, "trigger_checkpoint", "", point(200, -99, 0), point(300, 99, 99));
    add_trigger(&map, "trigger_checkpoint", "", point(800, -99, 0), point(900, 99, 99));
    assert_true(play(&map, START(ON_THE_LAWN)));
    wait_at(250, 0);
    wait_at(-100, 0);
    assert_false(sim.race.finished);
    assert_int_equal(sim.race.events, RACE_TOO_EARLY);
    wait_at(850, 0);
    wait_at(-100, 0);
    assert_true(sim.race.finished);

    map = lawns("");
    add_trigger(&map, "trigger_finish", "\"checkpoints\" \"1\"", point(0, 0, 0), point(9, 9, 9));
    assert_false(play(&map, START(ON_THE_LAWN)));
    assert_contains(report.first_error, "needs 1 checkpoints; the map has 0");
}

TEST(test_a_ninth_sky_is_refused)
{
    for (int skies = LEVEL_MAX_SKIES; skies <= LEVEL_MAX_SKIES + 1; skies++) {
        buffer_t map = lawns("");
        for (int i = 1; i < skies; i++) {
            char key[FILE_MAX_PATH];
            assert_true(file_path(key, "\"sky\" \"sky%d\"", i));
            add_trigger(&map, "trigger_zone", key, point(0, 0, 0), point(9, 9, 9));
        }
        assert_int_equal(play(&map, START(ON_THE_LAWN)), skies == LEVEL_MAX_SKIES);
    }
    assert_contains(report.first_error, "8 skies at most");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_other_spellings_are_read),
        cmocka_unit_test(test_celeste_entities_have_twins),
        cmocka_unit_test(test_a_misplaced_checkpoint_never_loops),
        cmocka_unit_test(test_a_start_over_the_void_goes_to_the_nearest_floor),
        cmocka_unit_test(test_a_finish_may_need_its_checkpoints),
        cmocka_unit_test(test_a_ninth_sky_is_refused),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    level_close(&level);
    return failures;
}
