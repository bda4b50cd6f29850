/* The d-pad does what the thumb means. */
#include "rig.h"

#define RUN "move=0,1"

static void run_right_until_the_camera_has_followed(void)
{
    floor_all_round();
    begin(-600, 600, 0, 0);
    play(90, RUN);
    play(150, "move=1,0");
    expect_near(travel_yaw(), -90, 0.5);
    expect_below(view_yaw(), -60);
}

static void rings(void)
{
    floor_all_round();
    box(400, -400, 0, 440, 400, 500, "hook");
    thing("info_target", 396, 150, 300, "");
    thing("info_target", 396, -250, 200, "");
    begin(0, 0, 0, 0);
}

static void a_jump_along_a_wall_runs_on_it(void)
{
    floor_all_round();
    box(-1000, 25, 0, 1000, 60, 300, "stone");
    begin(-900, 0, 0, 0);
    play(90, RUN);
    expect_never(STATE_WALL_RUN);
    play(30, RUN " jump");
    expect_state(STATE_WALL_RUN);
    expect_near(speed(), 290, 1);
    expect_above(at().y, 10);
}

static void a_jump_well_clear_of_a_wall_is_only_a_jump(void)
{
    floor_all_round();
    box(-1000, 42, 0, 1000, 60, 300, "stone");
    begin(-900, 0, 0, 0);
    play(90, RUN);
    play(60, RUN " jump");
    expect_never(STATE_WALL_RUN);
}

static void a_slip_of_the_thumb_changes_nothing(void)
{
    run_right_until_the_camera_has_followed();
    watch();
    play(4, "");
    play(20, "move=1,0");
    expect_near(travel_yaw(), -90, 0.5);
    expect_above(seen.slowest, 289.9);
}

static void a_longer_release_takes_its_bearings_from_the_view(void)
{
    run_right_until_the_camera_has_followed();
    play(5, "");
    double view = view_yaw();
    play(20, RUN);
    expect_near(travel_yaw(), view, 1);
}

static void rolling_to_the_next_direction_turns_the_way_that_the_thumb_went(void)
{
    run_right_until_the_camera_has_followed();
    play(20, "move=1,1");
    expect_near(travel_yaw(), -45, 0.5);
    play(20, "move=1,0");
    play(20, "move=1,-1");
    expect_near(travel_yaw(), -135, 0.5);
}

static void steering_onward_does_not_undo_a_boost(void)
{
    floor_all_round();
    box(-1000, 25, 0, 1000, 60, 900, "stone");
    box(-1000, -230, 0, 1000, -170, 900, "stone");
    toss((spot_t){-900, 10, 300}, (spot_t){290, 40, 0}, 0);
    play_until(STATE_WALL_RUN, "");
    play(1, "jump");
    play(36, RUN);
    expect_near(velocity().y, -220, 0.5);
}

static void no_vault_or_run_up_crosses_a_guard_wall(void)
{
    box(-600, -200, -16, 0, 200, 0, "stone");
    box(0, -200, -16, 16, 0, 30, "stone");
    box(0, 0, -16, 16, 200, 90, "stone");
    box(-600, -200, -916, 600, 200, -900, "stone");
    for (int y = -100; y <= 100; y += 200) {
        begin(-500, y, 0, 0);
        play(240, RUN);
        expect_near(at().x, -12, 0.5);
        expect_below(seen.highest, 1);
    }
}

static void trim_is_not_a_floor(void)
{
    floor_all_round();
    box(0, -200, 0, 100, 200, 400, "slick");
    box(-4, -200, 40, 0, 200, 48, "slick");
    toss((spot_t){-12.5, 0, 70}, (spot_t){0, 0, 0}, 0);
    play(120, RUN);
    expect_near(at().z, 0, 0.1);
}

static void running_at_a_low_gate_gets_under_it(void)
{
    floor_all_round();
    box(0, -200, 30, 40, 200, 400, "stone");
    begin(-400, 0, 0, 0);
    play(240, RUN);
    expect_above(at().x, 100);
    expect_never(STATE_RUN_UP);
}

static void pushing_at_a_low_wall_from_a_standstill_vaults_it(void)
{
    floor_all_round();
    box(13, -200, 0, 400, 200, 32, "stone");
    begin(0, 0, 0, 0);
    play(70, RUN);
    expect_near(at().z, 32, 0.1);
}

static void aim_starts_on_the_best_target(void)
{
    rings();
    play(24, "aim " RUN);
    play(1, "aim jump");
    expect_state(STATE_HOOK);
    expect_near(local(runner->hook_point).y, 150, 10);
    expect_near(local(runner->hook_point).z, 300, 10);
}

static void a_tap_steps_to_the_next_target(void)
{
    rings();
    play(24, "aim");
    play(5, "aim move=1,0");
    play(24, "aim");
    expect_near(local(runner->hook_point).y, -250, 10);
    play(5, "aim move=-1,0");
    play(24, "aim");
    expect_near(local(runner->hook_point).y, 150, 10);
}

static void with_no_target_aim_starts_level(void)
{
    floor_all_round();
    begin(0, 0, 0, 0);
    play(20, "aim");
    expect_near(view_pitch(), 0, 0.5);
}

static void a_small_landing_can_be_made(void)
{
    box(0, -32, -16, 64, 32, 0, "stone");
    box(-600, -200, -916, 600, 200, -900, "stone");
    toss((spot_t){0, 0, 8}, (spot_t){420, 0, -100}, 0);
    play(60, "");
    expect_state(STATE_GROUND);
    expect_near(at().z, 0, 0.1);
}

int main(void)
{
    static const rule_t RULES[] = {
        RULE(a_jump_along_a_wall_runs_on_it, "wall_run.beside=0"),
        RULE(a_jump_well_clear_of_a_wall_is_only_a_jump, "wall_run.beside=32"),
        RULE(a_slip_of_the_thumb_changes_nothing, NULL),
        RULE(a_longer_release_takes_its_bearings_from_the_view, "follow.speed=0"),
        RULE(rolling_to_the_next_direction_turns_the_way_that_the_thumb_went, NULL),
        RULE(steering_onward_does_not_undo_a_boost, "wall_jump.commit=0"),
        RULE(no_vault_or_run_up_crosses_a_guard_wall, "ledge_up.guard_drop=2000"),
        RULE(trim_is_not_a_floor, NULL),
        RULE(running_at_a_low_gate_gets_under_it, "crouch.enabled=0"),
        RULE(pushing_at_a_low_wall_from_a_standstill_vaults_it, "ledge_up.enabled=0"),
        RULE(aim_starts_on_the_best_target, "aim.pick_cone=0"),
        RULE(a_tap_steps_to_the_next_target, "aim.pick_cone=0"),
        RULE(with_no_target_aim_starts_level, "aim.enabled=0"),
        RULE(a_small_landing_can_be_made, "coast.edge_margin=0"),
    };
    return check_rules(RULES, COUNT_OF(RULES));
}
