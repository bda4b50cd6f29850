/* Riding, leaving and being pushed by movers, and the world's time. */
#include "rig.h"

#include <stdlib.h>

#define RUN "move=0,1 sprint"

/* Its deck is at z = 100, and it sets off along x. */
static void barge(double speed)
{
    floor_all_round();
    begin_entity();
    box(-1200, -150, 60, -400, 150, 100, "stone");
    end_train((spot_t){1500, 0, 0}, speed, 2);
}

/* Its face is at y = 40, looking toward -y, and it sets off along x. */
static void passing_wall(const char *texture, double top, double speed)
{
    floor_all_round();
    begin_entity();
    box(-900, 40, 1, 300, 200, top, texture);
    end_train((spot_t){1000, 0, 0}, speed, 0);
}

static void a_mover_carries_whoever_stands_on_it(void)
{
    barge(120);
    begin(-800, 0, 100, 90);
    play(120, "");
    expect_near(at().x, -560, 0.05);
    expect_near(speed(), 0, 0.01);
    expect_near(world_velocity().x, 120, 0.5);
    expect_near(eye().x, at().x, 1);
    expect_never(STATE_AIR);
}

/* STAND_MINUTES=60 makes it an hour on each. */
static void standing_on_any_mover_does_not_drift(void)
{
    const char *minutes = getenv("STAND_MINUTES");
    const long ticks = minutes ? strtol(minutes, NULL, 10) * 60 * TICKS_PER_SECOND : 600;
    floor_all_round();
    for (int i = 0; i < 5; i++) {
        begin_entity();
        box(i * 500 - 1150, -150, 180, i * 500 - 850, 150, 200, "stone");
        if (i == 0)
            end_train((spot_t){-77, 333, 121}, 173, 0.3);
        else if (i == 1)
            end_entity("func_rotating", "'speed' '73'");
        else if (i == 2)
            end_entity("func_pendulum", "'degrees' '25' 'period' '2.3' 'axis' '%s'",
                       axis_along(30));
        else if (i == 3)
            end_entity("func_bobbing", "'height' '90' 'period' '1.7'");
        else
            end_entity("func_rotating", "'speed' '41' 'axis' '0.1 0 1'");
    }
    for (uint32_t mover = 1; mover <= 5; mover++) {
        begin(mover * 500.0 - 1400, 60, 200, 0);
        play(90, "");
        const spot_t first = at_on(mover);
        for (long tick = 0; tick < ticks; tick += 10) {
            play(10, "");
            expect(runner->ride.mover == mover);
            expect_below(distance(at_on(mover), first), 0.1);
        }
    }
}

static void a_jump_on_a_mover_comes_down_on_the_same_spot(void)
{
    barge(200);
    begin(-800, 0, 100, 90);
    play(10, "");
    play_until(STATE_AIR, "jump");
    play_while(STATE_AIR, "jump");
    play(10, "");
    expect_near(at().x - shift_of(1).x, -800, 4);
    expect_near(degrees(runner->yaw), 90, 1);
}

static void a_run_and_a_slide_on_a_mover_are_as_on_the_still_world(void)
{
    double covered[2];
    barge(150);
    for (int aboard = 0; aboard < 2; aboard++) {
        begin(-1150, aboard ? 0 : 400, aboard ? 100 : 0, 0);
        play(60, RUN);
        play(30, RUN " duck");
        expect_state(STATE_SLIDE);
        play(20, RUN " jump");
        play_while(STATE_AIR, RUN " jump");
        covered[aboard] = at().x - aboard * shift_of(1).x;
    }
    expect_near(covered[1], covered[0], 4);
}

static void a_turning_floor_turns_the_runner_and_the_view(void)
{
    floor_all_round();
    begin_entity();
    pillar(0, 0, 200, 8, 40, "stone");
    end_entity("func_rotating", "'speed' '45'");
    begin(100, 0, 40, 0);
    play(120, "");
    expect_near(distance(at(), (spot_t){0, 100, 40}), 0, 0.1);
    expect_near(degrees(runner->yaw), 90, 0.1);
    expect_near(view_yaw(), 90, 1);
}

