/* Climbing, ledges and hanging. */
#include "rig.h"

#include "move/curves.h"

#define UP "move=0,1"
#define RIGHT "move=1,0"
#define LEFT "move=-1,0"
#define DOWN "move=0,-1"

static void wall_ahead(double top, const char *texture)
{
    floor_all_round();
    box(0, -300, 0, 200, 300, top, texture);
}

/* A climbable wall at x = 0 whose top, 600 up, is `lean` further along x. */
static void leaning_wall(double lean)
{
    floor_all_round();
    slab((const double[][2]){{0, 0}, {700, 0}, {700, 600}, {lean, 600}}, 4, -300, 300, "climb");
}

static void take_hold(double x, double y, double z)
{
    toss((spot_t){x, y, z}, (spot_t){0}, 0);
    play(1, "grab");
    play(30, "");
    expect_state(STATE_CLIMB);
    watch();
}

static void grab_takes_hold_from_the_ground_or_the_air(void)
{
    wall_ahead(600, "climb");
    begin(-30, 0, 0, 25);
    play(1, "grab");
    play(40, "");
    expect_state(STATE_CLIMB);
    expect_near(units(runner->height), 56 - 18, 0);
    expect_near(at().x, -12 - 1.75, 0.1);
    expect_near(degrees(runner->yaw), 0, 0.1);
    toss((spot_t){-20, 0, 400}, (spot_t){0, 0, -500}, 80);
    play(10, "grab");
    expect_state(STATE_CLIMB);
    expect_near(at().z, 400, 0.1);
}

static void grab_held_through_a_jump_takes_hold_on_arrival(void)
{
    wall_ahead(600, "climb");
    toss((spot_t){-200, 0, 400}, (spot_t){290, 0, 0}, 0);
    play(50, "grab");
    expect_state(STATE_CLIMB);
}

static void no_hold_out_of_reach_or_on_stone(void)
{
    wall_ahead(600, "climb");
    box(-300, -100, 0, -200, 100, 600, "stone");
    begin(-34, 0, 0, 0);
    play(10, "grab");
    expect_never(STATE_CLIMB);
    begin(-186, 0, 0, 180);
    play(10, "grab");
    expect_never(STATE_CLIMB);
}

static void no_hold_where_the_normals_cancel(void)
{
    floor_all_round();
    box(-100, 20, 0, 100, 60, 600, "climb");
    box(-100, -60, 0, 100, -20, 600, "climb");
    begin(0, 0, 0, 0);
    play(10, "grab");
    expect_never(STATE_CLIMB);
    begin(0, 0, 0, 90);
    play(10, "grab");
    expect_state(STATE_CLIMB);
}

static void climbing_goes_any_way_in_the_runner_s_frame(void)
{
    wall_ahead(600, "climb");
    take_hold(-14, 0, 200);
    look_to(120, -13, "");
    play(60, RIGHT);
    expect_near(at().y, -85, 0.2);
    play(60, DOWN);
    expect_near(at().z, 115, 0.2);
    play(60, "move=-1,1");
    expect_near(at().y, -85 + 60.1, 0.3);
    expect_near(at().z, 115 + 60.1, 0.3);
}

static void climbing_straight_up_for_5_seconds_drifts_less_than_a_unit(void)
{
    floor_all_round();
    for (int i = 0; i < 10; i++)
        box(0, -100, 60 * i, 50, 100, 60 * i + 60, "climb");
    take_hold(-14, 0, 20);
    spot_t from = at();
    play(300, UP);
    expect_near(at().z - from.z, 425, 1);
    expect_below(hypot(at().x - from.x, at().y - from.y), 0.1);
}

static void the_runner_turns_smoothly_to_face_the_surface_in_pitch(void)
{
    leaning_wall(280);
    toss((spot_t){70, 0, 200}, (spot_t){0}, 0);
    play(3, "grab");
    expect_between(units(turn_to_degrees(runner->pitch)), -15, -2);
    play(60, "");
    expect_near(units(turn_to_degrees(runner->pitch)), -25, 0.2);
}

/* Climbs on until the runner has turned by `angle`, and checks each tick for drops and jitter. */
static void climb_round(const char *held, double angle)
{
    double turned = 0, height = at().z;
    for (int ticks = 0; fabs(turned) < fabs(angle); ticks++) {
        spot_t from = at();
        angle_t yaw = runner->yaw;
        play(1, held);
        double turn = units(turn_to_degrees(angle_between(yaw, runner->yaw)));
        expect_state(STATE_CLIMB);
        expect_near(at().z, height, 0.05);
        expect_between(distance(at(), from), 0.5, 4);
        expect_between(angle > 0 ? turn : -turn, -0.05, 16);
        expect_below(ticks, 600);
        turned += turn;
    }
}

