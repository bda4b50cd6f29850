/* On walls and off them. */
#include "rig.h"

#define RUN "move=0,1"

static void wall_ahead(double top, const char *texture)
{
    floor_all_round();
    box(0, -400, 0, 200, 400, top, texture);
}

/* Its face is y = 40, on the left of a run along x. */
static void wall_on_the_left(const char *texture)
{
    floor_all_round();
    box(-300, 40, 0, 1000, 80, 900, texture);
}

static void start_run_up(void)
{
    begin(-300, 0, 0, 0);
    play_until(STATE_RUN_UP, RUN);
}

static void start_wall_run(void)
{
    toss((spot_t){0, 20, 300}, (spot_t){280, 75, 0}, 0);
    play_until(STATE_WALL_RUN, "");
    watch();
}

/* On a face at y = 40, with the view along `yaw`. */
static void start_cling(double yaw, double pitch)
{
    toss((spot_t){300, 20, 500}, (spot_t){0}, 90);
    play(20, "");
    expect_state(STATE_CLING);
    look_to(yaw, pitch, "");
    watch();
}

static void a_sprint_at_a_wall_runs_110_up_it_then_slides(void)
{
    wall_ahead(400, "stone");
    start_run_up();
    play_while(STATE_RUN_UP, RUN);
    expect_state(STATE_WALL_SLIDE);
    expect_near(seen.highest, 110, 1);
}

static void a_run_up_ends_in_a_ledge_grab_if_one_is_in_reach(void)
{
    wall_ahead(172, "stone");
    start_run_up();
    play_while(STATE_RUN_UP, RUN);
    expect_state(STATE_HANG);
}

static void a_run_up_follows_a_wall_that_leans(void)
{
    floor_all_round();
    slab((const double[][2]){{0, 0}, {200, 0}, {200, 400}, {100, 400}}, 4, -200, 200, "stone");
    start_run_up();
    play_while(STATE_RUN_UP, RUN);
    expect_near(seen.highest, 110, 3);
}

static void a_hop_just_before_the_wall_runs_up_no_higher(void)
{
    wall_ahead(400, "stone");
    begin(-300, 0, 0, 0);
    play_to_x(-50, RUN);
    play_until(STATE_RUN_UP, RUN " jump");
    play_while(STATE_RUN_UP, RUN " jump");
    expect_near(seen.highest, 110, 1.5);
}

static void no_run_up_from_standing_against_the_wall(void)
{
    wall_ahead(400, "stone");
    begin(-13, 0, 0, 0);
    play(90, RUN " sprint");
    begin(-44, 0, 0, 0);
    play(90, RUN " sprint");
    expect_never(STATE_RUN_UP);
}

static void no_run_up_while_falling(void)
{
    wall_ahead(400, "stone");
    begin(-500, 0, 0, 0);
    play_to_x(-150, RUN);
    play(50, RUN " jump");
    expect_never(STATE_RUN_UP);
    expect_above(seen.ticks_in[STATE_WALL_SLIDE], 1);
}

static void no_run_up_under_an_obstacle(void)
{
    wall_ahead(400, "stone");
    box(-40, -400, 90, 0, 400, 110, "stone");
    begin(-300, 0, 0, 0);
    play(120, RUN);
    expect_never(STATE_RUN_UP);
}

static void no_run_up_from_a_diagonal(void)
{
    wall_ahead(400, "stone");
    begin(-200, 0, 0, 0);
    play(100, "move=1,1");
    expect_never(STATE_RUN_UP);
}

static void slick_walls_allow_nothing(void)
{
    wall_ahead(100, "slick");
    begin(-300, 0, 0, 0);
    play(100, RUN " grab");
    expect_never(STATE_AIR);
    for (int i = 0; i < 10; i++) {
        play(12, RUN " jump grab");
        play(1, RUN);
    }
    expect(seen.ticks_in[STATE_GROUND] + seen.ticks_in[STATE_AIR] == seen.ticks);
    expect_below(seen.highest, 49);
}

