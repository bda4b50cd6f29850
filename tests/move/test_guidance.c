/* A camera that shows the way. */
#include "rig.h"

#define RUN "move=0,1"

static void a_way_that_turns_left(void)
{
    floor_all_round();
    thing("info_way", -900, 0, 0, "\"targetname\" \"a\"\n\"target\" \"b\"");
    thing("info_way", 0, 0, 0, "\"targetname\" \"b\"\n\"target\" \"c\"");
    thing("info_way", 0, 650, 0, "\"targetname\" \"c\"");
    begin(-800, 0, 0, 0);
}

static double arm_length(void)
{
    return distance(eye(), local(sim.camera.pivot));
}

static void the_camera_looks_into_a_turn_and_bends_no_run(void)
{
    a_way_that_turns_left();
    play_to_x(-40, RUN);
    expect_between(view_yaw(), 35, 90);
    expect_near(at().y, 0, 0.5);
}

static void it_lets_go_of_the_way_when_the_player_looks(void)
{
    a_way_that_turns_left();
    play_to_x(-200, RUN);
    play(40, "");
    look_to(-60, -13, "");
    play(180, "");
    expect_near(view_yaw(), -60, 1);
}

static void it_lets_go_when_the_runner_turns_back(void)
{
    a_way_that_turns_left();
    play_to_x(-400, RUN);
    play(170, "move=0,-1");
    expect_above(fabs(view_yaw()), 160);
}

static void feelers_turn_it_from_a_wall(void)
{
    floor_all_round();
    wall(-100, 200, 300, -200, 0, 300, "slick");
    begin(-600, 0, 0, 0);
    play_to_x(40, RUN);
    expect_below(view_yaw(), -5);
}

static void it_tilts_at_an_edge(void)
{
    box(-600, -200, -16, 0, 200, 0, "stone");
    begin(-40, 0, 0, 0);
    play(90, "");
    expect_near(view_pitch(), -28, 1);
}

static void it_looks_down_in_a_long_fall(void)
{
    floor_all_round();
    toss((spot_t){0, 0, 1250}, (spot_t){0, 0, -300}, 0);
    play(75, "");
    expect_below(view_pitch(), -65);
}

static void it_stands_side_on_to_a_shaft(void)
{
    floor_all_round();
    box(60, -200, 0, 100, 200, 900, "stone");
    box(-100, -200, 90, -60, 200, 900, "stone");
    begin(-400, 0, 0, 0);
    play_until(STATE_RUN_UP, RUN);
    play(30, RUN);
    play(20, "jump");
    play_until(STATE_WALL_SLIDE, "");
    play(20, "jump");
    double side = view_yaw();
    for (int i = 0; i < 3; i++) {
        play_until(STATE_WALL_SLIDE, "");
        play(20, "jump");
        expect_near(view_yaw(), side, 25);
    }
    expect_near(fabs(side), 90, 25);
    expect_above(view_pitch(), 10);
}

static void a_mapper_can_fix_the_heading(void)
{
    floor_all_round();
    trigger("trigger_view", -300, -300, 0, 900, 300, 200);
    begin(-400, 0, 0, 0);
    play_to_x(400, RUN);
    expect_near(view_yaw(), 90, 2);
    expect_near(at().y, 0, 0.5);
}

static void it_draws_back_on_a_climb(void)
{
    floor_all_round();
    box(20, -200, 0, 200, 200, 900, "climb");
    begin(0, 0, 0, 0);
    play(2, "grab");
    play(150, RUN);
    expect_above(arm_length(), 155);
    expect_above(view_pitch(), 10);
}

static void it_stays_high_in_a_slide_in_the_open(void)
{
    floor_all_round();
    begin(-900, 0, 0, 0);
    play(90, RUN);
    play(25, RUN " duck");
    expect_above(eye().z, 50);
}

static void it_comes_round_within_two_seconds_of_a_run_at_it(void)
{
    floor_all_round();
    begin(600, 0, 0, 0);
    play(40, "move=0,-1");
    expect_above(arm_length(), 135);
    play(80, "move=0,-1");
    expect_above(fabs(view_yaw()), 160);
}

static void with_a_wall_behind_it_rises_over_the_runner(void)
{
    floor_all_round();
    box(-100, -100, 0, -13, 100, 300, "stone");
    begin(0, 0, 0, 0);
    play(30, "");
    expect_above(distance(eye(), (spot_t){0, 0, 36}), 48);
}

int main(void)
{
    static const rule_t RULES[] = {
        RULE(the_camera_looks_into_a_turn_and_bends_no_run, "way.enabled=0"),
        RULE(it_lets_go_of_the_way_when_the_player_looks, NULL),
        RULE(it_lets_go_when_the_runner_turns_back, NULL),
        RULE(feelers_turn_it_from_a_wall, "follow.feeler=0"),
        RULE(it_tilts_at_an_edge, "follow.edge_tilt=-13"),
        RULE(it_looks_down_in_a_long_fall, "follow.drop_tilt=-42"),
        RULE(it_stands_side_on_to_a_shaft, "follow.shaft=0"),
        RULE(a_mapper_can_fix_the_heading, "follow.enabled=0"),
        RULE(it_draws_back_on_a_climb, "follow.draw_back=1"),
        RULE(it_stays_high_in_a_slide_in_the_open, "camera.pitch=0"),
        RULE(it_comes_round_within_two_seconds_of_a_run_at_it, "follow.speed=60"),
        RULE(with_a_wall_behind_it_rises_over_the_runner, "follow.enabled=0"),
    };
    return check_rules(RULES, COUNT_OF(RULES));
}
