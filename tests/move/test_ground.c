/* The body, and the moves on the ground. */
#include "rig.h"

#include "move/curves.h"

#define RUN "move=0,1"

static void sprint_from_afar_to(double x)
{
    begin(x - 400, 0, 0, 0);
    play_to_x(x, RUN);
    watch();
}

static void the_body_steps_up_18_and_no_more(void)
{
    floor_all_round();
    box(100, -200, 0, 200, 200, 18, "slick");
    box(200, -200, 0, 300, 200, 37, "slick");
    begin(0, 0, 0, 0);
    play(120, RUN);
    expect_near(at().z, 18, 0.1);
    expect_between(at().x, 187, 200);
    expect_never(STATE_AIR);
}

static void the_body_creeps_up_a_step_too(void)
{
    floor_all_round();
    box(20, -200, 0, 200, 200, 18, "slick");
    begin(0, 0, 0, 30);
    play(150, "move=0,0.2");
    expect_near(at().z, 18, 0.1);
}

static void stairs_cost_no_speed_and_hold_the_runner_going_down(void)
{
    floor_all_round();
    for (int i = 0; i < 6; i++)
        box(24 * i, -200, 0, 400 - 24 * i, 200, 16 * (i + 1), "stone");
    sprint_from_afar_to(-30);
    play_to_x(450, RUN);
    expect_near(seen.highest, 96, 0.1);
    expect(seen.ticks_in[STATE_GROUND] == seen.ticks);
    expect_above(seen.slowest, 285);
}

static void a_floor_is_walkable_up_to_46_degrees(void)
{
    floor_all_round();
    ramp(0, 0, 200, 200, "stone");
    ramp(200, 200, 400, 0, "stone");
    begin(-40, 0, 0, 0);
    play_to_x(440, RUN);
    expect_above(seen.highest, 195);
    expect(seen.ticks_in[STATE_GROUND] == seen.ticks);
}

static void steeper_ground_sheds_the_runner(void)
{
    floor_all_round();
    ramp(0, 0, 200, 230, "stone");
    begin(-200, 0, 0, 0);
    play(120, RUN);
    expect_below(seen.highest, 1);
    expect_never(STATE_AIR);
    toss((spot_t){100, 0, 140}, (spot_t){0}, 0);
    play(150, "");
    expect_state(STATE_GROUND);
    expect_below(at().z, 1);
}

static void seams_catch_nothing(void)
{
    for (int i = 0; i < 30; i++) {
        box(32 * i, -200, -32, 32 * i + 32, 200, 0, "stone");
        box(32 * i, 40, 0, 32 * i + 32, 72, 100, "stone");
    }
    begin(20, 0, 0, 20);
    play(80, RUN);
    watch();
    play(100, RUN);
    expect_near(at().y, 28, 0.1);
    expect_above(seen.slowest, 290 * cos(20 * 3.1416 / 180) - 8);
    expect_below(seen.highest - seen.lowest, 0.05);
}

static void a_corner_that_is_flush_with_a_wall_catches_nothing(void)
{
    floor_all_round();
    box(-600, 40, 0, 600, 72, 100, "stone");
    for (int i = 0; i < 8; i++)
        wall(60 * i, 40, 60 * i + 30, 45 + 6 * i, 0, 100, "stone");
    begin(-400, 0, 0, 10);
    play_to_x(-20, RUN);
    watch();
    play_to_x(500, RUN);
    expect_above(seen.slowest, 280);
}

static void a_corner_stops_the_runner_without_a_tremor(void)
{
    floor_all_round();
    wall(-200, 100, 200, 0, 0, 100, "slick");
    wall(200, 0, -200, -100, 0, 100, "slick");
    begin(0, 10, 0, 0);
    play(120, RUN);
    spot_t stopped = at();
    expect_above(stopped.x, 140);
    for (int i = 0; i < 30; i++) {
        play(1, RUN);
        expect_below(distance(at(), stopped), 0.05);
    }
}

static void no_speed_goes_through_a_thin_wall(void)
{
    floor_all_round();
    box(200, -300, 0, 201, 300, 600, "slick");
    for (int i = 0; i < 20; i++) {
        toss((spot_t){i * 7, 0, 200}, (spot_t){3000 + 1000 * i, 0, 0}, 0);
        play(6, "");
        expect_near(at().x, 188, 0.1);
    }
}

