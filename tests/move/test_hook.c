/* The hookshot, and energy. */
#include "rig.h"

#define RUN "move=0,1"

static void hook_wall(double x, double top, const char *texture)
{
    floor_all_round();
    box(x, -200, 0, x + 200, 200, top, texture);
}

/* Holds aim, and puts the reticle on a point. */
static void aim_at(double x, double y, double z)
{
    play(16, "aim");
    for (int i = 0; i < 6; i++) {
        double dx = x - eye().x, dy = y - eye().y;
        look_to(atan2(dy, dx) * 57.29578, atan2(z - eye().z, hypot(dx, dy)) * 57.29578, "aim");
    }
    play(1, "aim");
}

static void aiming_slows_the_world_but_not_the_camera_or_the_clock(void)
{
    floor_all_round();
    toss((spot_t){0, 0, 500}, (spot_t){0, 100, 0}, 0);
    play(60, "aim look=-1,0");
    expect_state(STATE_AIM);
    expect_near(at().y, 10, 0.1);
    expect_near(at().z, 500 - 4.5, 0.1);
    expect_above(view_yaw(), 90);
    expect(sim.race.ticks == 60);
    /* The machinery goes first in a tick, so it slows one tick after the runner. */
    expect_near(sim.machinery.clock / 256.0, 1 + 5.9, 0.2);
}

static void the_camera_closes_in_over_the_shoulder_and_the_runner_turns_with_it(void)
{
    floor_all_round();
    begin(0, 0, 0, 0);
    play(40, "aim");
    expect_near(eye().x, -50, 3);
    expect_near(eye().y, -20, 0.5);
    play(30, "aim move=-1,1");
    expect_above(view_yaw(), 30);
    expect_above(view_pitch(), 5);
    expect_near(degrees(runner->yaw), view_yaw(), 0.1);
    expect_below(distance(at(), (spot_t){0}), 0.1);
}

static void the_reticle_shows_what_can_be_hooked(void)
{
    hook_wall(400, 300, "hook");
    box(400, 200, 0, 600, 400, 300, "stone");
    begin(0, 0, 0, 0);
    aim_at(400, 100, 200);
    expect(runner->can_hook);
    expect_below(distance(local(runner->hook_point), (spot_t){400, 100, 200}), 1);
    aim_at(400, 300, 200);
    expect(!runner->can_hook);
}

static void the_reticle_drifts_to_a_near_target_unless_the_player_looks(void)
{
    hook_wall(400, 300, "hook");
    thing("info_target", 399, 0, 200, "");
    begin(0, 0, 0, 0);
    aim_at(400, 60, 160);
    play(40, "aim");
    expect_below(distance(local(runner->hook_point), (spot_t){400, 0, 200}), 3);
    play(25, "aim move=1,0");
    expect_below(local(runner->hook_point).y, -150);
    spot_t left_at = local(runner->hook_point);
    play(40, "aim");
    expect_below(distance(local(runner->hook_point), left_at), 20);
}

static void a_pull_slips_past_a_post(void)
{
    hook_wall(600, 300, "hook");
    thing("info_target", 599, 0, 100, "");
    box(100, -2, 0, 104, 2, 300, "stone");
    begin(0, 0, 0, 0);
    play(30, "aim");
    play(2, "aim jump");
    play_while(STATE_HOOK, "");
    expect_above(at().x, 560);
}

static void leaving_aim_goes_on_with_the_earlier_state(void)
{
    floor_all_round();
    box(-300, 40, 0, 1000, 80, 900, "stone");
    toss((spot_t){0, 20, 300}, (spot_t){280, 75, 0}, 0);
    play(90, "");
    spot_t unbroken = at();
    toss((spot_t){0, 20, 300}, (spot_t){280, 75, 0}, 0);
    play(30, "");
    play(100, "aim");
    play(1, "");
    expect_state(STATE_WALL_RUN);
    play(49, "");
    expect_below(distance(at(), unbroken), 6);
    expect(sim.camera.aim_blend == 0 && runner->time_scale == FIX_ONE);
}

static void aim_works_from_a_climb_and_a_hang_which_go_on(void)
{
    hook_wall(0, 400, "climb");
    for (int hanging = 0; hanging < 2; hanging++) {
        toss((spot_t){-14, 0, hanging ? 345 : 200}, (spot_t){0}, 0);
        play(30, hanging ? "" : "grab");
        spot_t from = at();
        play(40, "aim move=1,1");
        expect_state(STATE_AIM);
        play(5, "");
        expect_state(hanging ? STATE_HANG : STATE_CLIMB);
        expect_below(distance(at(), from), 0.1);
    }
}

