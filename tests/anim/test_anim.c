/* The poses, over the gym's run, which passes through every state. */
#include "anim/anim.h"
#include "content/input_files.h"
#include "content/loaded_level.h"
#include "level/trace.h"
#include "sim/ghost.h"
#include "support/map_text.h"
#include "support/unit.h"

static run_t run;
static loaded_level_t *gym;

typedef struct {
    sim_t sim;
    anim_t anim, before;
} moment_t;

static int load_gym(void **state)
{
    (void)state;
    report_t report = {0};
    places_t places;
    assert_true(places_find_data(&places, BUILD_FOLDER "/data", &report));
    gym = run_load_with_level(&run, "data/runs/gym.run", NULL, &places, &report);
    return gym ? 0 : -1;
}

static int free_gym(void **state)
{
    (void)state;
    loaded_level_free(gym);
    run_free(&run);
    return 0;
}

/* Start from all zeros. */
static bool play_on(moment_t *moment)
{
    sim_t *sim = &moment->sim;
    if (sim->ticks == 0) {
        sim_start(sim, &gym->level, &run.tuning);
        anim_reset(&moment->anim, &sim->player, &(terrain_t){.level = &gym->level}, &run.tuning);
    }
    if (sim->ticks == (uint32_t)run.ticks)
        return false;
    moment->before = moment->anim;
    (void)run_replay_tick(&run, sim, &gym->level);
    anim_tick(&moment->anim, &sim->player, &(terrain_t){.level = &gym->level}, &run.tuning);
    return true;
}

static double apart(vec3_t a, vec3_t b)
{
    return fix16_to_dbl(vec3_length(vec3_sub(a, b)));
}

static vec3_t hips_of(const anim_t *anim)
{
    return placing_to_world(&anim->skeleton.placing, anim->skeleton.hips);
}

static bool touches(const level_t *level, const anim_t *anim, int limb, fix16_t within)
{
    return !trace_fits(level, shape_sphere(within), anim_limb_end(anim, limb));
}

TEST(test_bones_keep_their_length)
{
    static moment_t moment;
    while (play_on(&moment))
        for (int i = 0; i < LIMB_COUNT; i++) {
            const limb_t *limb = &moment.anim.skeleton.limbs[i];
            double bone = fix16_to_dbl(i < LIMB_FEET ? ARM_BONE : LEG_BONE);
            assert_float_equal(apart(limb->root, limb->middle), bone, 0.1);
            assert_float_equal(apart(limb->middle, limb->end), bone, 0.1);
        }
}

TEST(test_poses_blend)
{
    static moment_t moment;
    double worst_hips = 0, worst_limb = 0;
    while (play_on(&moment)) {
        const anim_t *now = &moment.anim, *before = &moment.before;
        vec3_t moved = vec3_sub(hips_of(now), hips_of(before));
        vec3_t carried = vec3_sub(now->last_position, before->last_position);
        worst_hips = real_max(worst_hips, real_min(apart(moved, carried), apart(moved, VEC3_ZERO)));
        for (int i = 0; i < LIMB_COUNT; i++)
            worst_limb =
                real_max(worst_limb,
                         apart(vec3_sub(anim_limb_end(now, i), anim_limb_end(before, i)), moved));
    }
    print_message("in a tick the hips stray %.1f at most, and a limb moves %.1f\n", worst_hips,
                  worst_limb);
    assert_true(worst_hips < 10);
    assert_true(worst_limb < 20);
}

/* Each state's mean pose: its hips, hands and feet about the runner's middle. */
TEST(test_every_state_has_a_pose_of_its_own)
{
    static moment_t moment;
    point_t means[STATE_COUNT][LIMB_COUNT + 1] = {0};
    int counts[STATE_COUNT] = {0};
    while (play_on(&moment)) {
        const player_t *player = &moment.sim.player;
        if (player->state == STATE_AIR && moment.anim.animation.pose != pose_jump)
            continue;
        counts[player->state]++;
        for (int i = 0; i <= LIMB_COUNT; i++) {
            vec3_t at = i < LIMB_COUNT ? anim_limb_end(&moment.anim, i) : hips_of(&moment.anim);
            at = vec3_rotate_z(vec3_sub(at, player->position), -player->yaw);
            point_t *mean = &means[player->state][i];
            *mean =
                point_lerp(*mean, point(at.x, fix_abs(at.y), at.z), 1.0 / counts[player->state]);
        }
    }
    for (state_t a = 0; a < STATE_COUNT; a++)
        for (state_t b = 0; b < a; b++) {
            double total = 0;
            for (int i = 0; i <= LIMB_COUNT; i++)
                total += point_length(point_sub(means[a][i], means[b][i])) / FIX_ONE;
            if (counts[a] == 0 || total < 16)
                fail_msg("%s is only %.1f from %s, over five points", state_name(a), total,
                         state_name(b));
        }
}

