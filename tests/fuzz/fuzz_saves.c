/* Records, bookmarks, save states and settings are refused, or can be used and saved again. */
#include "fuzz/fuzz.h"
#include "support/recorded.h"

#include "content/input_files.h"
#include "game/owners.h"
#include "save/records_file.h"

#include <string.h>

#define HOME BUILD_FOLDER "/home"

enum {
    SIDE = 48,
    TICKS = 12,
    TICKS_BETWEEN_SEEDS = 50,
};

static loaded_level_t gym;
static play_t play;
static handhold_t *game;

static void seed_and_free(buffer_t *file)
{
    fuzz_seed(file->data, file->size);
    buffer_free(file);
}

static void seed_snapshot(void)
{
    uint8_t snapshot[HANDHOLD_SNAPSHOT_BYTES];
    fuzz_require(handhold_snapshot(game, snapshot), "a save state is made");
    fuzz_seed(snapshot, sizeof snapshot);
}

static void install(const char *name, buffer_t *file)
{
    char path[FILE_MAX_PATH], folder[FILE_MAX_PATH];
    report_t report = {0};
    (void)file_path(path, HOME "/data/%s", name);
    path_folder(folder, path);
    fuzz_require(folder_make(folder, &report) && file_write(path, file->data, file->size, &report),
                 "a file of the game is written");
    buffer_free(file);
}

/* With the gym for its only level, since a save state may name any, and no pictures to load. */
static void start_game(void)
{
    static const char *const needed[] = {"tuning.ini", "materials.ini", "sound/sounds.ini",
                                         "music/title.ini", "music/trial.ini"};
    buffer_t file = {0};
    for (size_t i = 0; i < COUNT_OF(needed); i++) {
        char path[FILE_MAX_PATH];
        fuzz_require(file_path(path, "data/%s", needed[i]) &&
                         file_read(path, MEBIBYTE, &file, &(report_t){0}),
                     "a file of the game is read");
        install(needed[i], &file);
    }
    level_write(&gym.level, &file);
    install("levels/gym.lvl", &file);

    char error[HANDHOLD_ERROR_SIZE];
    game = handhold_create(
        &(handhold_options_t){SIDE, SIDE, .level = "gym", .data = HOME "/data", .home = HOME},
        error);
    fuzz_require(game != NULL, error);
    while (handhold_status(game).loading)
        handhold_tick(game, &(handhold_input_t){0});
}

static void seed_along_run(void)
{
    run_t run;
    records_t records = {.last_level = "gym"};
    buffer_t file = {0};
    fuzz_require(run_load(&run, "data/runs/gym.run", &(report_t){0}), "the gym's run is read");
    for (int32_t tick = 0; tick < run.ticks; tick++) {
        sim_tick(&play.sim, &gym.level, &play.tuning, RECORDED(&run, tick));
        if (tick % TICKS_BETWEEN_SEEDS == 0 || play.sim.player.events & EVENT_ENTER) {
            bookmark_t bookmark;
            standing_t standing = standing_start(&play.sim, (league_t){0});
            bookmark_make(&bookmark, &play.sim, &standing, &gym, &play.tuning);
            bookmark_write(&bookmark, &file);
            seed_and_free(&file);
            game->session.play.sim = play.sim;
            seed_snapshot();
        }
    }
    for (flag_t assisted = 0; assisted < 2; assisted++) {
        const progress_t *progress =
            records_visit(&records, &gym, (league_t){0, assisted}, &play.tuning);
        (void)records_offer(&records,
                            &(record_t){progress->key, play.sim.race.ticks, .split_count = 2});
    }
    records_write(&records, &file);
    seed_and_free(&file);
    records_free(&records);
    run_free(&run);
}

void fuzz_prepare(void)
{
    fuzz_compile(&gym.level, GYM_MAP);
    (void)loaded_level_reload_rules(&gym, &(places_t){.data = "data"}, &(report_t){0});
    play = fuzz_start(&gym);
    start_game();
    seed_along_run();
    fuzz_seed_file("", "tests/samples/0.1/records.sav");
    fuzz_seed_file("", "tests/samples/0.1/sampler.state");
    fuzz_seed_folder("", "tests/samples/0.1/bookmarks", ".sav");

    settings_t settings = settings_default();
    buffer_t text = {0};
    config_print(&settings_table, &settings, &text);
    seed_and_free(&text);
}

static void try_records(const buffer_t *file)
{
    records_t records = {0}, again = {0};
    report_t *report = fuzz_report();
    if (!fuzz_verdict(records_open(&records, "records.sav", file, report), report))
        return;
    buffer_t saved = {0};
    (void)records_visit(&records, &gym, (league_t){0}, &play.tuning);
    records_write(&records, &saved);
    fuzz_require(records_open(&again, "records.sav", &saved, report) &&
                     again.times.size == records.times.size,
                 "records that are saved again open");
    buffer_free(&saved);
    records_free(&again);
    records_free(&records);
}

static void try_bookmark(const buffer_t *file)
{
    report_t *report = fuzz_report();
    play_restart(&play);
    bookmark_t bookmark;
    if (!fuzz_verdict(bookmark_open(&bookmark, "gym.sav", file, report), report))
        return;
    bookmark_resume(&bookmark, &play.sim, &(standing_t){0}, &gym, &play.tuning);
    play_jump_cut(&play);
    fuzz_draw(&play);
    fuzz_play(&play, TICKS);
}

static void try_snapshot(const buffer_t *file)
{
    char error[HANDHOLD_ERROR_SIZE];
    pixel_t pixels[SIDE * SIDE];
    bool restored = handhold_restore(game, file->data, file->size, error);
    fuzz_require(restored == !error[0], "a save state is refused if and only if it is told why");
    if (!restored)
        return;
    for (int i = 0; i < TICKS; i++)
        handhold_tick(game, &(handhold_input_t){.left_stick = {INT16_MAX / 2, INT16_MIN}});
    handhold_draw(game, &(handhold_frame_t){pixels, SIDE * sizeof(pixel_t), HANDHOLD_RGB565});
}

static void try_settings(const uint8_t *data, size_t size)
{
    buffer_t text, saved = {0};
    if (!fuzz_text(&text, data, size))
        return;
    settings_t settings = settings_default(), again = settings;
    tuning_t tuning = tuning_default();
    report_t *report = fuzz_report();
    fuzz_verdict(config_load_text(&settings_table, &settings, "settings.ini",
                                  (const char *)text.data, report),
                 report);
    settings_apply(&settings, &tuning);
    config_print_changes(&settings_table, &settings, &again, &saved);
    fuzz_require(!saved.data || (config_load_text(&settings_table, &again, "settings.ini",
                                                  (const char *)saved.data, fuzz_report()) &&
                                 memcmp(&again, &settings, sizeof again) == 0),
                 "settings that are saved again read the same");
    buffer_free(&saved);
    buffer_free(&text);
}

void fuzz_try(const uint8_t *data, size_t size)
{
    buffer_t file = fuzz_stored(data, size);
    if (strncmp((const char *)file.data, "HHR", 3) == 0)
        try_records(&file);
    else if (strncmp((const char *)file.data, "HHB", 3) == 0)
        try_bookmark(&file);
    else if (strncmp((const char *)file.data, "HHS", 3) == 0)
        try_snapshot(&file);
    else
        try_settings(data, size);
    buffer_free(&file);
}
