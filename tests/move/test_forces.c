/* Bars and ropes; surfaces and volumes that push; the shapes and the numbers of triggers. */
#include "rig.h"

#include <stdio.h>

#define RUN "move=0,1 sprint"
#define MANY 100

static void line(const char *classname, spot_t from, spot_t to)
{
    floor_all_round();
    thing(classname, from.x, from.y, from.z, "\"target\" \"end\"");
    thing(classname, to.x, to.y, to.z, "\"targetname\" \"end\"");
}

static void swing_at(double speed)
{
    toss((spot_t){-60, 0, 250}, (spot_t){speed, 0, 0}, 0);
    play_until(STATE_SWING, "move=0,1");
}

static void bar(void)
{
    line("info_bar", (spot_t){0, -80, 300}, (spot_t){0, 80, 300});
}

static void a_swing_is_as_fast_as_the_runner_came(void)
{
    double speeds[2];
    bar();
    for (int fast = 0; fast < 2; fast++) {
        swing_at(fast ? 420 : 260);
        while (at().x < 0)
            play(1, "");
        speeds[fast] = speed();
        expect_near(at().z, 300 - 0.6 * 56 - 28, 2);
    }
    expect_between(speeds[0], 260, 400);
    expect_above(speeds[1], speeds[0] + 70);
}

static void jump_lets_go_of_a_bar_along_the_arc(void)
{
    bar();
    swing_at(290);
    while (at().x < 18)
        play(1, "move=0,1");
    spot_t before = velocity();
    play(1, "move=0,1 jump");
    expect_state(STATE_AIR);
    expect_near(velocity().x, before.x, 1);
    expect_near(velocity().z, before.z + 170 - 15, 1);
    expect_above(before.z, 100);
    play_while(STATE_AIR, "move=0,1 duck");
    expect_above(at().x, 280);
}

static void a_jump_from_a_bar_goes_onward_whenever_it_is_pressed(void)
{
    bar();
    for (int wait = 1; wait < 120; wait += 7) {
        swing_at(290);
        play(wait, "move=0,1");
        play(1, "move=0,1 jump");
        expect_state(STATE_AIR);
        expect_above(velocity().x, 215);
    }
}

static void a_jump_from_a_bar_is_drawn_to_the_next(void)
{
    bar();
    thing("info_bar", 210, -80, 300, "\"target\" \"far\"");
    thing("info_bar", 210, 80, 300, "\"targetname\" \"far\"");
    for (int wait = 14; wait < 60; wait += 4) {
        swing_at(290);
        play(wait, "move=0,1");
        play(1, "move=0,1 jump");
        play_until(STATE_SWING, "move=0,1");
        expect_above(at().x, 150);
    }
}

static void no_swing_stalls_above_the_bar(void)
{
    bar();
    for (int came_at = 240; came_at < 400; came_at += 8) {
        swing_at(came_at);
        int slow = 0;
        for (int tick = 0; tick < 70; tick++) {
            play(1, "move=0,1");
            slow = fabs(units(runner->carried_speed)) < 60 ? slow + 1 : 0;
            expect_below(slow, 32);
        }
    }
}

static void a_swing_dies_down_and_the_stick_brings_it_back(void)
{
    bar();
    swing_at(200);
    play(1100, "");
    expect_below(speed(), 30);
    watch();
    play(300, "move=0,1");
    expect_above(seen.highest, seen.lowest + 20);
    expect_state(STATE_SWING);
    play(2, "duck");
    expect_state(STATE_AIR);
}

static void rope(void)
{
    line("info_zipline", (spot_t){-600, 0, 500}, (spot_t){200, 0, 300});
    toss((spot_t){-600, 10, 450}, (spot_t){200, 0, 0}, 0);
    play_until(STATE_ZIP, "");
}

