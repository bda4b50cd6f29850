/* handhold-fbdev: the game on Linux's frame buffer, input and sound devices, with no library. */
#include "common/clock.h"
#include "common/launch.h"
#include "common/probe.h"
#include "fbdev/evdev.h"
#include "fbdev/screen.h"
#include "fbdev/speaker.h"

#include <signal.h>

enum {
    OPTION_DISPLAY = LAUNCH_OPTION_COUNT,
    OPTION_COUNT,
};

static const option_t OPTIONS[OPTION_COUNT] = {
    LAUNCH_OPTIONS,
    [OPTION_DISPLAY] = {"--display", "FILE", "the frame buffer, or an empty file to stand in"},
};

typedef struct {
    screen_t screen;
    evdev_t evdev;
    speaker_t speaker;
} port_t;

static volatile sig_atomic_t told_to_end, woken;

static void note_signal(int number)
{
    if (number == SIGCONT)
        woken = true;
    else
        told_to_end = true;
}

static void catch_signals(void)
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGCONT};
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        sigaction(numbers[i], &action, NULL);
}

/* Some firmwares sleep by stopping the game, and draw over it meanwhile. */
static news_t poll_events(void *context)
{
    news_t news = evdev_poll(&((port_t *)context)->evdev);
    news.closed |= told_to_end != 0;
    if (woken) {
        woken = false;
        news.interrupted = news.uncovered = true;
    }
    return news;
}

static handhold_input_t read_input(void *context)
{
    return evdev_read(&((port_t *)context)->evdev);
}

static extent_t measure(void *context)
{
    return screen_size(&((port_t *)context)->screen);
}

static void show(void *context, const canvas_t *picture)
{
    screen_show(&((port_t *)context)->screen, picture);
}

static int queued(void *context)
{
    return speaker_queued(&((port_t *)context)->speaker);
}

static void queue(void *context, const int16_t *samples, int count)
{
    speaker_queue(&((port_t *)context)->speaker, samples, count);
}

static void describe(void *context, buffer_t *text)
{
    const port_t *port = context;
    screen_describe(&port->screen, text);
    evdev_describe(&port->evdev, text);
    speaker_describe(&port->speaker, text);
}

int main(int argc, char **argv)
{
    (void)argc;
    options_t options = {.program = "handhold-fbdev",
                         .usage = LAUNCH_USAGE,
                         .table = OPTIONS,
                         .count = OPTION_COUNT,
                         .next = argv + 1};
    static launch_t launch = {.arguments.ticks = NO_TICK_LIMIT};
    const char *display = launch.profile.screen.device;
    while (launch_next_option(&launch, &options) == OPTION_DISPLAY)
        display = options.value;
    if (!launch_read_profile(&launch))
        return STATUS_BAD_INPUT;

    static port_t port;
    const platform_t platform = {
        .context = &port,
        .name = "fbdev",
        .microseconds = clock_microseconds,
        .sleep = clock_sleep,
        .poll = poll_events,
        .read_input = read_input,
        .screen_size = measure,
        .show = show,
        .queued = queued,
        .queue = queue,
        .describe = describe,
    };
    int status = STATUS_BAD_INPUT;
    catch_signals();
    bool has_screen = screen_open(&port.screen, display, &launch.profile, &(report_t){0});
    if (has_screen || launch.probe) {
        evdev_open(&port.evdev, &launch.profile);
        speaker_open(&port.speaker, launch.benchmark ? PROFILE_NONE : launch.profile.sound_device);
        if (has_screen)
            status = launch_run(&launch, &platform);
        else
            probe_print(&platform, &launch.profile);
        speaker_close(&port.speaker);
        evdev_close(&port.evdev);
    }
    screen_close(&port.screen);
    return status;
}