static void a_wall_met_at_a_shallow_angle_is_run_for_72_ticks_in_a_low_arc(void)
{
    wall_on_the_left("stone");
    start_wall_run();
    spot_t from = at();
    expect_near(play_while(STATE_WALL_RUN, ""), 71, 1);
    expect_near(at().x - from.x, 290 * 1.2, 8);
    expect_between(seen.highest - from.z, 20, 45);
    expect_between(at().z - from.z, -40, 0);
    play(30, "");
    expect_state(STATE_AIR);
}

static void a_jump_on_a_dpad_diagonal_starts_a_wall_run_at_full_speed(void)
{
    wall_on_the_left("stone");
    begin(-300, -40, 0, 0);
    play(70, RUN);
    play(6, "move=-1,1");
    play_until(STATE_WALL_RUN, "move=-1,1 jump");
    play(40, "move=-1,1");
    expect_state(STATE_WALL_RUN);
    expect_near(velocity().x, 290, 1);
}

static void no_wall_run_when_slow_or_head_on(void)
{
    wall_on_the_left("stone");
    toss((spot_t){0, 20, 300}, (spot_t){140, 40, 0}, 0);
    play(30, "");
    expect_never(STATE_WALL_RUN);
    toss((spot_t){0, 0, 300}, (spot_t){120, 260, 0}, 65);
    play(30, "");
    expect_never(STATE_WALL_RUN);
}

static void bent_wall(double bend)
{
    double angle = bend * 3.14159265 / 180;
    box(-1000, -1000, -32, 1000, 1000, 0, "stone");
    wall(-100, 40, 150, 40, 0, 900, "stone");
    wall(150, 40, 150 + 400 * cos(angle), 40 + 400 * sin(angle), 0, 900, "stone");
    start_wall_run();
    play(60, "");
}

static void a_wall_run_follows_a_gentle_bend_outward(void)
{
    bent_wall(22);
    expect_state(STATE_WALL_RUN);
    expect_near(travel_yaw(), 22, 0.5);
    expect_above(speed(), 285);
}

static void a_wall_run_follows_a_gentle_bend_inward(void)
{
    bent_wall(-22);
    expect_state(STATE_WALL_RUN);
    expect_near(travel_yaw(), -22, 0.5);
    expect_above(seen.slowest, 260);
}

static void a_wall_run_flies_off_a_sharp_bend(void)
{
    bent_wall(50);
    expect_state(STATE_AIR);
    expect_near(travel_yaw(), 0, 0.5);
}

static void falling_face_to_a_wall_slows_to_a_constant_slide(void)
{
    wall_ahead(900, "stone");
    toss((spot_t){-13, 0, 700}, (spot_t){0, 0, -500}, 0);
    play(20, "");
    expect_state(STATE_WALL_SLIDE);
    expect_near(velocity().z, -100, 0.1);
    play(60, "");
    expect_near(velocity().z, -100, 0.1);
    play(3, "move=0,-1");
    expect_state(STATE_AIR);
}

static void no_wall_slide_with_the_back_turned_or_when_exhausted(void)
{
    wall_ahead(900, "stone");
    toss((spot_t){-13, 0, 700}, (spot_t){0}, 180);
    play(30, "");
    expect_never(STATE_WALL_SLIDE);
    toss((spot_t){-13, 0, 700}, (spot_t){0}, 0);
    set_energy(1);
    play(5, "aim");
    watch();
    play(30, "");
    expect_never(STATE_WALL_SLIDE);
}

static void a_cling_face_within_16_to_either_side_or_ahead_stops_a_fall(void)
{
    wall_on_the_left("cling");
    for (int yaw = 0; yaw <= 180; yaw += 90) {
        toss((spot_t){300, 40 - 12 - 15, 600}, (spot_t){0, 0, -400}, yaw);
        play(2, "");
        expect_between(velocity().z, -390, -100);
        play(30, "");
        expect_state(STATE_CLING);
        expect_below(distance(velocity(), (spot_t){0}), 0.01);
        expect_near(at().y, 28, 0.5);
    }
}