static void a_rope_gives_speed_and_its_end_lets_go_with_it(void)
{
    rope();
    double caught = units(runner->carried_speed);
    play_while(STATE_ZIP, "");
    expect_near(at().x, 200, 25);
    expect_near(distance(velocity(), (spot_t){0}), sqrt(caught * caught + 1800 * 195), 25);
    expect_near(at().y, 0, 0.1);
}

static void jump_lets_go_of_a_rope_and_it_is_not_caught_again(void)
{
    rope();
    play(40, "");
    double before = speed();
    play(1, "jump");
    expect_near(speed(), before, 1);
    expect_above(velocity().z, 200);
    watch();
    play(30, "");
    expect_never(STATE_ZIP);
}

static void catching_a_line_is_a_link(void)
{
    line("info_zipline", (spot_t){-600, 0, 500}, (spot_t){200, 0, 300});
    toss((spot_t){-600, -60, 470}, (spot_t){250, 200, 0}, 0);
    play_until(STATE_ZIP, "");
    expect(runner->flow.links == 1 && seen.events & EVENT_LINK);
}

static double rebound(const char *held)
{
    toss((spot_t){0, 0, 120}, (spot_t){0}, 0);
    while (velocity().z <= 0 && seen.ticks < 60)
        play(1, held);
    watch();
    play(45, held);
    return seen.highest - 20;
}

static void a_bounce_gives_back_a_landing_and_more_with_jump_held(void)
{
    floor_all_round();
    box(-100, -100, 0, 100, 100, 20, "bounce_mat");
    expect_between(rebound(""), 80, 100);
    expect_between(rebound("jump"), 150, 190);
    play(1100, "");
    expect_state(STATE_GROUND);
}

static void a_pad_launches_at_ten_times_its_speed(void)
{
    floor_all_round();
    begin_entity();
    box(100, -40, 0, 180, 40, 8, "trigger");
    end_entity("trigger_push", "'angle' '-1' 'speed' '60'");
    begin(0, 0, 0, 0);
    play_until(STATE_AIR, "move=0,0.8");
    expect_near(velocity().z, 600, 0.1);
    play(60, "move=0,0.8");
    expect_near(seen.highest, 200, 25);
    expect(seen.launches[LAUNCH_THROW] == 1);
}

static void wind_pushes_steadily_and_lets_go(void)
{
    floor_all_round();
    begin_entity();
    box(-100, -100, 0, 100, 300, 200, "trigger");
    end_entity("trigger_wind", "'angle' '%s' 'speed' '100'", facing(90));
    begin(0, 0, 0, 0);
    play(60, "");
    expect_near(world_velocity().y, 100, 0.1);
    expect_near(at().y, 93, 3);
    play(240, "");
    expect_between(at().y, 300, 330);
}

static void an_updraught_lifts_the_runner(void)
{
    floor_all_round();
    begin_entity();
    box(-100, -100, 0, 100, 100, 400, "trigger");
    end_entity("trigger_wind", "'angle' '-1' 'speed' '200'");
    begin(0, 0, 0, 0);
    play(180, "");
    expect_between(seen.highest, 400, 440);
}

static void a_teleport_turns_the_runner_and_keeps_their_speed(void)
{
    char keys[96];
    floor_all_round();
    begin_entity();
    box(300, -40, 0, 310, 40, 80, "trigger");
    end_entity("trigger_teleport", "'target' 'there'");
    snprintf(keys, sizeof keys, "\"targetname\" \"there\" \"angle\" \"%s\"", facing(90));
    thing("info_teleport_destination", -500, -300, 0, keys);
    begin(0, 0, 0, 0);
    while (!(sim.race.events & RACE_TELEPORTED) && seen.ticks < 200)
        play(1, RUN);
    play(30, RUN);
    expect_near(distance(at(), (spot_t){-500, -300 + 145, 0}), 0, 5);
    expect(sim.race.falls == 0);
}

