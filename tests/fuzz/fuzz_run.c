/* A run with a correct checksum is refused, or can be replayed, raced and watched. */
#include "fuzz/fuzz.h"
#include "support/recorded.h"

#include "content/input_files.h"

enum {
    TICKS = 64,
};

static loaded_level_t gym;
static play_t play;

/* Every stretch of the gym's run is a seed, under one of the presets. */
static void seed_stretches(const char *preset)
{
    run_t whole;
    report_t report = {0};
    fuzz_require(run_load(&whole, "data/runs/gym.run", &report) &&
                     config_load(&tuning_table, &whole.tuning, preset, &report),
                 "the gym's run and a preset are read");
    for (int32_t first = 0; first + TICKS <= whole.ticks; first += TICKS) {
        run_t part = whole;
        part.pads += first;
        part.turns += first;
        part.poses += first / RUN_POSE_TICKS;
        part.ticks = part.clock_ticks = TICKS;
        buffer_t file = {0};
        run_write(&part, &file);
        fuzz_seed(file.data, file.size);
        buffer_free(&file);
    }
    run_free(&whole);
}

void fuzz_prepare(void)
{
    seed_stretches("data/tuning.ini");
    seed_stretches("data/presets/rush.ini");
    fuzz_compile(&gym.level, GYM_MAP);
    (void)loaded_level_reload_rules(&gym, &(places_t){.data = "data"}, &(report_t){0});
    play = fuzz_start(&gym);
}

/* From the first pose and not from the start, so that a few ticks reach every move. */
static void replay(const run_t *run)
{
    play.tuning = run->tuning;
    play.ghost = run;
    play_restart(&play);
    if (run->ticks >= RUN_POSE_TICKS) {
        const int16_t *halves = run->poses[0].position;
        vec3_t feet = vec3(halves[0] * FIX_HALF, halves[1] * FIX_HALF, halves[2] * FIX_HALF);
        sim_place(&play.sim, &gym.level, &play.tuning, feet, (angle_t)run->poses[0].yaw << 24);
        play_jump_cut(&play);
    }
    for (int32_t i = 0; i < int_min(run->ticks, TICKS); i++) {
        play_tick(&play, RECORDED(run, i));
        if (!run_agrees(run, &play.sim))
            run_report_astray(run, "fuzz.run", &play.sim, &gym.level, &play.tuning, fuzz_report());
    }
    fuzz_draw(&play);
}

static void watch_poses(const run_t *run)
{
    play.tuning = run->tuning;
    play.ghost = NULL;
    play_restart(&play);
    for (int32_t i = 0; i < TICKS / 2; i++)
        play_pose(&play, run);
    fuzz_draw(&play);
}

void fuzz_try(const uint8_t *data, size_t size)
{
    run_t run;
    buffer_t file = fuzz_stored(data, size);
    report_t *report = fuzz_report();
    if (fuzz_verdict(run_open(&run, "fuzz.run", file.data, file.size, report), report)) {
        (run.physics_version == PHYSICS_VERSION ? replay : watch_poses)(&run);
        run_free(&run);
    }
    buffer_free(&file);
}
