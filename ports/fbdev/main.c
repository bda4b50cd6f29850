/* handhold-fbdev: the game on Linux's frame buffer, input and sound devices, with no library. */
#include "common/clock.h"
#include "common/launch.h"
#include "common/motor.h"
#include "common/probe.h"
#include "common/signals.h"
#include "fbdev/evdev.h"
#include "fbdev/screen.h"
#include "fbdev/speaker.h"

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
    motor_t motor;
} port_t;

static news_t poll_events(void *context)
{
    evdev_t *evdev = &((port_t *)context)->evdev;
    news_t news = evdev_poll(evdev);
    if (signals_poll(&news))
        evdev_wake(evdev);
    return news;
}

static handhold_input_t read_input(void *context)
{
    return evdev_read(&((port_t *)context)->evdev);
}

static void follow(void *context, const handhold_status_t *status)
{
    port_t *port = context;
    evdev_rumble(&port->evdev, status->rumble);
    motor_shake(&port->motor, status->rumble);
}

static extent_t measure(void *context)
{
    return screen_size(&((port_t *)context)->screen);
}

static void show(void *context, const canvas_t *picture)
{
    screen_show(&((port_t *)context)->screen, picture);
}

static bool lend_page(void *context, extent_t size, canvas_t *page)
{
    return screen_lend_page(&((port_t *)context)->screen, size, page);
}

static uint32_t waited(void *context)
{
    return ((port_t *)context)->screen.waited_us;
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
    motor_describe(&port->motor, text);
}

int main(int argc, char **argv)
{
    (void)argc;
    options_t options = {.program = "handhold-fbdev",
                         .usage = LAUNCH_USAGE,
                         .table = OPTIONS,
                         .count = OPTION_COUNT,
                         .next = argv + 1};
    static launch_t launch = {.arguments = {.ticks = NO_TICK_LIMIT, .game.quits_if_unheard = true}};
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
        .follow = follow,
        .screen_size = measure,
        .show = show,
        .lend_page = lend_page,
        .waited = waited,
        .queued = queued,
        .queue = queue,
        .describe = describe,
    };
    int status = STATUS_BAD_INPUT;
    signals_catch();
    bool has_screen = screen_open(&port.screen, display, &launch.profile, &(report_t){0});
    if (has_screen || launch.probe || launch.describe) {
        evdev_open(&port.evdev, &launch.profile,
                   port.screen.is_device ? &port.screen.console : NULL);
        motor_open(&port.motor, &launch.profile);
        speaker_open(&port.speaker, launch.benchmark ? PROFILE_NONE : launch.profile.sound_device);
        if (has_screen)
            status = launch_run(&launch, &platform);
        else
            probe_print(&platform, &launch.profile);
        motor_shake(&port.motor, 0);
        speaker_close(&port.speaker);
        evdev_close(&port.evdev);
    }
    screen_close(&port.screen);
    return status;
}