static void climbing_goes_right_round_a_16_sided_pillar(void)
{
    floor_all_round();
    pillar(60, 0, 60, 16, 600, "climb");
    take_hold(-14, 0, 200);
    climb_round(RIGHT, 360);
    take_hold(-14, 0, 200);
    climb_round(LEFT, -360);
}

static void climbing_goes_right_round_a_square_pillar(void)
{
    floor_all_round();
    pillar(30, 0, 30, 4, 600, "climb");
    take_hold(-14, 0, 200);
    climb_round(RIGHT, 359);
    take_hold(-14, 0, 200);
    climb_round(LEFT, -359);
}

static void climbing_goes_round_an_inner_corner(void)
{
    wall_ahead(600, "climb");
    box(-300, -140, 0, 0, -100, 600, "climb");
    take_hold(-14, 0, 200);
    climb_round(RIGHT, -89);
    play(30, RIGHT);
    expect_near(at().y, -100 + 13.75, 0.1);
    expect_below(at().x, -60);
}

static void climbing_follows_a_wall_out_over_an_overhang_and_back(void)
{
    floor_all_round();
    box(0, -100, 0, 200, 100, 100, "climb");
    slab((const double[][2]){{0, 100}, {200, 100}, {200, 180}, {-70, 180}}, 4, -100, 100, "climb");
    slab((const double[][2]){{-70, 180}, {200, 180}, {200, 400}, {20, 400}}, 4, -100, 100, "climb");
    take_hold(-14, 0, 20);
    while (at().z < 300) {
        spot_t from = at();
        play(1, UP);
        expect_state(STATE_CLIMB);
        expect_above(at().z - from.z, -0.5);
        expect_below(seen.ticks, 300);
    }
    expect_near(at().y, 0, 0.5);
    while (at().z > 30) {
        play(1, DOWN);
        expect_state(STATE_CLIMB);
        expect_below(seen.ticks, 600);
    }
}

static void leaving_a_climb_leaves_no_velocity_and_full_height(void)
{
    leaning_wall(-300);
    take_hold(-145, 0, 200);
    play(20, "move=1,1");
    spot_t from = at();
    play(1, "grab");
    expect_state(STATE_AIR);
    expect_below(speed(), 0);
    expect_between(velocity().z, -15.1, 0);
    play(20, "grab");
    expect_state(STATE_AIR);
    expect_below(hypot(at().x - from.x, at().y - from.y), 0.01);
    expect_near(units(runner->height), 56, 0);
    expect(runner->pitch == 0);
}

static void climbing_down_to_a_floor_detaches(void)
{
    wall_ahead(600, "climb");
    take_hold(-14, 0, 60);
    play_while(STATE_CLIMB, DOWN);
    expect_state(STATE_GROUND);
    expect_near(units(runner->height), 56, 0);
    expect_below(distance(velocity(), (spot_t){0}), 0);
}

static void climbing_up_to_a_ceiling_detaches(void)
{
    wall_ahead(600, "climb");
    box(-100, -100, 200, 0, 100, 220, "climb");
    take_hold(-14, 0, 100);
    play_while(STATE_CLIMB, UP);
    expect_state(STATE_AIR);
    expect_near(at().z, 200 - 38, 2);
}

/* Walls do not move in play, so the runner is moved instead, as a reloaded map may do. */
static void losing_the_contacts_detaches(void)
{
    wall_ahead(600, "climb");
    take_hold(-14, 0, 300);
    play(10, "");
    expect_state(STATE_CLIMB);
    sim.player.position = vec3_along(runner->position, runner->wall_normal, F16(60));
    play(1, "");
    expect_state(STATE_AIR);
    expect_near(units(runner->height), 56, 0.01);
    expect_below(speed(), 0.01);
}

static void the_runner_stops_at_the_edge_of_what_can_be_climbed(void)
{
    floor_all_round();
    box(0, -300, 0, 100, 300, 600, "stone");
    box(-2, -50, 100, 0, 50, 300, "climb");
    take_hold(-16, 0, 200);
    play(60, RIGHT);
    expect_near(at().y, -50, 2);
    play(90, "move=1,1");
    expect_near(at().z, 300 - 19, 2);
    play(160, DOWN);
    expect_near(at().z, 100 - 19, 2);
    expect(seen.ticks_in[STATE_CLIMB] == seen.ticks);
}

