/* The camera, and the race. */
#include "rig_level.h"

#define RUN "move=0,1"

static double arm_length(void)
{
    return distance(eye(), local(sim.camera.pivot));
}

static double field_of_view(void)
{
    return units(angle_to_degrees(sim.camera.view.fov));
}

static void the_camera_orbits_the_runner_and_a_tap_turns_it_only_a_little(void)
{
    set("side_offset.enabled=0");
    floor_all_round();
    begin(0, 0, 0, 0);
    play(3, "look=1,0");
    expect_between(view_yaw(), -4, -1);
    play(30, "look=1,-1");
    expect_between(view_yaw(), -100, -85);
    expect_below(view_pitch(), -60);
    expect_near(arm_length(), 118, 0.1);
    expect_below(distance(at(), (spot_t){0}), 0.1);
}

static void the_arm_shortens_at_once_and_eases_back_out(void)
{
    set("follow.enabled=0");
    floor_all_round();
    box(-100, 50, 0, 100, 80, 300, "stone");
    begin(0, 0, 0, 0);
    look_to(-90, -13, "");
    expect_between(arm_length(), 40, 50);
    look_to(0, -13, "");
    expect_between(arm_length(), 45, 60);
    play(90, "");
    expect_near(arm_length(), 118, 1.5);
}

static void the_camera_follows_a_slide_under_a_beam(void)
{
    floor_all_round();
    box(0, -200, 26, 16, 200, 200, "stone");
    begin(-500, 0, 0, 0);
    play_to_x(-90, RUN);
    play(1, RUN " duck");
    while (at().x < 120) {
        play(1, RUN);
        expect_above(arm_length(), 100);
        expect_below(seen.ticks, 200);
    }
}

static void the_camera_stays_low_until_it_is_out_of_a_tunnel_and_then_rises(void)
{
    floor_all_round();
    box(0, -200, 32, 240, 200, 200, "stone");
    begin(-500, 0, 0, 0);
    play_to_x(-90, RUN);
    play(1, RUN " duck");
    while (at().x < 700) {
        play(1, RUN);
        expect_above(arm_length(), 100);
        expect_below(seen.ticks, 400);
    }
    expect_above(eye().z, 70);
}

static void the_camera_keeps_its_distance_in_a_slide_downhill(void)
{
    ramp(-400, 400, 0, 400, "stone");
    ramp(0, 400, 900, 0, "stone");
    begin(-300, 0, 400, 0);
    play_to_x(150, RUN);
    play(1, RUN " duck");
    play_to_x(800, RUN);
    expect_state(STATE_SLIDE);
    expect_above(arm_length(), 110);
}

static void steering_with_the_shoulder_buttons_does_not_freeze_the_tilt(void)
{
    floor_all_round();
    toss((spot_t){-600, 0, 1200}, (spot_t){0}, 0);
    play_until(STATE_GROUND, "");
    expect_below(view_pitch(), -33);
    for (int i = 0; i < 6; i++) {
        play(2, RUN " look=1,0");
        play(20, RUN);
    }
    expect_near(view_pitch(), -13, 4);
}

static void the_runner_fades_when_the_eye_is_very_close(void)
{
    set("follow.enabled=0");
    floor_all_round();
    box(-100, -100, 0, -13, 100, 300, "stone");
    begin(0, 0, 0, 0);
    expect(sim.camera.fade == FIX_ONE);
    begin(200, 0, 0, 0);
    expect(sim.camera.fade == 0);
}

static void the_field_of_view_eases_between_three_values(void)
{
    set("sprint.auto=0");
    floor_all_round();
    begin(-600, 0, 0, 0);
    expect_near(field_of_view(), 80, 0.01);
    play(120, RUN);
    expect_near(field_of_view(), 84, 0.1);
    play(20, RUN " sprint");
    expect_between(field_of_view(), 85, 91);
    play(100, RUN " sprint");
    expect_near(field_of_view(), 93, 0.1);
}

static void the_side_offset_builds_with_the_heading_and_is_clamped(void)
{
    set("follow.enabled=0");
    floor_all_round();
    begin(0, 500, 0, 0);
    play(15, "move=1,0");
    expect_between(local(sim.camera.pivot).y - eye().y, 0.1, 5);
    play(130, "move=1,0");
    expect_near(local(sim.camera.pivot).y - eye().y, 20, 0.2);
}

static void the_side_offset_follows_the_sign_of_the_look(void)
{
    floor_all_round();
    begin(0, 0, 0, 0);
    play(120, "look=-0.3,0");
    expect_near(units(sim.camera.side), -20, 0.5);
}

