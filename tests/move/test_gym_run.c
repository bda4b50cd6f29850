/* What must hold all the way through the gym's recorded run. */
#include "content/input_files.h"
#include "content/loaded_level.h"
#include "sim/run.h"
#include "support/recorded.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

#define EARLY_TICKS 4

static run_t run;
static loaded_level_t *loaded;
static sim_t *sims; /* [n] is the state before input n */

static int replay(void **unused)
{
    (void)unused;
    report_t report = {0};
    places_t places;
    assert_true(places_find_data(&places, BUILD_FOLDER "/data", &report));
    loaded = run_load_with_level(&run, "data/runs/gym.run", NULL, &places, &report);
    sims = calloc((size_t)run.ticks + 1, sizeof *sims);
    if (!loaded || !sims)
        return 1;
    sim_start(&sims[0], &loaded->level, &run.tuning);
    for (int32_t i = 0; i < run.ticks; i++) {
        sims[i + 1] = sims[i];
        sim_tick(&sims[i + 1], &loaded->level, &run.tuning, RECORDED(&run, i));
    }
    return 0;
}

static int tidy_up(void **unused)
{
    (void)unused;
    free(sims);
    loaded_level_free(loaded);
    run_free(&run);
    return 0;
}

static void it_finishes_as_recorded_and_uses_every_state(void **unused)
{
    (void)unused;
    uint32_t states = 0;
    for (int32_t i = 0; i <= run.ticks; i++)
        states |= 1U << sims[i].player.state;
    assert_int_equal(states, (1U << STATE_COUNT) - 1);
    assert_true(sims[run.ticks].race.finished);
    assert_int_equal(sim_hash(&sims[run.ticks]), run.end_hash);
}

static void it_needs_only_a_bare_handheld(void **unused)
{
    (void)unused;
    for (int32_t i = 0; i < run.ticks; i++) {
        const input_t *input = RECORDED(&run, i);
        assert_int_equal(input->move_right % INPUT_AXIS_MAX, 0);
        assert_int_equal(input->move_forward % INPUT_AXIS_MAX, 0);
        assert_int_equal(input->look_right % INPUT_AXIS_MAX, 0);
        assert_int_equal(input->look_up | input->turn_right | input->turn_up, 0);
        assert_int_equal(input->buttons & BUTTON_SPRINT, 0);
    }
}

static vec3_t eye_motion(int32_t tick)
{
    return vec3_sub(sims[tick + 1].camera.view.eye, sims[tick].camera.view.eye);
}

static bool arm_shortens(int32_t tick)
{
    return sims[tick + 1].camera.arm_share < sims[tick].camera.arm_share;
}

static void the_camera_never_jumps_but_for_its_arm_shortening(void **unused)
{
    (void)unused;
    for (int32_t i = 1; i < run.ticks; i++) {
        const viewpoint_t *before = &sims[i].camera.view, *after = &sims[i + 1].camera.view;
        if ((sims[i].race.events | sims[i + 1].race.events) & RACE_TELEPORTED)
            continue;
        assert_in_range(angle_distance(before->yaw, after->yaw), 0, ANGLE_DEG(11));
        bool is_aiming = sims[i + 1].player.state == STATE_AIM;
        /* With the arm cut short, the eye rises over the runner, and dips to keep them in view. */
        bool is_cut_short = sims[i + 1].camera.arm_share < FIX_HALF;
        assert_in_range(fix_abs(after->pitch - before->pitch), 0,
                        ANGLE_DEG(is_cut_short || is_aiming ? 10 : 3));
        assert_in_range(angle_distance(before->fov, after->fov), 0, ANGLE_DEG(2));
        fix16_t jolt = vec3_length(vec3_sub(eye_motion(i), eye_motion(i - 1)));
        if (jolt > F16(10) && !is_cut_short && !arm_shortens(i) && !arm_shortens(i - 1))
            fail_msg("the eye jolts by %d at tick %d", (int)fix16_to_int(jolt), (int)i);
    }
}

static bool takes_a_jump(state_t state)
{
    return state != STATE_AIR && state != STATE_AIM && state != STATE_HOOK &&
           state != STATE_LEDGE_UP && !(state_flags[state] & HOLDS_LINE);
}

/* A tap of jump at `tick`, and then the run's own input without its jumps. */
static bool tap_is_answered(int32_t tick)
{
    sim_t sim = sims[tick];
    bool has_changed = false;
    sim.camera.buttons &= ~(uint32_t)BUTTON_JUMP;
    for (int32_t i = tick; i < int_min(tick + TICKS_PER_SECOND / 3, run.ticks); i++) {
        input_t input = run_input(&run, i);
        input.buttons = (uint16_t)((input.buttons & ~BUTTON_JUMP) | (i == tick ? BUTTON_JUMP : 0));
        sim_tick(&sim, &loaded->level, &run.tuning, &input);
        const player_t *player = &sim.player;
        /* At a ledge, jump pulls up. In a tunnel there is no room. */
        if ((player->events & (EVENT_LAUNCH | EVENT_LUNGE)) || player->state == STATE_LEDGE_UP ||
            player->height <= run.tuning.body.height / 2)
            return true;
        has_changed |= player->state != sims[tick].player.state;
    }
    /* With its own jump cut short, the run may miss the wall altogether. */
    return !has_changed && sim.player.state == STATE_AIR;
}

static void no_change_of_state_swallows_a_jump(void **unused)
{
    (void)unused;
    int changes = 0;
    for (int32_t i = EARLY_TICKS; i < run.ticks; i++) {
        const player_t *player = &sims[i + 1].player;
        if (player->state == sims[i].player.state || !takes_a_jump(player->state))
            continue;
        changes++;
        for (int32_t early = 0; early <= EARLY_TICKS; early++)
            if (!tap_is_answered(i - early))
                fail_msg("a jump %d ticks before %s began at tick %d was lost", (int)early,
                         state_name(player->state), (int)i);
    }
    assert_in_range(changes, 20, INT32_MAX);
}

static void the_log_lists_the_sweeps_and_changes_nothing(void **unused)
{
    (void)unused;
    static probe_log_t log;
    int contacts = 0;
    for (int32_t i = 0; i < run.ticks; i++) {
        sim_t sim = sims[i];
        sim_tick_logged(&sim, &loaded->level, &run.tuning, RECORDED(&run, i), &log);
        assert_memory_equal(&sim, &sims[i + 1], sizeof sim);
        for (int n = 0; n < log.count; n++)
            contacts += log.probes[n].moved_body && log.probes[n].trace.hit;
    }
    assert_in_range(contacts, 20, INT32_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finishes_as_recorded_and_uses_every_state),
        cmocka_unit_test(it_needs_only_a_bare_handheld),
        cmocka_unit_test(the_camera_never_jumps_but_for_its_arm_shortening),
        cmocka_unit_test(no_change_of_state_swallows_a_jump),
        cmocka_unit_test(the_log_lists_the_sweeps_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, replay, tidy_up);
}