static void the_foot_of_a_hanging_wall_is_an_edge_too(void)
{
    floor_all_round();
    box(0, -100, 200, 100, 100, 600, "climb");
    take_hold(-14, 0, 250);
    play(120, DOWN);
    expect_state(STATE_CLIMB);
    expect_between(at().z, 160, 200);
    expect(runner->pitch == 0);
}

static void jump_with_a_direction_lunges_and_has_a_cooldown(void)
{
    wall_ahead(600, "climb");
    take_hold(-14, 0, 200);
    play(1, RIGHT " jump");
    play(17, "");
    expect_near(at().y, -64, 0.5);
    play(1, UP " jump");
    play(20, "");
    expect_below(at().z, 202);
    play(1, UP " jump");
    play(20, "");
    expect_near(at().z, 265, 2);
    expect(seen.ticks_in[STATE_CLIMB] == seen.ticks);
}

static void a_lunge_goes_round_a_corner(void)
{
    floor_all_round();
    pillar(30, 0, 30, 4, 600, "climb");
    take_hold(-14, -10, 200);
    play(1, RIGHT " jump");
    play(60, "");
    expect_near(degrees(runner->yaw), 90, 1);
    expect_state(STATE_CLIMB);
}

static void jump_with_no_direction_goes_out_from_the_wall(void)
{
    wall_ahead(600, "climb");
    take_hold(-14, 0, 200);
    play(1, "jump");
    expect_near(velocity().x, -220, 0.5);
    expect_above(velocity().z, 200);
}

static double rest_on(double lean)
{
    leaning_wall(lean);
    take_hold(lean / 3 - 30, 0, 200);
    set_energy(40);
    spot_t from = at();
    play(60, UP " duck");
    expect_below(distance(at(), from), 0.01);
    return units(runner->energy) - 40;
}

static void rest_restores_much_on_a_wall_that_leans_away(void)
{
    expect_near(rest_on(200), 32, 0.1);
}

static void rest_restores_little_on_an_upright_wall(void)
{
    expect_near(rest_on(0), 3, 0.1);
}

static void rest_restores_nothing_under_an_overhang(void)
{
    expect_near(rest_on(-100), 0, 0);
}

static void climbing_to_a_top_pulls_up_with_input_locked(void)
{
    wall_ahead(200, "climb");
    take_hold(-14, 0, 100);
    play_until(STATE_LEDGE_UP, UP);
    expect_near(at().z, 200 - 52, 2);
    expect_near(play_while(STATE_LEDGE_UP, "move=1,-1 duck grab look=1,0"), 29, 1);
    expect_near(at().z, 200, 0.1);
    expect_between(at().x, 6, 12);
    expect_near(at().y, 0, 0.1);
    expect_near(degrees(runner->yaw), 0, 0.1);
    expect_near(units(runner->height), 56, 0);
}

static void a_ledge_up_keeps_to_the_path_of_its_curves(void)
{
    wall_ahead(200, "climb");
    take_hold(-14, 0, 100);
    play_until(STATE_LEDGE_UP, UP);
    spot_t from = local(runner->ledge_up_from), to = local(runner->ledge_up_to);
    while (runner->state == STATE_LEDGE_UP) {
        expect_near(at().z, from.z + (to.z - from.z) * units(curve_ledge_rise(runner->progress)),
                    0.1);
        expect_near(at().x, from.x + (to.x - from.x) * units(curve_ledge_across(runner->progress)),
                    1.5);
        play(1, UP);
    }
}

static void grab_held_on_the_way_to_a_wall_that_leans_away_takes_hold(void)
{
    leaning_wall(200);
    for (int distance = 14; distance < 200; distance += 7) {
        begin(-distance, 0, 0, 0);
        play(1, "");
        play(100, UP " grab");
        expect_state(STATE_CLIMB);
        expect_between(at().z, 20, 200);
    }
}

static void a_wall_that_leans_away_is_topped(void)
{
    leaning_wall(350);
    take_hold(240, 0, 450);
    play_until(STATE_LEDGE_UP, UP);
    play_while(STATE_LEDGE_UP, "");
    expect_state(STATE_GROUND);
    expect_near(at().z, 600, 0.1);
}

