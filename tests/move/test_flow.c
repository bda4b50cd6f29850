/* Flow: what earns speed above a sprint, and what keeps it. */
#include "rig.h"

#define RUN "move=0,1"

static void sprint(void)
{
    begin(-1250, 0, 0, 0);
    play(70, RUN);
    watch();
}

/* The floor is short, so a long chain goes back to its start with everything else as it was. */
static void go_round(void)
{
    vec3_t back = vec3_scale(vec3_from_yaw(runner->heading), F16(-1500));
    if (at().x < 600)
        return;
    sim.player.position = vec3_add(sim.player.position, back);
    sim.camera.feet = vec3_add(sim.camera.feet, back);
}

static void slide_hop(void)
{
    play(10, RUN " duck");
    play(1, RUN " jump");
    play_while(STATE_AIR, RUN " jump");
    go_round();
}

static void run_at(double x, double pace)
{
    toss((spot_t){x, 0, 1}, (spot_t){pace, 0, 0}, 0);
    play_until(STATE_GROUND, RUN);
}

static void hopping_earns_nothing(void)
{
    floor_all_round();
    sprint();
    for (int i = 0; i < 8; i++) {
        play(1, RUN " jump");
        play_while(STATE_AIR, RUN " jump");
        play(1, RUN);
    }
    expect_near(speed(), 290, 0.5);
    expect(!(seen.events & EVENT_LINK));
}

static void repeated_slides_are_no_slower_than_running(void)
{
    floor_all_round();
    sprint();
    for (int i = 0; i < 6; i++) {
        play(4, RUN " duck");
        play_while(STATE_SLIDE, RUN);
    }
    expect_above(seen.slowest, 289.9);
    expect_below(speed(), 340);
}

static void slide_hopping_levels_out(void)
{
    floor_all_round();
    sprint();
    for (int i = 0; i < 12; i++) {
        slide_hop();
        if (i > 2)
            expect_between(speed(), 390, 460);
    }
}

static void a_late_move_is_no_link(void)
{
    floor_all_round();
    sprint();
    play(1, RUN " jump");
    play_while(STATE_AIR, RUN " jump");
    play(13, RUN);
    play(2, RUN " duck");
    expect_state(STATE_SLIDE);
    expect(!(seen.events & EVENT_LINK));
}

static void six_varied_links_pass_480(void)
{
    floor_all_round();
    box(-900, 26, 0, -560, 60, 400, "stone");
    box(-520, -170, 0, 0, -120, 400, "stone");
    sprint();
    play(8, RUN " duck");
    play(1, RUN " jump");
    play_until(STATE_WALL_RUN, RUN " jump");
    play(36, RUN);
    play(1, RUN " jump");
    play_until(STATE_WALL_RUN, RUN " jump");
    play(8, RUN);
    play(1, RUN " jump");
    play_until(STATE_GROUND, RUN);
    play(8, RUN " duck");
    play(1, RUN " jump");
    expect_near(runner->flow.links, 6, 0);
    expect_between(speed(), 480, 600);
}

static void running_loses_half_of_the_excess_in_a_second_and_a_half(void)
{
    floor_all_round();
    run_at(-1200, 490);
    play(90, RUN);
    expect_near(speed(), 390, 3);
}

static void a_wall_run_keeps_all_of_the_speed(void)
{
    floor_all_round();
    box(-1000, 60, 0, 900, 90, 400, "stone");
    toss((spot_t){-900, 0, 150}, (spot_t){460, 200, 100}, 0);
    play_until(STATE_WALL_RUN, "");
    play(30, "");
    expect_near(speed(), 501.6, 1);
}

static void a_vault_keeps_the_speed(void)
{
    floor_all_round();
    box(-900, -200, 0, 0, 200, 32, "stone");
    run_at(-1100, 484);
    play_until(STATE_LEDGE_UP, RUN);
    double before = units(runner->carried_speed);
    play_while(STATE_LEDGE_UP, RUN);
    expect_above(before, 450);
    expect_near(speed(), before, 1);
}

static void a_roll_turns_some_of_the_fall_into_speed(void)
{
    set("flow.enabled=0");
    floor_all_round();
    toss((spot_t){0, 0, 300}, (spot_t){290, 0, 0}, 0);
    play_until(STATE_ROLL, "duck");
    play(2, RUN);
    expect_between(speed(), 330, 370);
}

static void a_faster_run_up_goes_higher(void)
{
    floor_all_round();
    box(0, -200, 0, 200, 200, 600, "stone");
    run_at(-120, 540);
    play_until(STATE_RUN_UP, RUN);
    play_while(STATE_RUN_UP, RUN);
    expect_between(seen.highest, 145, 170);
}

static void jump_lets_go_of_the_hook_with_its_speed(void)
{
    floor_all_round();
    box(0, -200, 0, 200, 200, 600, "hook");
    begin(-800, 0, 0, 0);
    play(20, "aim");
    play(1, "aim jump");
    play(15, "");
    expect_state(STATE_HOOK);
    play(3, "jump");
    expect_state(STATE_AIR);
    expect_above(speed(), 880);
}

static void the_field_of_view_widens_with_flow(void)
{
    floor_all_round();
    sprint();
    for (int i = 0; i < 4; i++)
        slide_hop();
    expect_between(units(angle_to_degrees(sim.camera.view.fov)), 96, 103);
}

int main(void)
{
    static const rule_t RULES[] = {
        RULE(hopping_earns_nothing, "sprint.speed=330"),
        RULE(repeated_slides_are_no_slower_than_running, "slide.enabled=0"),
        RULE(slide_hopping_levels_out, "flow.repeat_ceiling=560"),
        RULE(a_late_move_is_no_link, "flow.window_ticks=30"),
        RULE(six_varied_links_pass_480, "flow.gain=0.1"),
        RULE(running_loses_half_of_the_excess_in_a_second_and_a_half, "flow.half_life=0.5"),
        RULE(a_wall_run_keeps_all_of_the_speed, "wall_run.enabled=0"),
        RULE(a_vault_keeps_the_speed, "ledge_up.mantle_keep=0.85"),
        RULE(a_roll_turns_some_of_the_fall_into_speed, "flow.roll_gain=0"),
        RULE(a_faster_run_up_goes_higher, "flow.run_up_gain=0"),
        RULE(jump_lets_go_of_the_hook_with_its_speed, "hook.speed=500"),
        RULE(the_field_of_view_widens_with_flow, "fov.flow=0"),
    };
    return check_rules(RULES, COUNT_OF(RULES));
}
