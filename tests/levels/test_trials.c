/* What the trials promise, checked on their three recorded runs. */
#include "content/card.h"
#include "content/input_files.h"
#include "content/loaded_level.h"
#include "sim/run.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>

#include <cmocka.h>

typedef struct {
    const char *name;
    uint32_t states; /* of the moves that it is about */
} trial_t;

typedef struct {
    int32_t ticks;
    uint32_t states, stars;
    medal_t medal;
} result_t;

static const trial_t TRIALS[] = {
    {"trial1", IN(SLIDE) | IN(ROLL)},
    {"trial2", IN(RUN_UP) | IN(WALL_RUN)},
    {"trial3", IN(RUN_UP) | IN(WALL_SLIDE)},
    {"trial4", IN(CLING)},
    {"trial5", IN(CLIMB)},
    {"trial6", IN(HOOK) | IN(SLIDE) | IN(WALL_RUN) | IN(CLING)},
};
#define TRIAL_COUNT (sizeof TRIALS / sizeof *TRIALS)

/* Fails unless the run finishes as recorded, on a d-pad. */
static result_t replay(const char *folder, const trial_t *trial)
{
    char path[FILE_MAX_PATH];
    report_t report = {0};
    places_t places;
    card_t card;
    run_t run;
    snprintf(path, sizeof path, "%s/%s.run", folder, trial->name);
    assert_true(places_find_data(&places, BUILD_FOLDER "/data", &report));
    loaded_level_t *loaded = run_load_with_level(&run, path, trial->name, &places, &report);
    assert_non_null(loaded);
    assert_true(card_load(&card, &loaded->listing, &places, &report));

    result_t result = {0};
    sim_t sim;
    sim_start(&sim, &loaded->level, &run.tuning);
    for (int32_t i = 0; i < run.ticks; i++) {
        assert_int_equal(run_input(&run, i).move_right % INPUT_AXIS_MAX, 0);
        assert_int_equal(run_input(&run, i).move_forward % INPUT_AXIS_MAX, 0);
        assert_true(run_replay_tick(&run, &sim, &loaded->level));
        result.states |= 1U << sim.player.state;
    }
    if (!sim.race.finished || sim_hash(&sim) != run.end_hash)
        fail_msg("%s is stale: run `make medals-%s`", path, trial->name);
    result.ticks = sim.race.ticks;
    result.medal = card_medal(&card, result.ticks);
    result.stars = (uint32_t)sim.race.collected;
    loaded_level_free(loaded);
    run_free(&run);
    return result;
}

static void the_main_route_uses_the_trials_moves_and_passes_the_stars_by(void **unused)
{
    (void)unused;
    for (size_t i = 0; i < TRIAL_COUNT; i++) {
        result_t clean = replay("data/runs", &TRIALS[i]);
        assert_in_range(clean.ticks, 25 * TICKS_PER_SECOND, 60 * TICKS_PER_SECOND);
        assert_int_equal(clean.states & TRIALS[i].states, TRIALS[i].states);
        assert_int_equal(clean.stars, 0);
        assert_int_equal(clean.medal, MEDAL_SILVER);
    }
}

static void the_hidden_line_wins_gold_and_is_a_quarter_faster(void **unused)
{
    (void)unused;
    for (size_t i = 0; i < TRIAL_COUNT; i++) {
        const result_t gold = replay("data/runs/gold", &TRIALS[i]);
        assert_int_equal(gold.medal, MEDAL_GOLD);
        assert_in_range(gold.ticks, 1, replay("data/runs", &TRIALS[i]).ticks * 3 / 4);
    }
}

static void the_tour_takes_every_star_and_a_medal(void **unused)
{
    (void)unused;
    for (size_t i = 0; i < TRIAL_COUNT; i++) {
        result_t tour = replay("data/runs/stars", &TRIALS[i]);
        assert_int_equal(tour.stars, 3);
        assert_int_not_equal(tour.medal, MEDAL_NONE);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_main_route_uses_the_trials_moves_and_passes_the_stars_by),
        cmocka_unit_test(the_hidden_line_wins_gold_and_is_a_quarter_faster),
        cmocka_unit_test(the_tour_takes_every_star_and_a_medal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