static void no_cling_from_further_off_or_behind(void)
{
    wall_on_the_left("cling");
    toss((spot_t){300, 40 - 12 - 17, 600}, (spot_t){0}, 90);
    play(30, "");
    expect_never(STATE_CLING);
    toss((spot_t){300, 20, 600}, (spot_t){0}, -90);
    play(30, "");
    expect_never(STATE_CLING);
}

static void a_cling_ends_with_the_face(void)
{
    floor_all_round();
    box(0, 40, 500, 100, 80, 600, "cling");
    toss((spot_t){50, 20, 490}, (spot_t){0, 0, -700}, 90);
    play(12, "");
    expect_above(seen.ticks_in[STATE_CLING], 1);
    expect_state(STATE_AIR);
}

static void duck_held_drops_from_a_cling_and_a_tap_does_not(void)
{
    wall_on_the_left("cling");
    start_cling(90, -13);
    play(6, "duck");
    play(10, "");
    expect_state(STATE_CLING);
    play(40, "duck");
    expect_state(STATE_AIR);
    expect_below(at().z, 440);
}

static void a_cling_ends_when_energy_runs_out(void)
{
    wall_on_the_left("cling");
    start_cling(90, -13);
    expect_near(play_while(STATE_CLING, "") / 60.0, 8, 0.4);
    expect(runner->exhausted);
}

static void a_kick_goes_straight_out_and_up(void)
{
    wall_ahead(900, "stone");
    toss((spot_t){-13, 0, 500}, (spot_t){0, 80, 0}, 30);
    play_until(STATE_WALL_SLIDE, "");
    play(1, "move=1,1 jump");
    expect(seen.launches[LAUNCH_KICK] == 1);
    expect_near(velocity().x, -250, 0.5);
    expect_near(velocity().y, 0, 0.5);
    expect_above(velocity().z, 270);
}

static double carry_of_kick(int ticks_into_run_up)
{
    start_run_up();
    play(ticks_into_run_up, RUN);
    expect_state(STATE_RUN_UP);
    spot_t from = at();
    play(35, RUN " jump");
    expect(seen.launches[LAUNCH_KICK] == 1);
    return distance(at(), from);
}

static void a_thin_lip_does_not_stop_a_wall_slide(void)
{
    wall_ahead(900, "stone");
    box(-3, -200, 0, 0, 200, 300, "climb");
    toss((spot_t){-13, 0, 360}, (spot_t){0}, 0);
    play_until(STATE_WALL_SLIDE, "");
    play(120, "move=0,1");
    expect_state(STATE_WALL_SLIDE);
    expect_below(at().z, 200);
}

static void a_late_jump_at_a_step_goes_over_it_and_not_back(void)
{
    wall_ahead(120, "stone");
    start_run_up();
    play(3, RUN);
    play(60, RUN " jump");
    expect(seen.launches[LAUNCH_KICK] == 0);
    expect_above(at().z, 119);
    expect_above(at().x, 0);

    start_run_up();
    play(3, RUN);
    play(1, "jump");
    expect(seen.launches[LAUNCH_KICK] == 1);
}

static void a_kick_on_the_last_tick_of_a_run_up_carries_as_far_as_on_the_first(void)
{
    wall_ahead(900, "stone");
    start_run_up();
    int last = play_while(STATE_RUN_UP, RUN) - 1;
    double first = carry_of_kick(0);
    expect_above(first, 140);
    expect_near(carry_of_kick(last), first, 0.1);
}

static void a_leap_goes_50_degrees_off_the_normal_on_the_side_that_the_camera_looks(void)
{
    wall_on_the_left("cling");
    for (int side = -1; side <= 1; side += 2) {
        start_cling(90 - 30 * side, -13);
        play(1, side > 0 ? "move=-1,0 jump" : "move=1,0 jump");
        expect_near(travel_yaw(), -90 + 50 * side, 0.2);
        expect_near(speed(), 480, 0.5);
        play(40, "");
        expect_near(seen.highest - seen.lowest, 48 * 1.1 * 1.1, 1);
        expect_near(degrees(runner->yaw), -90 + 50 * side, 0.2);
    }
}

