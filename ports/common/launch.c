#include "common/launch.h"

#include "base/folder.h"
#include "common/benchmark.h"
#include "common/loop.h"
#include "common/machine.h"
#include "common/missing_data.h"
#include "common/probe.h"
#include "content/places.h"

#include <string.h>

int launch_next_option(launch_t *launch, options_t *options)
{
    const handhold_options_t *game = &launch->arguments.game;
    int option = 0;
    while ((option = arguments_next(&launch->arguments, options)) != OPTION_END &&
           option < LAUNCH_OPTION_COUNT) {
        launch->probe |= option == OPTION_PROBE;
        launch->benchmark |= option == OPTION_BENCHMARK;
        launch->describe |= option == OPTION_DESCRIBE;
        if (option == OPTION_PROFILE)
            launch->profile_name = options->value;
        else if (option == OPTION_FULLSCREEN || option == OPTION_WINDOWED)
            launch->window = option == OPTION_WINDOWED ? WINDOW_ALWAYS : WINDOW_NEVER;
    }
    if (option == OPTION_END && launch->benchmark && game->level && !game->replay)
        options_fail(
            options,
            "--benchmark plays its own run, so give no level, or a run of it with --replay");
    return option;
}

static bool find_profile(char path[FILE_MAX_PATH], const char *name, const places_t *places,
                         report_t *report)
{
    if (strchr(name, '/') || path_ends_with(name, ".ini"))
        return (file_path(path, "%s", name) && file_exists(path)) ||
               report_error(report, name, 0, "there is no such file");
    char program[FILE_MAX_PATH];
    return (file_path(path, "%s/devices/%s.ini", places->data, name) && file_exists(path)) ||
           (folder_of_program(program) && file_path(path, "%s/%s.ini", program, name) &&
            file_exists(path)) ||
           report_error(report, name, 0, "there is no such profile in %s/devices", places->data);
}

bool launch_read_profile(launch_t *launch)
{
    handhold_options_t *game = &launch->arguments.game;
    profile_t *profile = &launch->profile;
    report_t *report = &launch->faults;
    places_t places;
    char path[FILE_MAX_PATH];
    profile_defaults(profile);
    launch->lacks_data = !places_find_data(&places, game->data, report);
    if (!places_find_home(&places, game->home, report))
        return false;
    if (launch->profile_name && find_profile(path, launch->profile_name, &places, report))
        (void)profile_load(profile, path, report);
    else if (launch->profile_name && !launch->lacks_data)
        return false;
    if (places.settings[0] && file_path(path, "%s/device.ini", places.settings) &&
        file_exists(path))
        (void)profile_load(profile, path, report);

    game->warning = report->errors > 0 ? report->first_error : NULL;
    if (game->width == 0) {
        game->width = profile->width;
        game->height = profile->height;
    }
    if (game->threads == 0)
        game->threads = profile->threads ? profile->threads : machine_drawing_threads();
    return true;
}

int launch_run(launch_t *launch, const platform_t *platform)
{
    handhold_options_t *options = &launch->arguments.game;
    int32_t ticks = launch->arguments.ticks;
    bool done = false;
    if (launch->describe && !launch->probe)
        probe_print(platform, &launch->profile);
    if (launch->probe)
        done = probe_run(platform, &launch->profile, ticks) && launch->faults.errors == 0;
    else if (launch->lacks_data)
        missing_data_show(platform, launch->is_unseen || launch->benchmark ? 0 : ticks);
    else if (launch->benchmark)
        done = benchmark_run(platform, options, ticks);
    else
        done = loop_play(platform, options, ticks);
    return done ? STATUS_OK : STATUS_BAD_INPUT;
}