static void a_climb_up_a_corner_is_topped(void)
{
    floor_all_round();
    box(0, -200, 0, 130, 0, 200, "climb");
    for (int aside = -8; aside <= 6; aside += 2) {
        toss((spot_t){-16, aside, 100}, (spot_t){0}, -20);
        play(1, "grab");
        expect_state(STATE_CLIMB);
        watch();
        play(110, UP);
        expect_above(seen.ticks_in[STATE_LEDGE_UP], 1);
    }
}

static void an_overhang_is_topped(void)
{
    leaning_wall(-350);
    take_hold(-310, 0, 450);
    play_until(STATE_LEDGE_UP, UP);
    play_while(STATE_LEDGE_UP, "");
    expect_state(STATE_GROUND);
    expect_near(at().z, 600, 0.1);
}

static void a_top_that_slopes_gently_is_topped(void)
{
    floor_all_round();
    slab((const double[][2]){{0, 0}, {200, 0}, {200, 320}, {0, 200}}, 4, -100, 100, "climb");
    take_hold(-14, 0, 100);
    play_until(STATE_LEDGE_UP, UP);
    play_while(STATE_LEDGE_UP, "");
    expect_state(STATE_GROUND);
}

static void no_ledge_up_unless_moving_up(void)
{
    wall_ahead(200, "climb");
    take_hold(-14, 0, 160);
    play(60, RIGHT);
    expect_never(STATE_LEDGE_UP);
}

static void expect_no_way_over(void)
{
    take_hold(-14, 0, 100);
    play(180, UP);
    expect_never(STATE_LEDGE_UP);
    expect_never(STATE_GROUND);
}

static void a_shallow_notch_gives_no_ledge_up(void)
{
    wall_ahead(200, "climb");
    box(14, -300, 200, 200, 300, 400, "stone");
    expect_no_way_over();
}

static void a_steep_top_gives_no_ledge_up(void)
{
    wall_ahead(200, "climb");
    slab((const double[][2]){{0, 200}, {200, 200}, {200, 450}}, 3, -300, 300, "stone");
    expect_no_way_over();
}

static void a_blocked_top_gives_no_ledge_up(void)
{
    wall_ahead(200, "climb");
    box(4, -300, 250, 200, 300, 270, "stone");
    expect_no_way_over();
}

static void a_top_with_just_room_to_stand_gives_one(void)
{
    wall_ahead(200, "climb");
    box(4, -300, 259, 200, 300, 270, "stone");
    take_hold(-14, 0, 100);
    play_until(STATE_GROUND, UP);
    expect_near(at().z, 200, 0.1);
}

static void a_top_that_allows_no_ledges_gives_no_ledge_up(void)
{
    wall_ahead(196, "climb");
    box(0, -300, 196, 200, 300, 200, "slick");
    expect_no_way_over();
}

static void hang_from(double top)
{
    toss((spot_t){-16, 0, top - 50}, (spot_t){0, 0, -200}, 0);
    play(30, "");
    expect_state(STATE_HANG);
    watch();
}

static void a_jump_catches_a_ledge_and_hangs(void)
{
    wall_ahead(112, "stone");
    begin(-20, 0, 0, 0);
    play(90, "jump");
    expect_state(STATE_HANG);
    expect_near(at().z, 112 - 58.2, 0.5);
    expect_near(local(runner->ledge_point).x, 0, 0.1);
    expect_near(local(runner->ledge_point).z, 112, 0.1);
}

static void the_fastest_fall_catches_a_ledge_and_so_does_a_diagonal(void)
{
    wall_ahead(300, "stone");
    for (int z = 600; z < 620; z += 3) {
        toss((spot_t){-16, 0, z}, (spot_t){0, 0, -1100}, 45);
        play(40, "");
        expect(runner->state == STATE_HANG || at().z > 299);
    }
}

static void no_ledge_is_caught_out_of_reach_or_behind(void)
{
    wall_ahead(120, "stone");
    begin(-20, 0, 0, 0);
    play(60, "jump");
    expect_never(STATE_HANG);
    toss((spot_t){-14, 0, 100}, (spot_t){0}, 180);
    play(60, "");
    expect_near(at().z, 0, 0.1);
}

static void toward_the_wall_pulls_up_from_a_hang(void)
{
    wall_ahead(300, "stone");
    hang_from(300);
    play_until(STATE_GROUND, UP);
    expect_near(at().z, 300, 0.1);
}

static void the_direction_that_reached_a_ledge_pulls_up_wherever_the_camera_is(void)
{
    wall_ahead(100, "stone");
    begin(-30, 0, 0, 90);
    play(90, RIGHT " jump");
    expect_near(at().z, 100, 0.1);
}

