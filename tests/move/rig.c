#include "rig_level.h"

#include "sim/script.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include <cmocka.h>

#define PATIENCE (20 * TICKS_PER_SECOND)

sim_t sim;
tuning_t tuning;
seen_t seen;

static jmp_buf on_failure;
static bool should_fail;

void expect_between_at(double value, double low, double high, const char *what, const char *file,
                       int line)
{
    if (value >= low && value <= high)
        return;
    if (should_fail)
        longjmp(on_failure, 1);
    fail_msg("%s:%d: %s is %g, and should be from %g to %g (%s at %.2f %.2f %.2f, tick %u)", file,
             line, what, value, low, high, state_name(runner->state), at().x, at().y, at().z,
             (unsigned)sim.ticks);
}

double units(fix16_t value)
{
    return fix16_to_dbl(value);
}

static spot_t to_spot(vec3_t v)
{
    return (spot_t){units(v.x), units(v.y), units(v.z)};
}

spot_t local(vec3_t point)
{
    return turned(to_spot(vec3_sub(point, to_fixed(setting.origin))), -setting.turn);
}

spot_t at(void)
{
    return local(runner->position);
}

spot_t velocity(void)
{
    return turned(to_spot(runner->velocity), -setting.turn);
}

spot_t eye(void)
{
    return local(sim.camera.view.eye);
}

spot_t world_velocity(void)
{
    return turned(to_spot(player_world_velocity(runner)), -setting.turn);
}

spot_t where_is(entity_kind_t kind)
{
    int32_t entity = 0;
    while (built_level()->entities.items[entity].kind != kind)
        entity++;
    return local(machinery_locate(&sim.machinery, built_level(), entity));
}

spot_t shift_of(uint32_t mover)
{
    placement_t now = machinery_place(&sim.machinery, built_level(), mover);
    return turned(to_spot(vec3_sub(now.at, now.pivot)), -setting.turn);
}

spot_t at_on(uint32_t mover)
{
    placement_t now = machinery_place(&sim.machinery, built_level(), mover);
    return local(placement_point_at_rest(&now, vec3_raised(runner->position, tuning.body.radius)));
}

double speed(void)
{
    return hypot(velocity().x, velocity().y);
}

double travel_yaw(void)
{
    return atan2(velocity().y, velocity().x) / RADIANS;
}

double degrees(angle_t yaw)
{
    return remainder(units(angle_to_degrees(yaw)) - setting.turn, 360);
}

double view_yaw(void)
{
    return degrees(sim.camera.view.yaw);
}

double view_pitch(void)
{
    return units(turn_to_degrees(sim.camera.view.pitch));
}

double distance(spot_t a, spot_t b)
{
    return hypot(hypot(a.x - b.x, a.y - b.y), a.z - b.z);
}

static angle_t placed_yaw(double yaw)
{
    return angle_from_degrees(fix16_from_dbl(yaw + setting.turn));
}

void watch(void)
{
    seen = (seen_t){.highest = at().z,
                    .lowest = at().z,
                    .slowest = INFINITY,
                    .least_height = units(runner->height)};
}

void begin(double x, double y, double z, double yaw)
{
    sim_start(&sim, built_level(), &tuning);
    sim_place(&sim, built_level(), &tuning, placed((spot_t){x, y, z}), placed_yaw(yaw));
    watch();
}

void toss(spot_t from, spot_t with, double yaw)
{
    begin(from.x, from.y, from.z, yaw);
    sim.player.state = STATE_AIR;
    sim.player.position = placed(from);
    sim.player.velocity = to_fixed(turned(with, setting.turn));
    sim.player.launch_speed = player_level_speed(runner);
    const terrain_t still = terrain_still(built_level());
    sim.player.ride.mover = MOVER_NONE;
    camera_start(&sim.camera, runner, &still, &tuning);
    watch();
}

void set(const char *assignment)
{
    report_t report = {0};
    assert_true(config_set(&tuning_table, &tuning, assignment, &report));
}

void set_energy(double energy)
{
    sim.player.energy = fix16_from_dbl(energy);
}

static input_t parse(const char *held)
{
    char line[128];
    snprintf(line, sizeof line, "1 %s", held);
    script_t script;
    report_t report = {0};
    assert_true(script_parse(&script, "test", line, &report));
    input_t input = script_next(&script);
    script_free(&script);
    return input;
}