static void square_to_the_wall_the_stick_picks_the_side_or_none(void)
{
    wall_on_the_left("cling");
    start_cling(95, -13);
    play(1, "move=1,0 jump");
    expect_near(travel_yaw(), -40, 0.2);
    start_cling(95, -13);
    play(1, "jump");
    expect_near(travel_yaw(), -90, 0.2);
}

static void the_camera_eases_round_to_a_leap_and_stops_within_5_degrees(void)
{
    wall_on_the_left("cling");
    start_cling(40, -13);
    play(4, "jump");
    expect_between(view_yaw(), 30, 39.9);
    play(30, "");
    expect_between(view_yaw(), -40, -35);
}

static void looking_down_or_ducking_dives_and_the_camera_stays(void)
{
    wall_on_the_left("cling");
    for (int ducking = 0; ducking < 2; ducking++) {
        start_cling(40, ducking ? -13 : -32);
        play(30, "");
        play(1, ducking ? "duck jump" : "jump");
        expect(seen.launches[LAUNCH_DIVE] == 1);
        expect_below(velocity().z, -350);
        play(25, "");
        expect_near(view_yaw(), 40, 0.1);
    }
    start_cling(40, -28);
    play(1, "jump");
    expect(seen.launches[LAUNCH_LEAP] == 1);
}

static void the_camera_s_own_tilt_in_a_fall_is_no_dive(void)
{
    floor_all_round();
    box(0, 40, 0, 100, 80, 500, "cling");
    toss((spot_t){50, 14, 1200}, (spot_t){0}, 90);
    play_until(STATE_CLING, "");
    expect_below(view_pitch(), -30);
    play(1, "jump");
    expect(seen.launches[LAUNCH_LEAP] == 1);
}

static void a_boost_keeps_speed_along_the_wall_and_replaces_speed_into_it(void)
{
    wall_on_the_left("stone");
    for (int into = 0; into <= 400; into += 200) {
        toss((spot_t){0, 18, 300}, (spot_t){150, into, -200}, 0);
        play(1, "jump");
        expect_near(velocity().x, 150, 0.5);
        expect_near(velocity().y, -220, 0.5);
        play(30, "");
        expect_between(seen.highest - 300, 40, 47);
    }
}

static void a_boost_from_a_wall_run_works_just_after_it_too(void)
{
    set("flow.enabled=0");
    floor_all_round();
    box(-300, 40, 0, 200, 80, 900, "stone");
    start_wall_run();
    play(10, "");
    play(1, "jump");
    expect_near(velocity().x, 290, 1);
    expect_near(velocity().y, -220, 0.5);
    start_wall_run();
    play_while(STATE_WALL_RUN, "");
    play(5, "");
    play(1, "jump");
    expect_near(velocity().y, -220, 0.5);
}

static void a_boost_takes_the_nearest_wall_of_its_fan(void)
{
    wall_on_the_left("stone");
    box(-300, -40, 0, 1000, 0, 900, "stone");
    for (int y = 17; y <= 23; y += 6) {
        toss((spot_t){0, y, 300}, (spot_t){150, 0, 0}, 0);
        play(1, "jump");
        expect_near(velocity().y, y < 20 ? 220 : -220, 0.5);
    }
}

static void with_no_travel_a_boost_looks_where_the_runner_faces(void)
{
    wall_on_the_left("stone");
    toss((spot_t){0, 18, 300}, (spot_t){0}, 90);
    play(1, "jump");
    expect(seen.launches[LAUNCH_BOOST] == 1);
    toss((spot_t){0, 18, 300}, (spot_t){0}, -90);
    play(1, "jump");
    expect(seen.launches[LAUNCH_BOOST] == 0);
}