static void a_passing_wall_can_be_run_along(void)
{
    passing_wall("stone", 300, 100);
    begin(-600, 20, 0, 0);
    play(60, RUN);
    play_until(STATE_WALL_RUN, RUN " jump");
    play(20, RUN);
    expect_state(STATE_WALL_RUN);
    expect_near(world_velocity().x, 290, 12);
    expect_near(speed(), 190, 12);
}

static void a_passing_wall_carries_a_climber(void)
{
    passing_wall("climb", 400, 100);
    begin(0, 24, 0, 90);
    play_until(STATE_CLIMB, "grab");
    double from = at().x - shift_of(1).x;
    play(90, "move=0,1");
    expect_state(STATE_CLIMB);
    expect_above(at().z, 60);
    expect_near(at().x - shift_of(1).x, from, 1);
}

static void a_passing_wall_carries_a_clinger(void)
{
    passing_wall("cling", 400, 100);
    toss((spot_t){0, 20, 200}, (spot_t){0, 100, 0}, 90);
    play_until(STATE_CLING, "");
    play(5, "");
    double from = at().x - shift_of(1).x;
    play(40, "");
    expect_state(STATE_CLING);
    expect_near(at().x - shift_of(1).x, from, 1);
}

static void a_passing_ledge_is_hung_from_and_pulled_up_onto(void)
{
    passing_wall("stone", 240, 150);
    toss((spot_t){0, 24, 180}, (spot_t){0, 60, 0}, 90);
    play_until(STATE_HANG, "");
    double from = at().x - shift_of(1).x;
    play(60, "");
    expect_state(STATE_HANG);
    play_until(STATE_GROUND, "move=0,1");
    expect_near(at().z, 240, 0.1);
    expect_near(at().x - shift_of(1).x, from, 2);
}

static void a_turning_tower_is_climbed_to_its_top(void)
{
    floor_all_round();
    begin_entity();
    pillar(0, 0, 100, 16, 200, "climb");
    end_entity("func_rotating", "'speed' '30'");
    begin(-118, 0, 0, 0);
    play_until(STATE_CLIMB, "grab");
    int ticks = play_until(STATE_GROUND, "move=0,1");
    expect_near(at().z, 200, 0.1);
    expect_near(remainder(atan2(-at().y, -at().x) * 57.296 - ticks / 2.0, 360), 0, 10);
}

static void a_clocks_hand_is_hung_from_until_it_is_too_steep(void)
{
    floor_all_round();
    begin_entity();
    box(-300, 40, 588, 300, 80, 612, "stone");
    end_entity("func_rotating", "'speed' '10' 'axis' '%s'", axis_along(90));
    toss((spot_t){-200, 24, 552}, (spot_t){0, 60, 0}, 90);
    play_until(STATE_HANG, "");
    play(180, "");
    expect_state(STATE_HANG);
    expect_near(at().z, 612 + 200 * 0.5 - 58, 8);
    play_while(STATE_HANG, "");
    expect_between(sim.ticks / 6.0, 40, 50);
}

static void a_moving_ring_is_hooked_where_it_has_got_to(void)
{
    floor_all_round();
    begin_entity();
    box(400, -40, 100, 420, 40, 180, "hook");
    end_train((spot_t){0, 600, 0}, 150, 0);
    thing("info_target", 396, 0, 140, "");
    begin(0, 0, 0, 0);
    play(30, "");
    play(30, "aim");
    expect_near(where_is(ENTITY_TARGET).y, shift_of(1).y, 0.01);
    play_until(STATE_HOOK, "aim jump");
    play_while(STATE_HOOK, "");
    expect_above(shift_of(1).y, 120);
    expect_below(distance(at(), where_is(ENTITY_TARGET)), 70);
}