static void a_miss_ends_the_aim_and_is_no_jump(void)
{
    hook_wall(400, 300, "stone");
    begin(0, 0, 0, 0);
    aim_at(400, 0, 200);
    play(20, "aim jump");
    expect(seen.events & EVENT_HOOK_MISS);
    expect_state(STATE_GROUND);
    expect_below(seen.highest, 0.1);
}

static void a_hook_pulls_in_a_straight_line_with_no_steering(void)
{
    hook_wall(600, 900, "hook");
    begin(0, 0, 0, 0);
    aim_at(600, 150, 328);
    play(1, "aim jump");
    expect_state(STATE_HOOK);
    while (runner->state == STATE_HOOK) {
        expect_near(at().y, at().x / 4, 1);
        expect_near(at().z, at().x / 2, 1);
        play(1, "move=1,0 duck");
    }
    expect_between(at().x, 575, 588);
    expect_near(seen.ticks_in[STATE_HOOK], 45, 2);
}

static void the_lift_at_its_end_reaches_a_ledge_there(void)
{
    hook_wall(600, 400, "hook");
    begin(0, 0, 0, 0);
    aim_at(600, 0, 330);
    play(1, "aim jump");
    play_until(STATE_GROUND, RUN);
    expect_near(at().z, 400, 0.1);
}

static void a_hook_reaches_900_and_no_further(void)
{
    hook_wall(600, 400, "hook");
    begin(-290, 0, 0, 0);
    aim_at(600, 0, 50);
    expect(runner->can_hook);
    begin(-310, 0, 0, 0);
    aim_at(600, 0, 50);
    expect(!runner->can_hook);
}

static void an_obstacle_ends_the_pull(void)
{
    hook_wall(600, 400, "hook");
    box(200, -3, 0, 220, 100, 400, "slick");
    box(200, -100, 0, 220, -21, 400, "slick");
    begin(0, 0, 0, 0);
    aim_at(600, -10, 100);
    play(1, "aim jump");
    expect_below(play_while(STATE_HOOK, ""), 16);
    expect_below(at().x, 200);
}

static void a_hook_follows_a_drone(void)
{
    floor_all_round();
    thing("info_drone", 500, 0, 300, "\"target\" \"a\"\n\"speed\" \"100\"");
    thing("path_corner", 500, 600, 300, "\"targetname\" \"a\"");
    begin(0, 0, 0, 0);
    aim_at(500, 0, 300);
    play(1, "aim jump");
    play_while(STATE_HOOK, "");
    spot_t drone = where_is(ENTITY_DRONE);
    expect_above(drone.y, 50);
    drone.z -= 28;
    expect_below(distance(at(), drone), 22);
}

static double drain_over_a_second(const char *held)
{
    double before = units(runner->energy);
    play(60, held);
    return before - units(runner->energy);
}

static void aiming_climbing_and_clinging_drain_steadily(void)
{
    hook_wall(0, 900, "climb");
    box(-500, -100, 0, -400, 100, 900, "cling");
    begin(-20, 0, 0, 0);
    expect_near(drain_over_a_second("aim"), 14, 0.1);
    expect_near(drain_over_a_second("grab"), 10, 0.3);
    toss((spot_t){-380, 0, 500}, (spot_t){0}, 180);
    expect_near(drain_over_a_second(""), 12, 0.1);
}

static void sprinting_uphill_drains_by_the_slope(void)
{
    floor_all_round();
    ramp(0, 0, 400, 80, "stone");
    ramp(400, 80, 700, 253, "stone");
    begin(-300, 0, 0, 0);
    play_to_x(30, RUN);
    expect_near(drain_over_a_second(RUN), 16 * 0.196, 0.1);
    play_to_x(405, RUN);
    expect_near(drain_over_a_second(RUN), 16 * 0.5, 0.1);
}

static void each_jump_costs_at_once(void)
{
    hook_wall(0, 900, "climb");
    begin(-14, 0, 0, 0);
    play(1, "jump");
    expect_near(units(runner->energy), 97, 0);
    toss((spot_t){-14, 0, 400}, (spot_t){0}, 0);
    play(1, "jump");
    expect_near(units(runner->energy), 94, 0);
    toss((spot_t){-14, 0, 400}, (spot_t){0}, 0);
    play(1, "grab");
    play(1, RUN " jump");
    expect_near(units(runner->energy), 91, 0.5);
}

