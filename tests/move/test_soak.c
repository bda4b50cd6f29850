/* Seeded random input over whole levels. The body and the eye must never be inside a solid, and
 * from any state there must be a way back to control.
 *
 *   SOAK_TICKS  ticks on each level
 *   SOAK_SEED   another sequence
 *   HANDHOLD_MAPS  a folder of folders of .map files, which are played too */
#include "game/course.h"
#include "game/sim.h"
#include "math/random.h"

#include <glob.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

#define DEFAULT_TICKS 100000
#define VISIT_TICKS 600 /* before the runner is put somewhere else */
#define RECOVERY_TICKS (30 * TICKS_PER_SECOND)

typedef struct {
    const char *name;
    const level_t *level;
    tuning_t tuning;
    sim_t sim;
    uint32_t random;
    input_t input;
    long ticks_in[STATE_COUNT];
} soak_t;

static long number_from_environment(const char *name, long otherwise)
{
    const char *text = getenv(name);
    return text ? strtol(text, NULL, 10) : otherwise;
}

static bool one_in(soak_t *soak, int32_t count)
{
    return random_between(&soak->random, 1, count) == 1;
}

static int8_t random_axis(soak_t *soak)
{
    return (int8_t)(one_in(soak, 4) ? random_between(&soak->random, INT8_MIN, INT8_MAX)
                                    : random_between(&soak->random, -1, 1) * INPUT_AXIS_MAX);
}

/* Held for a while, as a person's would be; noise on every tick would never reach a sprint. */
static void change_input(soak_t *soak)
{
    static const struct {
        uint16_t button;
        int32_t ticks_up, ticks_down;
    } HABITS[] = {
        {BUTTON_JUMP, 25, 12}, {BUTTON_GRAB, 120, 10},  {BUTTON_DUCK, 140, 15},
        {BUTTON_AIM, 400, 30}, {BUTTON_SPRINT, 90, 90}, {BUTTON_RECENTER, 600, 12},
    };
    input_t *input = &soak->input;
    if (one_in(soak, 45)) {
        bool ahead = one_in(soak, 2);
        input->move_right = (int8_t)(ahead ? 0 : random_axis(soak));
        input->move_forward = (int8_t)(ahead ? INPUT_AXIS_MAX : random_axis(soak));
    }
    if (one_in(soak, input->look_right || input->look_up ? 10 : 80)) {
        input->look_right = (int8_t)(one_in(soak, 2) ? random_axis(soak) : 0);
        input->look_up = (int8_t)(one_in(soak, 4) ? random_axis(soak) : 0);
    }
    input->turn_right = (int16_t)(one_in(soak, 500) ? random_next(&soak->random) : 0);
    input->turn_up = (int16_t)(one_in(soak, 900) ? random_next(&soak->random) : 0);
    for (size_t i = 0; i < COUNT_OF(HABITS); i++)
        if (one_in(soak,
                   input->buttons & HABITS[i].button ? HABITS[i].ticks_down : HABITS[i].ticks_up))
            input->buttons ^= HABITS[i].button;
}

static void complain(const soak_t *soak, const sim_t *sim, const char *fault)
{
    const player_t *player = &sim->player;
    fail_msg("%s: %s, at tick %u in state %s at %.3f %.3f %.3f", soak->name, fault,
             (unsigned)sim->ticks, state_name(player->state), fix16_to_dbl(player->position.x),
             fix16_to_dbl(player->position.y), fix16_to_dbl(player->position.z));
}

static void play_tick(soak_t *soak)
{
    const player_t *player = &soak->sim.player;
    sim_tick(&soak->sim, soak->level, &soak->tuning, &soak->input);
    soak->ticks_in[player->state]++;
    if (!trace_fits(soak->level, shape_capsule(soak->tuning.body.radius, player->height),
                    player->position))
        complain(soak, &soak->sim, "the body is inside a solid");
    if (!trace_fits(soak->level, shape_sphere(VIEWPOINT_CLEARANCE), soak->sim.camera.view.eye))
        complain(soak, &soak->sim, "the eye is inside a solid");
}

/* Ducking lets go of everything but a climb, which grab ends. Then the runner must come to where
 * a jump works: on the ground, or wedged in a cleft. */
static void check_way_back_to_control(const soak_t *soak)
{
    sim_t sim = soak->sim;
    for (int tick = 0; tick < RECOVERY_TICKS; tick++) {
        if (sim.player.state == STATE_GROUND || sim.player.state == STATE_CROUCH ||
            sim.player.grace_ticks > 0)
            return;
        uint16_t button = sim.player.state == STATE_CLIMB ? BUTTON_GRAB : BUTTON_DUCK;
        input_t input = {.buttons = tick % 200 == 0 ? 0 : button};
        sim_tick(&sim, soak->level, &soak->tuning, &input);
    }
    complain(soak, &sim, "there is no way back to control");
}

