/* Lessons, carrying on from a checkpoint, and the list of moves. */
#include "play/demo.h"
#include "screens/console.h"
#include "support/recorded.h"

#include <stdlib.h>
#include <string.h>

static session_t *session_of(const console_t *console)
{
    return &console->game->session;
}

static const lesson_t *first_lesson_of(const console_t *console, state_t state)
{
    const lessons_t *lessons = &session_of(console)->runs.lessons;
    const lesson_t *lesson = lessons->items;
    while (!(lesson->states >> state & 1))
        assert_true(++lesson < lessons->items + lessons->count);
    return lesson;
}

/* Plays the guide's own inputs from the start, as the player's. */
static void follow_guide(const console_t *console, int32_t to_tick)
{
    session_t *session = session_of(console);
    if (session->play.sim.race.ticks == 0)
        session_restart(session);
    while ((int32_t)session->play.sim.ticks < to_tick)
        session_tick_attempt(
            session, RECORDED(&session->runs.lessons.guide, (int32_t)session->play.sim.ticks));
}

static void test_the_guide_passes_each_lesson_and_they_cover_the_moves(void **state)
{
    console_t *console = *state;
    switch_on(console, FIRST_LEVEL);
    const lessons_t *lessons = &session_of(console)->runs.lessons;
    const level_t *level = &session_of(console)->play.loaded->level;
    uint32_t taught = 0;
    for (const lesson_t *lesson = lessons->items; lesson < lessons->items + lessons->count;
         lesson++) {
        const char *text = level_string(level, level->entities.items[lesson->hint].text);
        follow_guide(console, lesson->to - RUN_POSE_TICKS);
        if (lessons->current == lesson && lessons_are_waiting(lessons))
            fail_msg("the Yard's own run does not pass \"%s\"", text);
        taught |= lesson->states;
    }
    static const state_t moves[] = {STATE_SLIDE,      STATE_ROLL,  STATE_RUN_UP, STATE_WALL_RUN,
                                    STATE_WALL_SLIDE, STATE_CLING, STATE_CLIMB,  STATE_HANG,
                                    STATE_LEDGE_UP,   STATE_HOOK};
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        assert_true(taught >> moves[i] & 1);
}

static void test_a_lesson_waits_for_its_move_and_shows_it_after_two_misses(void **state)
{
    console_t *console = *state;
    console->options.width = console->options.height = 240;
    switch_on(console, FIRST_LEVEL);
    play_t *play = &session_of(console)->play;
    const stage_extras_t *extras = stage_extras(play->stage);
    const lesson_t *lesson = first_lesson_of(console, STATE_WALL_RUN);
    follow_guide(console, lesson->from + RUN_POSE_TICKS);
    const sim_t at_lesson = play->sim;

    /* Going back to the checkpoint is one miss. */
    tap(console, PAD(SELECT));
    assert_true(vec3_is_near(play->sim.player.position, play->sim.race.respawn_at, F16(8)));
    assert_true(play->sim.race.ticks > lesson->from);

    /* The prompt stays with a runner who backs away, and a long wait is another miss. */
    play->sim = at_lesson;
    play->sim.race.hint = ENTITY_NONE;
    play->sim.player.velocity = VEC3_ZERO;
    hold(console, 0, TICKS_PER_SECOND);
    for (int i = 0; i < TICKS_PER_SECOND && play->sim.race.hint != ENTITY_NONE; i++)
        hold(console, PAD(DOWN), 1);
    hold(console, 0, TICKS_PER_SECOND);
    assert_int_equal(play->sim.race.hint, ENTITY_NONE);
    assert_int_equal(play->hud.hint, lesson->hint);
    assert_true(play->hud.hint_ticks > 0);
    assert_null(extras->guide);
    hold(console, 0, LESSON_PATIENCE_TICKS);
    assert_non_null(extras->guide);
    uint32_t earliest = UINT32_MAX, latest = 0;
    for (int i = 0; i < LESSON_PATIENCE_TICKS + TICKS_PER_SECOND; i++) {
        hold(console, 0, 1);
        earliest = extras->guide_tick < earliest ? extras->guide_tick : earliest;
        latest = extras->guide_tick > latest ? extras->guide_tick : latest;
    }
    assert_true(earliest < (uint32_t)lesson->from && latest > (uint32_t)lesson->to);

    play->sim = at_lesson;
    play_jump_cut(play);
    while (lessons_are_waiting(&session_of(console)->runs.lessons)) {
        look_at(console, play->sim.ticks == at_lesson.ticks + 2 ? "lesson-shown" : "lesson");
        assert_true((int32_t)play->sim.ticks < lesson->to);
        follow_guide(console, (int32_t)play->sim.ticks + 1);
    }
    assert_int_equal(play->hud.hint_mark, HINT_IS_DONE);
    assert_null(extras->guide);
}