static void lift(void)
{
    floor_all_round();
    begin_entity();
    box(-64, -64, 284, 64, 64, 300, "stone");
    end_entity("func_plat", "'height' '290' 'speed' '300'");
    begin(0, 0, 10, 0);
}

static void a_lift_rises_when_stood_on_and_goes_down_when_left(void)
{
    lift();
    play(400, "");
    expect_near(at().z, 300, 0.1);
    expect_never(STATE_AIR);
    play_until(STATE_AIR, "move=0,1");
    play(260, "");
    expect_near(shift_of(1).z, -290, 0.01);
}

static void a_lift_throws_a_runner_who_jumps_just_after_it_stops(void)
{
    lift();
    while (shift_of(1).z < 0)
        play(1, "");
    play(4, "");
    play(60, "jump");
    expect_near(seen.highest, 300 + (294 + 300) * (294 + 300) / 1800.0, 8);
    play_until(STATE_GROUND, "duck");
    play(60, "");
    watch();
    play(30, "jump");
    expect_near(seen.highest, 348, 1);
}

static void leaving_a_mover_keeps_its_velocity(void)
{
    barge(200);
    begin(-800, 120, 100, 90);
    play_until(STATE_AIR, "move=0,1");
    double from = at().x;
    play(15, "");
    expect_near(at().x - from, 50, 1);
    play_until(STATE_GROUND, "");
    expect_above(velocity().x, 180);
}

static void a_thin_fast_mover_pushes_the_runner_and_does_not_pass_through(void)
{
    floor_all_round();
    begin_entity();
    box(-500, -300, 1, -499, 300, 200, "slick");
    end_train((spot_t){1000, 0, 0}, 1900, 9);
    begin(0, 0, 0, 0);
    play(60, "");
    expect_near(at().x, 513, 0.5);
    expect(sim.race.falls == 0);
}

static void press(void)
{
    floor_all_round();
    box(200, -300, 0, 216, 300, 200, "slick");
    begin_entity();
    box(-100, -60, 1, -40, 60, 100, "slick");
    end_train((spot_t){238, 0, 0}, 200, 9);
}

static void a_crushed_runner_goes_back_to_the_checkpoint(void)
{
    press();
    trigger("trigger_checkpoint", 90, -20, 0, 110, 860, 80);
    begin(100, 0, 0, 0);
    play(100, "");
    expect(sim.race.falls == 1);
    expect_near(at().y, 420, 1);
}

static void with_no_checkpoint_they_are_put_in_the_nearest_free_place(void)
{
    press();
    begin(100, 10, 0, 0);
    play(100, "");
    expect(sim.race.falls == 0);
    expect_below(at().x, 200);
    expect_below(distance(at(), (spot_t){188, 10, 0}), 130);
}

static void aiming_slows_a_mover(void)
{
    barge(120);
    begin(-800, 0, 100, 90);
    play(61, "aim");
    expect_near(shift_of(1).x, 2 + 12, 0.1);
    expect_near(at().x - shift_of(1).x, -800, 0.05);
}

static void a_door_opens_for_a_runner_who_is_near_and_closes_behind_them(void)
{
    floor_all_round();
    begin_entity();
    box(200, -60, 0, 208, 60, 100, "stone");
    end_entity("func_door", "'angle' '-1' 'wait' '1'");
    begin(-100, 0, 0, 0);
    play(60, "");
    expect_near(shift_of(1).z, 0, 0);
    play_to_x(500, "move=0,0.5");
    expect_above(shift_of(1).z, 0);
    play(130, "");
    expect_near(shift_of(1).z, 0, 0);
}