static void tick(const input_t *input)
{
    const level_t *level = built_level();
    sim_tick(&sim, level, &tuning, input);
    terrain_room_t room;
    const terrain_t terrain = sim_terrain(&room, &sim, level);
    assert_true(terrain_fits(&terrain, shape_capsule(tuning.body.radius, runner->height),
                             runner->position));
    assert_true(trace_fits(level, shape_sphere(VIEWPOINT_CLEARANCE), sim.camera.view.eye));
    if (getenv("MOVE_TEST_TRACE"))
        printf("%4u %-10s at %8.2f %8.2f %8.2f  velocity %6.1f %6.1f %6.1f\n", (unsigned)sim.ticks,
               state_name(runner->state), at().x, at().y, at().z, velocity().x, velocity().y,
               velocity().z);

    seen.ticks++;
    seen.ticks_in[runner->state]++;
    seen.launches[runner->launch] += (runner->events & EVENT_LAUNCH) != 0;
    seen.events |= runner->events;
    seen.highest = fmax(seen.highest, at().z);
    seen.lowest = fmin(seen.lowest, at().z);
    seen.slowest = fmin(seen.slowest, speed());
    seen.least_height = fmin(seen.least_height, units(runner->height));
}

void play(int ticks, const char *held)
{
    input_t input = parse(held);
    for (int i = 0; i < ticks; i++)
        tick(&input);
}

int play_until(state_t state, const char *held)
{
    input_t input = parse(held);
    int ticks_waiting_for_state = 0;
    do {
        tick(&input);
        expect_below(++ticks_waiting_for_state, PATIENCE);
    } while (runner->state != state);
    return ticks_waiting_for_state;
}

int play_while(state_t state, const char *held)
{
    input_t input = parse(held);
    int ticks_in_state = 0;
    expect_state(state);
    while (runner->state == state) {
        tick(&input);
        expect_below(++ticks_in_state, PATIENCE);
    }
    return ticks_in_state;
}

int play_to_x(double x, const char *held)
{
    input_t input = parse(held);
    int ticks_short_of_x = 0;
    while (at().x < x) {
        tick(&input);
        expect_below(++ticks_short_of_x, PATIENCE);
    }
    return ticks_short_of_x;
}

void look_to(double yaw, double pitch, const char *held)
{
    input_t input = parse(held);
    input.turn_right = (int16_t)(angle_between(placed_yaw(yaw), sim.camera.view.yaw) / FIX_ONE);
    input.turn_up = (int16_t)lround((pitch - view_pitch()) * FIX_ONE / 360);
    tick(&input);
}

static void run_rule(void **state)
{
    const rule_t *rule = *state;
    forget_level();
    tuning = tuning_default();
    if (!should_fail) {
        rule->test();
    } else if (setjmp(on_failure) == 0) {
        set(rule->broken_by);
        rule->test();
        fail_msg("it still passes with %s", rule->broken_by);
    }
}

static int run_group(const rule_t *rules, size_t count, setting_t where, bool broken)
{
    const char *only = getenv("MOVE_TEST_TRACE");
    struct CMUnitTest *tests = calloc(count, sizeof *tests);
    size_t chosen = 0;
    for (size_t i = 0; tests && i < count; i++)
        if (!broken || rules[i].broken_by)
            tests[chosen++] =
                (struct CMUnitTest){rules[i].name, run_rule, .initial_state = (void *)&rules[i]};
    if (only)
        cmocka_set_test_filter(only);
    setting = where;
    should_fail = broken;
    printf("%s\n", where.name);
    int failures = tests ? _cmocka_run_group_tests(where.name, tests, chosen, NULL, NULL) : 1;
    forget_level();
    free(tests);
    return failures;
}

int check_rules(const rule_t *rules, size_t count)
{
    static const setting_t PLACEMENTS[] = {
        {"on the axes", 0, {0, 0, 0}},
        {"turned by 37 degrees", 37, {0.3, -0.7, 0.4}},
        {"turned by 135 degrees", 135, {0, 0, 0}},
        {"turned by 269 degrees", 269, {-100, 50, 0}},
        {"turned, and 15,000 units out", 200.5, {14800, -15000, 15000}},
    };
    int failures = 0;
    for (size_t i = 0; i < COUNT_OF(PLACEMENTS); i++)
        failures += run_group(rules, count, PLACEMENTS[i], false);
    failures += run_group(rules, count, (setting_t){.name = "with the rule broken"}, true);
    return failures > 0;
}