TEST(test_hands_and_feet_are_on_walls_and_ledges)
{
    static moment_t moment;
    static const struct {
        int hands, feet; /* at least */
    } needed[STATE_COUNT] = {
        [STATE_RUN_UP] = {0, 1}, [STATE_WALL_RUN] = {1, 1}, [STATE_CLING] = {1, 2},
        [STATE_CLIMB] = {1, 1},  [STATE_HANG] = {2, 0},     [STATE_WALL_SLIDE] = {1, 2}};
    int ticks[STATE_COUNT] = {0}, held[STATE_COUNT] = {0};
    while (play_on(&moment)) {
        state_t now = moment.sim.player.state;
        if (moment.anim.blend_left > 0 || moment.anim.animation.pose == pose_lunge)
            continue;
        int hands = 0, feet = 0;
        for (int side = LEFT; side <= RIGHT; side++) {
            hands += touches(&gym->level, &moment.anim, LIMB_HANDS + side, F16(2.5));
            feet += touches(&gym->level, &moment.anim, LIMB_FEET + side, F16(5.5));
        }
        ticks[now]++;
        held[now] += hands >= needed[now].hands && feet >= needed[now].feet;
    }
    /* A wall's end can leave a limb in the air for a moment. */
    for (state_t i = 0; i < STATE_COUNT; i++)
        if (held[i] < ticks[i] * 85 / 100)
            fail_msg("%s touches in %d ticks of %d", state_name(i), held[i], ticks[i]);
}

TEST(test_feet_stand_on_a_step_and_below_it)
{
    level_t level;
    buffer_t map = map_begin("");
    map_box(&map, point(-99, -99, -16), point(99, 99, 0), "stone");
    map_box(&map, point(-99, 0, 0), point(99, 99, 8), "stone");
    map_end(&map, "");
    map_compile(&level, &map, true);
    static anim_t anim;
    const player_t player = {
        .position = vec3(0, 0, F16(8)), .height = F16(56), .energy = ENERGY_FULL};
    anim_reset(&anim, &player, &(terrain_t){.level = &level}, &run.tuning);
    assert_in_range(anim_limb_end(&anim, LIMB_FEET + LEFT).z - ANKLE_HEIGHT, F16(7.5), F16(8.5));
    assert_true(fix_abs(anim_limb_end(&anim, LIMB_FEET + RIGHT).z - ANKLE_HEIGHT) < FIX_ONE);
    level_close(&level);
}

TEST(test_a_slide_stays_on_the_floor)
{
    static moment_t moment;
    int low_ticks = 0;
    while (play_on(&moment)) {
        const player_t *player = &moment.sim.player;
        if (player->state != STATE_SLIDE || player->progress < F16(0.3) ||
            player->progress > FIX_HALF)
            continue;
        assert_false(trace_fits(&gym->level, shape_sphere(F16(8)), hips_of(&moment.anim)));
        low_ticks++;
    }
    assert_true(low_ticks > 0);
}

static void stand(moment_t *moment, int ticks, input_t input)
{
    for (int i = 0; i < ticks; i++) {
        sim_tick(&moment->sim, &gym->level, &run.tuning, &input);
        anim_tick(&moment->anim, &moment->sim.player, &(terrain_t){.level = &gym->level},
                  &run.tuning);
    }
}

static void start(moment_t *moment)
{
    sim_start(&moment->sim, &gym->level, &run.tuning);
    anim_reset(&moment->anim, &moment->sim.player, &(terrain_t){.level = &gym->level}, &run.tuning);
}

static double height_of(const moment_t *moment, int limb)
{
    return fix16_to_dbl(anim_limb_end(&moment->anim, limb).z - moment->sim.player.position.z);
}

TEST(test_a_runner_who_is_left_alone_blinks_and_fidgets_smoothly)
{
    static moment_t moment;
    double highest_hand = 0;
    int blinking_ticks = 0;
    start(&moment);
    for (int i = 0; i < 2 * IDLE_CYCLE_TICKS; i++) {
        vec3_t hand = anim_limb_end(&moment.anim, LIMB_HANDS + RIGHT);
        stand(&moment, 1, (input_t){0});
        assert_true(apart(hand, anim_limb_end(&moment.anim, LIMB_HANDS + RIGHT)) < 4);
        assert_true(height_of(&moment, LIMB_FEET + LEFT) < 4);
        highest_hand = real_max(highest_hand, height_of(&moment, LIMB_HANDS + RIGHT));
        blinking_ticks += moment.anim.expression == EXPRESSION_BLINKING;
    }
    assert_true(highest_hand > 50);
    assert_in_range(blinking_ticks, 1, IDLE_CYCLE_TICKS / 8);
}