/* Chance alone would hardly ever put the reticle on anything. */
static void go_and_aim_at(soak_t *soak, vec3_t point)
{
    vec3_t feet = vec3_along(point, vec3_from_yaw(random_next(&soak->random)), F16(300));
    sim_place(&soak->sim, soak->level, &soak->tuning, feet, vec3_yaw(vec3_sub(point, feet)));
    soak->sim.camera.view.pitch = vec3_pitch(vec3_sub(point, soak->sim.camera.pivot));
    soak->input = (input_t){.buttons = BUTTON_AIM};
}

/* Beside a brush that is picked at random, facing it, so that the whole level gets its turn. */
static void go_elsewhere(soak_t *soak)
{
    const level_t *level = soak->level;
    const entity_t *entity =
        &level->entities
             .items[random_between(&soak->random, 0, (int32_t)level->entities.count - 1)];
    if (entity->kind == ENTITY_TARGET || entity->kind == ENTITY_DRONE) {
        go_and_aim_at(soak, entity->origin);
        return;
    }
    const box_t *bounds =
        &level->brushes.items[random_between(&soak->random, 0, (int32_t)level->brushes.count - 1)]
             .bounds;
    vec3_t feet;
    for (int i = 0; i < 3; i++)
        feet.axis[i] = random_between(&soak->random, bounds->min.axis[i] - (i < 2 ? F16(128) : 0),
                                      bounds->max.axis[i] + F16(128));
    vec3_t middle = vec3_lerp(bounds->min, bounds->max, FIX_HALF);
    sim_place(&soak->sim, level, &soak->tuning, feet, vec3_yaw(vec3_sub(middle, feet)));
}

/* Any values within the keys' ranges must be safe together, and the ends are the likeliest not to
 * be. */
static void scramble_tuning(soak_t *soak)
{
    soak->tuning = tuning_default();
    for (size_t i = 0; i < tuning_table.count; i++) {
        const config_key_t *key = &tuning_table.keys[i];
        if (!one_in(soak, key->kind == CONFIG_SWITCH ? 12 : 3))
            continue;
        int32_t end = one_in(soak, 2) ? key->low : key->high;
        config_put(key, &soak->tuning,
                   one_in(soak, 2) ? end : random_between(&soak->random, key->low, key->high));
    }
}

static void soak_level(soak_t *soak, const char *name, bool scrambles)
{
    report_t report = {.quiet = true};
    places_t places;
    listing_t listing;
    assert_true(places_find_data(&places, BUILD_FOLDER "/data", &report));
    assert_true(catalogue_find(&listing, &places, name, &report));
    course_t *course = course_load(&listing, &places, &(compile_options_t){.fast = true}, &report);
    if (!course) {
        fail_msg("%s", report.first_error);
        return;
    }
    *soak = (soak_t){name, &course->level, tuning_default(),
                     .random = (uint32_t)number_from_environment("SOAK_SEED", 1)};
    sim_start(&soak->sim, soak->level, &soak->tuning);

    long ticks = number_from_environment("SOAK_TICKS", DEFAULT_TICKS);
    for (long tick = 1; tick <= ticks; tick++) {
        change_input(soak);
        play_tick(soak);
        if (tick % VISIT_TICKS != 0)
            continue;
        if (scrambles)
            scramble_tuning(soak);
        else
            check_way_back_to_control(soak);
        go_elsewhere(soak);
    }
    print_message("%s: %ld ticks:", name, ticks);
    for (int state = 0; state < STATE_COUNT; state++)
        print_message(" %s=%ld", state_name((state_t)state), soak->ticks_in[state]);
    print_message("\n");
    course_free(course);
}

static void the_gym_is_safe_and_shows_every_state(void **unused)
{
    (void)unused;
    soak_t soak;
    soak_level(&soak, "gym", false);
    for (int state = 0; state < STATE_COUNT; state++)
        if (soak.ticks_in[state] == 0)
            fail_msg("%s was never reached", state_name((state_t)state));
}

static void the_yard_is_safe(void **unused)
{
    (void)unused;
    soak_t soak;
    soak_level(&soak, "yard", false);
}

static void any_tuning_is_safe(void **unused)
{
    (void)unused;
    soak_t soak;
    soak_level(&soak, "gym", true);
}

static void other_maps_are_safe(void **unused)
{
    (void)unused;
    const char *folder = getenv("HANDHOLD_MAPS");
    char pattern[FILE_MAX_PATH];
    glob_t maps = {0};
    if (!folder || !file_path(pattern, "%s/*/*.map", folder) || glob(pattern, 0, NULL, &maps) != 0)
        skip();
    for (size_t i = 0; i < maps.gl_pathc; i++) {
        soak_t soak;
        soak_level(&soak, maps.gl_pathv[i], false);
    }
    globfree(&maps);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gym_is_safe_and_shows_every_state),
        cmocka_unit_test(the_yard_is_safe),
        cmocka_unit_test(any_tuning_is_safe),
        cmocka_unit_test(other_maps_are_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