static void duck_drops_from_a_hang(void)
{
    wall_ahead(300, "stone");
    hang_from(300);
    play(1, "duck");
    play(60, "");
    expect_below(at().z, 200);
}

static void jump_boosts_away_from_a_hang(void)
{
    wall_ahead(300, "stone");
    hang_from(300);
    play(1, "jump");
    expect(seen.launches[LAUNCH_BOOST] == 1);
    expect_near(velocity().x, -220, 0.5);
}

static void a_shimmy_goes_along_a_ledge_and_stops_at_its_end(void)
{
    floor_all_round();
    box(0, -300, 0, 100, 300, 600, "slick");
    box(-8, -100, 280, 0, 100, 300, "stone");
    toss((spot_t){-24, 0, 250}, (spot_t){0}, 0);
    play(30, "");
    play(30, RIGHT);
    expect_near(at().y, -45, 0.5);
    play(120, RIGHT);
    expect_between(at().y, -115, -90);
    play(60, UP);
    expect_state(STATE_HANG);
    play(60, LEFT);
    expect_above(at().y, -40);
}

static void shimmy_round(const char *held, double angle)
{
    double turned = 0, height = at().z;
    for (int ticks = 0; fabs(turned) < fabs(angle); ticks++) {
        spot_t from = at();
        angle_t yaw = runner->yaw;
        play(1, held);
        double turn = units(turn_to_degrees(angle_between(yaw, runner->yaw)));
        expect_state(STATE_HANG);
        expect_near(at().z, height, 0.2);
        expect_below(distance(at(), from), 4.5);
        expect_above(angle > 0 ? turn : -turn, -3);
        expect_below(ticks, 600);
        turned += turn;
    }
}

static void a_shimmy_goes_round_outer_corners(void)
{
    floor_all_round();
    pillar(40, 0, 40, 4, 300, "stone");
    hang_from(300);
    shimmy_round(RIGHT, 359);
    hang_from(300);
    shimmy_round(LEFT, -359);
}

static void a_shimmy_goes_round_a_pillar(void)
{
    floor_all_round();
    pillar(60, 0, 60, 16, 300, "stone");
    hang_from(300);
    shimmy_round(LEFT, -359);
}

static void a_shimmy_goes_round_an_inner_corner(void)
{
    wall_ahead(300, "stone");
    box(-300, -200, 0, 0, -100, 300, "stone");
    hang_from(300);
    shimmy_round(RIGHT, -89);
    play(40, RIGHT);
    expect_below(at().x, -60);
}

static void a_ledge_at_chest_height_is_mantled_without_a_stop(void)
{
    wall_ahead(80, "stone");
    begin(-400, 0, 0, 0);
    play_to_x(-120, UP);
    play_until(STATE_LEDGE_UP, UP " jump");
    expect_below(play_while(STATE_LEDGE_UP, UP), 14);
    expect_never(STATE_HANG);
    expect_above(speed(), 240);
    expect_near(at().z, 80, 0.1);
}

static void a_sprint_vaults_a_low_wall_however_thin(void)
{
    floor_all_round();
    box(0, -300, 0, 3, 300, 36, "stone");
    begin(-300, 0, 0, 0);
    play_to_x(-100, UP);
    watch();
    expect_below(play_to_x(100, UP), 48);
    expect_above(seen.slowest, 60);
    expect_above(speed(), 240);
}

static void a_walk_does_not_vault_a_parapet(void)
{
    set("sprint.auto=0");
    wall_ahead(30, "stone");
    begin(-50, 0, 0, 0);
    play(120, UP);
    expect_below(seen.highest, 1);
}

static void a_jump_pressed_during_a_mantle_is_made_at_its_end(void)
{
    wall_ahead(38, "stone");
    begin(-300, 0, 0, 0);
    play_until(STATE_LEDGE_UP, UP);
    play(1, UP " jump");
    play(20, UP);
    expect(seen.launches[LAUNCH_JUMP] == 1);
}