static void small_inputs_give_no_side_offset(void)
{
    set("follow.enabled=0");
    floor_all_round();
    begin(0, 0, 0, 0);
    play(60, "move=0.15,1");
    play(60, RUN " look=0.2,0");
    expect(sim.camera.side == 0);
}

static void the_camera_drifts_behind_a_run_without_bending_it(void)
{
    floor_all_round();
    begin(0, 600, 0, 0);
    play(100, "move=1,0");
    play(40, "move=1,0 jump");
    play(100, "move=1,0");
    expect_near(view_yaw(), -90, 5);
    expect_near(at().x, 0, 0.5);
    play(10, RUN);
    expect_near(travel_yaw(), view_yaw(), 1);
}

static void the_camera_tilts_up_for_a_climb_and_down_for_a_drop(void)
{
    floor_all_round();
    box(0, -100, 0, 100, 100, 900, "climb");
    begin(-14, 0, 0, 40);
    play(180, RUN " grab");
    expect_near(view_pitch(), 26, 2);
    expect_near(view_yaw(), 0, 2);
    toss((spot_t){-300, 0, 1200}, (spot_t){0}, 0);
    play(85, "");
    expect_below(view_pitch(), -33);
}

static void any_look_cancels_an_automatic_turn_on_that_tick(void)
{
    floor_all_round();
    box(0, -100, 0, 100, 100, 900, "stone");
    toss((spot_t){-20, 0, 700}, (spot_t){0}, 0);
    play(12, "jump");
    double yaw = view_yaw();
    expect_above(fabs(yaw), 30);
    play(1, "look=0,0.01");
    expect_near(view_yaw(), yaw, 0);
    play(20, "");
    expect_near(view_yaw(), yaw, 0);
}

static void any_look_stops_the_follow(void)
{
    floor_all_round();
    begin(0, 600, 0, 0);
    play(60, "move=1,0");
    double yaw = view_yaw();
    expect_below(yaw, -10);
    play(30, "move=1,0 look=0,0.01");
    expect_near(view_yaw(), yaw, 0);
}

static void recenter_goes_behind_the_runner_and_held_lends_the_dpad(void)
{
    floor_all_round();
    begin(0, 0, 0, 0);
    look_to(130, 20, "");
    play(16, "recenter");
    expect_near(view_yaw(), 0, 0.1);
    expect_near(view_pitch(), -13, 0.1);
    play(20, "recenter move=0,-1");
    expect_below(view_pitch(), -35);
    expect_below(distance(at(), (spot_t){0}), 0.1);
}

static void first_person_has_the_same_moves(void)
{
    floor_all_round();
    box(0, -200, 0, 200, 200, 160, "stone");
    spot_t ends[2];
    for (int first = 0; first < 2; first++) {
        set(first ? "camera.first_person=1" : "camera.first_person=0");
        begin(-400, 0, 0, 0);
        play(200, RUN);
        ends[first] = at();
    }
    expect_near(ends[0].z, 160, 0.1);
    expect_below(distance(ends[0], ends[1]), 0);
    expect_below(distance(eye(), (spot_t){at().x, at().y, at().z + 49}), 2);
}

static void a_finish_stops_the_clock(void)
{
    floor_all_round();
    trigger("trigger_finish", 200, -10, 0, 201, 10, 100);
    begin(0, 0, 0, 0);
    play(30, RUN);
    expect(!sim.race.finished);
    int ticks = 30 + play_to_x(200, RUN);
    play(30, RUN);
    expect(sim.race.finished);
    expect_between(sim.race.ticks, ticks - 8, ticks);
}

static void a_fall_returns_to_the_last_checkpoint_within_a_second(void)
{
    box(-100, -100, -32, 400, 100, 0, "stone");
    trigger("trigger_checkpoint", 180, -20, 0, 220, 20, 100);
    begin(0, 0, 0, 0);
    play_until(STATE_AIR, RUN);
    expect_below(play_until(STATE_GROUND, ""), 60);
    expect(sim.race.falls == 1 && sim.race.split_count == 1);
    expect_below(distance(at(), (spot_t){200, 0, 0}), 1);
}

static void a_kill_volume_returns_to_the_start_and_keeps_what_was_collected(void)
{
    floor_all_round();
    thing("item_collectable", 100, 20, 40, "");
    thing("item_collectable", 100, 200, 40, "");
    trigger("trigger_kill", 300, -20, 0, 301, 20, 10);
    begin(0, 0, 0, 0);
    while (sim.race.falls == 0 && seen.ticks < 200)
        play(1, RUN);
    expect_below(distance(at(), (spot_t){0}), 1);
    expect(sim.race.collected == 1 && sim.race.collectable_count == 2);
}

