#include "common/benchmark.h"

#include "base/version.h"
#include "common/arguments.h"
#include "common/machine.h"
#include "common/picture.h"
#include "content/catalogue.h"

enum {
    USUAL_FRAMES = 30 * HANDHOLD_TICKS_PER_SECOND,
    FRAME_US = 1000000 / HANDHOLD_TICKS_PER_SECOND,
};

typedef struct {
    int frames, late_frames;
    uint64_t frame_us, worst_us, showing_us, waiting_us;
} times_t;

static void time_frame(times_t *times, handhold_t *game, const canvas_t *picture,
                       const platform_t *platform)
{
    int16_t samples[HANDHOLD_SAMPLES_PER_TICK];
    bool was_loading = handhold_status(game).loading;
    uint64_t start = platform->microseconds();
    handhold_tick(game, &(handhold_input_t){0});
    handhold_mix(game, samples, COUNT_OF(samples));
    showing_t showing = picture_show(picture, game, platform);
    uint64_t spent = platform->microseconds() - start - showing.waiting;
    if (was_loading)
        return;
    times->frames++;
    times->late_frames += spent > FRAME_US;
    times->frame_us += spent;
    times->worst_us = spent > times->worst_us ? spent : times->worst_us;
    times->showing_us += showing.showing;
    times->waiting_us += showing.waiting;
}

static void print_time(const char *label, uint64_t us)
{
    printf("%s%u.%02u ms", label, (unsigned)(us / 1000), (unsigned)(us % 1000 / 10));
}

static void print_report(const times_t *times, const canvas_t *picture, const char *display,
                         int threads)
{
    buffer_t device = {0};
    machine_describe(&device);
    printf("Handhold " HANDHOLD_VERSION " benchmark\n%s", device.data ? (char *)device.data : "");
    buffer_free(&device);
    printf("picture: %dx%d on %s, threads: %d\n", picture->width, picture->height, display,
           threads);
    print_time("frame:   mean ", times->frame_us / (uint64_t)times->frames);
    print_time(", worst ", times->worst_us);
    printf("; %d of %d took over 1/60 s\n", times->late_frames, times->frames);
    print_time("showing: mean ", times->showing_us / (uint64_t)times->frames);
    print_time(" of that, and then a wait of ", times->waiting_us / (uint64_t)times->frames);
    printf(" for the screen\n");
}

bool benchmark_run(const platform_t *platform, const handhold_options_t *options, int32_t frames)
{
    places_t places;
    char run[FILE_MAX_PATH];
    if (!places_find_data(&places, options->data, &(report_t){0}) ||
        !file_path(run, "%s/runs/" FIRST_LEVEL ".run", places.data))
        return false;
    handhold_options_t fixed = *options;
    fixed.replay = options->replay ? options->replay : run;
    fixed.size_is_fixed = true;
    canvas_t picture;
    handhold_t *game = picture_create_game(&picture, platform, fixed);
    if (!game)
        return false;

    if (frames == NO_TICK_LIMIT)
        frames = options->replay ? INT32_MAX : USUAL_FRAMES;
    times_t times = {0};
    while (times.frames < frames && !handhold_status(game).quit &&
           !platform->poll(platform->context).closed)
        time_frame(&times, game, &picture, platform);
    if (times.frames > 0)
        print_report(&times, &picture, platform->name, options->threads);
    return picture_destroy_game(&picture, game);
}