static void lava_kills_as_a_floor_a_wall_or_a_liquid(void)
{
    floor_all_round();
    box(100, -20, 0, 200, 20, 4, "lava");
    box(100, 180, 0, 200, 220, 200, "kill_thorns");
    box(100, 380, 0, 200, 420, 30, "*lava1");
    box(100, -420, 0, 200, -380, 30, "*water1");
    for (int y = -400; y <= 400; y += 200) {
        begin(0, y, 0, 0);
        play(45, "move=0,1");
        play(10, "move=0,1");
        expect(sim.race.falls == (y >= 0));
    }
}

static void a_trigger_has_the_shape_of_its_brushes(void)
{
    floor_all_round();
    begin_entity();
    slab((const double[][2]){{100, 300}, {500, 0}, {500, 300}}, 3, -50, 50, "trigger");
    box(-500, -50, 0, -400, 50, 100, "trigger");
    end_entity("trigger_kill", "%s", "");
    begin(-300, 0, 0, 0);
    play_to_x(400, "move=0,0.8");
    expect(sim.race.falls == 0);
    play(30, "move=0,0.8");
    expect(sim.race.falls == 1);
}

static void every_checkpoint_and_star_counts(void)
{
    floor_all_round();
    for (int i = 0; i < MANY; i++) {
        trigger("trigger_checkpoint", -1000 + 20 * i, -20, 0, -998 + 20 * i, 20, 80);
        thing("item_collectable", -1000 + 20 * i, 0, 30, "");
    }
    trigger("trigger_kill", 1100, -20, 0, 1110, 20, 80);
    begin(-1100, 0, 0, 0);
    while (sim.race.falls == 0 && seen.ticks < 900)
        play(1, RUN);
    expect(sim.race.collected == MANY && sim.race.collectable_count == MANY);
    expect_near(at().x, -999 + 20 * (MANY - 1), 1);
}

static void the_last_of_many_drones_and_targets_takes_the_hook(void)
{
    floor_all_round();
    for (int i = 0; i < MANY; i++) {
        thing("info_drone", -200, i, 100, "");
        thing("info_target", -200, -i, 100, "");
    }
    thing("info_drone", 300, 0, 100, "");
    begin(0, 0, 0, 0);
    play(30, "aim");
    play_until(STATE_HOOK, "aim jump");
    play_while(STATE_HOOK, "");
    expect_above(at().x, 240);
}

int main(void)
{
    static const rule_t RULES[] = {
        RULE(a_swing_is_as_fast_as_the_runner_came, "swing.enabled=0"),
        RULE(jump_lets_go_of_a_bar_along_the_arc, "swing.lift=0"),
        RULE(a_jump_from_a_bar_goes_onward_whenever_it_is_pressed, "swing.enabled=0"),
        RULE(a_jump_from_a_bar_is_drawn_to_the_next, "assist.enabled=0"),
        RULE(no_swing_stalls_above_the_bar, "swing.enabled=0"),
        RULE(a_swing_dies_down_and_the_stick_brings_it_back, "swing.pump=0"),
        RULE(a_rope_gives_speed_and_its_end_lets_go_with_it, "zip.pull=0"),
        RULE(jump_lets_go_of_a_rope_and_it_is_not_caught_again, "zip.lift=0"),
        RULE(catching_a_line_is_a_link, "flow.enabled=0"),
        RULE(a_bounce_gives_back_a_landing_and_more_with_jump_held, "bounce.gain=0"),
        RULE(a_pad_launches_at_ten_times_its_speed, "air.gravity=2000"),
        RULE(wind_pushes_steadily_and_lets_go, "wind.grip=50"),
        RULE(an_updraught_lifts_the_runner, "wind.grip=50"),
        RULE(a_teleport_turns_the_runner_and_keeps_their_speed, "sprint.enabled=0"),
        RULE(lava_kills_as_a_floor_a_wall_or_a_liquid, NULL),
        RULE(a_trigger_has_the_shape_of_its_brushes, NULL),
        RULE(every_checkpoint_and_star_counts, NULL),
        RULE(the_last_of_many_drones_and_targets_takes_the_hook, "hook.enabled=0"),
    };
    return check_rules(RULES, COUNT_OF(RULES));
}