int main(void)
{
    static const rule_t RULES[] = {
        RULE(grab_takes_hold_from_the_ground_or_the_air, "climb.enabled=0"),
        RULE(grab_held_through_a_jump_takes_hold_on_arrival, "climb.enabled=0"),
        RULE(no_hold_out_of_reach_or_on_stone, "climb.reach=24"),
        RULE(no_hold_where_the_normals_cancel, "climb.reach=4"),
        RULE(climbing_goes_any_way_in_the_runner_s_frame, "climb.speed=80"),
        RULE(climbing_straight_up_for_5_seconds_drifts_less_than_a_unit, "climb.enabled=0"),
        RULE(the_runner_turns_smoothly_to_face_the_surface_in_pitch, "climb.turn_rate=60"),
        RULE(climbing_goes_right_round_a_16_sided_pillar, "climb.turn_rate=60"),
        RULE(climbing_goes_right_round_a_square_pillar, "climb.turn_rate=60"),
        RULE(climbing_goes_round_an_inner_corner, "climb.turn_rate=60"),
        RULE(climbing_follows_a_wall_out_over_an_overhang_and_back, "climb.max_overhang=30"),
        RULE(leaving_a_climb_leaves_no_velocity_and_full_height, "climb.enabled=0"),
        RULE(climbing_down_to_a_floor_detaches, "climb.enabled=0"),
        RULE(climbing_up_to_a_ceiling_detaches, "climb.tuck=0"),
        RULE(losing_the_contacts_detaches, "climb.enabled=0"),
        RULE(the_runner_stops_at_the_edge_of_what_can_be_climbed, "climb.enabled=0"),
        RULE(the_foot_of_a_hanging_wall_is_an_edge_too, "climb.enabled=0"),
        RULE(jump_with_a_direction_lunges_and_has_a_cooldown, "climb_jump.cooldown=0"),
        RULE(a_lunge_goes_round_a_corner, "climb_jump.enabled=0"),
        RULE(jump_with_no_direction_goes_out_from_the_wall, "climb_jump.enabled=0"),
        RULE(rest_restores_much_on_a_wall_that_leans_away, "rest.enabled=0"),
        RULE(rest_restores_little_on_an_upright_wall, "rest.enabled=0"),
        RULE(rest_restores_nothing_under_an_overhang, "rest.enabled=0"),
        RULE(climbing_to_a_top_pulls_up_with_input_locked, "ledge_up.enabled=0"),
        RULE(a_ledge_up_keeps_to_the_path_of_its_curves, "ledge_up.enabled=0"),
        RULE(a_top_with_just_room_to_stand_gives_one, "body.height=60"),
        RULE(grab_held_on_the_way_to_a_wall_that_leans_away_takes_hold, "climb.enabled=0"),
        RULE(a_wall_that_leans_away_is_topped, "ledge_up.enabled=0"),
        RULE(a_climb_up_a_corner_is_topped, "ledge_up.enabled=0"),
        RULE(an_overhang_is_topped, "ledge_up.enabled=0"),
        RULE(a_top_that_slopes_gently_is_topped, "body.max_slope=25"),
        RULE(no_ledge_up_unless_moving_up, NULL),
        RULE(a_shallow_notch_gives_no_ledge_up, NULL),
        RULE(a_steep_top_gives_no_ledge_up, NULL),
        RULE(a_blocked_top_gives_no_ledge_up, "body.height=40"),
        RULE(a_top_that_allows_no_ledges_gives_no_ledge_up, NULL),
        RULE(a_jump_catches_a_ledge_and_hangs, "hang.enabled=0"),
        RULE(the_fastest_fall_catches_a_ledge_and_so_does_a_diagonal, "hang.reach=2"),
        RULE(no_ledge_is_caught_out_of_reach_or_behind, "hang.grab_above=20"),
        RULE(toward_the_wall_pulls_up_from_a_hang, "ledge_up.enabled=0"),
        RULE(the_direction_that_reached_a_ledge_pulls_up_wherever_the_camera_is,
             "ledge_up.enabled=0"),
        RULE(duck_drops_from_a_hang, "hang.enabled=0"),
        RULE(jump_boosts_away_from_a_hang, "boost.enabled=0"),
        RULE(a_shimmy_goes_along_a_ledge_and_stops_at_its_end, "hang.enabled=0"),
        RULE(a_shimmy_goes_round_outer_corners, "hang.speed=10"),
        RULE(a_shimmy_goes_round_a_pillar, "hang.speed=10"),
        RULE(a_shimmy_goes_round_an_inner_corner, "hang.enabled=0"),
        RULE(a_ledge_at_chest_height_is_mantled_without_a_stop, "ledge_up.mantle_keep=0"),
        RULE(a_sprint_vaults_a_low_wall_however_thin, "ledge_up.enabled=0"),
        RULE(a_walk_does_not_vault_a_parapet, "body.step_height=32"),
        RULE(a_jump_pressed_during_a_mantle_is_made_at_its_end, "jump.enabled=0"),
    };
    return check_rules(RULES, COUNT_OF(RULES));
}