static void running_and_jumping_on_the_flat_never_exhausts(void)
{
    floor_all_round();
    begin(0, 0, 0, 0);
    for (int i = 0; i < 200; i++) {
        play(2, RUN " jump look=0.5,0");
        play(22, RUN " look=0.5,0");
        expect_above(units(runner->energy), 90);
    }
    expect_above(seen.launches[LAUNCH_JUMP], 150);
}

static void low_energy_lowers_speed(void)
{
    hook_wall(0, 900, "climb");
    begin(-14, 0, 0, 0);
    play(10, RUN " grab");
    set_energy(5);
    play(1, RUN);
    expect_near(velocity().z, 85 * (0.7 + 0.3 * 0.2), 1);
}

static void zero_energy_ends_aiming_and_climbing(void)
{
    hook_wall(0, 1200, "climb");
    begin(-14, 0, 0, 0);
    play(1, "aim");
    expect_near(play_while(STATE_AIM, "aim") / 60.0, 100 / 14.0, 0.05);
    expect(runner->exhausted);
    begin(-14, 0, 0, 0);
    play(1, "grab");
    expect_near(play_while(STATE_CLIMB, RUN) / 60.0, 10, 0.05);
    expect(runner->exhausted);
}

static void exhaustion_forbids_much_until_a_third_is_back(void)
{
    hook_wall(0, 1200, "climb");
    begin(-14, -150, 0, 90);
    set_energy(0.1);
    play(2, "aim");
    watch();
    while (units(runner->energy) < 31) {
        play(1, RUN " sprint jump grab aim");
        play(1, RUN " sprint");
        expect_below(speed(), 140.1);
    }
    expect(seen.ticks_in[STATE_GROUND] == seen.ticks);
    expect(seen.events & EVENT_REFUSED);
    play(6, "");
    play(1, "jump");
    expect_state(STATE_AIR);
}

static void an_exhausted_runner_has_no_wall_jump(void)
{
    hook_wall(0, 1200, "stone");
    toss((spot_t){-14, 0, 600}, (spot_t){0}, 0);
    set_energy(0.1);
    play(2, "aim");
    play(1, "");
    play(10, "jump");
    expect(!(seen.events & EVENT_LAUNCH));
}

static void energy_comes_back_by_itself(void)
{
    floor_all_round();
    begin(0, 0, 0, 0);
    set_energy(20);
    expect_near(drain_over_a_second(RUN), -30, 0.1);
}

int main(void)
{
    static const rule_t RULES[] = {
        RULE(aiming_slows_the_world_but_not_the_camera_or_the_clock, "aim.time_scale=1"),
        RULE(the_camera_closes_in_over_the_shoulder_and_the_runner_turns_with_it, "aim.enabled=0"),
        RULE(the_reticle_shows_what_can_be_hooked, "hook.enabled=0"),
        RULE(the_reticle_drifts_to_a_near_target_unless_the_player_looks, "aim.assist_speed=0"),
        RULE(a_pull_slips_past_a_post, "hook.enabled=0"),
        RULE(leaving_aim_goes_on_with_the_earlier_state, "aim.enabled=0"),
        RULE(aim_works_from_a_climb_and_a_hang_which_go_on, "aim.enabled=0"),
        RULE(a_miss_ends_the_aim_and_is_no_jump, "aim.enabled=0"),
        RULE(a_hook_pulls_in_a_straight_line_with_no_steering, "hook.enabled=0"),
        RULE(the_lift_at_its_end_reaches_a_ledge_there, "hook.lift=0"),
        RULE(a_hook_reaches_900_and_no_further, "hook.range=920"),
        RULE(an_obstacle_ends_the_pull, "hook.enabled=0"),
        RULE(a_hook_follows_a_drone, "hook.enabled=0"),
        RULE(aiming_climbing_and_clinging_drain_steadily, "energy.enabled=0"),
        RULE(sprinting_uphill_drains_by_the_slope, "energy.uphill=0"),
        RULE(each_jump_costs_at_once, "energy.enabled=0"),
        RULE(running_and_jumping_on_the_flat_never_exhausts, "energy.recovery_delay=1"),
        RULE(low_energy_lowers_speed, "energy.low_speed=1"),
        RULE(zero_energy_ends_aiming_and_climbing, "energy.enabled=0"),
        RULE(exhaustion_forbids_much_until_a_third_is_back, "energy.rested=10"),
        RULE(an_exhausted_runner_has_no_wall_jump, "energy.enabled=0"),
        RULE(energy_comes_back_by_itself, "energy.recovery=5"),
    };
    return check_rules(RULES, COUNT_OF(RULES));
}