static void a_door_with_a_name_waits_for_its_button_and_the_delay(void)
{
    floor_all_round();
    begin_entity();
    box(-40, 30, 0, 40, 38, 100, "stone");
    end_entity("func_door", "'angle' '-1' 'targetname' 'Gate' 'wait' '-1'");
    begin_entity();
    box(100, -20, 0, 108, 20, 80, "slick");
    end_entity("func_button", "'angle' '-2' 'lip' '76' 'target' 'gate' 'delay' '0.5'");
    begin(0, 0, 0, 0);
    play(60, "");
    while (shift_of(2).z == 0)
        play(1, "move=0,0.6");
    play(29, "");
    expect_near(shift_of(1).z, 0, 0);
    play(600, "");
    expect_near(shift_of(1).z, 92, 0.01);
}

static void stone_crumbles_half_a_second_after_a_touch_and_comes_back(void)
{
    floor_all_round();
    begin_entity();
    box(-40, -40, 100, 40, 40, 120, "crumble");
    end_entity("func_crumble", "%s", "");
    begin(0, 0, 120, 0);
    expect_near(play_while(STATE_GROUND, ""), 31, 1);
    play(170, "");
    expect_near(at().z, 0, 0.1);
    expect_below(shift_of(1).z, -1);
    play(15, "");
    expect_near(shift_of(1).z, 0, 0);
}

static void a_held_grab_takes_a_turning_column_from_any_distance(void)
{
    floor_all_round();
    begin_entity();
    pillar(0, 0, 96, 12, 400, "climb");
    end_entity("func_rotating", "'speed' '10'");
    for (int start = 0; start < 150; start++) {
        toss((spot_t){-160 - start % 10 / 2.0, start / 2.0 - 37, 200}, (spot_t){290, 0, 250}, 0);
        play(20, "move=0,1 grab");
        expect_state(STATE_CLIMB);
    }
}

int main(void)
{
    static const rule_t RULES[] = {
        RULE(a_held_grab_takes_a_turning_column_from_any_distance, "climb.enabled=0"),
        RULE(a_mover_carries_whoever_stands_on_it, NULL),
        RULE(standing_on_any_mover_does_not_drift, NULL),
        RULE(a_jump_on_a_mover_comes_down_on_the_same_spot, "jump.enabled=0"),
        RULE(a_run_and_a_slide_on_a_mover_are_as_on_the_still_world, "slide.enabled=0"),
        RULE(a_turning_floor_turns_the_runner_and_the_view, NULL),
        RULE(a_passing_wall_can_be_run_along, "wall_run.enabled=0"),
        RULE(a_passing_wall_carries_a_climber, "climb.enabled=0"),
        RULE(a_passing_wall_carries_a_clinger, "cling.enabled=0"),
        RULE(a_passing_ledge_is_hung_from_and_pulled_up_onto, "hang.enabled=0"),
        RULE(a_turning_tower_is_climbed_to_its_top, "climb.enabled=0"),
        RULE(a_clocks_hand_is_hung_from_until_it_is_too_steep, "body.max_slope=25"),
        RULE(a_moving_ring_is_hooked_where_it_has_got_to, "hook.enabled=0"),
        RULE(a_lift_rises_when_stood_on_and_goes_down_when_left, NULL),
        RULE(a_lift_throws_a_runner_who_jumps_just_after_it_stops, "ride.grace_ticks=0"),
        RULE(leaving_a_mover_keeps_its_velocity, NULL),
        RULE(a_thin_fast_mover_pushes_the_runner_and_does_not_pass_through, NULL),
        RULE(a_crushed_runner_goes_back_to_the_checkpoint, NULL),
        RULE(with_no_checkpoint_they_are_put_in_the_nearest_free_place, NULL),
        RULE(aiming_slows_a_mover, "aim.time_scale=0.5"),
        RULE(a_door_opens_for_a_runner_who_is_near_and_closes_behind_them, NULL),
        RULE(a_door_with_a_name_waits_for_its_button_and_the_delay, NULL),
        RULE(stone_crumbles_half_a_second_after_a_touch_and_comes_back, NULL),
    };
    return check_rules(RULES, COUNT_OF(RULES));
}