static void test_any_lesson_can_be_picked_and_is_come_back_to(void **state)
{
    console_t *console = *state;
    console->options.width = console->options.height = 240;
    switch_on(console, NULL);
    choose(console, 1); /* Levels */
    choose(console, 0); /* The Yard */
    choose(console, 1); /* Pick a lesson */
    assert_ptr_equal(top(console), &lessons_screen);
    do {
        look_at(console, "lessons");
        tap(console, PAD(DOWN));
    } while (*screens_cursor(&console->game->screens) > 0);
    choose(console, -1);
    const lessons_t *lessons = &session_of(console)->runs.lessons;
    const vec3_t last =
        session_of(console)
            ->play.loaded->level.entities.items[lessons->items[lessons->count - 1].checkpoint]
            .origin;
    assert_true(vec3_is_near(session_of(console)->play.sim.player.position, last, F16(8)));
    assert_false(session_of(console)->attempt.standing.ranked);
    switch_off(console);

    switch_on(console, NULL);
    choose(console, 0); /* Continue */
    assert_true(vec3_is_near(session_of(console)->play.sim.player.position, last, F16(8)));
    assert_true(session_of(console)->attempt.has_skipped);
}

static void assert_continues_at(console_t *console, int32_t splits)
{
    switch_off(console);
    switch_on(console, NULL);
    choose(console, 0);
    const sim_t *sim = &session_of(console)->play.sim;
    assert_int_equal(sim->race.split_count, splits);
    assert_int_equal(sim->race.ticks > 0, splits > 0);
    assert_true(vec3_is_near(sim->player.position, sim->race.respawn_at, F16(8)));
    assert_true(session_of(console)->attempt.standing.ranked);
}

static void test_continue_returns_to_the_last_checkpoint_until_a_restart_or_a_finish(void **state)
{
    console_t *console = *state;
    run_t run;
    switch_on(console, FIRST_LEVEL);
    follow_guide(console, first_lesson_of(console, STATE_CLIMB)->from);
    assert_continues_at(console, session_of(console)->play.sim.race.split_count);
    switch_off(console);

    assert_true(run_load(&run, "data/runs/trial1.run", &(report_t){0}));
    switch_on(console, "trial1");
    for (int way = 0; way < 3; way++) {
        session_restart(session_of(console));
        for (int32_t i = 0; i < (way == 2 ? run.ticks : run.ticks / 2); i++)
            session_tick_attempt(session_of(console), RECORDED(&run, i));
        int32_t splits = session_of(console)->play.sim.race.split_count;
        assert_true(splits > 0);
        handhold_pause(console->game);
        if (way == 1) {
            choose(console, 2); /* Restart */
            hold(console, PAD(UP), 5);
        }
        assert_continues_at(console, way == 0 ? splits : 0);
    }
    run_free(&run);
}

static void test_each_demonstration_shows_its_move_and_ends_on_its_feet(void **state)
{
    console_t *console = *state;
    console->options.width = console->options.height = 240;
    switch_on(console, "first");
    screens_t *screens = &console->game->screens;
    tap(console, PAD(START));
    choose(console, 1);
    assert_ptr_equal(top(console), &moves_screen);
    const demo_t *demo = *(demo_t **)&screens->stack[screens->depth - 1].state;
    const sim_t *sim = &demo->play.sim;
    uint32_t seen = 0;
    for (const demo_plan_t *plan = demo_plans; plan < demo_plans + demo_plan_count; plan++) {
        int shown_ticks = 0;
        while ((int32_t)sim->ticks < demo->script.ticks) {
            hold(console, 0, 1);
            seen |= 1U << sim->player.state;
            char name[FILE_MAX_PATH];
            if (sim->player.state == plan->state &&
                (plan->launch == LAUNCH_FALL || sim->player.launch == plan->launch) &&
                ++shown_ticks == 8 && file_path(name, "move-%02d", (int)(plan - demo_plans)))
                look_at(console, name);
        }
        if (shown_ticks < 8 || sim->race.falls > 0 || sim->player.state != STATE_GROUND)
            fail_msg("the demonstration of %s goes wrong", plan->title);
        tap(console, PAD(DOWN));
    }
    for (state_t move = 0; move < STATE_COUNT; move++)
        if (!(seen >> move & 1) && move != STATE_CROUCH)
            fail_msg("no demonstration shows %s", state_name(move));
    tap(console, PAD(EAST));
    look_at(console, "pause-after-moves");
    assert_int_equal(console->game->home.faults.warnings, 0);
    assert_string_equal(screens->notice.text, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        console_test(test_the_guide_passes_each_lesson_and_they_cover_the_moves),
        console_test(test_a_lesson_waits_for_its_move_and_shows_it_after_two_misses),
        console_test(test_any_lesson_can_be_picked_and_is_come_back_to),
        console_test(test_continue_returns_to_the_last_checkpoint_until_a_restart_or_a_finish),
        console_test(test_each_demonstration_shows_its_move_and_ends_on_its_feet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