static void a_gully_can_be_walked_and_jumped_out_of(void)
{
    ramp(-100, 170, 0, 0, "slick");
    ramp(0, 0, 100, 170, "slick");
    toss((spot_t){10, -100, 100}, (spot_t){0}, 90);
    play_until(STATE_GROUND, "");
    play(40, RUN);
    expect_above(at().y, -40);
    play(1, "jump");
    expect(seen.launches[LAUNCH_JUMP] == 1);
}

static void speed_eases_to_a_walk_then_to_a_sprint(void)
{
    floor_all_round();
    begin(0, 0, 0, 0);
    play(3, RUN);
    expect_between(speed(), 20, 80);
    play(26, RUN);
    expect_near(speed(), 140, 0.5);
    play(40, RUN);
    expect_near(speed(), 290, 0.5);
}

static void a_stick_gives_the_range_below_and_a_diagonal_is_no_faster(void)
{
    floor_all_round();
    begin(0, 0, 0, 0);
    play(90, "move=0,0.5");
    expect_near(speed(), 70, 1);
    play(90, "move=1,1");
    expect_near(speed(), 290, 0.5);
    expect_near(travel_yaw(), -45, 0.1);
}

static void without_automatic_sprint_the_button_does_it(void)
{
    set("sprint.auto=0");
    floor_all_round();
    begin(0, 0, 0, 0);
    play(90, RUN);
    expect_near(speed(), 140, 0.5);
    play(40, RUN " sprint");
    expect_near(speed(), 290, 0.5);
}

static void a_turn_about_skids_and_a_quarter_turn_keeps_its_speed(void)
{
    floor_all_round();
    sprint_from_afar_to(0);
    play(15, "move=1,0");
    expect_near(travel_yaw(), -90, 0.1);
    expect_above(seen.slowest, 289);
    play(20, "move=-1,0");
    expect(seen.events & EVENT_SKID);
    expect_near(travel_yaw(), 90, 0.1);
}

static void letting_go_at_speed_coasts_to_a_stop(void)
{
    floor_all_round();
    sprint_from_afar_to(0);
    play(4, ""); /* which might yet be a slip of the thumb */
    spot_t from = at();
    play(5, "");
    expect_between(speed(), 150, 250);
    play(30, "");
    expect_below(speed(), 0);
    expect_between(at().x - from.x, 25, 50);
    expect_near(at().y, from.y, 0.1);
}

static void letting_go_slowly_stops_at_once(void)
{
    floor_all_round();
    begin(0, 0, 0, 0);
    play(25, RUN);
    play(1, "");
    expect_below(speed(), 0);
}

static void letting_go_against_an_obstacle_stops_at_once(void)
{
    floor_all_round();
    box(-400, 40, 0, 900, 60, 100, "slick");
    begin(-300, 0, 0, 20);
    play(100, RUN);
    expect_above(speed(), 250);
    play(1, "");
    expect_below(speed(), 0);
}

static void uphill_is_slower_by_the_slope(void)
{
    floor_all_round();
    ramp(0, 0, 400, 80, "stone");
    ramp(400, 80, 700, 253, "stone");
    sprint_from_afar_to(300);
    expect_near(speed(), 290 * (1 - 0.5 * 0.196), 1);
    play_to_x(650, RUN);
    expect_near(speed(), 290 * (1 - 0.5 * 0.5), 1);
}

static void downhill_is_a_little_faster(void)
{
    ramp(0, 346, 600, 0, "stone");
    begin(20, 0, 350, 0);
    play_to_x(500, RUN);
    expect_near(speed(), 290 * 1.1, 1);
    expect_never(STATE_AIR);
}

static void a_held_jump_is_48_high(void)
{
    floor_all_round();
    begin(0, 0, 0, 0);
    play(60, "jump");
    expect_near(seen.highest, 48, 0.2);
    expect(seen.launches[LAUNCH_JUMP] == 1);
}

static void a_tap_jumps_lower(void)
{
    floor_all_round();
    begin(0, 0, 0, 0);
    play(3, "jump");
    play(60, "");
    expect_between(seen.highest, 15, 32);
}

