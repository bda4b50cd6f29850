#include "common/benchmark.h"

#include "base/version.h"
#include "base/workers.h"
#include "game/catalogue.h"

#include <string.h>
#include <sys/utsname.h>

enum {
    NAME_SIZE = 256,
    FRAME_US = 1000000 / HANDHOLD_TICKS_PER_SECOND,
};

bool benchmark_prepare(benchmark_t *benchmark, handhold_options_t *options)
{
    places_t places;
    *benchmark = (benchmark_t){.frames = 0};
    options->replay = benchmark->run;
    return places_find_data(&places, options->data, &(report_t){0}) &&
           file_path(benchmark->run, "%s/runs/" FIRST_LEVEL ".run", places.data);
}

void benchmark_frame(benchmark_t *benchmark, handhold_t *game, const handhold_frame_t *frame,
                     uint64_t (*microseconds)(void))
{
    int16_t samples[HANDHOLD_SAMPLES_PER_SECOND / HANDHOLD_TICKS_PER_SECOND];
    bool was_loading = handhold_status(game).loading;
    uint64_t start = microseconds();
    handhold_tick(game, &(handhold_input_t){0});
    handhold_mix(game, samples, COUNT_OF(samples));
    handhold_draw(game, frame);
    uint64_t spent = microseconds() - start;
    if (was_loading) {
        benchmark->showing_us = 0;
        return;
    }
    benchmark->frames++;
    benchmark->late_frames += spent > FRAME_US;
    benchmark->game_us += spent;
    benchmark->worst_us = spent > benchmark->worst_us ? spent : benchmark->worst_us;
}

/* What follows `key` and a colon in a file, or its first line for an empty key. */
static bool read_name(char name[NAME_SIZE], const char *path, const char *key)
{
    char line[NAME_SIZE];
    bool found = false;
    FILE *file = fopen(path, "r");
    while (file && !found && fgets(line, sizeof line, file))
        found = strncmp(line, key, strlen(key)) == 0;
    if (file)
        (void)fclose(file);
    if (!found)
        return false;
    const char *value = line + strlen(key);
    value += strspn(value, " \t:");
    (void)snprintf(name, NAME_SIZE, "%.*s", (int)strcspn(value, "\n"), value);
    return true;
}

static void print_time(const char *label, uint64_t us)
{
    printf("%s%u.%02u ms", label, (unsigned)(us / 1000), (unsigned)(us % 1000 / 10));
}

void benchmark_print(const benchmark_t *benchmark, const handhold_options_t *options,
                     const char *display)
{
    char device[NAME_SIZE] = "unknown";
    (void)(read_name(device, "/proc/device-tree/model", "") ||
           read_name(device, "/proc/cpuinfo", "model name") ||
           read_name(device, "/proc/cpuinfo", "cpu model"));
    struct utsname system = {.machine = "unknown"};
    (void)uname(&system);
    uint64_t frames = (uint64_t)int_max(benchmark->frames, 1);
    printf("Handhold " HANDHOLD_VERSION " benchmark\ndevice:  %s (%s, %d cores)\n", device,
           system.machine, workers_cpu_count());
    printf("picture: %dx%d on %s, threads: %d\n", options->width, options->height, display,
           options->threads);
    print_time("frame:   mean ", benchmark->game_us / frames);
    print_time(", worst ", benchmark->worst_us);
    printf("; %d of %d took over 1/60 s\n", benchmark->late_frames, benchmark->frames);
    print_time("showing: mean ", benchmark->showing_us / frames);
    printf(", with any wait for the screen\n");
}