TEST(test_only_a_best_time_is_leapt_for)
{
    static moment_t moment;
    for (mood_t mood = MOOD_PLEASED; mood <= MOOD_ELATED; mood++) {
        double highest_foot = 0;
        start(&moment);
        moment.anim.mood = mood;
        for (int i = 0; i < 3 * TICKS_PER_SECOND; i++) {
            stand(&moment, 1, (input_t){0});
            highest_foot = real_max(highest_foot, height_of(&moment, LIMB_FEET + RIGHT));
        }
        assert_int_equal(highest_foot > 15, mood == MOOD_ELATED);
        assert_int_equal(moment.anim.expression == EXPRESSION_JOYFUL, mood == MOOD_ELATED);
    }
}

TEST(test_the_figure_stretches_in_a_jump_squashes_on_landing_and_leans_into_a_turn)
{
    static moment_t moment;
    const vec3_t *up = &moment.anim.skeleton.placing.axes.up;
    start(&moment);
    stand(&moment, 10, (input_t){0});
    stand(&moment, 2, (input_t){.buttons = BUTTON_JUMP});
    assert_true(up->z > F16(1.05));
    while (moment.sim.player.state == STATE_AIR)
        stand(&moment, 1, (input_t){.buttons = BUTTON_JUMP});
    assert_true(up->z < F16(0.95));
    stand(&moment, 25, (input_t){.move_forward = INPUT_AXIS_MAX});
    assert_float_equal(fix16_to_dbl(up->z), 1, 0.01);
    stand(&moment, 5, (input_t){.move_right = -INPUT_AXIS_MAX});
    assert_true(moment.anim.shown.tilt > F16(5));
}

TEST(test_a_ghost_keeps_to_the_run)
{
    static moment_t moment;
    player_t ghost = {0};
    int teleporting = 0;
    while (play_on(&moment)) {
        assert_true(
            ghost_follow(&ghost, &run, moment.sim.ticks, &gym->level, &moment.sim.machinery));
        if (moment.sim.ticks % RUN_POSE_TICKS == 0)
            assert_true(apart(ghost.position, moment.sim.player.position) < 1);
        else if (ghost_has_jumped(&ghost, moment.sim.player.position))
            teleporting++;
        else
            assert_true(apart(ghost.position, moment.sim.player.position) < 24);
    }
    assert_true(teleporting < RUN_POSE_TICKS);
}

TEST(test_a_ghost_stays_on_its_mover_when_the_players_clock_differs)
{
    static moment_t moment;
    player_t ghost = {0};
    int rides = 0;
    while (play_on(&moment)) {
        const player_t *player = &moment.sim.player;
        const uint32_t mover = player->ride.mover;
        machinery_t later = moment.sim.machinery;
        later.clock += INSTANTS_A_SECOND;
        assert_true(ghost_follow(&ghost, &run, moment.sim.ticks, &gym->level, &later));
        if (mover == MOVER_NONE || moment.sim.ticks % RUN_POSE_TICKS != 0)
            continue;
        const placement_t then = machinery_place(&moment.sim.machinery, &gym->level, mover);
        const placement_t now = machinery_place(&later, &gym->level, mover);
        assert_true(apart(placement_point_at_rest(&now, ghost.position),
                          placement_point_at_rest(&then, player->position)) < 1);
        rides += apart(ghost.position, player->position) > 24;
    }
    assert_true(rides > 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_bones_keep_their_length),
        cmocka_unit_test(test_poses_blend),
        cmocka_unit_test(test_every_state_has_a_pose_of_its_own),
        cmocka_unit_test(test_hands_and_feet_are_on_walls_and_ledges),
        cmocka_unit_test(test_feet_stand_on_a_step_and_below_it),
        cmocka_unit_test(test_a_slide_stays_on_the_floor),
        cmocka_unit_test(test_a_runner_who_is_left_alone_blinks_and_fidgets_smoothly),
        cmocka_unit_test(test_only_a_best_time_is_leapt_for),
        cmocka_unit_test(
            test_the_figure_stretches_in_a_jump_squashes_on_landing_and_leans_into_a_turn),
        cmocka_unit_test(test_a_ghost_keeps_to_the_run),
        cmocka_unit_test(test_a_ghost_stays_on_its_mover_when_the_players_clock_differs),
    };
    return cmocka_run_group_tests(tests, load_gym, free_gym);
}