static void slopes_floors_and_ceilings_give_no_boost(void)
{
    floor_all_round();
    ramp(0, 0, 150, 300, "stone");
    box(-400, -100, 260, -200, 100, 280, "stone");
    toss((spot_t){45, 0, 120}, (spot_t){100, 0, 0}, 0);
    set("boost.reach=40");
    play(1, "jump");
    expect(seen.launches[LAUNCH_BOOST] == 0);
    toss((spot_t){-300, 0, 200}, (spot_t){100, 0, 0}, 0);
    play(1, "jump");
    expect(seen.launches[LAUNCH_BOOST] == 0);
}

static void one_wall_gives_one_boost(void)
{
    wall_on_the_left("stone");
    start_wall_run();
    for (int i = 0; i < 5; i++) {
        play(1, "jump");
        play(1, "");
    }
    expect(seen.launches[LAUNCH_BOOST] == 1);
}

static void a_press_just_before_landing_by_a_wall_is_a_jump_and_no_boost(void)
{
    wall_on_the_left("stone");
    toss((spot_t){0, 24, 20}, (spot_t){290, 0, -250}, 0);
    play(10, RUN " jump");
    expect(seen.launches[LAUNCH_JUMP] == 1);
    expect(seen.launches[LAUNCH_BOOST] == 0);
}

static void at_an_outer_corner_a_boost_uses_the_face_ahead(void)
{
    floor_all_round();
    box(0, 0, 0, 200, 200, 900, "stone");
    /* Both faces are in the fan, and the side face is the nearer. */
    toss((spot_t){-8, -13.5, 300}, (spot_t){150, 20, 0}, 0);
    set("boost.reach=30");
    play(1, "jump");
    expect(seen.launches[LAUNCH_BOOST] == 1);
    expect_near(velocity().x, -220, 0.5);
}

static void a_shaft_can_be_climbed_a_good_way_but_not_for_ever(void)
{
    set("energy.enabled=0");
    floor_all_round();
    box(-100, -200, 0, -48, 200, 1300, "stone");
    box(48, -200, 0, 100, 200, 1300, "stone");
    begin(0, 0, 0, 0);
    play(20, RUN " jump");
    double lift = INFINITY;
    for (int i = 0; i < 1200 && runner->state != STATE_GROUND; i++) {
        play(1, i % 2 ? RUN " jump" : RUN);
        if (!(runner->events & EVENT_LAUNCH))
            continue;
        expect(velocity().z < lift || velocity().z <= 0);
        expect_above(speed(), 219.9);
        lift = velocity().z;
    }
    expect_between(seen.highest, 280, 600);
    expect_state(STATE_GROUND);
    expect(runner->wall_jumps == 0);
}

static void a_ledge_resets_the_count_of_wall_jumps(void)
{
    floor_all_round();
    box(-200, -200, 0, -60, 200, 380, "stone");
    box(60, -200, 0, 100, 200, 900, "stone");
    toss((spot_t){40, 0, 280}, (spot_t){0}, 0);
    play(1, "jump");
    expect(runner->wall_jumps == 1);
    play_until(STATE_HANG, "");
    expect(runner->wall_jumps == 0);
}

static void the_view_turns_in_half_a_second_after_a_jump_that_goes_behind_it(void)
{
    wall_ahead(900, "stone");
    toss((spot_t){-20, 0, 700}, (spot_t){0}, 0);
    play(15, "jump");
    expect_near(fabs(view_yaw()), 90, 2);
    play(15, "");
    expect_near(fabs(view_yaw()), 180, 0.2);
}

static void the_view_stays_when_it_is_within_120_degrees(void)
{
    wall_ahead(900, "stone");
    toss((spot_t){-20, 0, 700}, (spot_t){0}, 65);
    play(30, "jump");
    expect(seen.launches[LAUNCH_BOOST] == 1);
    expect_near(view_yaw(), 65, 0.1);
}