static void a_hint_shows_while_inside_and_a_zone_stays(void)
{
    floor_all_round();
    trigger("trigger_hint", 100, -20, 0, 140, 20, 100);
    trigger("trigger_zone", 100, -20, 0, 140, 20, 100);
    begin(0, 0, 0, 0);
    play_to_x(120, RUN);
    expect(sim.race.hint != ENTITY_NONE && sim.race.zone != ENTITY_NONE);
    play_to_x(250, RUN);
    expect(sim.race.hint == ENTITY_NONE && sim.race.zone != ENTITY_NONE);
}

static void a_drone_flies_round_its_path_and_slows_with_the_world(void)
{
    floor_all_round();
    thing("info_drone", 0, 500, 300, "\"target\" \"b\"\n\"speed\" \"100\"");
    thing("path_corner", 0, 500, 300, "\"targetname\" \"a\"\n\"target\" \"b\"");
    thing("path_corner", 150, 500, 300, "\"targetname\" \"b\"\n\"target\" \"a\"");
    begin(0, 0, 0, 0);
    play(120, "");
    expect_near(where_is(ENTITY_DRONE).x, 100, 0.1);
    play(61, "aim");
    expect_near(where_is(ENTITY_DRONE).x, 100 - 100 / 60.0 - 10, 0.1);
}

static void a_start_inside_a_solid_is_moved_out_and_onto_the_floor(void)
{
    floor_all_round();
    box(-30, -200, 0, 200, 200, 300, "stone");
    begin(0, 0, 10, 0);
    play(1, "");
    expect_state(STATE_GROUND);
    expect_between(at().x, -80, -42);
}

static void a_reload_leaves_the_runner_and_the_view_where_they_were(void)
{
    floor_all_round();
    begin(0, 0, 0, 0);
    play(60, RUN " look=1,0");
    spot_t from = at();
    double yaw = view_yaw();
    set("body.height=80");
    sim_reload(&sim, built_level(), &tuning);
    expect_below(distance(at(), from), 0.1);
    expect_near(view_yaw(), yaw, 0.1);
    expect_near(units(runner->height), 80, 0);
}

int main(void)
{
    static const rule_t RULES[] = {
        RULE(the_camera_orbits_the_runner_and_a_tap_turns_it_only_a_little, "camera.yaw_speed=20"),
        RULE(the_arm_shortens_at_once_and_eases_back_out, "camera.arm_return=0.05"),
        RULE(the_camera_follows_a_slide_under_a_beam, "slide.enabled=0"),
        RULE(the_camera_stays_low_until_it_is_out_of_a_tunnel_and_then_rises, "slide.enabled=0"),
        RULE(the_camera_keeps_its_distance_in_a_slide_downhill, "slide.enabled=0"),
        RULE(steering_with_the_shoulder_buttons_does_not_freeze_the_tilt, "follow.enabled=0"),
        RULE(the_runner_fades_when_the_eye_is_very_close, "camera.fade_distance=0"),
        RULE(the_field_of_view_eases_between_three_values, "fov.enabled=0"),
        RULE(the_side_offset_builds_with_the_heading_and_is_clamped, "side_offset.enabled=0"),
        RULE(the_side_offset_follows_the_sign_of_the_look, "side_offset.enabled=0"),
        RULE(small_inputs_give_no_side_offset, "side_offset.dead_zone=0"),
        RULE(the_camera_drifts_behind_a_run_without_bending_it, "follow.enabled=0"),
        RULE(the_camera_tilts_up_for_a_climb_and_down_for_a_drop, "follow.enabled=0"),
        RULE(any_look_cancels_an_automatic_turn_on_that_tick, "auto_turn.enabled=0"),
        RULE(any_look_stops_the_follow, "follow.enabled=0"),
        RULE(recenter_goes_behind_the_runner_and_held_lends_the_dpad, "camera.pitch_speed=20"),
        RULE(first_person_has_the_same_moves, "run_up.enabled=0"),
        RULE(a_finish_stops_the_clock, NULL),
        RULE(a_fall_returns_to_the_last_checkpoint_within_a_second, "air.gravity=100"),
        RULE(a_kill_volume_returns_to_the_start_and_keeps_what_was_collected, NULL),
        RULE(a_hint_shows_while_inside_and_a_zone_stays, NULL),
        RULE(a_drone_flies_round_its_path_and_slows_with_the_world, "aim.time_scale=1"),
        RULE(a_reload_leaves_the_runner_and_the_view_where_they_were, NULL),
        RULE(a_start_inside_a_solid_is_moved_out_and_onto_the_floor, NULL),
    };
    return check_rules(RULES, COUNT_OF(RULES));
}