static bool jumps_after_the_edge(int ticks)
{
    begin(-200, 0, 0, 0);
    play_until(STATE_AIR, RUN);
    play(ticks - 1, RUN);
    play(1, RUN " jump");
    return seen.launches[LAUNCH_JUMP] == 1;
}

static void a_jump_works_for_7_ticks_after_an_edge(void)
{
    box(-400, -100, -32, 0, 100, 0, "slick");
    expect(jumps_after_the_edge(7));
    expect(!jumps_after_the_edge(8));
}

static bool jumps_if_pressed_before_landing(int ticks)
{
    toss((spot_t){0, 0, 100}, (spot_t){0}, 0);
    int fall = play_until(STATE_GROUND, "");
    toss((spot_t){0, 0, 100}, (spot_t){0}, 0);
    play(fall - ticks - 1, "");
    play(1, "jump");
    play(20, "");
    return seen.launches[LAUNCH_JUMP] == 1;
}

static void a_press_7_ticks_before_landing_counts(void)
{
    floor_all_round();
    expect(jumps_if_pressed_before_landing(7));
    expect(!jumps_if_pressed_before_landing(8));
}

static void air_steering_bends_the_path_at_full_speed(void)
{
    floor_all_round();
    sprint_from_afar_to(0);
    play(20, "move=-1,0 jump");
    expect_between(travel_yaw(), 25, 50);
    expect_above(seen.slowest, 289);
}

static void holding_back_never_wipes_out_launch_speed(void)
{
    floor_all_round();
    sprint_from_afar_to(0);
    play(1, RUN " jump");
    play(36, "move=0,-1 jump");
    expect_between(velocity().x, 120, 150);
}

static void a_standing_jump_can_be_steered(void)
{
    floor_all_round();
    begin(0, 0, 0, 0);
    play(2, "jump");
    play(30, "move=1,0 jump");
    expect_near(velocity().y, -140, 1);
}

static void a_head_slips_round_a_corner_but_not_a_ceiling(void)
{
    floor_all_round();
    box(4, -100, 70, 200, 100, 90, "slick");
    begin(0, 0, 0, 90);
    play(40, "jump");
    expect_near(seen.highest, 48, 0.5);
    begin(60, 0, 0, 90);
    play(40, "jump");
    expect_near(seen.highest, 14, 0.1);
    expect_near(at().x, 60, 0.01);
}

static void a_jump_up_stairs_is_not_cut_short(void)
{
    floor_all_round();
    for (int i = 0; i < 12; i++)
        box(32 * i, -200, 0, 500, 200, 12 * (i + 1), "stone");
    for (int x = 30; x < 62; x += 4) {
        sprint_from_afar_to(x);
        play(15, RUN " jump");
        expect(seen.ticks_in[STATE_AIR] == 15);
        expect_above(seen.slowest, 285);
    }
}

static void duck_when_slow_crouches(void)
{
    floor_all_round();
    begin(0, 0, 0, 0);
    play(60, RUN " duck");
    expect_state(STATE_CROUCH);
    expect_near(units(runner->height), 28, 0.01);
    expect_near(speed(), 75, 0.5);
    play(10, "");
    expect_near(units(runner->height), 56, 0);
}

static void duck_when_fast_slides_for_48_ticks(void)
{
    floor_all_round();
    sprint_from_afar_to(0);
    play(1, RUN " duck");
    play(11, RUN);
    expect_near(units(runner->height), 56 / 3.0, 0.1);
    play(12, RUN);
    expect_near(units(runner->height), 56 / 3.0, 0.1);
    play(16, RUN);
    expect_between(units(runner->height), 22, 50);
    play_while(STATE_SLIDE, RUN);
    expect_near(seen.ticks, 48, 0);
    expect_below(seen.highest, 0.1);
}

static void a_slide_lasts_longer_downhill(void)
{
    ramp(-400, 200, 0, 200, "stone");
    ramp(0, 200, 1000, 0, "stone");
    begin(-300, 0, 200, 0);
    play_to_x(10, RUN);
    play(1, RUN " duck");
    expect_above(play_while(STATE_SLIDE, RUN), 70);
}