static void forward_held_through_a_kick_leads_on_over_the_far_ledge(void)
{
    wall_ahead(900, "stone");
    box(-700, -400, 100, -128, 400, 190, "stone");
    start_run_up();
    play(34, RUN);
    play(1, RUN " jump");
    play_until(STATE_GROUND, RUN);
    play(60, RUN);
    expect_near(at().z, 190, 0.1);
    expect_below(at().x, -280);
    expect_near(at().y, 0, 5);
}

static void boosts_from_wall_to_wall_do_not_add_up_for_ever(void)
{
    wall_on_the_left("stone");
    box(-300, -80, 0, 1000, -40, 900, "stone");
    start_wall_run();
    for (int i = 0; i < 4; i++) {
        play(1, "jump");
        play_until(STATE_WALL_RUN, "");
    }
    expect_between(speed(), 400, 440);
}

static double yaw_of_kick_with(const char *classname, double y)
{
    wall_ahead(900, "stone");
    thing(classname, -313, y, 500, "");
    toss((spot_t){-13, 0, 500}, (spot_t){0}, 0);
    play(3, "");
    int32_t marked = runner->target;
    play(1, "jump");
    expect(runner->target == marked);
    return remainder(travel_yaw() - 180, 360);
}

static void a_wall_jump_bends_to_a_target_which_is_marked_beforehand(void)
{
    expect_near(yaw_of_kick_with("info_target", -53), 10, 0.2);
    expect(runner->target != ENTITY_NONE);
    expect_near(speed(), 250, 0.5);
}

static void a_collectable_is_a_target_and_the_bend_is_bounded(void)
{
    expect_near(yaw_of_kick_with("item_collectable", 140), -16, 0.2);
}

static void a_drone_is_a_target(void)
{
    expect_near(yaw_of_kick_with("info_drone", 53), -10, 0.2);
}

static void a_target_far_off_the_heading_is_ignored(void)
{
    expect_near(yaw_of_kick_with("info_target", 220), 0, 0.2);
}

static void a_hidden_target_is_ignored(void)
{
    box(-220, -200, 0, -200, 200, 900, "slick");
    expect_near(yaw_of_kick_with("info_target", 53), 0, 0.2);
}

static void a_late_jump_across_a_gap_never_throws_the_runner_back(void)
{
    box(150, -200, 0, 500, 200, 300, "stone");
    for (int late = 8; late < 22; late++) {
        toss((spot_t){0, 0, 300}, (spot_t){500, 0, 0}, 0);
        play(late, "move=0,1");
        play(45, "move=0,1 jump");
        expect_above(at().x, 150);
    }
}