static void a_crouch_down_a_chute_becomes_a_slide(void)
{
    ramp(0, 300, 1000, 0, "stone");
    begin(50, 0, 290, 0);
    play(20, "duck");
    expect_state(STATE_CROUCH);
    play(90, RUN " duck");
    expect_state(STATE_SLIDE);
    expect_above(speed(), 175);
}

static void a_slide_along_a_wall_at_the_foot_of_a_slope_ends(void)
{
    slab((const double[][2]){{-600, -16}, {0, -16}, {0, 0}, {-600, 240}}, 4, -1200, 300, "stone");
    box(-20, -1200, 0, 40, 300, 200, "slick");
    begin(-500, 200, 210, -25);
    play_to_x(-200, RUN);
    play(1, RUN " duck");
    expect_below(play_while(STATE_SLIDE, ""), 90);
}

static void a_slide_is_never_slower_than_a_run_and_follows_its_curve(void)
{
    floor_all_round();
    sprint_from_afar_to(0);
    play(1, RUN " duck");
    for (int i = 0; i < 46; i++) {
        double from = at().x;
        play(1, RUN);
        expect_above((at().x - from) * 60, 290);
        expect_near(units(runner->height),
                    56 - 56 * 0.667 * units(curve_slide_depth(runner->progress)), 0.1);
    }
}

static void a_jump_out_of_a_slide_keeps_its_speed(void)
{
    set("flow.enabled=0");
    floor_all_round();
    sprint_from_afar_to(0);
    play(10, RUN " duck");
    double sliding = speed();
    play(30, RUN " jump");
    expect_above(sliding, 320);
    expect_near(speed(), sliding, 0.5);
    expect_near(units(runner->height), 56, 0);
}

static void duck_held_through_a_landing_slides(void)
{
    floor_all_round();
    sprint_from_afar_to(0);
    play(10, RUN " jump");
    play_while(STATE_AIR, RUN " duck");
    play(1, RUN " duck");
    expect_state(STATE_SLIDE);
}

static void a_slide_that_ends_in_a_tunnel_can_crawl_out_either_way(void)
{
    floor_all_round();
    box(100, -200, 20, 400, 200, 100, "slick");
    for (int way = 0; way < 2; way++) {
        sprint_from_afar_to(0);
        play(1, RUN " duck");
        play_while(STATE_SLIDE, RUN);
        play(20, "jump");
        expect_state(STATE_CROUCH);
        expect_below(units(runner->height), 20);
        play_until(STATE_GROUND, way ? RUN : "move=0,-1");
        play(10, "");
        expect(way ? at().x > 400 : at().x < 100);
        expect_near(units(runner->height), 56, 0);
    }
}

static void a_pocket_between_two_tunnels_is_no_trap(void)
{
    floor_all_round();
    box(-100, -200, 20, -20, 200, 100, "slick");
    box(20, -200, 20, 100, 200, 100, "slick");
    begin(0, 0, 0, 0);
    play_to_x(120, RUN " duck");
}

static void drop_300_at_a_run(int duck_before_landing)
{
    floor_all_round();
    toss((spot_t){0, 0, 300}, (spot_t){290, 0, 0}, 0);
    int fall = play_until(STATE_GROUND, RUN);
    toss((spot_t){0, 0, 300}, (spot_t){290, 0, 0}, 0);
    play(fall - duck_before_landing - 1, RUN);
    play(1, RUN " duck");
    play(duck_before_landing, RUN);
}

static void a_hard_landing_staggers_and_takes_the_speed(void)
{
    drop_300_at_a_run(13);
    expect(seen.events & EVENT_STAGGER);
    play(15, RUN);
    expect_below(speed(), 50);
}

static void duck_within_12_ticks_of_it_rolls_and_keeps_the_speed(void)
{
    drop_300_at_a_run(12);
    play_while(STATE_ROLL, RUN);
    play(10, RUN);
    expect(!(seen.events & EVENT_STAGGER));
    expect_above(seen.slowest, 288);
}

static void a_roll_covers_the_ground_that_its_curve_gives(void)
{
    drop_300_at_a_run(2);
    double from = at().x, pace = units(runner->carried_speed);
    for (int i = 0; i < 25; i++) {
        play(1, RUN);
        expect_state(STATE_ROLL);
        expect_near(at().x - from, pace * 0.45 * units(curve_roll_travel(runner->progress)), 0.2);
    }
}