int main(void)
{
    static const rule_t RULES[] = {
        RULE(a_late_jump_across_a_gap_never_throws_the_runner_back, "ledge_up.enabled=0"),
        RULE(a_sprint_at_a_wall_runs_110_up_it_then_slides, "run_up.enabled=0"),
        RULE(a_run_up_ends_in_a_ledge_grab_if_one_is_in_reach, "hang.enabled=0"),
        RULE(a_run_up_follows_a_wall_that_leans, "wall_slide.max_lean=10"),
        RULE(a_hop_just_before_the_wall_runs_up_no_higher, "run_up.enabled=0"),
        RULE(no_run_up_from_standing_against_the_wall, "run_up.min_run=0"),
        RULE(no_run_up_while_falling, NULL),
        RULE(no_run_up_under_an_obstacle, "run_up.headroom=0"),
        RULE(no_run_up_from_a_diagonal, "run_up.max_angle=50"),
        RULE(slick_walls_allow_nothing, NULL),
        RULE(a_wall_met_at_a_shallow_angle_is_run_for_72_ticks_in_a_low_arc, "wall_run.enabled=0"),
        RULE(a_jump_on_a_dpad_diagonal_starts_a_wall_run_at_full_speed, "wall_run.max_angle=40"),
        RULE(no_wall_run_when_slow_or_head_on, "wall_run.min_speed=100"),
        RULE(a_wall_run_follows_a_gentle_bend_outward, "wall_run.max_bend=10"),
        RULE(a_wall_run_follows_a_gentle_bend_inward, "wall_run.max_bend=10"),
        RULE(a_wall_run_flies_off_a_sharp_bend, NULL),
        RULE(falling_face_to_a_wall_slows_to_a_constant_slide, "wall_slide.enabled=0"),
        RULE(no_wall_slide_with_the_back_turned_or_when_exhausted, "energy.enabled=0"),
        RULE(a_cling_face_within_16_to_either_side_or_ahead_stops_a_fall, "cling.enabled=0"),
        RULE(no_cling_from_further_off_or_behind, "cling.reach=18"),
        RULE(a_cling_ends_with_the_face, "cling.braking=10000"),
        RULE(duck_held_drops_from_a_cling_and_a_tap_does_not, "cling.drop_time=2"),
        RULE(a_cling_ends_when_energy_runs_out, "energy.cling=0"),
        RULE(a_kick_goes_straight_out_and_up, "kick.enabled=0"),
        RULE(a_thin_lip_does_not_stop_a_wall_slide, "wall_slide.enabled=0"),
        RULE(a_late_jump_at_a_step_goes_over_it_and_not_back, "run_up.height=30"),
        RULE(a_kick_on_the_last_tick_of_a_run_up_carries_as_far_as_on_the_first, "kick.enabled=0"),
        RULE(a_leap_goes_50_degrees_off_the_normal_on_the_side_that_the_camera_looks,
             "leap.enabled=0"),
        RULE(square_to_the_wall_the_stick_picks_the_side_or_none, "leap.square_angle=0"),
        RULE(the_camera_eases_round_to_a_leap_and_stops_within_5_degrees, "auto_turn.enabled=0"),
        RULE(looking_down_or_ducking_dives_and_the_camera_stays, "dive.enabled=0"),
        RULE(the_camera_s_own_tilt_in_a_fall_is_no_dive, NULL),
        RULE(a_boost_keeps_speed_along_the_wall_and_replaces_speed_into_it, "boost.enabled=0"),
        RULE(a_boost_from_a_wall_run_works_just_after_it_too, "jump.grace_ticks=0"),
        RULE(a_boost_takes_the_nearest_wall_of_its_fan, "boost.reach=2"),
        RULE(with_no_travel_a_boost_looks_where_the_runner_faces, "boost.enabled=0"),
        RULE(slopes_floors_and_ceilings_give_no_boost, "wall_slide.max_lean=29"),
        RULE(one_wall_gives_one_boost, NULL),
        RULE(a_press_just_before_landing_by_a_wall_is_a_jump_and_no_boost, "jump.buffer_ticks=0"),
        RULE(at_an_outer_corner_a_boost_uses_the_face_ahead, "boost.enabled=0"),
        RULE(a_shaft_can_be_climbed_a_good_way_but_not_for_ever, "wall_jump.tiring=0"),
        RULE(a_ledge_resets_the_count_of_wall_jumps, "hang.enabled=0"),
        RULE(the_view_turns_in_half_a_second_after_a_jump_that_goes_behind_it,
             "auto_turn.enabled=0"),
        RULE(the_view_stays_when_it_is_within_120_degrees, "auto_turn.threshold=100"),
        RULE(forward_held_through_a_kick_leads_on_over_the_far_ledge, "kick.enabled=0"),
        RULE(boosts_from_wall_to_wall_do_not_add_up_for_ever, "sprint.speed=900"),
        RULE(a_wall_jump_bends_to_a_target_which_is_marked_beforehand, "assist.enabled=0"),
        RULE(a_collectable_is_a_target_and_the_bend_is_bounded, "assist.max_bend=45"),
        RULE(a_drone_is_a_target, "assist.enabled=0"),
        RULE(a_target_far_off_the_heading_is_ignored, "assist.cone=60"),
        RULE(a_hidden_target_is_ignored, NULL),
    };
    return check_rules(RULES, COUNT_OF(RULES));
}