static void a_soft_landing_needs_no_roll(void)
{
    floor_all_round();
    toss((spot_t){0, 0, 150}, (spot_t){290, 0, 0}, 0);
    play(60, RUN);
    expect_above(seen.slowest, 288);
}

int main(void)
{
    static const rule_t RULES[] = {
        RULE(the_body_steps_up_18_and_no_more, "body.step_height=19"),
        RULE(the_body_creeps_up_a_step_too, "body.step_height=17"),
        RULE(stairs_cost_no_speed_and_hold_the_runner_going_down, "body.step_height=4"),
        RULE(a_floor_is_walkable_up_to_46_degrees, "body.max_slope=44"),
        RULE(steeper_ground_sheds_the_runner, "body.max_slope=50"),
        RULE(seams_catch_nothing, "sprint.enabled=0"),
        RULE(a_corner_that_is_flush_with_a_wall_catches_nothing, NULL),
        RULE(a_corner_stops_the_runner_without_a_tremor, NULL),
        RULE(no_speed_goes_through_a_thin_wall, NULL),
        RULE(a_gully_can_be_walked_and_jumped_out_of, "jump.enabled=0"),
        RULE(speed_eases_to_a_walk_then_to_a_sprint, "sprint.enabled=0"),
        RULE(a_stick_gives_the_range_below_and_a_diagonal_is_no_faster, "sprint.delay=5"),
        RULE(without_automatic_sprint_the_button_does_it, "sprint.enabled=0"),
        RULE(a_turn_about_skids_and_a_quarter_turn_keeps_its_speed, "walk.turn_rate=90"),
        RULE(letting_go_at_speed_coasts_to_a_stop, "coast.enabled=0"),
        RULE(letting_go_slowly_stops_at_once, "coast.min_speed=0"),
        RULE(letting_go_against_an_obstacle_stops_at_once, NULL),
        RULE(uphill_is_slower_by_the_slope, "walk.uphill=0"),
        RULE(downhill_is_a_little_faster, "walk.downhill=0"),
        RULE(a_held_jump_is_48_high, "jump.enabled=0"),
        RULE(a_tap_jumps_lower, "jump.tap_gravity=1"),
        RULE(a_jump_works_for_7_ticks_after_an_edge, "jump.grace_ticks=6"),
        RULE(a_press_7_ticks_before_landing_counts, "jump.buffer_ticks=6"),
        RULE(air_steering_bends_the_path_at_full_speed, "air.turn_rate=0"),
        RULE(holding_back_never_wipes_out_launch_speed, "air.keep=0"),
        RULE(a_standing_jump_can_be_steered, "air.acceleration=0"),
        RULE(a_head_slips_round_a_corner_but_not_a_ceiling, "jump.corner_slip=0"),
        RULE(a_jump_up_stairs_is_not_cut_short, "jump.height=8"),
        RULE(duck_when_slow_crouches, "crouch.enabled=0"),
        RULE(duck_when_fast_slides_for_48_ticks, "slide.enabled=0"),
        RULE(a_slide_lasts_longer_downhill, "slide.enabled=0"),
        RULE(a_crouch_down_a_chute_becomes_a_slide, "slide.enabled=0"),
        RULE(a_slide_along_a_wall_at_the_foot_of_a_slope_ends, "slide.time=3"),
        RULE(a_slide_is_never_slower_than_a_run_and_follows_its_curve, "slide.speed=1"),
        RULE(a_jump_out_of_a_slide_keeps_its_speed, "slide.enabled=0"),
        RULE(duck_held_through_a_landing_slides, "slide.enabled=0"),
        RULE(a_slide_that_ends_in_a_tunnel_can_crawl_out_either_way, "slide.height=0.5"),
        RULE(a_pocket_between_two_tunnels_is_no_trap, "crouch.enabled=0"),
        RULE(a_hard_landing_staggers_and_takes_the_speed, "roll.window_ticks=13"),
        RULE(duck_within_12_ticks_of_it_rolls_and_keeps_the_speed, "roll.enabled=0"),
        RULE(a_roll_covers_the_ground_that_its_curve_gives, "roll.enabled=0"),
        RULE(a_soft_landing_needs_no_roll, "roll.hard_landing=400"),
    };
    return check_rules(RULES, COUNT_OF(RULES));
}
